#include "parser/js/scopes.h"

#include "parser/js/values.h"

#include <QHash>

#include <memory_resource>
#include <unordered_map>
#include <unordered_set>

namespace vuescope::js {
namespace {

using Sort = Binding::Sort;

/// Nothing in these is a variable.
bool holdsOnlyTypes(const Node &node)
{
    return node.role == Role::TypeAnnotation || node.role == Role::ReturnType || node.role == Role::TypeParameters ||
           node.is(Kind::TSInterfaceBody) || node.is(Kind::TSIndexSignature) ||
           (node.is(Kind::FunctionExpression) && node.has(Node::TypeOnly));
}

class Resolver {
public:
    Resolver(const ParseOptions &options, Tree &tree) : m_options(options), m_tree(tree), m_table(&m_memory) {}

    void run(Node &root)
    {
        const bool strict = m_options.strict || m_options.goal == Goal::Module || !root.text.empty();
        const size_t expectedNames = static_cast<size_t>(root.range.length()) / 32;
        m_tree.names.reserve(expectedNames);
        m_uses.reserve(expectedNames);
        const Place top{openScope(root, -1, true), strict, false, Sort::Parameter, &root};
        walk(root.firstChild, Frame{&root, top}, [this](Node &node, Frame &frame) {
            if (holdsOnlyTypes(node)) {
                return false;
            }
            const Node &parent = *std::exchange(frame.parent, &node);
            frame.place = placeOfChild(node, parent, frame.place);
            if (node.namesVariable()) {
                visitName(node, parent, frame.place);
            }
            if (node.firstChild != nullptr) {
                enter(node, parent, frame.place);
            }
            return true;
        });
        for (const auto &[name, scope] : m_uses) {
            resolve(*name, scope);
        }
    }

private:
    /// Where a node stands, and what a name that is declared there becomes.
    struct Place {
        int scope;
        bool strict;
        bool isExported;
        Sort sort;
        const Node *declaration;
    };

    struct Frame {
        const Node *parent;
        Place place;
    };

    struct ScopeState {
        /// Whether `var` stops here.
        bool holdsVariables;
        bool isEmpty = true;
    };

    struct Key {
        Text name;
        size_t nameHash;
        int scope;

        bool operator==(const Key &other) const { return scope == other.scope && isSameWord(name, other.name); }
    };

    struct KeyHash {
        size_t operator()(const Key &key) const noexcept
        {
            return key.nameHash + static_cast<size_t>(key.scope) * 0x9E3779B9U;
        }
    };

    static Key keyFor(const Node &name, int scope) { return {name.text, qHash(QStringView(name.text)), scope}; }
    int parentOf(int scope) const { return m_tree.scopes[static_cast<size_t>(scope)].parent; }
    ScopeState &stateOf(int scope) { return m_states[static_cast<size_t>(scope)]; }
    Binding &bindingAt(int index) { return m_tree.bindings[static_cast<size_t>(index)]; }

    void reportIf(bool wrong, Problem problem, const Node &node)
    {
        if (wrong && !m_tree.error) {
            m_tree.error = {problem, node.range};
        }
    }

    int openScope(const Node &node, int parent, bool holdsVariables)
    {
        m_tree.scopes.push_back({parent, &node});
        m_states.push_back({holdsVariables});
        return static_cast<int>(m_states.size()) - 1;
    }

    /// `place` is that inside `parent`. A declaration's name belongs outside it.
    Place placeOfChild(const Node &node, const Node &parent, Place place) const
    {
        if (node.role == Role::Id && !parent.is(Kind::VariableDeclarator)) {
            const bool isClass = parent.is(Kind::ClassDeclaration);
            const bool isOwn = parent.is(Kind::FunctionExpression) || parent.is(Kind::ClassExpression);
            const bool hasScope = isClass || parent.is(Kind::FunctionDeclaration) || parent.is(Kind::TSDeclareFunction);
            const bool isValue = isClass || parent.is(Kind::FunctionDeclaration);
            place.scope = hasScope ? parentOf(place.scope) : place.scope;
            place.sort = isOwn                                    ? Sort::OwnName
                         : !isValue || parent.has(Node::TypeOnly) ? Sort::Type
                         : isClass                                ? Sort::Class
                                                                  : Sort::Function;
            place.declaration = &parent;
        } else if (node.role == Role::Params || node.role == Role::Param) {
            place = {place.scope, place.strict, false,
                     node.role == Role::Params ? Sort::Parameter : Sort::CatchParameter, &parent};
        } else if (node.role == Role::Body || node.role == Role::Init || node.role == Role::Right) {
            place.isExported = false;
        } else if (node.role == Role::Discriminant) {
            place.scope = parentOf(place.scope);
        }
        return place;
    }

