#pragma once

#include "parser/view/field_sink.h"

#include <vector>

namespace vuescope {

/// What a node is, and where. Spans are true extents and nest, whatever ranges the compiler itself gives.
struct NodeShape {
    enum class Sort : uint8_t { Element, Characters, Comment, Code };

    Sort sort = Sort::Element;
    /// An element's tag, or what any other node says.
    Text name{};
    Span span{};
    /// The span, widened to the children that stand beside it.
    Span reach{};
    /// What is the node's own and no child's: an element's start tag, or all of a text.
    Span head{};
    /// An element's `<tag` and its end tag. Empty where it has none.
    Span opening{};
    Span endTag{};
    /// The parser was stopped while the node was on its stack.
    bool isOpen = false;
    /// The compiler made it from the written element that has the same span.
    bool isCopy = false;
    /// It is a vnode. All that were rendered from one node have that node's span.
    bool isRendered = false;

    bool isElement() const { return sort == Sort::Element; }
};

/// A node together with the way in which its owner holds it.
struct Child {
    enum class Place : uint8_t {
        /// Among the owner's content, where that needs no label.
        Content,
        /// Within the owner, under a label.
        Labelled,
        /// After the owner in the source, as a later branch is, under a label.
        Beside,
        /// The parser was stopped before it gave the node a place.
        Pending,
    };

    NodeId node = NodeId::None;
    Place place = Place::Content;
    /// The owner's field that leads to the node, then the index or the key within it, if any, then a member of that
    /// entry, if any.
    Text field{};
    int index = -1;
    Text key{};
    Text member{};

    /// Such as `ifConditions[1]` or `scopedSlots["head"]`. Empty for a place without a label.
    QString label() const;
    /// As code would follow it: `ifConditions[1].block`.
    QString access() const;
};

/// A node on one line, reading like its source: `<li> v-for item in list`.
struct Summary {
    enum class Style : uint8_t { Tag, Attribute, Directive, Expression, Literal, Comment, Faint };

    struct Piece {
        QString text;
        Style style;
    };

    std::vector<Piece> pieces;
    /// A word or two each, such as `if` and `static`. Words of the template language are not translated.
    std::vector<Piece> badges;

    QString plainText() const;
};

/// A tree as people browse it.
class Nodes {
public:
    Nodes() = default;
    Q_DISABLE_COPY_MOVE(Nodes)
    virtual ~Nodes() = default;

    virtual NodeShape shapeOf(NodeId node) const = 0;
    /// In source order. `None` gives the top level.
    virtual std::vector<Child> childrenOf(NodeId node) const = 0;
    virtual bool hasChildren(NodeId node) const = 0;

    /// Such as `<li>`, `#text` or `{{ }}`.
    virtual QString shortNameOf(NodeId node) const = 0;
    virtual Summary summaryOf(NodeId node) const = 0;
    /// A sentence on what was decided about the node, in the current language. It may be empty.
    virtual QString remarkOn(NodeId node) const = 0;
    /// The one description of a node's fields, under the compiler's names. It feeds JSON, the table of fields, search
    /// and comparison.
    virtual void describe(NodeId node, FieldSink &sink) const = 0;
};

} // namespace vuescope
