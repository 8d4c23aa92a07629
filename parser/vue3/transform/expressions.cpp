// The part of Workshop that decides where a template's names are looked up.

#include "parser/vue3/script/script.h"
#include "parser/vue3/transform/workshop.h"
#include "parser/vue3/tree/tags.h"

namespace vuescope::vue3 {
namespace {

constexpr Text instancePrefix = u"_ctx.";

/// For a name that the script is known to declare.
Text accessThrough(const BindingMetadata::Binding &binding, Text name, Arena &arena)
{
    if (binding.type.startsWith(u"setup") || binding.type == u"literal-const") {
        return arena.join({u"$setup.", name});
    }
    return binding.type == u"props-aliased" ? arena.join({u"$props['", viewOf(binding.alias), u"']"})
                                            : arena.join({u"$", viewOf(binding.type), u".", name});
}

void processName(Workshop &shop, Snippet &code, bool declares)
{
    const Text name = code.text;
    if (shop.scope.contains(name)) {
        return;
    }
    const BindingMetadata::Binding *const binding = shop.options.bindingOf(name);
    const bool isKeyword = isSameWord(name, u"true") || isSameWord(name, u"false") || isSameWord(name, u"null") ||
                           isSameWord(name, u"this");
    if (declares || isKeyword || (binding == nullptr && isAllowedGlobal(name))) {
        code.constancy = isKeyword ? Constancy::Stringifiable : Constancy::Cacheable;
        return;
    }
    code.constancy = binding != nullptr && binding->isConstant() ? Constancy::SkipsPatch : Constancy::None;
    code.text =
        binding != nullptr ? accessThrough(*binding, name, shop.arena) : shop.arena.join({instancePrefix, name});
}

/// The most by which prefixes can lengthen the code.
size_t roomForPrefixes(Workshop &shop, Text text, const Script &script)
{
    size_t room = 0;
    for (const NameUse &use : script.names) {
        const auto length = static_cast<size_t>(use.length);
        room += (use.isFree ? instancePrefix.size() : 0) + (use.isShorthand ? length + 2 : 0);
        if (shop.options.bindingMetadata) [[unlikely]] {
            const Text name = text.substr(std::min(static_cast<size_t>(use.start), text.size()), length);
            const BindingMetadata::Binding *const binding = shop.options.bindingOf(name);
            room += binding != nullptr ? accessThrough(*binding, name, shop.arena).size() : 0;
        }
    }
    return room;
}

void processNames(Workshop &shop, Snippet &code, const Script &script)
{
    const Text text = code.text;
    code.constancy = script.isConstant ? Constancy::Stringifiable : Constancy::None;
    if (script.names.empty()) {
        code.form = Snippet::Form::Simple;
        return;
    }
    code.form = Snippet::Form::Compound;
    auto *const units = shop.arena.allocate<char16_t>(text.size() + roomForPrefixes(shop, text, script));
    char16_t *end = units;
    size_t kept = 0;
    for (const NameUse &use : script.names) {
        const auto start = std::min(static_cast<size_t>(use.start), text.size());
        const Text name = text.substr(start, static_cast<size_t>(use.length));
        const int variable = shop.scope.find(name);
        const bool isRewritten = use.isFree && variable == NameIndex::absent;
        code.outerScope = std::min(code.outerScope, variable);
        if ((!isRewritten && use.typeLength == 0) || start < kept) {
            continue;
        }
        end = start > kept ? copyText(text.substr(kept, start - kept), end) : end;
        end = isRewritten && use.isShorthand ? copyText(u": "sv, copyText(name, end)) : end;
        const BindingMetadata::Binding *const binding = isRewritten ? shop.options.bindingOf(name) : nullptr;
        end = binding == nullptr && isRewritten ? copyText(instancePrefix, end) : end;
        kept = start;
        if (binding != nullptr || use.typeLength > 0) [[unlikely]] {
            end = copyText(binding != nullptr ? accessThrough(*binding, name, shop.arena) : name, end);
            kept = std::min(start + name.size() + static_cast<size_t>(use.typeLength), text.size());
        }
    }
    code.text = textBetween(units, copyText(text.substr(kept), end));
}

} // namespace

Snippet *Workshop::unprocessed(const Expression *expression, const Attribute *owner)
{
    if (expression == nullptr) {
        return nullptr;
    }
    Snippet *const code = expression->isStatic() ? literal(expression->content) : snippet(expression->content);
    code->owner = owner;
    code->source = expression;
    return code;
}

void Workshop::process(Snippet *code)
{
    if (!prefixes || code == nullptr || code->source == nullptr || code->isLiteral() ||
        (!code->source->isName && code->source->script == nullptr && trimmed(code->text).empty())) {
        return;
    }
    const Expression &source = *code->source;
    if (source.isName) {
        processName(*this, *code, source.mode == Expression::Mode::Parameters);
    } else {
        if (source.script == nullptr) {
            code->source = new (arena.allocate<Expression>(1))
                Expression{source.content, source.span, source.mode, false,
                           &readScript(context, source.content, source.mode, source.span)};
        }
        if (const Script &script = *code->source->script; script.shape != Script::Shape::Broken) {
            processNames(*this, *code, script);
        }
    }
    if (context.tracer != nullptr && code->text != source.content) [[unlikely]] {
        context.step(Note::Expression, source.span, code->owner != nullptr ? code->owner->element : NodeId::None,
                     source.content, code->text);
    }
}

void Workshop::declare(const Snippet *parameters)
{
    if (!prefixes || parameters == nullptr) {
        return;
    }
    if (const Script *const script = parameters->source->script) {
        std::ranges::for_each(script->declared, [this](Text name) { scope.push(name); });
    } else {
        scope.push(parameters->text);
    }
}

int Workshop::outerScopeOf(const Snippet *code) const
{
    if (code == nullptr || code->isLiteral()) {
        return NameIndex::absent;
    }
    return code->form == Snippet::Form::Compound ? code->outerScope : scope.find(code->text);
}

} // namespace vuescope::vue3