    void enter(const Node &node, const Node &parent, Place &place)
    {
        switch (node.kind) {
        case Kind::FunctionDeclaration:
            // Under `if`, a function has a block of its own.
            place.scope = parent.is(Kind::IfStatement) ? openScope(node, place.scope, false) : place.scope;
            [[fallthrough]];
        case Kind::FunctionExpression:
        case Kind::ArrowFunctionExpression:
        case Kind::TSDeclareFunction:
        case Kind::StaticBlock:
        case Kind::TSModuleBlock: place.scope = openScope(node, place.scope, true); break;
        case Kind::BlockStatement:
            place.strict = place.strict || !node.text.empty();
            place.scope =
                parent.isFunction() || parent.is(Kind::CatchClause) ? place.scope : openScope(node, place.scope, false);
            break;
        case Kind::ClassBody: place.strict = true; [[fallthrough]];
        case Kind::ClassDeclaration:
        case Kind::ClassExpression:
        case Kind::CatchClause:
        case Kind::SwitchStatement:
        case Kind::ForStatement:
        case Kind::ForInStatement:
        case Kind::ForOfStatement: place.scope = openScope(node, place.scope, false); break;
        case Kind::VariableDeclaration:
            place.sort = node.text == u"var" ? Sort::Var : node.text == u"let" ? Sort::Let : Sort::Const;
            break;
        case Kind::VariableDeclarator: place.declaration = &node; break;
        case Kind::ImportDeclaration:
            place.sort = node.has(Node::TypeOnly) ? Sort::Type : Sort::Import;
            place.declaration = &node;
            break;
        case Kind::ExportNamedDeclaration:
        case Kind::ExportDefaultDeclaration:
        case Kind::ExportAllDeclaration:
        case Kind::ExportSpecifier: enterExport(node, place); break;
        default: break;
        }
    }

    void enterExport(const Node &node, Place &place)
    {
        place.isExported = node.is(Kind::ExportNamedDeclaration);
        if (const Node *const name = node.child(Role::Exported)) {
            noteExport(name->isString() ? stringValueOf(*name) : toQString(name->text), node);
        } else if (node.is(Kind::ExportDefaultDeclaration)) {
            noteExport("default", node);
        }
    }

    /// TypeScript exports a type and a value, or several overloads, under one name.
    void noteExport(const QString &name, const Node &node)
    {
        reportIf(!m_exports.insert(name).second && !m_options.language.typeScript, Problem::Redeclaration, node);
    }

    void visitName(Node &name, const Node &parent, const Place &place)
    {
        m_tree.names.push_back(&name);
        if (!name.has(Node::Declares)) {
            m_uses.emplace_back(&name, place.scope);
            return;
        }
        const bool isPrivate = name.is(Kind::PrivateIdentifier);
        const Binding binding{isPrivate ? Sort::PrivateName : place.sort, false, place.scope, &name,
                              isPrivate ? &parent : place.declaration};
        reportIf(name.text == u"let" && (binding.sort == Sort::Let || binding.sort == Sort::Const),
                 Problem::ReservedName, name);
        if (place.isExported && !isPrivate) {
            noteExport(toQString(name.text), name);
        }
        declare(name, binding, place.strict);
    }

