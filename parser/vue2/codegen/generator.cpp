#include "parser/vue2/codegen/generator.h"

#include "parser/vue2/tree/interpolation.h"

#include <QScopeGuard>

namespace vuescope::vue2 {
namespace {

bool mayBeComponent(const Element &element) { return element.has(FactKind::Component) || !element.traits.isReserved(); }

bool isAbstract(const Element &element) { return element.isTemplate() || element.isSlot(); }

/// How much the runtime must flatten a list of children: 2 for nested arrays, 1 for what a component may return.
int normalizationFor(const Element &element)
{
    const auto ownLevel = [](const Element &e) {
        return e.has(FactKind::For) || isAbstract(e) ? 2 : mayBeComponent(e) ? 1 : 0;
    };
    int level = ownLevel(element);
    for (const Branch &branch : element.ifConditions) {
        level = std::max(level, ownLevel(*branch.block));
    }
    return level;
}

} // namespace

void generateCode(Context &context, RenderCode &code)
{
    CodeWriter out(context.source.text().size() * 5 / 4 + 64);
    const QScopeGuard finishes([&] { code.render = out.finish(); });
    Generator(context, out, code.staticRenderFns).writeRenderFunction(context.tree.root, Note::GenerateStarted);
}

void Generator::writeRenderFunction(const Element *root, Note opening)
{
    *m_out << u"with(this){return "sv;
    opening == Note::GenerateStarted ? m_context.stageStep(opening) : step(opening, *root->parent);
    if (root == nullptr) {
        *m_out << u"_c(\"div\")"sv;
    } else if (root->tag == u"script") {
        *m_out << u"null"sv;
    } else {
        writeNode(*root);
    }
    *m_out << u'}';
}

void Generator::writeNode(const Node &node)
{
    if (const Element *const element = node.asElement()) {
        const int start = m_out->position();
        writeElement(*element, {});
        // Each branch has linked itself; the chain as a whole belongs to none of them.
        if (element->ifConditions.size() <= 1) {
            m_out->linkFrom(start, Form::Structure, node);
        }
    } else {
        writeText(*node.asText());
    }
}

void Generator::writeText(const TextNode &node)
{
    CodeWriter &out = *m_out;
    const int start = out.position();
    if (node.isComment) {
        out << u"_e("sv << Quoted{node.text};
    } else if (node.text == u" "sv) {
        out << u"_v(\" \""sv;
    } else if (node.tokens.empty()) {
        out << u"_v("sv << SafeValue{node.text, true};
    } else {
        out << u"_v("sv;
        for (const TextToken &token : node.tokens) {
            out << token << u'+';
        }
        out.dropTrailing(u'+');
    }
    out << u')';
    out.linkFrom(start, node.tokens.empty() ? Form::Structure : Form::Expression, node);
    m_context.step(node.isComment ? Note::GenComment : Note::GenText, &node, node.span, node.text);
}

void Generator::writeElement(const Element &element, Wrapped wrapped)
{
    if (element.staticRoot && !wrapped.hoisted) {
        writeHoisted(element, wrapped);
    } else if (element.has(FactKind::Once) && !wrapped.once) {
        writeOnce(element, wrapped);
    } else if (element.isSet(FactKind::For) && !wrapped.loop) {
        writeLoop(element, wrapped, Role::Node);
    } else if (element.has(FactKind::If) && !wrapped.condition) {
        writeConditions(element, wrapped, Role::Node);
    } else if (element.isTemplate() && !element.isSet(FactKind::SlotTarget) && !m_inPre) {
        step(Note::GenTemplate, element);
        writeChildrenOr(element, u"void 0");
    } else if (element.isSlot()) {
        writeSlotOutlet(element);
    } else {
        writeCreateCall(element);
    }
}

void Generator::writeHoisted(const Element &element, Wrapped wrapped)
{
    wrapped.hoisted = true;
    CodeWriter function(0);
    CodeWriter *const outer = std::exchange(m_out, &function);
    const bool outerInPre = std::exchange(m_inPre, m_inPre || element.has(FactKind::Pre) || element.underPre);
    function << u"with(this){return "sv;
    const int start = function.position();
    try {
        step(Note::GenStatic, element);
        writeElement(element, wrapped);
    } catch (const StopParsing &) {
        m_hoisted.push_back(function.finish());
        throw;
    }
    function.linkFrom(start, Form::Structure, element);
    function << u'}';
    m_inPre = outerInPre;
    m_out = outer;
    *outer << u"_m("sv << QString::number(m_hoisted.size()) << (element.staticInFor ? u",true)"sv : u")"sv);
    m_hoisted.push_back(function.finish());
    step(Note::GenStaticCall, element);
}

void Generator::writeOnce(const Element &element, Wrapped wrapped)
{
    wrapped.once = true;
    if (element.has(FactKind::If) && !wrapped.condition) {
        writeConditions(element, wrapped, Role::Node);
        return;
    }
    if (!element.staticInFor) {
        writeHoisted(element, wrapped);
        return;
    }
    const Element *loop = element.parent;
    while (loop != nullptr && !loop->isSet(FactKind::For)) {
        loop = loop->parent;
    }
    if (loop == nullptr || !loop->has(FactKind::Key)) {
        m_context.report(Code::VOnceInUnkeyedFor, element.fact(FactKind::Once)->source->span);
        writeElement(element, wrapped);
        return;
    }
    *m_out << u"_o("sv;
    step(Note::GenOnce, element);
    writeElement(element, wrapped);
    *m_out << u',' << QString::number(m_onceCount++) << u',' << loop->value(FactKind::Key) << u')';
}

void Generator::writeConditions(const Element &element, Wrapped wrapped, Role role)
{
    wrapped.condition = true;
    for (const auto &[condition, block, source] : element.ifConditions) {
        const int start = m_out->position();
        if (!condition.empty()) {
            m_out->writeLinked(Form::Expression, *block, source, u'(', condition, u')');
            *m_out << u'?';
            m_context.step(Note::GenIf, block, source != nullptr ? source->span : block->startTag(), block->tag,
                           condition);
        }
        const Wrapped around = block == &element ? wrapped : Wrapped();
        if (role == Role::ScopedSlot) {
            writeScopedSlot(*block, around);
        } else if (block->has(FactKind::Once)) {
            writeOnce(*block, around);
        } else {
            writeElement(*block, around);
        }
        m_out->linkFrom(start, Form::Structure, *block);
        if (condition.empty()) {
            return;
        }
        *m_out << u':';
    }
    const Text nothing = role == Role::ScopedSlot ? u"null"sv : u"_e()"sv;
    *m_out << nothing;
    step(Note::GenElse, element, nothing);
}

void Generator::writeLoop(const Element &element, Wrapped wrapped, Role role)
{
    wrapped.loop = true;
    CodeWriter &out = *m_out;
    const Fact &loop = *element.fact(FactKind::For);
    if (mayBeComponent(element) && !isAbstract(element) && !element.has(FactKind::Key)) {
        m_context.report(Code::UnkeyedComponentList, loop.source->span, element.tag);
    }
    out << u"_l("sv;
    out.writeLinked(Form::Expression, element, loop.source, u'(', loop.value, u')');
    out << u",function("sv;
    const int parameters = out.position();
    out << element.value(FactKind::Alias);
    for (const FactKind iterator : {FactKind::Iterator1, FactKind::Iterator2}) {
        if (element.isSet(iterator)) {
            out << u',' << element.value(iterator);
        }
    }
    out.linkFrom(parameters, Form::Parameters, element, loop.source);
    out << u"){return "sv;
    m_context.step(Note::GenFor, &element, loop.source->span, element.tag, loop.value);
    if (role == Role::ScopedSlot) {
        writeScopedSlot(element, wrapped);
    } else {
        writeElement(element, wrapped);
    }
    out << u"})"sv;
}

void Generator::writeCreateCall(const Element &element)
{
    CodeWriter &out = *m_out;
    const auto writeOwnChildren = [&] {
        if (!element.children.empty() && !element.has(FactKind::InlineTemplate)) {
            out << u',';
            writeChildren(element, true);
        }
    };
    const Fact *const component = element.fact(FactKind::Component);
    const bool pre = element.has(FactKind::Pre) || element.underPre;
    const bool hasData = !element.plain || component != nullptr || (pre && mayBeComponent(element));
    // A plug-in's directive may change the tag.
    const DirectiveEffects effects =
        element.has(FactKind::Directive) && hasData ? expandDirectives(m_context, element) : DirectiveEffects();
    if (component != nullptr) {
        out << u"_c("sv;
        out.writeLinked(Form::Expression, element, component->source, component->value);
    } else {
        out << u"_c('"sv << element.tag << u'\'';
    }
    step(component != nullptr ? Note::GenComponent : Note::GenElement, element,
         component != nullptr ? component->value : Text());
    if (component != nullptr && !element.scopedSlots.empty()) {
        // For `is`, Vue generates the children before the slots, which shows in the numbers of hoisted trees.
        const int children = out.position();
        writeOwnChildren();
        const int data = out.position();
        writeData(element, effects);
        out.moveInFront(children, data);
    } else {
        if (hasData) {
            writeData(element, effects);
        }
        writeOwnChildren();
    }
    out << u')';
}

void Generator::writeChildren(const Element &element, bool withNormalization)
{
    step(Note::GenChildren, element);
    const Element *const only = element.children.size() == 1 ? element.children[0]->asElement() : nullptr;
    if (only != nullptr && only->isSet(FactKind::For) && !isAbstract(*only)) {
        const Text level = !withNormalization ? u""sv : mayBeComponent(*only) ? u",1"sv : u",0"sv;
        writeNode(*only);
        *m_out << level;
        return;
    }
    int normalization = 0;
    char16_t separator = u'[';
    for (const Node *const child : element.children) {
        *m_out << std::exchange(separator, u',');
        // First, since a plug-in's directive may still change the tag.
        if (const Element *const childElement = child->asElement()) {
            normalization = std::max(normalization, normalizationFor(*childElement));
        }
        writeNode(*child);
    }
    *m_out << u']';
    if (withNormalization && normalization > 0) {
        *m_out << u',' << static_cast<char16_t>(u'0' + normalization);
    }
}

void Generator::writeChildrenOr(const Element &element, Text nothing)
{
    if (element.children.empty()) {
        *m_out << nothing;
    } else {
        writeChildren(element, false);
    }
}

} // namespace vuescope::vue2
