#include "parser/vue2/tree/processing.h"

#include <QScopedValueRollback>

namespace vuescope::vue2 {
namespace {

/// The expression that gives the input's type at run time, if there is one.
Binding takeTypeBinding(ElementEditor &editor)
{
    const Element &input = editor.element;
    Binding type;
    if (input.binds(Known::Type)) {
        type = editor.takeBinding(Known::Type);
    }
    const Text object = input.attributeValue(Known::VBind);
    if (!type.isSet() && input.attributeValue(Known::Type).empty() && !object.empty()) {
        type = {input.attribute(Known::VBind), editor.context.arena.join({u"(", object, u").type"})};
    }
    return type;
}

/// A fresh element with the attributes that `input` still lists, and a type of its own.
Element *makeBranch(Context &context, const Element &input, Text typeName, const Binding &type, bool keepsLoop)
{
    auto *const branch = context.createNode<Element>(NodeType::Element, input.span, input.parent);
    branch->tag = input.tag;
    branch->traits = input.traits;
    branch->provenance = Element::Provenance::InputBranch;
    branch->hasVueRange = false;
    branch->underPre = input.underPre;
    branch->inFor = input.inFor;
    branch->startTagEnd = input.startTagEnd;
    branch->contentEnd = input.contentEnd;

    std::vector<Attribute> attributes;
    for (Attribute attribute : input.attributes) {
        if (attribute.listed) {
            attribute.mapped = true;
            attributes.push_back(attribute);
        }
    }
    ElementEditor editor(context, *branch);
    // Facts point at attributes, so the list must not move when the type is added.
    branch->attributes.reserve(context.arena, attributes.size() + 1);
    editor.setAttributes(attributes);
    editor.addSyntheticAttribute(typeName, type.code, *type.source);
    context.tree.state.loose = branch;
    context.step(Note::InputBranch, branch, input.span, type.code);
    if (keepsLoop) {
        processLoop(editor);
    } else {
        editor.remove(Known::VFor);
    }
    processOnClose(editor);
    return branch;
}

} // namespace

Element *splitInputByType(ElementEditor &editor)
{
    Context &context = editor.context;
    const Element &input = editor.element;
    const Binding type = input.attributeValue(Known::VModel).empty() ? Binding() : takeTypeBinding(editor);
    if (!type.isSet()) {
        return nullptr;
    }
    const QScopedValueRollback splitting(context.isSplittingInput, true);
    // The written element keeps its map, for those who search the source.
    const Attribute *const outerIf = editor.takeWithValue(Known::VIf);
    const Attribute *const outerElse = editor.take(Known::VElse);
    const Attribute *const outerElseIf = editor.takeWithValue(Known::VElseIf);
    context.step(Note::InputSplit, &input, type.source->span, type.code);

    const Text outerCondition = outerIf != nullptr ? outerIf->value : Text();
    const Text andOuter = outerIf != nullptr ? context.arena.join({u"&&(", outerCondition, u")"}) : Text();
    const auto fixedBranch = [&](Text value, bool first) {
        return Branch{context.arena.join({u"(", type.code, u")==='", value, u"'", andOuter}),
                      makeBranch(context, input, u"type", {type.source, value}, first), type.source};
    };
    const Branch branches[] = {fixedBranch(u"checkbox", true),
                               fixedBranch(u"radio", false),
                               {outerCondition, makeBranch(context, input, u":type", type, false), outerIf}};

    ElementEditor first(context, *branches[0].block);
    first.element.processed = true;
    first.element.ifConditions.assign(context.arena, branches);
    first.set(FactKind::If, type.source, branches[0].condition);
    if (outerElse != nullptr) {
        first.set(FactKind::Else, outerElse);
    } else if (outerElseIf != nullptr) {
        first.set(FactKind::ElseIf, outerElseIf, outerElseIf->value);
    }
    context.tree.state.loose = &first.element;
    context.step(Note::InputBranchesChained, &first.element, input.span, branches[0].condition);
    return &first.element;
}

} // namespace vuescope::vue2
