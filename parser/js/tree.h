#pragma once

#include "parser/js/node_kinds.h"
#include "parser/text/range.h"

#include <QVarLengthArray>

#include <optional>
#include <variant>
#include <vector>

namespace vuescope::js {

inline constexpr int unbound = -1;

/// Every kind of node has this one shape. Its children are in the order of the code.
struct Node {
    enum Flag : uint16_t {
        Parenthesized = 1U << 0U,
        Computed = 1U << 1U,
        Optional = 1U << 2U,
        Shorthand = 1U << 3U,
        Async = 1U << 4U,
        Generator = 1U << 5U,
        Static = 1U << 6U,
        Prefix = 1U << 7U,
        /// For a name: it reads a variable, assigns to one, or declares one.
        Reads = 1U << 8U,
        Writes = 1U << 9U,
        Declares = 1U << 10U,
        /// A spread with a comma after it, which a rest element must not have.
        BeforeComma = 1U << 11U,
        /// A literal that strict code forbids.
        Legacy = 1U << 12U,
        /// It exists only for TypeScript's checker, and leaves nothing behind.
        TypeOnly = 1U << 13U,
    };

    /// Walks a node and its later siblings.
    class Siblings {
    public:
        using difference_type = ptrdiff_t;
        using value_type = Node;

        explicit Siblings(const Node *first = nullptr) : m_node(first) {}
        Siblings begin() const { return *this; }
        static Siblings end() { return Siblings(); }
        const Node &operator*() const { return *m_node; }
        Siblings &operator++() { return *this = Siblings(m_node->next); }
        Siblings operator++(int) { return std::exchange(*this, Siblings(m_node->next)); }
        bool operator==(const Siblings &) const = default;

    private:
        const Node *m_node;
    };

    Kind kind = Kind::Missing;
    /// How its parent holds it.
    Role role = Role::Root;
    uint16_t flags = 0;
    /// For a name, its index among the tree's bindings.
    int binding = unbound;
    /// Without any parentheses around it.
    CodeRange range;
    /// A name without its escapes, an operator, a literal as written, or a `kind` such as `const` or `get`.
    Text text;
    Node *firstChild = nullptr;
    Node *next = nullptr;

    bool is(Kind other) const { return kind == other; }
    bool has(unsigned flag) const { return (flags & flag) != 0; }
    bool isName(Text name) const { return kind == Kind::Identifier && text == name; }
    bool namesVariable() const { return has(Reads | Writes | Declares); }
    bool isFunction() const
    {
        return is(Kind::FunctionDeclaration) || is(Kind::FunctionExpression) || is(Kind::ArrowFunctionExpression);
    }
    bool isString() const { return kind == Kind::Literal && isQuote(text.front()); }
    bool isPattern() const { return kind == Kind::Literal && text.front() == u'/'; }
    Siblings children() const { return Siblings(firstChild); }

    /// The first in that role, or null.
    const Node *child(Role wanted) const
    {
        const Node *found = firstChild;
        while (found != nullptr && found->role != wanted) {
            found = found->next;
        }
        return found;
    }
};

struct Binding {
    enum class Sort : uint8_t {
        Var,
        Let,
        Const,
        Function,
        Class,
        Parameter,
        CatchParameter,
        Import,
        OwnName,
        PrivateName,
        Type
    };

    Sort sort = Sort::Var;
    bool isReassigned = false;
    int scope = 0;
    /// The name where it is first declared, and the declarator, function, class or import that does so.
    const Node *name = nullptr;
    const Node *declaration = nullptr;
};

struct Scope {
    /// -1 for the outermost.
    int parent = -1;
    const Node *node = nullptr;
};

enum class Problem : uint8_t {
    UnexpectedToken,
    /// A statement, an operator or a word where it is not allowed.
    Misplaced,
    InvalidTarget,
    Redeclaration,
    Undeclared,
    // Those that strict code adds.
    ReservedName,
    DuplicateParameter,
    LegacyOctal,
    DeleteOfVariable,
    WithStatement,
    /// Not the code's fault: it is nested past the limit, or too ambiguous to read in linear time.
    TooComplex,
};

struct Error {
    Problem problem = Problem::UnexpectedToken;
    CodeRange range;
};

/// The nodes live in the arena that was given to the parser, and their texts are views into the code or that arena.
struct Tree {
    /// A Program, whatever was asked for: with statements, with one expression, or with parameters.
    const Node *root = nullptr;
    /// The first. The tree then has what could be made out.
    std::optional<Error> error;
    /// If they were asked for. One may be listed twice.
    std::vector<Error> strictFaults;
    /// The regular expressions. Their flags are checked, and their bodies are not.
    std::vector<const Node *> patterns;

    std::vector<Scope> scopes;
    std::vector<Binding> bindings;
    /// Each name that reads, assigns or declares a variable, in the order of the code.
    std::vector<const Node *> names;

    const Binding *bindingOf(const Node &name) const
    {
        return name.binding != unbound ? &bindings[static_cast<size_t>(name.binding)] : nullptr;
    }
};

QString nameOf(Kind kind);
QString nameOf(Role role);
/// Whether `parent` holds its children of that role in a list.
bool isListed(Role role, Kind parent);

/// Walks `first`, its later siblings and all below them, parents first. A tree may be as deep as its code is long.
/// `visit` takes a node and the state around it, which it may change for the node's children. It returns whether to go
/// on to them.
template <typename AnyNode, typename State, typename Visit> void walk(AnyNode *first, State around, Visit visit)
{
    struct Entry {
        AnyNode *node;
        [[no_unique_address]] State state;
    };
    QVarLengthArray<Entry, 64> waiting(64);
    waiting[0] = {first, around};
    // Entries are written whether they count or not, since no processor can guess the shape of a tree.
    for (qsizetype count = first != nullptr ? 1 : 0; count > 0;) {
        if (count == waiting.size()) {
            waiting.resize(count * 2);
        }
        auto [node, state] = waiting[count - 1];
        waiting[count - 1].node = node->next;
        count -= qsizetype{node->next == nullptr};
        const bool descends = visit(*node, state);
        waiting[count] = {node->firstChild, state};
        count += qsizetype{descends} & qsizetype{node->firstChild != nullptr};
    }
}

/// Calls `visit` for `root` and all below it, parents first.
template <typename AnyNode, typename Visit> void forEachNode(AnyNode &root, Visit visit)
{
    visit(root);
    walk<AnyNode>(root.firstChild, std::monostate(), [&](AnyNode &node, std::monostate) {
        visit(node);
        return true;
    });
}

} // namespace vuescope::js
