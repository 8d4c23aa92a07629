#pragma once

#include "parser/text/arena.h"
#include "parser/vue2/optimize/staticness.h"
#include "parser/vue2/scan/attribute.h"
#include "parser/vue2/scan/tag_traits.h"

#include <optional>

namespace vuescope::vue2 {

struct Element;
struct TextNode;

/// The values are Vue's `type` field.
enum class NodeType : uint8_t { Element = 1, Expression = 2, PlainText = 3 };

struct Node {
    NodeType type = NodeType::PlainText;
    Staticness staticness = Staticness::NotVisited;
    /// Whether Vue gives the node `start` and `end`.
    bool hasVueRange = true;
    NodeId id = NodeId::None;
    /// The true extent. These nest, which Vue's `start` and `end` do not always.
    Span span;
    Element *parent = nullptr;
    /// The node that was created before this one.
    const Node *older = nullptr;

    bool isStatic() const { return staticness == Staticness::Static; }
    const Element *asElement() const;
    Element *asElement();
    const TextNode *asText() const;
};

/// A literal stretch of a text, or one interpolation in it.
struct TextToken {
    /// A view into the node's text. For an interpolation, what stands between the delimiters, trimmed.
    Text text;
    /// For an interpolation, its expression with the filters turned into calls.
    std::optional<Text> binding;
};

struct TextNode : Node {
    Text text;
    ArenaList<TextToken> tokens;
    bool isComment = false;
    EntitySet entities = EntitySet::None;
};

/// The fields of Vue's element that come from attributes. The kinds from Attr on can occur many times.
enum class FactKind : uint8_t {
    Pre,
    For,
    Alias,
    Iterator1,
    Iterator2,
    If,
    ElseIf,
    Else,
    Once,
    Key,
    Ref,
    SlotScope,
    SlotTarget,
    SlotName,
    Component,
    InlineTemplate,
    StaticClass,
    ClassBinding,
    StaticStyle,
    StyleBinding,
    Attr,
    DynamicAttr,
    Prop,
    Event,
    NativeEvent,
    Directive,
};

template <typename... Kinds> constexpr uint32_t factMask(Kinds... kinds)
{
    return ((1U << static_cast<unsigned>(kinds)) | ...);
}

/// What follows a directive's name.
struct Qualifiers {
    /// Each once, in the order in which a JavaScript object lists its keys.
    ArenaList<Text> modifiers;
    /// True also when handling an event has used all of them up, which still changes the generated code.
    bool hasModifiers = false;
    std::optional<Text> argument;

    bool has(Text modifier) const { return std::find(modifiers.begin(), modifiers.end(), modifier) != modifiers.end(); }
};

/// One thing that an attribute became.
struct Fact {
    FactKind kind = FactKind::Attr;
    /// The name is code. For a directive, its argument is; for a slot target, its value.
    bool dynamic = false;
    /// `value` is a string that code shows quoted. Quoting waits until then, so that parsing copies nothing.
    bool literal = false;
    const Attribute *source = nullptr;
    Text name{};
    Text value{};
    const Qualifiers *qualifiers = nullptr;

    bool hasModifiers() const { return qualifiers != nullptr && qualifiers->hasModifiers; }
    bool hasModifier(Text modifier) const { return qualifiers != nullptr && qualifiers->has(modifier); }
};

struct Branch {
    /// Empty for `v-else`.
    Text condition;
    Element *block = nullptr;
    const Attribute *source = nullptr;
};

struct ScopedSlot {
    Text name;
    Element *content = nullptr;
};

/// Vue's `slotScope` for a `v-slot` without parameters.
inline constexpr Text emptySlotScope = u"_empty_";

enum class Namespace : uint8_t { Html, Svg, Math };

struct Element : Node {
    enum class Provenance : uint8_t { Written, InputBranch, SlotContainer };

