#include "parser/vue3/codegen/generator.h"

#include "parser/text/javascript.h"
#include "parser/vue3/codegen/piece_writer.h"
#include "parser/vue3/transform/workshop.h"

#include <QScopeGuard>

namespace vuescope::vue3 {
namespace {

/// `a as _a, b as _b` or `a: _a, b: _b`.
template <typename Helpers>
[[gnu::always_inline]] inline void writeAliases(TextBuilder &out, const Helpers &helpers, Text link)
{
    for (const Helper &helper : helpers) {
        if (&helper != helpers.data()) {
            out << u", "sv;
        }
        const PaddedName &name = nameOf(helper);
        char16_t *const bare = out.room(std::size(name.units));
        copyText({name.units + 1, std::size(name.units) - 1}, bare);
        out.endAt(bare + name.length - 1);
        out << link << name;
    }
}

void writeImports(TextBuilder &out, const Program &program, const Options &options)
{
    const auto &helpers = program.helpers.inOrder();
    if (helpers.isEmpty()) {
        return;
    }
    if (options.mode == CodeMode::Module) {
        writeAliases(out << u"import { "sv, helpers, u" as "sv);
        out << u" } from \"vue\"\n"sv;
        return;
    }
    if (options.prefixIdentifiers) {
        writeAliases(out << u"const { "sv, helpers, u": "sv);
        out << u" } = Vue\n"sv;
        return;
    }
    out << u"const _Vue = Vue\n"sv;
    if (!program.hoisted.empty()) {
        std::vector outside{Helper::CreateVNode, Helper::CreateElementVNode, Helper::CreateCommentVNode,
                            Helper::CreateTextVNode, Helper::CreateStaticVNode};
        std::erase_if(outside, [&](Helper helper) { return !helpers.contains(helper); });
        writeAliases(out << u"const { "sv, outside, u": ");
        out << u" } = _Vue\n"sv;
    }
}

void writeAssets(PieceWriter &writer, Arena &arena, const Program &program)
{
    bool isFirst = true;
    for (const auto &[names, prefix, helper] :
         {std::tuple(&program.components, u"_component_"sv, Helper::ResolveComponent),
          std::tuple(&program.directives, u"_directive_"sv, Helper::ResolveDirective)}) {
        for (int index = 0; index < names->size(); ++index) {
            if (!std::exchange(isFirst, false)) {
                writer.newLine();
            }
            writer.out << u"const "sv << assetVariable(arena, prefix, (*names)[index]) << u" = "sv << nameOf(helper)
                       << u'(' << Quoted{(*names)[index]} << u')';
        }
    }
    if (!isFirst) {
        writer.out << u'\n';
        writer.newLine();
    }
}

} // namespace

void generateCode(Context &context, const Program &program, GeneratedFunction &code)
{
    const Options &options = context.options;
    PieceWriter writer(context);
    TextBuilder &out = writer.out;
    const QScopeGuard finishes([&] { code = writer.take(); });
    const Span end{lengthOf(context.source.text()), lengthOf(context.source.text())};
    writeImports(out, program, options);
    context.step(Note::GenerateStarted, end);
    writer.marksPure = true;
    for (int number = 0; const Piece *const piece : program.hoisted) {
        out << When{number == 0, u"\n"} << u"const _hoisted_"sv;
        writer.writeNumber(++number);
        out << u" = "sv;
        writer.write(*piece);
        out << u'\n';
        context.step(Note::GenHoist, end);
    }
    writer.marksPure = false;

    out << (options.mode == CodeMode::Module ? u"\nexport "sv : u"\nreturn "sv) << u"function render(_ctx, _cache"sv
        << (options.bindingMetadata ? u", $props, $setup, $data, $options) {"sv : u") {"sv);
    writer.indent();
    if (!options.prefixesIdentifiers()) {
        out << u"with (_ctx) {"sv;
        writer.indent();
        if (!program.helpers.inOrder().isEmpty()) {
            writeAliases(out << u"const { "sv, program.helpers.inOrder(), u": ");
            out << u" } = _Vue\n"sv;
            writer.newLine();
        }
    }
    writeAssets(writer, context.arena, program);
    out << u"return "sv;
    context.step(Note::GenFunction, end);
    writer.writeOrNull(program.root->code);
    for (int open = options.prefixesIdentifiers() ? 1 : 2; open > 0; --open) {
        writer.outdent();
        out << u'}';
    }
}

} // namespace vuescope::vue3
