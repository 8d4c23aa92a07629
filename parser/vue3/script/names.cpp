#include "parser/vue3/script/script.h"
#include "parser/vue3/tree/name_index.h"
#include "parser/vue3/tree/tags.h"

namespace vuescope::vue3 {
namespace {

using js::Kind;
using js::Role;

bool isLoop(const js::Node &node)
{
    return node.is(Kind::ForStatement) || node.is(Kind::ForInStatement) || node.is(Kind::ForOfStatement);
}

bool isOnlyType(const js::Node &node) { return node.kind > Kind::TSInstantiationExpression; }

/// The variables that Vue takes a node to declare for all that is in it.
class Declarer {
public:
    explicit Declarer(NameIndex &locals) : m_locals(locals) {}

    void enter(const js::Node &node)
    {
        if (node.isFunction() || node.is(Kind::CatchClause)) {
            for (const js::Node &part : node.children()) {
                if (part.role == Role::Params || part.role == Role::Param) {
                    addPattern(part);
                }
            }
        } else if (node.is(Kind::BlockStatement) || node.is(Kind::SwitchStatement)) {
            addStatements(node);
        } else if (isLoop(node) && node.firstChild->is(Kind::VariableDeclaration) && node.firstChild->text != u"var") {
            addVariables(*node.firstChild);
        }
    }

private:
    void addPattern(const js::Node &pattern)
    {
        if (pattern.is(Kind::Identifier)) {
            m_locals.push(pattern.text);
        } else if (pattern.is(Kind::AssignmentPattern) || pattern.is(Kind::RestElement) ||
                   pattern.is(Kind::VariableDeclarator)) {
            addPattern(*pattern.firstChild);
        } else if (pattern.is(Kind::Property)) {
            addPattern(*pattern.child(Role::Value));
        } else if (pattern.is(Kind::ObjectPattern) || pattern.is(Kind::ArrayPattern)) {
            addVariables(pattern);
        }
    }

    void addVariables(const js::Node &list)
    {
        for (const js::Node &each : list.children()) {
            addPattern(each);
        }
    }

    void addStatements(const js::Node &block)
    {
        for (const js::Node &statement : block.children()) {
            if (statement.is(Kind::VariableDeclaration)) {
                addVariables(statement);
            } else if (statement.is(Kind::FunctionDeclaration) || statement.is(Kind::ClassDeclaration)) {
                addPattern(*statement.child(Role::Id));
            } else if (isLoop(statement) && statement.firstChild->is(Kind::VariableDeclaration) &&
                       statement.firstChild->text == u"var") {
                addVariables(*statement.firstChild);
            } else if (statement.is(Kind::SwitchStatement) || statement.is(Kind::SwitchCase)) {
                addStatements(statement);
            }
        }
    }

    NameIndex &m_locals;
};

class NameFinder {
public:
    NameFinder(int offset, Script &script) : m_offset(offset), m_script(script) {}

    /// Without recursion, since `a + b + c …` is as deep as it is long.
    void run(const js::Node &root, Arena &arena)
    {
        visit(root);
        if (const auto count = static_cast<size_t>(m_locals.size()); count > 0 && root.isFunction()) {
            auto *const declared = arena.allocate<Text>(count);
            for (size_t index = 0; index < count; ++index) {
                declared[index] = arena.keep(m_locals[static_cast<int>(index)]);
            }
            m_script.declared = {declared, count};
        }
        while (!m_open.isEmpty()) {
            Frame &frame = m_open.back();
            if (frame.next != nullptr) {
                visit(*std::exchange(frame.next, frame.next->next));
                continue;
            }
            if (frame.localsBefore != m_locals.size()) {
                m_locals.truncate(frame.localsBefore);
            }
            m_open.pop_back();
        }
        auto *const names = arena.allocate<NameUse>(static_cast<size_t>(m_names.size()));
        m_script.names = {names, std::copy(m_names.begin(), m_names.end(), names)};
    }

private:
    struct Frame {
        const js::Node *node;
        const js::Node *next;
        int localsBefore;
    };

    void visit(const js::Node &node)
    {
        if (node.is(Kind::Identifier)) {
            visitName(node);
        } else if (node.firstChild != nullptr && !isOnlyType(node)) {
            m_open.push_back({&node, node.firstChild, m_locals.size()});
            if (node.kind >= Kind::BlockStatement || node.isFunction()) {
                Declarer(m_locals).enter(node);
            }
        }
    }

    /// Whether the innermost open node is part of a pattern on the left of `=`.
    bool isInAssignedPattern() const
    {
        const auto outside = std::find_if(m_open.rbegin(), m_open.rend(), [](const Frame &frame) {
            const Kind kind = frame.node->kind;
            return kind != Kind::Property && kind != Kind::ObjectPattern && kind != Kind::ArrayPattern &&
                   kind != Kind::AssignmentPattern;
        });
        return outside != m_open.rend() && outside->node->is(Kind::AssignmentExpression);
    }

    bool isVariable(const js::Node &name, const js::Node &parent) const
    {
        if (name.has(js::Node::Reads) || parent.is(Kind::AssignmentPattern)) {
            return name.text != u"arguments";
        }
        if (parent.is(Kind::ArrayPattern) || parent.is(Kind::Property)) {
            return isInAssignedPattern();
        }
        return name.has(js::Node::Writes) && !parent.is(Kind::RestElement);
    }

    /// To Babel, the links of a chain from its first `?.` on are nodes of other types, which Vue does not look for.
    static bool isPlainAccess(const js::Node &parent)
    {
        const js::Node *link = &parent;
        while ((link->is(Kind::MemberExpression) || link->is(Kind::CallExpression)) && !link->has(js::Node::Optional)) {
            link = link->firstChild;
        }
        return parent.is(Kind::NewExpression) || (link != &parent && !link->has(js::Node::Optional));
    }

    void visitName(const js::Node &name)
    {
        const js::Node *const parent = m_open.isEmpty() ? nullptr : m_open.back().node;
        const bool isInProperty = parent != nullptr && parent->is(Kind::Property);
        if ((isInProperty && name.role == Role::Key && !parent->has(js::Node::Computed)) ||
            hasPrefix(name.text, u"_filter_"sv)) {
            return;
        }
        const bool isOwn =
            (parent == nullptr || isVariable(name, *parent)) && !isAllowedGlobal(name.text) && name.text != u"require";
        m_script.isConstant = m_script.isConstant && !isOwn && (parent == nullptr || !isPlainAccess(*parent));
        const bool isTyped = name.firstChild != nullptr || name.has(js::Node::Optional);
        const int length = isTyped ? lengthOf(name.text) : name.range.length();
        m_names.push_back({name.range.start - m_offset, length, name.range.length() - length,
                           isOwn && !m_locals.contains(name.text), isInProperty && parent->has(js::Node::Shorthand)});
    }

    int m_offset;
    Script &m_script;
    NameIndex m_locals;
    QVarLengthArray<Frame, 32> m_open;
    QVarLengthArray<NameUse, 32> m_names;
};

} // namespace

void findNames(const js::Node &root, int offset, Arena &arena, Script &script)
{
    NameFinder(offset, script).run(root, arena);
}

} // namespace vuescope::vue3
