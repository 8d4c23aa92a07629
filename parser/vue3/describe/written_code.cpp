#include "parser/vue3/describe/written_code.h"

namespace vuescope::vue3 {
namespace {

using Form = EmbeddedCode::Form;

bool isCode(const Expression *expression)
{
    return expression != nullptr && !expression->isStatic() && !expression->content.empty();
}

bool holdsCode(const Attribute &attribute)
{
    return !attribute.isPlain && (isCode(attribute.directive->argument) || isCode(attribute.directive->expression));
}

EmbeddedCode pieceOf(const Expression &expression, Form form, EntitySet entities, const Analysis &analysis)
{
    const int length = lengthOf(analysis.source.text());
    const int start = std::clamp(expression.span.start, 0, length);
    const Span raw{start, std::clamp(expression.span.end, start, length)};
    return {.form = form,
            .code = expression.content,
            .within = {expression.content, raw, entities},
            .isTypeScript = analysis.options.typeScript};
}

/// What a loop declares and what it goes over, as parts of `whole`.
std::pair<EmbeddedCode, EmbeddedCode> splitLoop(const ForClause &loop, const EmbeddedCode &whole)
{
    std::pair parts(whole, whole);
    auto &[aliases, source] = parts;
    aliases.form = Form::LoopAliases;
    aliases.label = u"alias";
    aliases.code = whole.code.substr(0, 0);
    for (const Expression *const alias : loop.aliases) {
        if (isCode(alias)) {
            aliases.code = textBetween(aliases.code.empty() ? alias->content.data() : aliases.code.data(),
                                       std::max(endOf(aliases.code), endOf(alias->content)));
        }
    }
    source.label = u"source";
    source.code = loop.source->content;
    return parts;
}

void addValue(CodeHolder &holder, const Directive &directive, size_t loops, const Analysis &analysis)
{
    const DirectiveKind kind = directive.kind;
    const Form form = kind == DirectiveKind::On     ? Form::Handler
                      : kind == DirectiveKind::Slot ? Form::SlotParameters
                                                    : Form::Expression;
    EmbeddedCode whole = pieceOf(*directive.expression, form, EntitySet::AllInAttribute, analysis);
    if (directive.loop != nullptr) {
        const auto [aliases, source] = splitLoop(*directive.loop, whole);
        if (!aliases.code.empty()) {
            holder.pieces.push_back(aliases);
        }
        holder.pieces.push_back(source);
        return;
    }
    // A condition stands outside the element's own loop.
    whole.bindersSeen = (bitOf(kind) & conditionBits) != 0 || kind == DirectiveKind::For ? 0 : loops;
    holder.pieces.push_back(whole);
}

} // namespace

bool hasWrittenCode(const ShownNode &shown)
{
    if (const Element *const element = shown.element()) {
        return std::ranges::any_of(element->attributes, holdsCode);
    }
    return shown.type == NodeType::Interpolation && isCode(shown.leaf().expression);
}

std::vector<CodeHolder> writtenCodeOf(const ShownNode &shown, const Analysis &analysis)
{
    if (!hasWrittenCode(shown)) {
        return {};
    }
    if (shown.type == NodeType::Interpolation) {
        return {{{},
                 shown.leaf().content,
                 shown.span,
                 {pieceOf(*shown.leaf().expression, Form::Expression, EntitySet::All, analysis)}}};
    }
    const auto loops = static_cast<size_t>(
        std::ranges::count(scopeOpenedBy(shown, analysis).binders, Form::LoopAliases, &EmbeddedCode::form));
    std::vector<CodeHolder> holders;
    for (const Attribute &attribute : shown.element()->attributes) {
        if (!holdsCode(attribute)) {
            continue;
        }
        CodeHolder &holder = holders.emplace_back(CodeHolder{attribute.name, attribute.value, attribute.span});
        if (const Expression *const argument = attribute.directive->argument; isCode(argument)) {
            EmbeddedCode &piece =
                holder.pieces.emplace_back(pieceOf(*argument, Form::Expression, EntitySet::None, analysis));
            piece.within.raw = analysis.source.spanOf(argument->content);
            piece.label = u"arg";
            piece.bindersSeen = loops;
        }
        if (isCode(attribute.directive->expression)) {
            addValue(holder, *attribute.directive, loops, analysis);
        }
    }
    return holders;
}

NodeScope scopeOpenedBy(const ShownNode &shown, const Analysis &analysis)
{
    NodeScope scope;
    // A `<template v-for>` leaves only its loop in the transformed tree.
    const bool standsForTemplate =
        shown.type == NodeType::For && static_cast<const Element *>(shown.node)->tagType == TagType::Template;
    if (shown.element() == nullptr && !standsForTemplate) {
        return scope;
    }
    for (const Attribute &attribute : static_cast<const Element *>(shown.node)->attributes) {
        const Directive *const directive = attribute.isPlain ? nullptr : attribute.directive;
        if (directive == nullptr || !isCode(directive->expression)) {
            continue;
        }
        const EmbeddedCode whole =
            pieceOf(*directive->expression, Form::SlotParameters, EntitySet::AllInAttribute, analysis);
        if (directive->kind == DirectiveKind::Slot) {
            scope.binders.push_back(whole);
        } else if (directive->loop != nullptr) {
            scope.binders.insert(scope.binders.begin(), splitLoop(*directive->loop, whole).first);
        }
    }
    return scope;
}

} // namespace vuescope::vue3
