#pragma once

#include "parser/js/lexer.h"
#include "parser/js/parse.h"

#include <QScopedValueRollback>

namespace vuescope::js {

/// Recursive descent. An error ends the input for the moment, so every rule finishes the node that it has begun and
/// no rule checks for failure. The nearest list then takes the input up again.
class Grammar {
public:
    Grammar(Text code, const ParseOptions &options, Arena &arena, Tree &tree);

    Node *program();
    /// Whether there was a declaration that can clash with another, or a name that must be declared.
    bool needsScopes() const { return m_needsScopes; }

private:
    /// What the enclosing functions, classes and statements allow.
    struct Context {
        bool strict = false;
        bool allowsReturn = false;
        bool allowsAwait = false;
        bool allowsYield = false;
        bool allowsNewTarget = false;
        bool allowsSuperCall = false;
        bool allowsSuperProperty = false;
        bool allowsBreak = false;
        bool allowsContinue = false;
        bool inParameters = false;
        /// A field's initialiser or a static block, which has no `arguments` and no `await`.
        bool inClassInitializer = false;
        /// Under `declare`.
        bool ambient = false;
        uint32_t firstLabel = 0;
    };

    /// What ends an expression early. A bracket lifts them all.
    enum Stop : uint8_t { Nothing = 0, AtIn = 1, AtColon = 2, AtBracket = 4, AtExtends = 8 };
    /// Where a statement stands: at the top, in another list, under `if` or a label, or as any other body.
    enum class Place : uint8_t { Top, List, Clause, Body };
    enum class Target : uint8_t { Assignment, Binding };
    enum class Form : uint8_t { Plain, Method, Getter, Setter, Constructor, DerivedConstructor };

    struct Label {
        Text name;
        int statementStart;
    };

    /// One level of nesting, for as long as it lives.
    class Deeper {
    public:
        explicit Deeper(Grammar &grammar) : m_grammar(grammar)
        {
            if (--grammar.m_depthLeft < 0) [[unlikely]] {
                grammar.giveUp();
            }
        }
        Q_DISABLE_COPY_MOVE(Deeper)
        ~Deeper() { ++m_grammar.m_depthLeft; }

    private:
        Grammar &m_grammar;
    };

    // grammar.cpp: tokens, nodes, errors and second tries.
    bool at(Token token) const { return m_lexer.token() == token; }
    bool at(Word word) const { return m_lexer.word() == word; }
    bool atCharacter(char16_t first) const
    {
        return m_lexer.token() > Token::Comment && m_lexer.text().front() == first;
    }
    bool atTemplate() const { return at(Token::TemplateOpen) || at(Token::TemplateLast); }
    template <typename What> bool atOnLine(What what) const { return at(what) && !m_lexer.followsLineBreak(); }
    int start() const { return m_origin + static_cast<int>(m_lexer.text().data() - m_code.data()); }
    int previousEnd() const { return m_origin + static_cast<int>(m_lexer.previousEnd() - m_code.data()); }
    Text codeIn(CodeRange range) const
    {
        return textIn(m_code, CodeRange{range.start - m_origin, range.end - m_origin});
    }
    CodeRange tokenRange() const { return {start(), start() + lengthOf(m_lexer.text())}; }

    template <typename What> bool eat(What what)
    {
        const bool found = at(what);
        if (found) {
            m_lexer.advance();
        }
        return found;
    }

    template <typename What> void expect(What what)
    {
        if (!eat(what)) [[unlikely]] {
            fail();
        }
    }

    /// Returns the token's text.
    Text take()
    {
        const Text text = m_lexer.text();
        m_lexer.advance();
        return text;
    }

    Node *open(Kind kind, int from)
    {
        return new (m_arena.allocate<Node>(1)) Node{.kind = kind, .range = {from, from}, .text = {}};
    }
    Node *open(Kind kind) { return open(kind, start()); }
    /// Opens a node whose first child has been read.
    Node *wrap(Kind kind, int from, Role role, Node *child) { return add(open(kind, from), role, child); }

    /// Until the parent is closed, its children are in reverse. Null is left out.
    static Node *add(Node *parent, Role role, Node *child)
    {
        if (child != nullptr) {
            child->role = role;
            child->next = std::exchange(parent->firstChild, child);
        }
        return parent;
    }

    static Node *reverseChildren(Node *node)
    {
        for (Node *rest = std::exchange(node->firstChild, nullptr); rest != nullptr;) {
            Node *const moved = std::exchange(rest, rest->next);
            moved->next = std::exchange(node->firstChild, moved);
        }
        return node;
    }

    Node *close(Node *node) const
    {
        node->range.end = std::max(node->range.start, previousEnd());
        return reverseChildren(node);
    }

