#include "parser/inspect/expressions/name_resolver.h"

#include "parser/inspect/outline.h"
#include "parser/text/search.h"
#include "parser/view/dialect.h"

namespace vuescope {
namespace {

using Binder = Meaning::Binder;
using Form = EmbeddedCode::Form;

/// Far more than a screen shows, and few enough to find within a frame.
constexpr size_t mostUses = 600;

bool continuesName(char16_t unit) { return isWordCharacter(unit) || unit == u'$'; }

/// Where `name` stands in `text` as a word, nearest to `offset`.
std::vector<int> placesOfWord(Text text, Text name, int offset)
{
    std::vector<int> places;
    size_t ahead = 0;
    for (size_t at = findText(text, name); at != notFound && ahead < mostUses / 2;
         at = findText(text, name, at + name.size())) {
        if (!continuesName(unitAt(text, at - 1)) && !continuesName(unitAt(text, at + name.size()))) {
            places.push_back(static_cast<int>(at));
            ahead += places.back() > offset ? 1U : 0U;
        }
    }
    places.erase(places.begin(), places.end() - static_cast<ptrdiff_t>(std::min(places.size(), mostUses)));
    return places;
}

Meaning meaningOfBinding(const ParsedCode &code, const js::Binding &binding)
{
    // A default value may hold a function, whose variables are its own.
    const bool isParameter =
        code.piece.declares() && code.tree.scopes[static_cast<size_t>(binding.scope)].node == code.tree.root;
    const Binder outermost = code.piece.form == Form::LoopAliases ? Binder::LoopAlias : Binder::SlotParameter;
    return {isParameter ? outermost : Binder::Local, code.spanOf(binding.name->range)};
}

} // namespace

const ParsedCode &NameResolver::parsed(const EmbeddedCode &piece)
{
    const auto key = std::tuple(piece.code.data(), piece.form, piece.bindersSeen);
    if (const auto known = m_parsed.find(key); known != m_parsed.end()) {
        return known->second;
    }
    return m_parsed.emplace(key, ParsedCode{piece, piece.parse(m_arena), piece.within.locatorIn(m_view.source)})
        .first->second;
}

NameResolver::Owner NameResolver::ownerOf(NodeId node)
{
    if (!m_owners.contains(node)) {
        NodeId owner = NodeId::None;
        for (const Child &child : pathTo(m_view, node)) {
            m_owners[child.node] = {std::exchange(owner, child.node), child.place == Child::Place::Beside};
        }
    }
    return m_owners[node];
}

const NodeScope &NameResolver::scopeOf(NodeId node)
{
    const auto known = m_scopes.find(node);
    return (known != m_scopes.end() ? known : m_scopes.emplace(node, m_view.scopeOf(node)).first)->second;
}

std::optional<Meaning> NameResolver::findAmong(std::span<const EmbeddedCode> binders, Text name)
{
    for (auto binder = binders.rbegin(); binder != binders.rend(); ++binder) {
        const ParsedCode &code = parsed(*binder);
        for (const js::Binding &binding : code.tree.bindings) {
            if (binding.name->text == name && meaningOfBinding(code, binding).binder != Binder::Local) {
                return meaningOfBinding(code, binding);
            }
        }
    }
    return std::nullopt;
}

Meaning NameResolver::freeMeaningOf(NodeId node, const EmbeddedCode &piece, Text name)
{
    const auto firstOf = [](const NodeScope &scope, size_t count) {
        return std::span(scope.binders).first(std::min(count, scope.binders.size()));
    };
    if (const std::optional<Meaning> own = findAmong(firstOf(scopeOf(node), piece.bindersSeen), name)) {
        return *own;
    }
    int realm = -1;
    for (Owner owner = ownerOf(node); owner.node != NodeId::None; owner = ownerOf(owner.node)) {
        const NodeScope &scope = scopeOf(owner.node);
        if (scope.startsComponent && !owner.isBeside) {
            realm = m_view.shapeOf(owner.node).span.start;
            break;
        }
        if (const std::optional<Meaning> outer =
                findAmong(firstOf(scope, owner.isBeside ? scope.bindersSeenBeside : scope.binders.size()), name)) {
            return *outer;
        }
    }
    return m_view.dialect().isGlobal(name, m_view.options) ? Meaning{Binder::Global}
                                                           : Meaning{Binder::Component, {}, realm};
}

Meaning NameResolver::meaningOf(NodeId node, const ParsedCode &code, Text name, int binding)
{
    if (code.piece.form == Form::FilterName) {
        return {Binder::Filter};
    }
    if (binding != js::unbound) {
        return meaningOfBinding(code, code.tree.bindings[static_cast<size_t>(binding)]);
    }
    if (code.piece.form == Form::Handler && (name == u"$event" || name == u"arguments")) {
        return {Binder::Event, {}, code.piece.within.raw.start};
    }
    return freeMeaningOf(node, code.piece, name);
}

void NameResolver::collectUses(NodeId node, Text name, const Meaning &meaning, std::vector<Span> &uses)
{
    for (const CodeHolder &holder : m_view.codeIn(node)) {
        for (const EmbeddedCode &piece : holder.pieces) {
            if (piece.form == Form::FilterName && piece.code == name && meaning.binder == Binder::Filter) {
                uses.push_back(piece.within.locatorIn(m_view.source).locate(piece.code));
            } else if (piece.form != Form::FilterName && piece.code.contains(name)) {
                const ParsedCode &code = parsed(piece);
                for (const js::Node *const use : code.tree.names) {
                    if (use->text == name && meaningOf(node, code, name, use->binding) == meaning) {
                        uses.push_back(code.spanOf(use->range));
                    }
                }
            }
        }
    }
}

Occurrences NameResolver::occurrencesOf(Text name, const Meaning &meaning, int offset)
{
    const std::vector<int> places = placesOfWord(m_view.source.text(), name, offset);
    const auto holdsPlace = [&places](Span span) {
        const auto next = std::ranges::lower_bound(places, span.start);
        return next != places.end() && *next < span.end;
    };
    std::vector<Span> uses;
    for (std::vector<NodeId> waiting{NodeId::None}; !waiting.empty();) {
        const NodeId owner = waiting.back();
        waiting.pop_back();
        for (const Child &child : m_view.childrenOf(owner)) {
            const NodeShape shape = m_view.shapeOf(child.node);
            if (shape.isOpen || holdsPlace(shape.reach)) {
                m_owners[child.node] = {owner, child.place == Child::Place::Beside};
                waiting.push_back(child.node);
            }
            if (holdsPlace(shape.head)) {
                collectUses(child.node, name, meaning, uses);
            }
        }
    }
    std::ranges::sort(uses);
    uses.erase(std::ranges::unique(uses).begin(), uses.end());
    std::erase(uses, meaning.declaration);
    return {meaning.declaration, std::move(uses)};
}

} // namespace vuescope
