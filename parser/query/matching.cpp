#include "parser/query/search.h"
#include "parser/text/javascript.h"

namespace vuescope {
namespace {

using Kind = Selector::Test::Kind;
using Combinator = Selector::Combinator;

/// A directive's name as its shorthand's sign, or 0, and what follows that.
std::pair<char16_t, Text> splitPrefix(Text name)
{
    constexpr std::pair<Text, char16_t> longhands[] = {{u"v-bind:", u':'}, {u"v-on:", u'@'}, {u"v-slot:", u'#'}};
    for (const auto &[longhand, sign] : longhands) {
        if (name.starts_with(longhand) || name.starts_with(sign)) {
            return {sign, name.substr(name.starts_with(sign) ? 1 : longhand.size())};
        }
    }
    return {u'\0', name};
}

/// Shorthands equal their long forms, and a directive matches with further modifiers or an argument.
bool namesAttribute(Text wanted, const Attribute &attribute)
{
    if (wanted == u"v-slot") {
        return attribute.known == Known::VSlot;
    }
    const auto [wantedSign, wantedRest] = splitPrefix(wanted);
    const auto [sign, rest] = splitPrefix(attribute.name);
    if (sign != wantedSign || !rest.starts_with(wantedRest)) {
        return false;
    }
    const char16_t next = unitAt(rest, wantedRest.size());
    return next == 0 || (sign != 0 && wantedRest.empty()) ||
           (attribute.isDirective() && (next == u'.' || (sign == 0 && next == u':')));
}

bool hasValue(const Selector::Test &test, Text value)
{
    const Text wanted = viewOf(test.value);
    switch (test.comparison) {
    case u'=': return value == wanted;
    case u'^': return value.starts_with(wanted);
    case u'$': return value.ends_with(wanted);
    case u'*': return value.find(wanted) != notFound;
    case u'|': return value.starts_with(wanted) && (value.size() == wanted.size() || value[wanted.size()] == u'-');
    case u'~': return toQString(value).simplified().split(u' ').contains(test.value);
    default: return true;
    }
}

/// Evaluates each part of a selector for all elements at once, so that no combinator backtracks.
class Matcher {
public:
    using Set = std::vector<bool>;

    explicit Matcher(const Analysis &analysis)
        : m_source(analysis.source), m_elements(analysis.tree.written), m_previous(size(), -1), m_position(size(), 1),
          m_isLast(size(), true)
    {
        std::vector<int> lastChild(size() + 1, -1);
        for (size_t i = 0; i < size(); ++i) {
            m_previous[i] =
                std::exchange(lastChild[static_cast<size_t>(m_elements[i]->writtenParent) + 1], static_cast<int>(i));
            if (m_previous[i] >= 0) {
                m_position[i] = m_position[static_cast<size_t>(m_previous[i])] + 1;
                m_isLast[static_cast<size_t>(m_previous[i])] = false;
            }
        }
    }

    /// `relative`: the elements from which the selector leads somewhere, instead of those that it leads to.
    Set match(const Selector &selector, bool relative = false) const
    {
        Set matches(size());
        for (const Selector::Chain &chain : selector.alternatives) {
            const Set more = relative ? matchBackwards(chain) : matchForwards(chain);
            std::transform(matches.begin(), matches.end(), more.begin(), matches.begin(), std::logical_or());
        }
        return matches;
    }

private:
    size_t size() const { return m_elements.size(); }
    static bool isTransitive(Combinator combinator)
    {
        return combinator == Combinator::Descendant || combinator == Combinator::LaterSibling;
    }

    int neighbourOf(size_t index, Combinator combinator) const
    {
        return combinator == Combinator::Descendant || combinator == Combinator::Child
                   ? m_elements[index]->writtenParent
                   : m_previous[index];
    }

    Set matchForwards(const Selector::Chain &chain) const
    {
        Set matches = narrowed(Set(size(), true), chain.front());
        for (const Selector::Compound &compound : std::span(chain).subspan(1)) {
            Set reached(size());
            for (size_t i = 0; i < size(); ++i) {
                const auto from = static_cast<size_t>(neighbourOf(i, compound.combinator));
                reached[i] = from < size() && (matches[from] || (isTransitive(compound.combinator) && reached[from]));
            }
            matches = narrowed(std::move(reached), compound);
        }
        return matches;
    }

    Set matchBackwards(const Selector::Chain &chain) const
    {
        Set anchors(size(), true);
        for (auto compound = chain.rbegin(); compound != chain.rend(); ++compound) {
            const Set matches = narrowed(std::exchange(anchors, Set(size())), *compound);
            for (size_t i = size(); i-- > 0;) {
                const auto to = static_cast<size_t>(neighbourOf(i, compound->combinator));
                if (to < size() && (matches[i] || (isTransitive(compound->combinator) && anchors[i]))) {
                    anchors[to] = true;
                }
            }
        }
        return anchors;
    }

    Set narrowed(Set candidates, const Selector::Compound &compound) const
    {
        for (const Selector::Test &test : compound.tests) {
            const Set inner = match(test.inner, test.kind == Kind::Has);
            const QString kebabCase = hyphenated(viewOf(test.name));
            for (size_t i = 0; i < size(); ++i) {
                candidates[i] = candidates[i] && passes(test, i, inner[i], viewOf(kebabCase));
            }
        }
        return candidates;
    }

    bool passes(const Selector::Test &test, size_t index, bool matchesInner, Text kebabCaseName) const
    {
        const Element &element = *m_elements[index];
        switch (test.kind) {
        case Kind::Tag:
            // Vue resolves `<ElTable>` and `<el-table>` to one component, but `<Button>` is not `<button>`.
            return element.tag == viewOf(test.name) ||
                   (!element.traits.isReserved() && !TagTraits(viewOf(test.name)).isReserved() &&
                    viewOf(hyphenated(element.tag)) == kebabCaseName);
        case Kind::Attribute:
            return std::ranges::any_of(element.attributes, [&](const Attribute &attribute) {
                return namesAttribute(viewOf(test.name), attribute) && hasValue(test, attribute.value);
            });
        case Kind::Not: return !matchesInner;
        case Kind::Is:
        case Kind::Has: return matchesInner;
        case Kind::Root: return element.writtenParent < 0;
        case Kind::Empty: return trimmed(m_source.text({element.startTagEnd, element.contentEnd})).empty();
        case Kind::Static: return element.isStatic();
        case Kind::NthChild: return m_position[index] == test.position;
        case Kind::LastChild: break;
        }
        return m_isLast[index];
    }

    const Template &m_source;
    std::span<Element *const> m_elements;
    std::vector<int> m_previous;
    std::vector<int> m_position;
    std::vector<bool> m_isLast;
};

} // namespace

std::vector<const Node *> findBySelector(const Analysis &analysis, const Selector &selector)
{
    const Matcher::Set matches = Matcher(analysis).match(selector);
    std::vector<const Node *> found;
    for (size_t i = 0; i < matches.size(); ++i) {
        if (matches[i]) {
            found.push_back(analysis.tree.written[i]);
        }
    }
    return found;
}

} // namespace vuescope