    Text tag;
    TagTraits traits;
    Namespace ns = Namespace::Html;
    Provenance provenance = Provenance::Written;
    bool plain : 1 = false;
    /// Vue has no `plain` field until it has processed the element.
    bool plainDecided : 1 = false;
    bool hasBindings : 1 = false;
    bool forbidden : 1 = false;
    /// The first branch of a split input, which is processed before it is closed.
    bool processed : 1 = false;
    /// Whether an ancestor has `v-pre`.
    bool underPre : 1 = false;
    /// Whether this element or an ancestor has `v-for`.
    bool inFor : 1 = false;
    bool slotTargetDynamic : 1 = false;
    /// A later branch is rendered as its head is. This one's head is no `v-slot`, so it cannot be a scoped slot.
    bool followsPlainHead : 1 = false;
    /// Whether the optimiser has looked for a static root here, and what it found.
    bool rootVisited : 1 = false;
    bool staticRoot : 1 = false;
    bool staticInFor : 1 = false;
    /// One bit for each FactKind present, and one for each Known name in `attrsMap`.
    uint32_t factKinds = 0;
    uint64_t knownNames = 0;
    int startTagEnd = 0;
    /// Where the end tag starts. Equal to `span.end` if there is none.
    int contentEnd = 0;
    /// Vue's `end`.
    int vueEnd = 0;
    /// For a written element: its place among the tree's written elements, and its parent's, or -1.
    int writtenIndex = -1;
    int writtenParent = -1;

    ArenaList<Attribute> attributes;
    /// For an element with very many attributes, where each Known name was last given. Otherwise null.
    const Attribute **lastKnown = nullptr;
    /// The fields that a plug-in has added, as a JSON object. Null without any.
    const Text *ownFields = nullptr;
    ArenaList<Fact> facts;
    ArenaList<Node *> children;
    ArenaList<Branch> ifConditions;
    ArenaList<ScopedSlot> scopedSlots;

    Span startTag() const { return {span.start, startTagEnd}; }
    Span opening() const { return openingOf(startTag(), tag); }
    bool isTemplate() const { return traits.is(TagTraits::TemplateTag); }
    bool isSlot() const { return traits.is(TagTraits::Slot); }

    template <typename... Kinds> bool has(Kinds... kinds) const { return (factKinds & factMask(kinds...)) != 0; }
    /// The first fact of a kind.
    const Fact *fact(FactKind kind) const
    {
        return has(kind) ? std::find_if(facts.begin(), facts.end(), [kind](const Fact &f) { return f.kind == kind; })
                         : nullptr;
    }
    Text value(FactKind kind) const { return has(kind) ? fact(kind)->value : Text(); }
    /// Whether the field is true to JavaScript: present, and not empty.
    bool isSet(FactKind kind) const { return !value(kind).empty(); }

    template <typename... Names> bool hasAttribute(Names... names) const
    {
        return (knownNames & (bitOf(names) | ...)) != 0;
    }
    /// The entry of `attrsMap`.
    const Attribute *attribute(Known name) const
    {
        if (!hasAttribute(name)) {
            return nullptr;
        }
        if (lastKnown != nullptr) [[unlikely]] {
            return lastKnown[indexOf(name)];
        }
        return std::find_if(attributes.begin(), attributes.end(),
                            [name](const Attribute &a) { return a.known == name && a.mapped; });
    }
    Text attributeValue(Known name) const { return hasAttribute(name) ? attribute(name)->value : Text(); }
    /// Whether `:name` or `v-bind:name` has a value.
    bool binds(Known name) const
    {
        return !attributeValue(shorthandOf(name)).empty() || !attributeValue(longhandOf(name)).empty();
    }

    /// The first of `:name`, `v-bind:name` and `name` that is present.
    const Attribute *anySpelling(Known name) const
    {
        return attribute(hasAttribute(shorthandOf(name))  ? shorthandOf(name)
                         : hasAttribute(longhandOf(name)) ? longhandOf(name)
                                                          : name);
    }
};

inline const Element *Node::asElement() const
{
    return type == NodeType::Element ? static_cast<const Element *>(this) : nullptr;
}
inline Element *Node::asElement() { return type == NodeType::Element ? static_cast<Element *>(this) : nullptr; }
inline const TextNode *Node::asText() const
{
    return type != NodeType::Element ? static_cast<const TextNode *>(this) : nullptr;
}

} // namespace vuescope::vue2
