#include "parser/run/sample/expression_needs.h"

namespace vuescope::sample {
namespace {

using Form = EmbeddedCode::Form;

/// `class` for `:class`, `v-bind:class.camel` and the like. Any other name is left without its modifiers.
Text boundNameOf(Text attribute)
{
    attribute = attribute.substr(0, attribute.find(u'.', 1));
    return attribute.starts_with(u':')         ? attribute.substr(1)
           : attribute.starts_with(u"v-bind:") ? attribute.substr(7)
                                               : attribute;
}

bool isLoopSource(const EmbeddedCode &piece) { return piece.label == u"for" || piece.label == u"source"; }

class TemplateWalk {
public:
    TemplateWalk(const View &view, Needs &needs) : m_view(view), m_needs(needs), m_expressions(view, needs) {}

    void visit(NodeId node)
    {
        const size_t outside = m_expressions.scopeSize();
        const NodeScope scope = m_view.scopeOf(node);
        const std::vector<CodeHolder> holders = m_view.codeIn(node);
        const std::vector<Child> children = m_view.childrenOf(node);
        size_t besideSize = outside;
        ExpressionNeeds::Values items;
        for (size_t seen = 0; seen <= scope.binders.size(); ++seen) {
            for (const CodeHolder &holder : holders) {
                readPieces(holder, seen, items);
            }
            besideSize = seen == scope.bindersSeenBeside ? m_expressions.scopeSize() : besideSize;
            if (seen < scope.binders.size()) {
                const EmbeddedCode &binder = scope.binders[seen];
                m_expressions.declare(binder.parse(m_arena).root,
                                      binder.form == Form::LoopAliases
                                          ? items
                                          : ExpressionNeeds::Values{&m_needs.memberOf(m_needs.root(), "$slotProps")});
            }
        }
        for (const bool beside : {false, true}) {
            for (const Child &child : children) {
                if ((child.place == Child::Place::Beside) == beside) {
                    visit(child.node);
                }
            }
            m_expressions.leaveScope(beside ? outside : besideSize);
        }
    }

private:
    void readPieces(const CodeHolder &holder, size_t bindersSeen, ExpressionNeeds::Values &items)
    {
        for (const EmbeddedCode &piece : holder.pieces) {
            if (piece.bindersSeen != bindersSeen || piece.declares() || piece.form == Form::FilterName) {
                continue;
            }
            const js::Tree tree = piece.parse(m_arena);
            const js::Node *const code = tree.root->child(js::Role::Expression);
            if (code != nullptr && !tree.error) {
                isLoopSource(piece) ? void(items = m_expressions.readItems(code)) : readValue(holder, piece, *code);
            }
        }
    }

    void readValue(const CodeHolder &holder, const EmbeddedCode &piece, const js::Node &code)
    {
        using enum Need::Type;
        const Text name = piece.label.empty() ? boundNameOf(holder.name) : Text();
        if (name == u"v-bind" || name == u"v-on") {
            m_expressions.read(&code, Object);
        } else if (piece.form == Form::Handler) {
            // Vue 2 reads a lone name while it renders. Any other handler waits for its event.
            const js::Node &bare = code.is(js::Kind::TSAsExpression) ? *code.firstChild : code;
            if (bare.is(js::Kind::Identifier) || bare.is(js::Kind::MemberExpression)) {
                m_expressions.read(&bare, Function);
            }
        } else if (name.starts_with(u"on") && isAsciiUpper(unitAt(name, 2))) {
            m_expressions.read(&code, Function);
        } else if (name == u"v-if" || name == u"v-else-if" || name == u"v-show") {
            m_expressions.readCondition(&code);
        } else if (name == u"class") {
            m_expressions.readClasses(&code);
        } else if (name == u"style") {
            m_expressions.readStyle(&code);
        } else if (name == u"disabled" || name == u"readonly" || name == u"checked" || name == u"required") {
            m_expressions.read(&code, Flag);
        } else if (isAmong(name, {u"src", u"href", u"maxlength", u"minlength"})) {
            m_expressions.read(&code, Characters);
        } else {
            m_expressions.read(&code, name == u"v-memo"                       ? List
                                      : holder.name.empty() || name == u"key" ? Characters
                                                                              : Any);
        }
    }

    const View &m_view;
    Needs &m_needs;
    ExpressionNeeds m_expressions;
    Arena m_arena{size_t{1} << 16U};
};

} // namespace

void collectNeeds(const View &view, Needs &needs)
{
    TemplateWalk walk(view, needs);
    for (const Child &child : view.childrenOf(NodeId::None)) {
        walk.visit(child.node);
    }
}

} // namespace vuescope::sample
