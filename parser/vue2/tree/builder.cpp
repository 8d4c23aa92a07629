#include "parser/vue2/tree/builder.h"

#include "parser/options/limits.h"
#include "parser/vue2/plugin/plugin.h"
#include "parser/vue2/scan/scanner.h"
#include "parser/vue2/tree/processing.h"
#include "parser/vue2/tree/text_nodes.h"

namespace vuescope::vue2 {
namespace {

struct NestedTooDeeply {
    Span span;
};

bool isForbidden(const Element &element)
{
    const Text type = element.attributeValue(Known::Type);
    return element.tag == u"style" || type.empty() || type == u"text/javascript";
}

bool continuesCondition(const Element &element) { return element.has(FactKind::Else, FactKind::ElseIf); }

bool isScopedSlot(const Node *node)
{
    return node->asElement() != nullptr && node->asElement()->isSet(FactKind::SlotScope);
}

class TreeBuilder final : public ScanHandler {
public:
    explicit TreeBuilder(Context &context) : m_context(context), m_tree(context.tree), m_state(context.tree.state) {}

    void start(const StartTag &tag) override
    {
        if (!tag.unary && m_state.open.size() >= limits::nesting) {
            throw NestedTooDeeply{tag.span};
        }
        Element *element = createElement(tag);
        if (tag.traits.is(TagTraits::Input)) [[unlikely]] {
            ElementEditor editor(m_context, *element);
            if (Element *const replacement = splitInputByType(editor)) {
                element = replacement;
            }
        }
        if (m_context.plugin != nullptr) [[unlikely]] {
            m_context.plugin->transform(Note::PluginPreTransform, *element);
        }
        processOnOpen(*element);
        if (m_tree.root == nullptr) [[unlikely]] {
            m_tree.root = element;
            checkAsRoot(*element);
        }
        if (tag.unary) {
            close(*element);
            return;
        }
        m_state.open.append(m_context.arena, element);
        m_state.loose = nullptr;
        m_context.step(element == m_tree.root ? Note::RootOpened : Note::ElementOpened, element, tag.span, tag.name);
    }

    void end(const EndTag &tag) override
    {
        Element &element = *m_state.open.back();
        m_state.open.removeLast();
        m_state.loose = &element;
        element.vueEnd = tag.span.end;
        element.contentEnd = tag.contentEnd;
        element.span.end = tag.elementEnd;
        close(element);
    }

    void chars(const Chars &chars) override
    {
        const Text text = chars.text;
        if (Element *const parent = currentParent()) {
            addText(m_context, *parent, chars);
            return;
        }
        m_context.step(Note::OutsideRoot, nullptr, m_context.source.spanOf(text), text);
        if (const Text words = trimmed(text); !words.empty()) {
            const bool alone = text.size() == m_context.source.text().size();
            reportRootProblem(alone ? Code::TextOnlyTemplate : Code::TextOutsideRoot, m_context.source.spanOf(words),
                              words);
        }
    }

    void comment(Text text, Span span) override
    {
        if (Element *const parent = currentParent()) {
            addComment(m_context, *parent, text, span);
        } else {
            m_context.step(Note::OutsideRoot, nullptr, span, m_context.source.text(span));
        }
    }

    void problem(Code code, Span span, Text first, Text second) override
    {
        m_context.report(code, span, first, second);
    }

private:
    Element *currentParent() const { return m_state.open.empty() ? nullptr : m_state.open.back(); }