    void declare(Node &name, Binding binding, bool strict)
    {
        Key key = keyFor(name, binding.scope);
        // A `var` leaves a mark in each block that it is hoisted out of, so that a later `let` there clashes with it.
        for (; binding.sort == Sort::Var && !stateOf(key.scope).holdsVariables; key.scope = parentOf(key.scope)) {
            const auto [entry, isNew] = m_table.try_emplace(key, unbound);
            reportIf(!isNew && entry->second != unbound && !isSimpleCatchParameter(bindingAt(entry->second)),
                     Problem::Redeclaration, name);
        }
        binding.scope = key.scope;
        stateOf(key.scope).isEmpty = false;
        const auto [entry, isNew] = m_table.try_emplace(key, unbound);
        const Binding *const earlier = entry->second != unbound ? &bindingAt(entry->second) : nullptr;
        reportIf(!isNew && (earlier == nullptr || !mayShareName(*earlier, binding, strict)), Problem::Redeclaration,
                 name);
        if (m_options.notesStrictFaults && earlier != nullptr && !mayShareName(*earlier, binding, true)) {
            m_tree.strictFaults.push_back({Problem::Redeclaration, name.range});
        }
        if (earlier == nullptr || earlier->sort == Sort::Type || earlier->sort == Sort::OwnName) {
            entry->second = static_cast<int>(m_tree.bindings.size());
            m_tree.bindings.push_back(binding);
        } else if (binding.sort != Sort::Type) {
            bindingAt(entry->second).isReassigned = true;
        }
        name.binding = entry->second;
    }

    static bool isSimpleCatchParameter(const Binding &binding)
    {
        return binding.sort == Sort::CatchParameter && binding.name->role == Role::Param;
    }

    bool mayShareName(const Binding &earlier, const Binding &later, bool strict)
    {
        if (earlier.sort == Sort::PrivateName) {
            // A getter and its setter, or overloads.
            const Node &first = *earlier.declaration;
            const Node &second = *later.declaration;
            const bool arePair = first.text.ends_with(u"et") && second.text.ends_with(u"et") &&
                                 first.text != second.text && !earlier.isReassigned;
            return first.has(Node::Static) == second.has(Node::Static) &&
                   (arePair || (m_options.language.typeScript && first.text == u"method"));
        }
        if (earlier.sort == Sort::Type || later.sort == Sort::Type || earlier.sort == Sort::OwnName) {
            return true;
        }
        const auto isPlainFunction = [](const Binding &binding) {
            return binding.sort == Sort::Function && !binding.declaration->has(Node::Async | Node::Generator);
        };
        if (!stateOf(later.scope).holdsVariables) {
            return !strict && isPlainFunction(earlier) && isPlainFunction(later);
        }
        // At the top of a module, a function is lexical.
        const bool functionsAreVariables = later.scope != 0 || m_options.goal != Goal::Module;
        const auto isVariable = [&](const Binding &binding) {
            return binding.sort == Sort::Var || binding.sort == Sort::Parameter ||
                   (binding.sort == Sort::Function && functionsAreVariables);
        };
        return isVariable(earlier) && isVariable(later);
    }

    void resolve(Node &name, int scope)
    {
        for (Key key = keyFor(name, scope); key.scope >= 0 && name.binding == unbound;
             key.scope = parentOf(key.scope)) {
            if (const auto entry = stateOf(key.scope).isEmpty ? m_table.end() : m_table.find(key);
                entry != m_table.end()) {
                name.binding = entry->second;
            }
        }
        if (name.binding != unbound && name.has(Node::Writes)) {
            bindingAt(name.binding).isReassigned = true;
        }
        const bool mustExist = name.is(Kind::PrivateIdentifier) || (name.role == Role::Local && scope == 0);
        reportIf(mustExist && name.binding == unbound, Problem::Undeclared, name);
    }

    const ParseOptions &m_options;
    Tree &m_tree;
    std::vector<ScopeState> m_states;
    std::vector<std::pair<Node *, int>> m_uses;
    std::pmr::monotonic_buffer_resource m_memory;
    std::pmr::unordered_map<Key, int, KeyHash> m_table;
    std::unordered_set<QString> m_exports;
};

} // namespace

void resolveNames(Node &root, const ParseOptions &options, Tree &tree) { Resolver(options, tree).run(root); }

} // namespace vuescope::js
