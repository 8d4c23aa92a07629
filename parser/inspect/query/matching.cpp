#include "parser/inspect/query/attribute_match.h"
#include "parser/inspect/query/search.h"
#include "parser/text/javascript.h"
#include "parser/view/dialect.h"

namespace vuescope {
namespace {

using Kind = Selector::Test::Kind;
using Combinator = Selector::Combinator;
/// A flag for each written element.
using ElementSet = std::vector<bool>;

/// Where an element stands among the others.
struct Relatives {
    std::optional<size_t> parent;
    std::optional<size_t> previous;
    /// Among its siblings, from 1.
    int position = 1;
    bool isLast = true;

    /// The element that a combinator leads here from, in one step.
    std::optional<size_t> before(Combinator combinator) const
    {
        return combinator == Combinator::Descendant || combinator == Combinator::Child ? parent : previous;
    }
};

bool repeats(Combinator combinator)
{
    return combinator == Combinator::Descendant || combinator == Combinator::LaterSibling;
}

std::vector<Relatives> relativesOf(const std::vector<WrittenElement> &elements)
{
    std::vector<Relatives> all(elements.size());
    std::vector<std::optional<size_t>> lastChildren(elements.size());
    std::optional<size_t> lastAtTop;
    for (size_t index = 0; index < elements.size(); ++index) {
        Relatives &own = all[index];
        if (elements[index].parent >= 0) {
            own.parent = static_cast<size_t>(elements[index].parent);
        }
        own.previous = std::exchange(own.parent ? lastChildren[*own.parent] : lastAtTop, index);
        if (own.previous) {
            own.position = all[*own.previous].position + 1;
            all[*own.previous].isLast = false;
        }
    }
    return all;
}

/// Evaluates each part of a selector for all elements at once, so that no combinator backtracks.
class Matcher {
public:
    Matcher(const View &view, const Markup &markup)
        : m_view(view), m_markup(markup), m_relatives(relativesOf(markup.elements))
    {
    }

    /// The elements that the selector leads to.
    ElementSet targetsOf(const Selector &selector) const { return unionOver(selector, &Matcher::followForwards); }

private:
    size_t size() const { return m_relatives.size(); }

    ElementSet unionOver(const Selector &selector, ElementSet (Matcher::*follow)(const Selector::Chain &) const) const
    {
        ElementSet all(size());
        for (const Selector::Chain &chain : selector.alternatives) {
            const ElementSet more = (this->*follow)(chain);
            std::transform(all.begin(), all.end(), more.begin(), all.begin(), std::logical_or());
        }
        return all;
    }

    /// Parents and earlier siblings come first, so one pass carries a match any distance.
    ElementSet reachedFrom(const ElementSet &origins, Combinator combinator) const
    {
        ElementSet reached(size());
        for (size_t index = 0; index < size(); ++index) {
            if (const std::optional<size_t> from = m_relatives[index].before(combinator)) {
                reached[index] = origins[*from] || (repeats(combinator) && reached[*from]);
            }
        }
        return reached;
    }

    ElementSet leadingTo(const ElementSet &targets, Combinator combinator) const
    {
        ElementSet leading(size());
        for (size_t index = size(); index-- > 0;) {
            const std::optional<size_t> from = m_relatives[index].before(combinator);
            if (from && (targets[index] || (repeats(combinator) && leading[index]))) {
                leading[*from] = true;
            }
        }
        return leading;
    }

    ElementSet followForwards(const Selector::Chain &chain) const
    {
        ElementSet matches = narrowed(ElementSet(size(), true), chain.front());
        for (const Selector::Compound &compound : std::span(chain).subspan(1)) {
            matches = narrowed(reachedFrom(matches, compound.combinator), compound);
        }
        return matches;
    }

    /// The elements from which a relative chain leads somewhere, for `:has`.
    ElementSet followBackwards(const Selector::Chain &chain) const
    {
        ElementSet anchors(size(), true);
        for (auto compound = chain.rbegin(); compound != chain.rend(); ++compound) {
            anchors = leadingTo(narrowed(std::move(anchors), *compound), compound->combinator);
        }
        return anchors;
    }

    /// What a test needs that is the same for every element.
    struct PreparedTest {
        const Selector::Test &test;
        ElementSet inner;
        /// For the tag of a component. Vue takes `<ElTable>` for `<el-table>`, but `<Button>` is not `<button>`.
        std::optional<QString> kebabCaseTag;
    };

    PreparedTest prepare(const Selector::Test &test) const
    {
        const bool namesComponent = test.kind == Kind::Tag && !m_view.dialect().isNativeTag(viewOf(test.name));
        return {test,
                unionOver(test.inner, test.kind == Kind::Has ? &Matcher::followBackwards : &Matcher::followForwards),
                namesComponent ? std::optional(hyphenated(viewOf(test.name))) : std::nullopt};
    }

    ElementSet narrowed(ElementSet candidates, const Selector::Compound &compound) const
    {
        for (const Selector::Test &test : compound.tests) {
            const PreparedTest prepared = prepare(test);
            for (size_t index = 0; index < size(); ++index) {
                candidates[index] = candidates[index] && passes(prepared, index);
            }
        }
        return candidates;
    }

    bool passes(const PreparedTest &prepared, size_t index) const
    {
        const Selector::Test &test = prepared.test;
        const WrittenElement &element = m_markup.elements[index];
        switch (test.kind) {
        case Kind::Tag:
            return element.tag == viewOf(test.name) ||
                   (prepared.kebabCaseTag && !element.isNative && hyphenated(element.tag) == *prepared.kebabCaseTag);
        case Kind::Attribute:
            return std::ranges::any_of(m_markup.attributesOf(element), [&](const WrittenAttribute &attribute) {
                return passesAttributeTest(test, attribute, !element.isNative);
            });
        case Kind::Not: return !prepared.inner[index];
        case Kind::Is:
        case Kind::Has: return prepared.inner[index];
        case Kind::Root: return element.parent < 0;
        case Kind::Empty: return trimmed(m_view.source.text(element.content)).empty();
        case Kind::Static: return element.isStatic;
        case Kind::NthChild: return m_relatives[index].position == test.position;
        case Kind::LastChild: break;
        }
        return m_relatives[index].isLast;
    }

    const View &m_view;
    const Markup &m_markup;
    std::vector<Relatives> m_relatives;
};

} // namespace

std::vector<NodeId> findBySelector(const View &view, const Selector &selector)
{
    const Markup markup = view.markup();
    const ElementSet matches = Matcher(view, markup).targetsOf(selector);
    std::vector<NodeId> found;
    for (size_t index = 0; index < matches.size(); ++index) {
        if (matches[index]) {
            found.push_back(markup.elements[index].node);
        }
    }
    return found;
}

} // namespace vuescope
