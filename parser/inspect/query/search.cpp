#include "parser/inspect/query/search.h"

#include <algorithm>

namespace vuescope {
namespace {

/// Looks at a node's own strings, and notes the nodes that it holds.
class TextSearch final : public FieldSink {
public:
    explicit TextSearch(const QString &needle) : m_needle(needle) {}

    void string(Text value) override
    {
        matches = matches || QStringView(value).contains(m_needle, Qt::CaseInsensitive);
    }
    void self() override {}
    void node(NodeId node) override { waiting.push_back(node); }

    bool matches = false;
    std::vector<NodeId> waiting;

private:
    const QString &m_needle;
};

} // namespace

std::vector<NodeId> findByText(const Nodes &nodes, const QString &needle)
{
    TextSearch search(needle);
    if (const std::vector<Child> top = nodes.childrenOf(NodeId::None); !top.empty()) {
        search.waiting.push_back(top.front().node);
    }
    std::vector<std::pair<int, NodeId>> byStart;
    while (!search.waiting.empty()) {
        const NodeId next = search.waiting.back();
        search.waiting.pop_back();
        nodes.describe(next, search);
        if (std::exchange(search.matches, false)) {
            byStart.emplace_back(nodes.shapeOf(next).span.start, next);
        }
    }
    std::ranges::sort(byStart);
    std::vector<NodeId> found(byStart.size());
    std::ranges::transform(byStart, found.begin(), &std::pair<int, NodeId>::second);
    return found;
}

std::vector<NodeId> findNodes(const View &view, const Query &query)
{
    const auto *const selector = std::get_if<Selector>(&query);
    return selector != nullptr ? findBySelector(view, *selector) : findByText(view, std::get<QString>(query));
}

std::optional<Query> QueryText::parsed() const
{
    if (text.trimmed().isEmpty()) {
        return std::nullopt;
    }
    if (!isSelector) {
        return text;
    }
    const std::expected<Selector, SelectorError> result = parseSelector(text);
    return result ? std::optional<Query>(*result) : std::nullopt;
}

Range matchRange(const View &view, NodeId node)
{
    const NodeShape shape = view.shapeOf(node);
    return view.source.toFile(shape.head.isEmpty() ? shape.span : shape.head);
}

} // namespace vuescope
