#pragma once

#include "parser/view/view.h"

#include <map>
#include <unordered_map>

namespace vuescope {

/// A piece of a template's code with its tree.
struct ParsedCode {
    EmbeddedCode piece;
    js::Tree tree;
    ValueLocator locator;

    Span spanOf(CodeRange range) const { return locator.locate(textIn(piece.code, range)); }
};

/// What a name in a template stands for.
struct Meaning {
    enum class Binder : uint8_t { LoopAlias, SlotParameter, Local, Event, Filter, Global, Component };

    Binder binder = Binder::Component;
    /// Where the name is declared, if that is in the template.
    std::optional<Span> declaration{};
    /// Tells apart the names that are declared nowhere: where the handler of an event starts, or the inline template
    /// of a component.
    int realm = -1;

    bool operator==(const Meaning &) const = default;
};

/// A name's declaration in the template, if it has one, and the places that use it.
struct Occurrences {
    std::optional<Span> declaration;
    std::vector<Span> uses;
};

/// Parses a view's code as it is asked for, and resolves names across the pieces. It is for one thread, and the view
/// must outlive it.
class NameResolver {
public:
    explicit NameResolver(const View &view) : m_view(view) {}

    const ParsedCode &parsed(const EmbeddedCode &piece);

    /// `name` is a name in `code`, which is written in `node`. `binding` is its binding within that code.
    Meaning meaningOf(NodeId node, const ParsedCode &code, Text name, int binding);
    /// In source order. Of very many uses, only those nearest to `offset` are found.
    Occurrences occurrencesOf(Text name, const Meaning &meaning, int offset);

private:
    struct Owner {
        NodeId node = NodeId::None;
        bool isBeside = false;
    };

    Owner ownerOf(NodeId node);
    const NodeScope &scopeOf(NodeId node);
    std::optional<Meaning> findAmong(std::span<const EmbeddedCode> binders, Text name);
    Meaning freeMeaningOf(NodeId node, const EmbeddedCode &piece, Text name);
    void collectUses(NodeId node, Text name, const Meaning &meaning, std::vector<Span> &uses);

    const View &m_view;
    Arena m_arena;
    /// By where the code starts and what it is.
    std::map<std::tuple<const char16_t *, EmbeddedCode::Form, size_t>, ParsedCode> m_parsed;
    std::unordered_map<NodeId, Owner> m_owners;
    std::unordered_map<NodeId, NodeScope> m_scopes;
};

} // namespace vuescope