    static Node *reopen(Node *node) { return reverseChildren(node); }
    /// The current token as a node.
    Node *leaf(Kind kind);
    Node *copyOf(const Node &name);
    Node *missing();

    /// An error after which the code can still be read.
    [[gnu::cold]] void report(Problem problem, CodeRange range);
    void reportIf(bool wrong, Problem problem, CodeRange range)
    {
        if (wrong) [[unlikely]] {
            report(problem, range);
        }
    }
    /// For what only sloppy code may do.
    [[gnu::cold]] void reportIfStrict(Problem problem, CodeRange range);
    [[gnu::cold]] void fail();
    [[gnu::cold]] void giveUp();
    /// For a list whose item started at `itemStart`: after a failure, goes on at the next `separator`.
    void recover(int itemStart, Token separator)
    {
        if (m_failed) [[unlikely]] {
            skipToNextItem(itemStart, separator);
        }
    }
    [[gnu::cold]] void skipToNextItem(int itemStart, Token separator);

    struct Bookmark {
        Lexer lexer;
        std::optional<Error> error;
        size_t patterns;
        size_t strictFaults;
        int coverError;
    };
    Bookmark mark();
    void backTo(const Bookmark &bookmark);

    /// Gives what `rule` reads, or takes it all back where that fails or gives null.
    template <typename Rule> [[gnu::noinline]] Node *attempt(Rule rule)
    {
        if (m_failed) {
            return nullptr;
        }
        const Bookmark before = mark();
        const QScopedValueRollback trying(m_recovers, false);
        Node *const node = rule();
        if (node != nullptr && !m_failed) {
            return node;
        }
        backTo(before);
        return nullptr;
    }

    /// Reads items with commas between them, up to and including `closer`.
    template <typename Item> void list(Token closer, Item item)
    {
        const QScopedValueRollback inside(m_stops, uint8_t{Nothing});
        while (!at(closer) && !at(Token::End)) {
            item();
            if (!eat(Token::Comma)) {
                break;
            }
        }
        expect(closer);
    }

    // names.cpp
    Node *anyName();
    Node *variableName(Node::Flag use);
    Node *privateName(Node::Flag use);
    Node *literal();
    Node *stringLiteral();
    void checkVariableName(const Node &name, Word word);
    bool atVariableName() const { return at(Token::Name) && !isReserved(m_lexer.word()); }
    static bool startsExpression(const Lexer &lexer);

    // expressions.cpp: operators.
    Node *expression();
    Node *sequenceFrom(int from, Node *first);
    Node *enclosed(Token opener, Token closer);
    Node *assignment();
    Node *assignmentOrPattern();
    Node *assignmentWithoutCondition();
    bool atCondition() const;
    Node *yieldExpression();
    Node *binaryFrom(int from, Node *left, int weakest);
    int precedence() const;
    Node *unary();
    Node *prefixed();
    void checkDelete(const Node &argument);
    static bool isBareArrow(const Node *node)
    {
        return node->is(Kind::ArrowFunctionExpression) && !node->has(Node::Parenthesized);
    }

    // operands.cpp
    Node *leftSide(bool allowsCalls = true);
    Node *subscript(int from, Node *object, bool allowsCalls, bool inChain);
    Node *member(int from, Node *object, uint16_t flags);
    Node *call(int from, Node *callee, Node *types, uint16_t flags);
    void arguments(Node *call);
    Node *spreadOr(Node *(Grammar::*rule)());
    Node *primary();
    Node *wordOperand();
    Node *newExpression();
    Node *importOperand();
    Node *metaProperty(Text property);
    Node *templateLiteral(bool isTagged, Node *(Grammar::*inner)());
    Node *arrayLiteral();
    Node *objectLiteral();
    Node *property();
    Node *shorthandValue(Node *property, Node::Flag use);
    void propertyKey(Node *owner);
    Form methodModifiers(Node *owner, uint16_t &functionFlags);
    bool atModifier() const;

    // patterns.cpp
    Node *bindingTarget();
    Node *bindingElement();
    Node *bindingProperty();
    Node *withDefault(int from, Node *target);
    void toPattern(Node *node, Target target);
    void toListPattern(Node *node, Target target);
    void checkSimpleTarget(Node *node);

    // functions.cpp
    Node *function(Kind kind, bool needsName);
    Node *method(Form form, uint16_t flags, bool mayLackBody);
    void functionRest(Node *function, Form form, bool mayLackBody);
    void parameters(Node *owner, Role role, Token closer);
    Node *parameter();
    void functionBody(Node *function, bool needsUniqueNames);
    void checkParameters(const Node &function, bool needsUniqueNames, bool turnedStrict);
    void checkAccessor(const Node &function, Form form);

