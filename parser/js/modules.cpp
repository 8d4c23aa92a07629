#include "parser/js/grammar.h"

namespace vuescope::js {

Node *Grammar::exportName() { return at(Token::String) ? literal() : anyName(); }

/// The `type` of `{ type A }` and `{ type A as B }`, but not that of `{ type }` or `{ type as B }`.
bool Grammar::eatTypeModifier()
{
    if (!m_typeScript || !at(Word::Type)) {
        return false;
    }
    int names = 0;
    for (Lexer ahead = m_lexer; names < 4 && (ahead.token() == Token::Name || ahead.token() == Token::String);
         ahead.advance()) {
        ++names;
    }
    return names % 2 == 0 && eat(Word::Type);
}

/// `"source" with { type: "json" };`
Node *Grammar::moduleSource(Node *node)
{
    add(node, Role::Source, stringLiteral());
    if (at(Word::With) || atOnLine(Word::Assert)) {
        m_lexer.advance();
        expect(Token::OpenBrace);
        list(Token::CloseBrace, [&] {
            Node *const attribute = open(Kind::ImportAttribute);
            add(attribute, Role::Key, exportName());
            expect(Token::Colon);
            add(node, Role::Attributes, close(add(attribute, Role::Value, stringLiteral())));
        });
    }
    return endStatement(node);
}

Node *Grammar::importDeclaration()
{
    m_needsScopes = true;
    Node *const node = open(Kind::ImportDeclaration);
    m_lexer.advance();
    if (at(Token::String)) {
        return moduleSource(node);
    }
    if (const Lexer next = m_lexer.next(); m_typeScript && at(Word::Type) && next.token() != Token::Comma &&
                                           next.token() != Token::Assign &&
                                           (next.word() != Word::From || next.next().token() != Token::String)) {
        m_lexer.advance();
        node->flags = Node::TypeOnly;
    }
    if (m_typeScript && m_lexer.next().token() == Token::Assign) {
        return importEquals(node);
    }
    const bool hasDefault = at(Token::Name);
    if (hasDefault) {
        Node *const specifier = open(Kind::ImportDefaultSpecifier);
        add(node, Role::Specifiers, close(add(specifier, Role::Local, variableName(Node::Declares))));
    }
    const bool hasMore = !hasDefault || eat(Token::Comma);
    if (hasMore && at(Token::Star)) {
        Node *const specifier = open(Kind::ImportNamespaceSpecifier);
        m_lexer.advance();
        expect(Word::As);
        add(node, Role::Specifiers, close(add(specifier, Role::Local, variableName(Node::Declares))));
    } else if (hasMore) {
        expect(Token::OpenBrace);
        list(Token::CloseBrace, [&] { add(node, Role::Specifiers, importSpecifier()); });
    }
    expect(Word::From);
    return moduleSource(node);
}

Node *Grammar::importSpecifier()
{
    Node *const node = open(Kind::ImportSpecifier);
    node->flags = eatTypeModifier() ? Node::TypeOnly : 0;
    if (m_lexer.next().word() == Word::As) {
        add(node, Role::Imported, exportName());
        m_lexer.advance();
        return close(add(node, Role::Local, variableName(Node::Declares)));
    }
    Node *const local = variableName(Node::Declares);
    return close(add(add(node, Role::Imported, copyOf(*local)), Role::Local, local));
}

/// `decorated` is an open class whose decorators stand before `export`, or null.
Node *Grammar::exportDeclaration(Node *decorated)
{
    m_needsScopes = true;
    Node *const node = open(Kind::ExportNamedDeclaration, decorated != nullptr ? decorated->range.start : start());
    m_lexer.advance();
    if (eat(Word::Default)) {
        return exportDefault(node, decorated);
    }
    if (decorated != nullptr) {
        return close(add(node, Role::Declaration, classNode(decorated, true)));
    }
    if (Node *const own = m_typeScript ? typeScriptExport(node) : nullptr) {
        return own;
    }
    if (eat(Token::Star)) {
        node->kind = Kind::ExportAllDeclaration;
        add(node, Role::Exported, eat(Word::As) ? exportName() : nullptr);
        expect(Word::From);
        return moduleSource(node);
    }
    if (eat(Token::OpenBrace)) {
        return exportList(node);
    }
    Node *const inner = at(Word::Var) ? endStatement(variables(false)) : declaration(Place::List);
    return close(add(node, Role::Declaration, inner != nullptr ? inner : missing()));
}

Node *Grammar::exportDefault(Node *node, Node *decorated)
{
    node->kind = Kind::ExportDefaultDeclaration;
    const Lexer next = m_lexer.next();
    const auto precedes = [&](Word first, Word second) {
        return at(first) && next.word() == second && !next.followsLineBreak();
    };
    if (decorated != nullptr || at(Word::Class) || at(Token::At) ||
        (m_typeScript && precedes(Word::Abstract, Word::Class))) {
        return close(add(node, Role::Declaration,
                         classNode(decorated != nullptr ? decorated : open(Kind::ClassDeclaration), false)));
    }
    if (at(Word::Function) || precedes(Word::Async, Word::Function)) {
        return close(add(node, Role::Declaration, function(Kind::FunctionDeclaration, false)));
    }
    if (Node *const type = m_typeScript && at(Word::Interface) ? typeScriptDeclaration() : nullptr) {
        return close(add(node, Role::Declaration, type));
    }
    return endStatement(add(node, Role::Declaration, assignment()));
}

Node *Grammar::exportList(Node *node)
{
    list(Token::CloseBrace, [&] {
        Node *const specifier = open(Kind::ExportSpecifier);
        specifier->flags = eatTypeModifier() ? Node::TypeOnly : 0;
        Node *const local = exportName();
        add(add(specifier, Role::Local, local), Role::Exported, eat(Word::As) ? exportName() : copyOf(*local));
        add(node, Role::Specifiers, close(specifier));
    });
    if (eat(Word::From)) {
        return moduleSource(node);
    }
    for (const Node *specifier = node->firstChild; specifier != nullptr; specifier = specifier->next) {
        Node &local = *specifier->firstChild;
        reportIf(!local.is(Kind::Identifier) || isReserved(wordSpelt(local.text)), Problem::UnexpectedToken,
                 local.range);
        local.flags = local.is(Kind::Identifier) ? Node::Reads : 0;
    }
    return endStatement(node);
}

} // namespace vuescope::js
