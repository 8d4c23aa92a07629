#include "parser/vue2/optimize/static_marks.h"

#include "parser/vue2/plugin/plugin.h"

#include <QCoreApplication>

namespace vuescope::vue2 {
namespace {

/// Vue counts an element as static only if it has no fields beyond a fixed few.
bool hasOtherFields(const Element &element, const Plugin *plugin)
{
    return plugin != nullptr
               ? plugin->hasFieldsThatChange(element)
               : (element.factKinds & ~factMask(FactKind::Attr, FactKind::StaticClass, FactKind::StaticStyle)) != 0;
}

Staticness ownStaticness(const Element &element, bool inTemplateLoop, const Plugin *plugin)
{
    using enum Staticness;
    if (element.has(FactKind::Pre)) {
        return Static;
    }
    const std::pair<bool, Staticness> reasons[] = {
        {element.has(FactKind::If, FactKind::ElseIf, FactKind::Else), Condition},
        {element.has(FactKind::For), Loop},
        {element.traits.is(TagTraits::BuiltIn), BuiltInTag},
        {!element.traits.isReserved(), Component},
        {element.hasBindings || element.has(FactKind::ClassBinding, FactKind::StyleBinding), Bindings},
        {inTemplateLoop, InTemplateLoop},
        {element.ns != vue2::Namespace::Html, Namespace},
        // Processing gives every <template> a `slotScope` field, even if that is undefined.
        {element.isTemplate() && !element.underPre, TemplateTag},
        {hasOtherFields(element, plugin) || element.forbidden || !element.scopedSlots.empty(), SpecialAttribute}};
    for (const auto &[applies, reason] : reasons) {
        if (applies) {
            return reason;
        }
    }
    return Static;
}

std::span<const Branch> laterBranches(const Element &element)
{
    return std::span(element.ifConditions).subspan(element.ifConditions.empty() ? 0 : 1);
}

class Marker {
public:
    explicit Marker(Context &context) : m_context(context) {}

    /// `inTemplateLoop`: only <template> elements lie between the node and one with `v-for`.
    bool markStatic(Node &node, bool inTemplateLoop)
    {
        Element *const element = node.asElement();
        if (element == nullptr) {
            node.staticness = node.type == NodeType::Expression ? Staticness::Interpolation : Staticness::Static;
            return node.isStatic();
        }
        Staticness verdict = ownStaticness(*element, inTemplateLoop, m_context.plugin);
        // The walk stops at a component: its children keep the verdict NotVisited.
        if (element->traits.isReserved() || element->isSlot() || element->hasAttribute(Known::InlineTemplate)) {
            const bool childrenInLoop = element->isTemplate() && (inTemplateLoop || element->isSet(FactKind::For));
            bool contentStatic = true;
            for (Node *const child : element->children) {
                contentStatic = markStatic(*child, childrenInLoop) && contentStatic;
            }
            for (const Branch &branch : laterBranches(*element)) {
                contentStatic = markStatic(*branch.block, inTemplateLoop) && contentStatic;
            }
            verdict = verdict == Staticness::Static && !contentStatic ? Staticness::Child : verdict;
        }
        element->staticness = verdict;
        if (m_context.tracer != nullptr) [[unlikely]] {
            m_context.tracer->step({kindOf(element->isStatic() ? Note::MarkedStatic : Note::MarkedDynamic),
                                    true,
                                    element->span,
                                    element->tag,
                                    {},
                                    element->id,
                                    static_cast<int>(verdict)});
        }
        return element->isStatic();
    }

    void markRoots(Element &element, bool inLoop)
    {
        element.rootVisited = true;
        element.staticInFor = inLoop && (element.isStatic() || element.has(FactKind::Once));
        // A root needs content, and a lone text does not count as that.
        const bool onlyText = element.children.size() == 1 && element.children[0]->type == NodeType::PlainText;
        if (element.isStatic() && !element.children.empty() && !onlyText) {
            element.staticRoot = true;
            m_context.step(Note::MarkedStaticRoot, &element, element.span, element.tag);
            return;
        }
        const bool childrenInLoop = inLoop || element.isSet(FactKind::For);
        for (Node *const child : element.children) {
            if (Element *const childElement = child->asElement()) {
                markRoots(*childElement, childrenInLoop);
            }
        }
        for (const Branch &branch : laterBranches(element)) {
            markRoots(*branch.block, inLoop);
        }
    }

private:
    Context &m_context;
};

} // namespace

void markStaticNodes(Context &context)
{
    Element *const root = context.tree.root;
    if (root == nullptr) {
        return;
    }
    context.stageStep(Note::OptimizeStarted);
    Marker marker(context);
    marker.markStatic(*root, false);
    marker.markRoots(*root, false);
}

QString reasonText(Staticness staticness)
{
    static constexpr const char *reasons[] = {
        QT_TRANSLATE_NOOP("Staticness",
                          "the optimiser has not come to it, and never looks into components and scoped slots"),
        QT_TRANSLATE_NOOP("Staticness", "nothing in it can change"),
        QT_TRANSLATE_NOOP("Staticness", "it holds an interpolation"),
        QT_TRANSLATE_NOOP("Staticness", "it has a binding or a directive"),
        QT_TRANSLATE_NOOP("Staticness", "it is a branch of a `v-if`"),
        QT_TRANSLATE_NOOP("Staticness", "it has `v-for`"),
        QT_TRANSLATE_NOOP("Staticness", "`<slot>` and `<component>` are resolved at run time"),
        QT_TRANSLATE_NOOP("Staticness", "it is a component"),
        QT_TRANSLATE_NOOP("Staticness", "it stands directly in a `<template v-for>`"),
        QT_TRANSLATE_NOOP("Staticness",
                          "SVG and MathML elements have an `ns` field, which Vue does not count as static"),
        QT_TRANSLATE_NOOP("Staticness", "a `<template>` has a `slotScope` field, which Vue does not count as static"),
        QT_TRANSLATE_NOOP("Staticness", "it has a special attribute, such as `key`, `ref`, `slot` or `v-once`"),
        QT_TRANSLATE_NOOP("Staticness", "something inside it is not static")};
    return QCoreApplication::translate("Staticness", reasons[static_cast<size_t>(staticness)]);
}

} // namespace vuescope::vue2
