#pragma once

#include "parser/js/tree.h"
#include "parser/vue3/tree/context.h"

namespace vuescope::vue3 {

/// A name in an expression, other than the key of a property.
struct NameUse {
    int start;
    int length;
    /// That of the `: Type` after it, which Vue takes for a part of the name and so leaves out.
    int typeLength;
    /// It is a variable that neither the expression nor the list of globals has.
    bool isFree;
    /// It stands for `name: name`.
    bool isShorthand;
};

/// All that the transforms need to know of an expression. Its syntax tree is not kept.
struct Script {
    enum class Shape : uint8_t { Other, Member, Function, Broken };

    Shape shape = Shape::Other;
    bool isConstant = true;
    /// In the order of the code.
    std::span<const NameUse> names{};
    /// For parameters.
    std::span<const Text> declared{};
};

/// Reads the expression as Vue has Babel do it, TypeScript included, and reports it at `blamed` if it is broken.
const Script &readScript(Context &context, Text code, Expression::Mode mode, Span blamed);
/// Most code in a template is names, literals, calls and operators, which need no tree. Returns false for any other
/// code, valid or not.
bool readPlainCode(Text code, Arena &arena, Script &script);
/// The shape alone, for code that is left as it is.
Script::Shape shapeOfUnprefixed(Context &context, Text code);

/// Reads each expression that the parser made.
void checkExpressions(Context &context);

/// Finds the names in `root` by Vue's rules for scopes, which are simpler than the language's. The tree's ranges
/// start `offset` before the code.
void findNames(const js::Node &root, int offset, Arena &arena, Script &script);

} // namespace vuescope::vue3
