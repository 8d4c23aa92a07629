#pragma once

#include "parser/vue3/transform/piece.h"
#include "parser/vue3/tree/context.h"

namespace vuescope::vue3 {

/// The state that the transforms share, and their means of making code. Making a piece registers its helpers, whose
/// order shows in the result, so pieces are made in the order in which Vue makes them.
struct Workshop {
    Workshop(Context &run, Program &result)
        : context(run), arena(run.arena), options(run.options), program(result),
          prefixes(run.options.prefixesIdentifiers())
    {
    }

    Context &context;
    Arena &arena;
    const Options &options;
    Program &program;
    const bool prefixes;
    /// The variables of the enclosing loops and slots, outermost first.
    NameIndex scope;
    int openLoops = 0;
    int openSlotScopes = 0;
    int cacheSize = 0;
    bool isInOnce = false;
    /// For text on its way into the arena.
    TextBuilder scratch{400};

    template <typename T> T *make() { return arena.create<T>(); }
    Helper use(Helper helper) { return program.helpers.add(helper); }

    Snippet *snippet(Text text, Snippet::Form form = Snippet::Form::Simple, Constancy constancy = Constancy::None)
    {
        auto *const made = make<Snippet>();
        made->text = text;
        made->form = form;
        made->constancy = constancy;
        return made;
    }

    Snippet *literal(Text text) { return snippet(text, Snippet::Form::Literal, Constancy::Stringifiable); }
    Snippet *number(int value, Constancy constancy = Constancy::None);
    /// A compound with `inner` between two texts.
    Snippet *wrapped(Text before, const Snippet &inner, Text after);

    Call *call(Helper callee, std::initializer_list<Piece *> arguments);
    Object *object(std::span<const Property> properties);
    Object *object(std::initializer_list<Property> properties) { return object(std::span(properties)); }
    Array *array(std::span<Piece *const> elements);
    Function *function(Piece *parameter, Piece *result);
    Conditional *conditional(const Snippet *test, Piece *consequent, Piece *alternate);
    Cache *cached(Piece *value);
    VNode *fragment(Piece *props, Piece *children, int flags);
    /// Registers the helpers of a vnode whose fields are set.
    void enlist(const VNode &vnode);
    void makeBlock(VNode &vnode);
    /// Gives the code of a branch or of a loop's body its key. `blamed` is where Vue throws if it cannot.
    void addKey(Piece *code, Snippet *key, const Element &blamed);

    Item *item(NodeType type, Node &node);
    /// Reports a `<template>` with a slot among `children`, where it has no code.
    void requireCode(const Array &children);
    void reportThrow(const Element &element);

    // Expressions.
    Snippet *unprocessed(const Expression *expression, const Attribute *owner);
    /// Puts before each free name what it is looked up on.
    void process(Snippet *code);
    /// Brings the variables of parameters into scope.
    void declare(const Snippet *parameters);
    int outerScopeOf(const Snippet *code) const;
    Text camelize(Text name);
    Text quoted(Text text);
    Text spelling(const Snippet &code) { return code.isLiteral() ? quoted(code.text) : code.text; }
};

Constancy constancyOf(const Piece &piece);
bool isBlankText(const Item &item);
inline bool changesNamespace(Text tag)
{
    return isSameWord(tag, u"svg") || isSameWord(tag, u"foreignObject") || isSameWord(tag, u"math");
}
inline bool isCommentOrBlank(const Item &item) { return item.type == NodeType::Comment || isBlankText(item); }
/// A plain attribute or a binding of that name. Unless `mayBeEmpty`, it has a value.
Attribute *findProp(const Element &element, Text name, bool mayBeEmpty = false);
inline Span openingOf(const Element &element)
{
    return {element.span.start, element.span.start + 1 + lengthOf(element.tag)};
}
/// The variable for a component or a directive that is looked up by name.
Text assetVariable(Arena &arena, Text prefix, Text name);

} // namespace vuescope::vue3
