#pragma once

#include "parser/analysis.h"
#include "parser/query/selector.h"

namespace vuescope {

/// The written elements that match, in source order, in time linear in their number.
std::vector<const Node *> findBySelector(const Analysis &analysis, const Selector &selector);
/// The nodes with `needle` in the text of one of their own fields, ignoring case, in source order.
std::vector<const Node *> findByText(const Analysis &analysis, const QString &needle);

/// A selector, or text to look for.
using Query = std::variant<Selector, QString>;
std::vector<const Node *> findNodes(const Analysis &analysis, const Query &query);

/// What the user typed to find nodes.
struct QueryText {
    QString text;
    bool isSelector = false;

    /// Nothing for an empty text or a bad selector.
    std::optional<Query> parsed() const;
};

/// What marks a match in the source: an element's start tag, or all of a text.
Range matchRange(const Analysis &analysis, const Node &node);

} // namespace vuescope
