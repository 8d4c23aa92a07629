#pragma once

#include "parser/text/arena.h"
#include "parser/text/range.h"
#include "parser/view/node_id.h"

namespace vuescope::vue3 {

// The parse tree. The transforms leave it as it is, apart from the pointers to what they made of it.

struct Function;
struct Item;
struct LoopHead;
struct Script;
struct Snippet;
struct VNode;

/// Vue's own numbers. Those from Compound on are made by the transforms.
enum class NodeType : uint8_t {
    Root = 0,
    Element = 1,
    Characters = 2,
    Comment = 3,
    Interpolation = 5,
    Compound = 8,
    If = 9,
    Branch = 10,
    For = 11,
    TextCall = 12
};

enum class Namespace : uint8_t { Html, Svg, MathMl };

/// `Template` is a `<template>` that a directive makes a mere holder of its content.
enum class TagType : uint8_t { Element, Component, Slot, Template };

struct Expression {
    enum class Mode : uint8_t { Static, Value, Parameters, Statements, Unparsed };

    /// With entities decoded.
    Text content;
    /// As Vue has it.
    Span span;
    Mode mode = Mode::Value;
    /// It is one name, which needs no parser.
    bool isName = false;
    /// Null until it has been read as JavaScript.
    const Script *script = nullptr;

    bool isStatic() const { return mode == Mode::Static; }
};

/// Any part may be null but the source.
struct ForClause {
    Expression *source = nullptr;
    /// The value, the key and the index.
    std::array<Expression *, 3> aliases{};
};

enum class DirectiveKind : uint8_t {
    Custom,
    Bind,
    On,
    Slot,
    If,
    ElseIf,
    Else,
    For,
    Model,
    Show,
    Html,
    TextContent,
    Cloak,
    Once,
    Memo,
    Pre,
    Is
};

constexpr unsigned bitOf(DirectiveKind kind) { return 1U << static_cast<unsigned>(kind); }
inline constexpr unsigned conditionBits =
    bitOf(DirectiveKind::If) | bitOf(DirectiveKind::ElseIf) | bitOf(DirectiveKind::Else);

struct Directive {
    DirectiveKind kind = DirectiveKind::Custom;
    /// Written with `.`, which stands for `v-bind` with `.prop`.
    bool isPropShorthand = false;
    /// It has become an If or a For around its element.
    bool isTaken = false;
    /// It is applied when the element is mounted and patched.
    bool runsLater = false;
    /// Without `v-`.
    Text name;
    Expression *argument = nullptr;
    Expression *expression = nullptr;
    const ForClause *loop = nullptr;
    ArenaList<Text> modifiers;

    // The code that the argument and the expression have become so far.
    Snippet *key = nullptr;
    Snippet *value = nullptr;
    const LoopHead *head = nullptr;
    /// For a slot that is always there.
    Function *fixedSlot = nullptr;

    bool has(Text modifier) const
    {
        return (isPropShorthand && modifier == u"prop") || std::ranges::contains(modifiers, modifier);
    }
};

struct Attribute {
    /// As written. That of `v-:a`, which is no directive, stops at the colon.
    Text name;
    Text value;
    Span span;
    /// Without any quotes.
    Span valueSpan;
    NodeId element = NodeId::None;
    bool hasValue = false;
    bool isQuoted = false;
    /// Vue takes it for a plain attribute. The transforms give a plain `style` a directive too.
    bool isPlain = true;
    Directive *directive = nullptr;
    /// The names of the props that it became.
    std::array<const Snippet *, 2> became{};

    Span nameSpan() const { return {span.start, span.start + lengthOf(name)}; }
    bool is(DirectiveKind kind) const { return directive != nullptr && directive->kind == kind && !directive->isTaken; }
};

struct Node {
    NodeType type = NodeType::Root;
    NodeId id = NodeId::None;
    /// Its true extent.
    Span span;
    /// A chain through every node, in the tree or not.
    const Node *older = nullptr;
};

/// A text, a comment or an interpolation.
struct Leaf : Node {
    Text content;
    /// Vue's own range, which in a broken template may reach past its ends.
    Span vueSpan;
    Expression *expression = nullptr;
    const Item *item = nullptr;
    bool isBlank = false;
};

/// The root is one too, without a tag.
struct Element : Node {
    Text tag;
    std::span<Attribute> attributes;
    std::span<Node *> children;
    int startTagEnd = 0;
    int contentEnd = 0;
    int vueEnd = 0;
    /// Among the tree's written elements, or -1.
    int writtenParent = -1;
    /// A bit for each kind that it has.
    unsigned directives = 0;
    Namespace ns = Namespace::Html;
    TagType tagType = TagType::Element;
    bool isSelfClosing = false;
    bool isOpen = false;
    bool lacksEndTag = false;
    /// `v-html` or `v-text` stands in for them.
    bool dropsChildren = false;
    /// It is part of a string of HTML in the render code.
    bool isStringified = false;
    Item *item = nullptr;
    const VNode *vnode = nullptr;

    Span startTag() const { return {span.start, startTagEnd}; }
    bool mayHave(unsigned bits) const { return (directives & bits) != 0; }
    bool mayHave(DirectiveKind kind) const { return mayHave(bitOf(kind)); }

    /// The first that has not been taken, or null.
    Attribute *find(DirectiveKind kind) const
    {
        const auto found =
            mayHave(kind) ? std::ranges::find_if(attributes, [kind](const Attribute &each) { return each.is(kind); })
                          : attributes.end();
        return found != attributes.end() ? &*found : nullptr;
    }

    Attribute *findWithValue(DirectiveKind kind) const
    {
        const auto isWanted = [kind](const Attribute &each) { return each.is(kind) && each.hasValue; };
        const auto found = mayHave(kind) ? std::ranges::find_if(attributes, isWanted) : attributes.end();
        return found != attributes.end() ? &*found : nullptr;
    }
};

/// What the parser is at. It matters only where the parser was stopped at a step.
struct ParserState {
    const char *tokenizer = "Text";
    bool inRawText = false;
    bool inVPre = false;
    int inPre = 0;
    NodeId atWork = NodeId::None;
};

struct Tree {
    Element *root = nullptr;
    /// In source order.
    ArenaList<Element *> written;
    /// Every expression that the parser made, also for what it then dropped.
    ArenaList<Expression *> expressions;
    const Node *newest = nullptr;
    int nodeCount = 0;
    ParserState state;
    /// What the transforms made of the root. Null unless they ran to their end.
    const Item *transformed = nullptr;
};

} // namespace vuescope::vue3