    Element *createElement(const StartTag &tag)
    {
        Element *const parent = currentParent();
        auto *const element = m_context.createNode<Element>(NodeType::Element, tag.span, parent);
        element->tag = tag.name;
        element->traits = tag.traits;
        element->startTagEnd = element->contentEnd = element->vueEnd = tag.span.end;
        element->underPre = m_state.inVPre;
        element->writtenIndex = static_cast<int>(m_tree.written.size());
        if (parent != nullptr) {
            element->ns = parent->ns;
            element->inFor = parent->inFor;
            element->writtenParent = parent->writtenIndex;
        }
        if (element->ns == Namespace::Html && tag.traits.is(TagTraits::Svg | TagTraits::Math)) {
            element->ns = tag.traits.is(TagTraits::Svg) ? Namespace::Svg : Namespace::Math;
        }
        m_tree.written.append(m_context.arena, element);
        ElementEditor(m_context, *element).setAttributes(tag.attributes);
        m_state.loose = element;
        m_context.step(Note::ElementCreated, element, tag.span, tag.name);

        if (tag.hasDynamicArgument) [[unlikely]] {
            std::ranges::for_each(tag.attributes, [this](const Attribute &each) { checkDynamicArgument(each); });
        }
        if (tag.traits.is(TagTraits::ScriptOrStyle) && isForbidden(*element)) [[unlikely]] {
            element->forbidden = true;
            m_context.report(Code::ForbiddenTag, element->opening(), tag.name);
        }
        return element;
    }

    [[gnu::cold]] void checkDynamicArgument(const Attribute &attribute)
    {
        if (attribute.hasDynamicArgument &&
            std::ranges::any_of(attribute.name, [](char16_t c) { return isSpace(c) || u"\"'<>/"sv.contains(c); })) {
            m_context.report(Code::InvalidAttributeName, attribute.nameSpan(), attribute.name);
        }
    }

    void processOnOpen(Element &element)
    {
        ElementEditor editor(m_context, element);
        m_state.inPre = m_state.inPre || element.traits.is(TagTraits::Pre);
        if (!m_state.inVPre && element.hasAttribute(Known::VPre)) [[unlikely]] {
            processPre(editor);
        }
        if (m_state.inVPre) [[unlikely]] {
            keepAttributesRaw(editor);
        } else if (!element.processed &&
                   element.hasAttribute(Known::VFor, Known::VIf, Known::VElseIf, Known::VElse, Known::VOnce)) {
            processLoop(editor);
            processCondition(editor);
            processOnce(editor);
        }
    }

    void close(Element &element)
    {
        dropTrailingSpaces(element);
        if (!m_state.inVPre && !element.processed) {
            ElementEditor editor(m_context, element);
            processOnClose(editor);
        }
        if (element.scopedSlots.size() > 1) [[unlikely]] {
            settleScopedSlots(m_context, element);
        }
        if (Element *const parent = currentParent()) {
            placeIn(*parent, element);
        } else {
            placeAtTop(element);
        }
        if (!element.scopedSlots.empty()) {
            removeScopedSlots(element);
        }
        m_state.inVPre = m_state.inVPre && !element.has(FactKind::Pre);
        // As in Vue, the end of an inner <pre> also ends an outer one.
        m_state.inPre = m_state.inPre && !element.traits.is(TagTraits::Pre);
        if (m_context.plugin != nullptr) [[unlikely]] {
            m_context.plugin->transform(Note::PluginPostTransform, element);
        }
    }

    [[gnu::noinline]] void removeScopedSlots(Element &element)
    {
        if (std::ranges::any_of(element.children, isScopedSlot)) {
            element.children.removeIf(isScopedSlot);
            m_context.step(Note::ScopedSlotsRemoved, &element, element.startTag(), element.tag);
            dropTrailingSpaces(element);
        }
    }

    void dropTrailingSpaces(Element &element)
    {
        while (!m_state.inPre && !element.children.empty() && isSingleSpace(*element.children.back())) {
            const Span span = element.children.back()->span;
            element.children.removeLast();
            m_context.step(Note::TrailingSpaceDropped, &element, span, element.tag);
        }
    }

    /// The element has reached its final place, which may be none.
    void placed(Note note, const Element &element, Text detail = {})
    {
        m_state.loose = nullptr;
        m_context.step(note, &element, element.span, element.tag, detail);
    }

    [[gnu::noinline]] void placeAtTop(Element &element)
    {
        if (&element == m_tree.root) {
            placed(Note::RootComplete, element);
        } else if (m_tree.root->has(FactKind::If) && continuesCondition(element)) {
            checkAsRoot(element);
            addBranch(*m_tree.root, element);
        } else {
            reportRootProblem(Code::MultipleRoots, element.opening(), element.tag);
            placed(Note::ElementDropped, element);
        }
    }

