#pragma once

#include "parser/inspect/query/selector.h"
#include "parser/view/view.h"
#include <variant>

namespace vuescope {

/// The written elements that match, in source order, in time linear in their number.
std::vector<NodeId> findBySelector(const View &view, const Selector &selector);
/// The nodes with `needle` in the text of one of their own fields, ignoring case, in source order.
std::vector<NodeId> findByText(const Nodes &nodes, const QString &needle);

/// A selector, or text to look for.
using Query = std::variant<Selector, QString>;
std::vector<NodeId> findNodes(const View &view, const Query &query);

/// What the user typed to find nodes.
struct QueryText {
    QString text;
    bool isSelector = false;

    /// Nothing for an empty text or a bad selector.
    std::optional<Query> parsed() const;
};

/// What marks a match in the source: an element's start tag, or all of a text.
Range matchRange(const View &view, NodeId node);

} // namespace vuescope
