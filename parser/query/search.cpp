#include "parser/query/search.h"

#include "parser/describe/fields.h"

namespace vuescope {
namespace {

class TextSearch final : public FieldSink {
public:
    TextSearch(const Template &source, const QString &needle) : m_source(source), m_needle(needle) {}

    void string(Text value) override
    {
        const bool linksToItself = std::exchange(m_afterBlockKey, false);
        m_matches = m_matches || (!linksToItself && QStringView(value).contains(m_needle, Qt::CaseInsensitive));
    }
    void key(Text name) override { m_afterBlockKey = name == u"block"; }
    void node(const Node &node) override { m_waiting.push_back(&node); }

    std::vector<const Node *> run(const Node &root)
    {
        std::vector<const Node *> found;
        for (m_waiting = {&root}; !m_waiting.empty();) {
            const Node *const next = m_waiting.back();
            m_waiting.pop_back();
            describeNode(*next, m_source, *this);
            if (std::exchange(m_matches, false)) {
                found.push_back(next);
            }
        }
        std::ranges::sort(found, {}, [](const Node *match) { return std::pair(match->span.start, match->id); });
        return found;
    }

private:
    const Template &m_source;
    const QString &m_needle;
    std::vector<const Node *> m_waiting;
    bool m_matches = false;
    bool m_afterBlockKey = false;
};

} // namespace

std::vector<const Node *> findByText(const Analysis &analysis, const QString &needle)
{
    return analysis.tree.root != nullptr ? TextSearch(analysis.source, needle).run(*analysis.tree.root)
                                         : std::vector<const Node *>();
}

std::vector<const Node *> findNodes(const Analysis &analysis, const Query &query)
{
    const auto *const selector = std::get_if<Selector>(&query);
    return selector != nullptr ? findBySelector(analysis, *selector) : findByText(analysis, std::get<QString>(query));
}

std::optional<Query> QueryText::parsed() const
{
    if (text.trimmed().isEmpty()) {
        return std::nullopt;
    }
    if (!isSelector) {
        return text;
    }
    const std::variant<Selector, SelectorError> result = parseSelector(text);
    const auto *const selector = std::get_if<Selector>(&result);
    return selector != nullptr ? std::optional<Query>(*selector) : std::nullopt;
}

Range matchRange(const Analysis &analysis, const Node &node)
{
    const Element *const element = node.asElement();
    return analysis.source.toFile(element != nullptr && !element->startTag().isEmpty() ? element->startTag()
                                                                                       : node.span);
}

} // namespace vuescope