    void placeIn(Element &parent, Element &element)
    {
        if (element.forbidden) {
            placed(Note::ElementDropped, element);
        } else if (continuesCondition(element)) {
            continueCondition(parent, element);
        } else if (element.isSet(FactKind::SlotScope)) {
            // It stays among the children for now, so that a following v-else finds it.
            const Text name =
                element.isSet(FactKind::SlotTarget) ? element.value(FactKind::SlotTarget) : u"\"default\"";
            parent.scopedSlots.append(m_context.arena, {name, &element});
            parent.children.append(m_context.arena, &element);
            placed(Note::MovedToScopedSlots, element, name);
        } else {
            parent.children.append(m_context.arena, &element);
            placed(Note::Attached, element, parent.tag);
        }
    }

    [[gnu::noinline]] void continueCondition(Element &parent, Element &element)
    {
        while (!parent.children.empty() && parent.children.back()->type != NodeType::Element) {
            const TextNode &between = *parent.children.back()->asText();
            parent.children.removeLast();
            m_context.step(Note::BetweenBranchesDropped, &parent, between.span, between.text);
            if (between.text != u" ") {
                const Text raw = m_context.source.text(between.span);
                const Text shown = trimmed(raw).empty() ? raw : trimmed(raw);
                m_context.report(Code::TextBetweenBranches, m_context.source.spanOf(shown), shown);
            }
        }
        Element *const previous = parent.children.empty() ? nullptr : parent.children.back()->asElement();
        if (previous != nullptr && previous->has(FactKind::If)) {
            addBranch(*previous, element);
            return;
        }
        const Attribute &directive =
            *element.fact(element.has(FactKind::ElseIf) ? FactKind::ElseIf : FactKind::Else)->source;
        m_context.report(Code::ElseWithoutIf, directive.nameSpan(), directive.name, element.tag);
        placed(Note::ElementDropped, element);
    }

    void addBranch(Element &head, Element &branch)
    {
        branch.followsPlainHead = !head.isTemplate() || !head.hasAttribute(Known::VSlot);
        const Fact *const condition = branch.fact(FactKind::ElseIf);
        head.ifConditions.append(m_context.arena, {branch.value(FactKind::ElseIf), &branch,
                                                   condition != nullptr ? condition->source : nullptr});
        placed(Note::MovedToConditions, branch, head.tag);
    }

    [[gnu::noinline]] void checkAsRoot(const Element &element)
    {
        if (element.isSlot() || element.isTemplate()) {
            reportRootProblem(Code::InvalidRoot, element.opening(), element.tag);
        }
        if (const Attribute *const loop = element.attribute(Known::VFor)) {
            reportRootProblem(Code::VForOnRoot, loop->span, {});
        }
    }

    /// Vue reports only the first problem with the root.
    [[gnu::cold]] void reportRootProblem(Code code, Span span, Text argument)
    {
        if (!std::exchange(m_rootProblemReported, true)) {
            m_context.report(code, span, argument);
        }
    }

    Context &m_context;
    Tree &m_tree;
    ParserState &m_state;
    bool m_rootProblemReported = false;
};

} // namespace

bool buildTree(Context &context)
{
    const Options &options = context.options;
    const ScanOptions scanOptions{.keepsComments = options.comments,
                                  .decodesNewlines = options.shouldDecodeNewlines,
                                  .decodesNewlinesInHref = options.shouldDecodeNewlinesForHref,
                                  .hasOwnDelimiters = options.delimiters.has_value()};
    TreeBuilder builder(context);
    try {
        scan(context.source.text(), scanOptions, context.arena, builder, context.tracer);
        return true;
    } catch (const NestedTooDeeply &refusal) {
        context.tree = Tree();
        context.report(Code::LimitExceeded, refusal.span, viewOf(QString::number(limits::nesting)));
        return false;
    }
}

} // namespace vuescope::vue2