    // arrows.cpp
    Node *parenthesizedOrArrow();
    Node *asyncOperand();
    Node *parameterLike(bool &mustBeArrow);
    Node *arrowAfterList(Node *list, uint16_t flags);
    Node *arrowReturnType();
    Node *genericArrow(int from, uint16_t flags);
    Node *arrowBody(Node *arrow);

    // classes.cpp
    Node *classNode(Node *node, bool needsName);
    void decorators(Node *owner);
    Node *classMember(bool isDerived, bool &hasConstructor);
    void memberModifiers(Node *member);
    Node *classMethod(Node *member, Form form, uint16_t flags);
    Node *classField(Node *member);
    Context initializerContext() const;

    // statements.cpp
    bool statements(Node *owner, Place place, Token closer, bool hasDirectives = false);
    Node *statement(Place place);
    Node *keywordStatement(Place place);
    Node *declaration(Place place);
    Node *expressionOrLabel(Place place);
    Node *block();
    Node *endStatement(Node *node);
    bool atStatementEnd() const
    {
        return at(Token::Semicolon) || at(Token::CloseBrace) || at(Token::End) || m_lexer.followsLineBreak();
    }
    bool atDeclarationKeyword() const;
    Node *variables(bool inLoopHead);
    Node *ifStatement();
    Node *loopBody();
    Node *forStatement();
    Node *forEachRest(Node *loop, Node *left);
    Node *jump(Kind kind);
    Node *returnRest(Node *node);
    Node *switchStatement();
    Node *tryStatement();

    // modules.cpp
    Node *importDeclaration();
    Node *importSpecifier();
    Node *exportDeclaration(Node *decorated);
    Node *exportDefault(Node *node, Node *decorated);
    Node *exportList(Node *node);
    Node *exportName();
    bool eatTypeModifier();
    Node *moduleSource(Node *node);

    // types.cpp
    Node *type();
    Node *typeAnnotation();
    Node *returnType(Token opener);
    Node *typePredicate();
    Node *functionType();
    bool atFunctionType();
    Node *typeList(Kind kind, Token separator, Node *(Grammar::*operand)());
    Node *intersectionType();
    Node *operatorType();
    Node *primaryType();
    Node *namedType();
    Node *entityName();
    Node *tupleMember();
    Node *mappedType();
    Node *typeMembers(Node *owner, Role role);
    Node *typeMember();
    Node *indexSignature(Node *node);
    bool atIndexSignature() const;
    template <typename Item> Node *angleList(Kind kind, bool inExpression, Item item);
    Node *typeParameters();
    Node *typeArguments(bool inExpression = false);
    void signature(Node *owner, Token returnOpener);
    void heritage(Node *owner, Role role);

    // typescript.cpp: its declarations and expressions.
    Node *typeScriptDeclaration();
    Node *ambientDeclaration();
    Node *enumDeclaration(Node *node);
    Node *namespaceRest(Node *node);
    Node *importEquals(Node *node);
    Node *typeScriptExport(Node *node);
    Node *annotated(Node *target, bool mayBeOptional);
    Node *typeScriptSubscript(int from, Node *object, bool allowsCalls);
    Node *angleOperand();
    Node *assertedType();

    // jsx.cpp
    Node *jsxElement(int from);
    Node *jsxTagName();
    Node *jsxName();
    Node *jsxAttribute();
    Node *jsxContainer(bool isChild);
    Node *endJsx(Node *node, bool isChild);
    void requireTagEnd();
    void jsxChildren(Node *element, const Node *name);

    Text m_code;
    const int m_origin;
    const ParseOptions &m_options;
    const bool m_typeScript;
    Arena &m_arena;
    Tree &m_tree;
    Lexer m_lexer;
    Context m_context;
    uint8_t m_stops = Nothing;
    int m_depthLeft;

    bool m_failed = false;
    bool m_recovers;
    bool m_needsScopes = false;
    /// The lexer as it was at the failure.
    Lexer m_resume;
    /// How much more code may be read a second time.
    ptrdiff_t m_rereadBudget;

    static constexpr int nowhere = -1;
    /// Where an arrow function may start: only at the start of an assignment expression.
    int m_arrowAt = nowhere;
    /// Something in an object literal that is valid only if the literal turns out to be a pattern.
    int m_coverError = nowhere;
    /// The last `yield` or `await` operator, and the last variable named `await`. An arrow's parameters may hold
    /// neither.
    int m_lastSuspension = nowhere;
    int m_lastAwaitName = nowhere;
    std::vector<Label> m_labels;
};

} // namespace vuescope::js
