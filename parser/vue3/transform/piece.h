#pragma once

#include "parser/vue3/transform/helpers.h"
#include "parser/vue3/tree/name_index.h"
#include "parser/vue3/tree/node.h"

#include <optional>

namespace vuescope::vue3 {

// Render code before it is written out.

/// How far a value can be relied on not to change. Each level allows what those before it do.
enum class Constancy : uint8_t { None, SkipsPatch, Cacheable, Stringifiable };

enum PatchFlag : int16_t {
    PatchText = 1,
    PatchClass = 2,
    PatchStyle = 4,
    PatchProps = 8,
    PatchFullProps = 16,
    NeedsHydration = 32,
    StableFragment = 64,
    KeyedFragment = 128,
    UnkeyedFragment = 256,
    NeedsPatch = 512,
    DynamicSlots = 1024,
    DevRootFragment = 2048,
    CachedFlag = -1,
};

/// Vue's names, from the lowest bit on.
inline constexpr PaddedName patchFlagNames[] = {u"TEXT",
                                                u"CLASS",
                                                u"STYLE",
                                                u"PROPS",
                                                u"FULL_PROPS",
                                                u"NEED_HYDRATION",
                                                u"STABLE_FRAGMENT",
                                                u"KEYED_FRAGMENT",
                                                u"UNKEYED_FRAGMENT",
                                                u"NEED_PATCH",
                                                u"DYNAMIC_SLOTS",
                                                u"DEV_ROOT_FRAGMENT"};

struct Piece {
    enum class Kind : uint8_t { Snippet, Call, Object, Array, Function, Conditional, Cache, VNode, Item };

    Kind kind;

    template <typename T> T *as() { return kind == T::ownKind ? static_cast<T *>(this) : nullptr; }
    template <typename T> const T *as() const { return kind == T::ownKind ? static_cast<const T *>(this) : nullptr; }
};

template <Piece::Kind OwnKind> struct PieceOf : Piece {
    static constexpr Kind ownKind = OwnKind;
    PieceOf() : Piece{OwnKind} {}
};

/// Code that is only text. Vue keeps a tree of strings and names for it; this has just what depends on that tree.
struct Snippet : PieceOf<Piece::Kind::Snippet> {
    /// `Literal` is written as a string. `Compound` has had its names looked at one by one, which changes the layout.
    enum class Form : uint8_t { Literal, Simple, Compound };

    Form form = Form::Simple;
    Constancy constancy = Constancy::None;
    bool isHandlerKey = false;
    /// For a compound: the outermost of the template's variables that has the name of something in it.
    int outerScope = NameIndex::absent;
    Text text;
    /// The attribute that it comes from, and the expression, if any.
    const Attribute *owner = nullptr;
    const Expression *source = nullptr;

    bool isLiteral() const { return form == Form::Literal; }
    bool isLiteral(Text name) const { return form == Form::Literal && isSameWord(text, name); }
};

struct Call : PieceOf<Piece::Kind::Call> {
    Helper callee = Helper::Fragment;
    ArenaList<Piece *> arguments;
    /// For a slot's outlet.
    const Element *origin = nullptr;
};

struct Property {
    Snippet *key;
    Piece *value;
    const Attribute *origin = nullptr;
};

struct Object : PieceOf<Piece::Kind::Object> {
    ArenaList<Property> properties;
};

struct Array : PieceOf<Piece::Kind::Array> {
    ArenaList<Piece *> elements;
};

struct Function : PieceOf<Piece::Kind::Function> {
    bool isSlot = false;
    /// It has braces and a `return`.
    bool hasBody = false;
    ArenaList<Piece *> parameters;
    Piece *result = nullptr;
    /// For the body of a `v-for` with `v-memo`.
    const Snippet *memo = nullptr;
    const Snippet *memoKey = nullptr;
    /// For a slot that a `<template>` gives.
    const Element *origin = nullptr;
};

struct Conditional : PieceOf<Piece::Kind::Conditional> {
    const Snippet *test = nullptr;
    Piece *consequent = nullptr;
    Piece *alternate = nullptr;
};

struct Cache : PieceOf<Piece::Kind::Cache> {
    bool isOnce = false;
    bool isSpread = false;
    int index = 0;
    Piece *value = nullptr;
};

struct VNode : PieceOf<Piece::Kind::VNode> {
    bool isBlock = false;
    bool isComponent = false;
    /// A block whose children come and go, so that gathering them is of no use.
    bool isUntracked = false;
    /// It must stay a block, or get NeedsPatch if it is none, in a `v-for` over a constant.
    bool needsBlock = false;
    bool needsPatch = false;
    int16_t patchFlags = 0;
    /// Null for an element, whose tag is its origin's.
    Piece *type = nullptr;
    Piece *props = nullptr;
    Piece *children = nullptr;
    Piece *changingProps = nullptr;
    Array *directives = nullptr;
    const Element *origin = nullptr;

    Helper helper() const
    {
        return isBlock       ? (isComponent ? Helper::CreateBlock : Helper::CreateElementBlock)
               : isComponent ? Helper::CreateVNode
                             : Helper::CreateElementVNode;
    }
};

/// A node of the transformed tree.
struct Item : PieceOf<Piece::Kind::Item> {
    NodeType type = NodeType::Root;
    /// An outlet is at or below it.
    bool forwardsSlots = false;
    /// It is cached, by itself or with all its siblings.
    bool isStatic = false;
    /// For an element, once it has been asked for.
    std::optional<Constancy> constancy;
    /// That of its node, unless the transforms made it.
    NodeId id = NodeId::None;
    /// The least of the snippets' at or below it.
    int outerScope = NameIndex::absent;
    /// What it is, or was made from.
    Node *node = nullptr;
    /// An If has its branches here, and a text call or a compound its texts.
    Array *children = nullptr;
    /// Null for a text, a comment, and a `<template>` that only holds a slot.
    Piece *code = nullptr;
    /// An interpolation's, a branch's condition, or what a loop goes over.
    Snippet *expression = nullptr;
    /// For a branch or a loop.
    const Attribute *directive = nullptr;

    Element *element() const { return type == NodeType::Element ? static_cast<Element *>(node) : nullptr; }
    bool isElement(TagType tagType) const { return type == NodeType::Element && element()->tagType == tagType; }
    const Leaf &leaf() const { return *static_cast<const Leaf *>(node); }
    size_t childCount() const { return children != nullptr ? children->elements.size() : 0; }

    Item &child(size_t index) const { return *static_cast<Item *>(children->elements[index]); }

    void takeIn(const Item &inner)
    {
        outerScope = std::min(outerScope, inner.outerScope);
        forwardsSlots = forwardsSlots || inner.forwardsSlots;
    }
};

/// All that the generator needs.
struct Program {
    Item *root = nullptr;
    HelperUses helpers;
    NameIndex components;
    NameIndex directives;
    ArenaList<Piece *> hoisted;
};

} // namespace vuescope::vue3
