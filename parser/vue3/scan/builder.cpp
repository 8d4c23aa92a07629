#include "parser/vue3/scan/builder.h"

#include "parser/options/limits.h"
#include "parser/text/entities.h"
#include "parser/text/javascript.h"
#include "parser/text/search.h"
#include "parser/vue3/tree/tags.h"

namespace vuescope::vue3 {
namespace {

bool namesSameTag(Text a, Text b)
{
    if (isSameWord(a, b)) [[likely]] {
        return true;
    }
    return a.size() == b.size() && QStringView(a).compare(QStringView(b), Qt::CaseInsensitive) == 0;
}

bool isPreElement(const Element &element) { return element.ns == Namespace::Html && element.tag == u"pre"; }

} // namespace

Builder::Builder(Context &context, Text input, bool isWholeFile)
    : m_context(context), m_tree(context.tree), m_state(context.tree.state), m_input(input), m_isWholeFile(isWholeFile),
      m_tracer(context.tracer), m_isInTemplate(!isWholeFile)
{
    const Span whole{0, lengthOf(context.source.text())};
    m_tree.root = context.make<Element>(NodeType::Root, whole);
    m_tree.root->contentEnd = whole.end;
    m_file = isWholeFile ? context.arena.create<Element>() : m_tree.root;
    m_open.push_back({m_file, 0, -1});
    m_tree.written.reserve(context.arena, context.source.text().size() / 100);
    m_tree.expressions.reserve(context.arena, context.source.text().size() / 40);
    context.tracer = isWholeFile ? nullptr : m_tracer;
}

void Builder::finishText()
{
    if (m_joined.size() > 0) [[unlikely]] {
        m_text->content = m_context.arena.keep(m_joined.view());
        m_text->isBlank = std::ranges::all_of(m_text->content, isMarkupSpace);
        m_joined.clear();
    }
    m_text = nullptr;
}

void Builder::addNode(Node *node)
{
    finishText();
    m_children.push_back(node);
}

void Builder::addText(Text raw, bool hasEntities, bool isBlank)
{
    const Span span = spanOf(raw);
    const bool isNew = m_text == nullptr;
    if (isNew) [[likely]] {
        m_text = m_context.make<Leaf>(NodeType::Characters, span);
        m_text->vueSpan = span;
        m_text->isBlank = isBlank || std::ranges::all_of(raw, isMarkupSpace);
        m_text->content = hasEntities ? Text() : raw;
        m_children.push_back(m_text);
    }
    if (!isNew || hasEntities) [[unlikely]] {
        m_joined << std::exchange(m_text->content, {});
        decodeEntities(raw, hasEntities ? EntitySet::All : EntitySet::None, m_joined);
        m_text->span.end = m_text->vueSpan.end = span.end;
    }
    m_context.step(Note::Characters, span, m_text->id, raw);
}

void Builder::addLastCharacter()
{
    const bool isNew = m_text == nullptr;
    addText(m_input.substr(m_input.size() - 1), false);
    m_text->vueSpan.start = isNew ? spanOf(m_input).start - 1 : m_text->vueSpan.start;
}

Expression *Builder::makeExpression(Text content, Span span, Expression::Mode mode)
{
    auto *const expression = new (m_context.arena.allocate<Expression>(1)) Expression{content, span, mode};
    if (mode != Expression::Mode::Static && mode != Expression::Mode::Unparsed) {
        expression->isName = isSimpleName(content);
        if (!expression->isName) {
            m_tree.expressions.append(m_context.arena, expression);
        }
    }
    return expression;
}

void Builder::addInterpolation(Text whole, Text inner)
{
    // Vue trims from both ends of the input, so the ends of a blank one pass each other.
    const char16_t *const start = std::find_if_not(inner.data(), endOf(m_input), isMarkupSpace);
    const char16_t *end = endOf(inner);
    while (end > m_input.data() && isMarkupSpace(end[-1])) {
        --end;
    }
    Text content = textBetween(start, std::max(start, end));
    const Span span{spanOf(content).start, spanOf(textBetween(end, end)).start};
    if (containsAny(content, u'&') && mayHaveEntity(content)) {
        TextBuilder decoded;
        decodeEntities(content, EntitySet::All, decoded);
        content = m_context.arena.keep(decoded.view());
    }
    auto *const leaf = m_context.make<Leaf>(NodeType::Interpolation, spanOf(whole));
    leaf->vueSpan = leaf->span;
    leaf->content = content;
    leaf->expression = makeExpression(content, span, Expression::Mode::Value);
    addNode(leaf);
    m_context.step(Note::Interpolation, leaf->span, leaf->id, content);
}

void Builder::addComment(Text whole, Text content, Span vueSpan)
{
    Leaf *const leaf = m_context.options.comments ? m_context.make<Leaf>(NodeType::Comment, spanOf(whole)) : nullptr;
    if (leaf != nullptr) {
        leaf->vueSpan = vueSpan;
        leaf->content = content;
        addNode(leaf);
    }
    m_context.step(Note::Comment, spanOf(whole), leaf != nullptr ? leaf->id : NodeId::None, content);
}

Element &Builder::beginElement(Text name)
{
    const Span span = spanOf(name);
    Element &element = *m_context.make<Element>(NodeType::Element, {span.start - 1, span.end});
    element.tag = name;
    element.startTagEnd = element.contentEnd = element.vueEnd = span.end;
    element.ns = namespaceOf(name, m_open.back().element);
    m_context.step(Note::TagName, element.span, NodeId::None, name);
    return element;
}

TagType Builder::tagTypeOf(const Element &element, unsigned traits) const
{
    if (m_state.inVPre) {
        return TagType::Element;
    }
    if (element.tag == u"slot") {
        return TagType::Slot;
    }
    if (element.mayHave(conditionBits | bitOf(DirectiveKind::For) | bitOf(DirectiveKind::Slot)) &&
        element.tag == u"template") {
        return TagType::Template;
    }
    const auto asksForComponent = [](const Attribute &attribute) {
        return attribute.name == u"is" && attribute.value.starts_with(u"vue:");
    };
    const bool isComponent = (traits & NativeTag) == 0 || std::ranges::any_of(element.attributes, asksForComponent);
    return isComponent && !m_context.options.isCustomElement(element.tag) ? TagType::Component : TagType::Element;
}

void Builder::finishStartTag(Element &element, bool startsVPre, int end, int vueEnd)
{
    const unsigned traits = traitsOfTag(element.tag);
    const bool isWhole = element.isSelfClosing || (traits & VoidTag) != 0;
    element.span.end = element.startTagEnd = element.contentEnd = end;
    element.vueEnd = vueEnd;
    element.tagType = tagTypeOf(element, traits);
    element.writtenParent = m_open.back().writtenIndex;
    m_vPreElement = startsVPre ? &element : m_vPreElement;
    if (m_open.size() > static_cast<qsizetype>(limits::nesting) + int{m_isWholeFile} && !isWhole) {
        m_context.refuseNesting(element.span);
    }
    m_context.step(isWhole ? Note::WholeTag : Note::Start, element.span, NodeId::None, element.tag);

    addNode(&element);
    if (m_isInTemplate) {
        m_tree.written.append(m_context.arena, &element);
    }
    const bool isTemplateBlock = isAtBlockLevel() && m_templateBlock == nullptr && element.tag == u"template";
    m_templateBlock = isTemplateBlock ? &element : m_templateBlock;
    if (!isWhole) {
        enter(element);
    } else if (startsVPre) {
        m_state.inVPre = false;
    }
    constexpr Text tagTypes[] = {u"ELEMENT", u"COMPONENT", u"SLOT", u"TEMPLATE"};
    m_context.step(Note::Created, element.span, element.id, element.tag,
                   tagTypes[static_cast<size_t>(element.tagType)]);
    if (isTemplateBlock && !isWhole) {
        m_isInTemplate = true;
        m_context.tracer = m_tracer;
    }
}

void Builder::enter(Element &element)
{
    element.isOpen = true;
    m_open.push_back({&element, m_children.size(), m_isInTemplate ? static_cast<int>(m_tree.written.size()) - 1 : -1});
    m_state.inPre += int{isPreElement(element)};
    m_isInForeignContent = m_isInForeignContent || element.ns != Namespace::Html;
}

void Builder::leave(const Element &element)
{
    m_state.inPre -= int{isPreElement(element)};
    m_state.inVPre = m_state.inVPre && &element != m_vPreElement;
    m_isInForeignContent = m_isInForeignContent && currentNamespace() != Namespace::Html;
    if (&element == m_templateBlock) {
        m_isInTemplate = false;
        m_context.tracer = nullptr;
    }
}

std::span<Node *> Builder::keepChildrenFrom(qsizetype first, qsizetype last)
{
    const auto count = static_cast<size_t>(last - first);
    Node **const kept = m_context.arena.allocate<Node *>(count);
    std::copy_n(m_children.begin() + first, count, kept);
    return {kept, count};
}

void Builder::closeInnermost(int contentEnd, int end, bool isImplied)
{
    finishText();
    const auto [element, first, writtenIndex] = m_open.back();
    const Node *const firstChild = first < m_children.size() ? m_children[first] : nullptr;
    if (!m_state.inRawText && firstChild != nullptr) {
        m_children.resize(first + static_cast<qsizetype>(
                                      condenseChildren(m_context, {m_children.begin() + first, m_children.end()})));
    }
    element->children = keepChildrenFrom(first, m_children.size());
    m_children.resize(first);
    m_open.pop_back();

    const bool ignoresFirstBreak =
        isPreElement(*element) || (element->tag == u"textarea" && element->ns == Namespace::Html);
    if (ignoresFirstBreak && !element->children.empty() && element->children.front() == firstChild &&
        firstChild->type == NodeType::Characters) {
        Text &content = static_cast<Leaf *>(element->children.front())->content;
        content.remove_prefix(content.starts_with(u"\r\n") ? 2 : content.starts_with(u'\n') ? 1 : 0);
    }
    element->contentEnd = contentEnd;
    element->span.end = element->vueEnd = end;
    element->isOpen = false;
    element->lacksEndTag = isImplied;
    leave(*element);
    m_context.step(isImplied ? Note::ImpliedEnd : Note::End, {contentEnd, end}, element->id, element->tag);
}

void Builder::closeElement(Text name, Text endTag)
{
    const Span span = spanOf(endTag);
    const auto open = std::find_if(m_open.rbegin(), m_open.rend() - 1,
                                   [name](const OpenElement &each) { return namesSameTag(each.element->tag, name); });
    const bool isVoid =
        (open != m_open.rbegin() || !isSameWord(open->element->tag, name)) && (traitsOfTag(name) & VoidTag) != 0;
    if (isVoid || open == m_open.rend() - 1) {
        m_context.step(Note::Skipped, span, NodeId::None, endTag);
        if (!isVoid) {
            m_context.report(Code::UnmatchedEndTag, 23, span, endTag);
        }
        return;
    }
    if (open != m_open.rbegin()) {
        const Element &innermost = *m_open.back().element;
        m_context.report(Code::UnclosedTag, 24, {innermost.span.start, spanOf(innermost.tag).end}, innermost.tag);
    }
    for (auto implied = open - m_open.rbegin(); implied > 0; --implied) {
        closeInnermost(span.start, span.start, true);
    }
    closeInnermost(span.start, span.end, false);
}

void Builder::closeAll()
{
    const int end = spanOf(m_input).end;
    while (m_open.size() > 1) {
        const Element &element = *m_open.back().element;
        m_context.report(Code::UnclosedTag, 24, {element.span.start, spanOf(element.tag).end}, element.tag);
        closeInnermost(end, end, true);
    }
    finishText();
    if (!m_isWholeFile) {
        m_children.resize(static_cast<qsizetype>(condenseChildren(m_context, {m_children.begin(), m_children.end()})));
    }
}

void Builder::finish()
{
    if (std::exchange(m_isFinished, true)) {
        return;
    }
    finishText();
    qsizetype last = m_children.size();
    for (auto open = m_open.rbegin(); open != m_open.rend(); ++open) {
        // Condensing may have been stopped halfway.
        const auto *const kept = std::remove(m_children.begin() + open->firstChild, m_children.begin() + last, nullptr);
        open->element->children = keepChildrenFrom(open->firstChild, kept - m_children.begin());
        last = open->firstChild;
    }
    if (m_templateBlock != nullptr) {
        m_tree.root->children = m_templateBlock->children;
    }
    m_context.tracer = m_tracer;
}

} // namespace vuescope::vue3
