#include "parser/check/recognizer.h"

#include "parser/check/token_cursor.h"

#include <QScopedValueRollback>

namespace vuescope::recognizer {
namespace {

/// The names that one parameter list or pattern binds. Repeats can be errors, so they are left to the engine.
class BoundNames {
public:
    bool add(Text name)
    {
        const Text *const end = m_names.data() + m_count;
        if (m_count == m_names.size() || std::find(std::as_const(m_names).data(), end, name) != end) {
            return false;
        }
        m_names[m_count++] = name;
        return true;
    }

private:
    std::array<Text, 16> m_names{};
    size_t m_count = 0;
};

/// Recursive descent. Each rule returns false as soon as it is unsure, and nothing is tried after that.
class Recognizer {
public:
    Recognizer(Text code, int maxDepth) : m_cursor(code), m_depthLeft(maxDepth) {}

    bool at(Token token) const { return m_cursor.token() == token; }

    bool expression()
    {
        while (assignment()) {
            if (!accept(Token::Comma)) {
                return true;
            }
        }
        return false;
    }

    bool returnValue() { return endsStatement() || (!m_cursor.followsLineBreak() && expression()); }

    bool statementsUntil(Token close)
    {
        while (!at(close)) {
            if (!statement()) {
                return false;
            }
        }
        return true;
    }

    /// Stops in front of `close`.
    [[gnu::noinline]] bool parametersUntil(Token close)
    {
        BoundNames names;
        return listUntil(close, [&] { return bindingWithDefault(names); });
    }

    [[gnu::noinline]] bool variable()
    {
        BoundNames names;
        return binding(names);
    }

    bool endStatement() { return accept(Token::Semicolon) || endsStatement(); }

private:
    /// What an operand turned out to be. Only a Reference may be assigned to.
    enum class Operand : uint8_t { Unknown, Value, Reference };

    bool accept(Token token)
    {
        const bool found = at(token);
        if (found) {
            m_cursor.advance();
        }
        return found;
    }

    bool acceptWord() { return m_cursor.isWord() && accept(m_cursor.token()); }
    bool endsStatement() const { return at(Token::Semicolon) || at(Token::CloseBrace) || at(Token::End); }
    bool parenthesized() { return accept(Token::OpenParenthesis) && expression() && accept(Token::CloseParenthesis); }
    bool block() { return accept(Token::OpenBrace) && statementsUntil(Token::CloseBrace) && accept(Token::CloseBrace); }

    template <typename Item> bool listUntil(Token close, Item item)
    {
        while (!at(close)) {
            if (!item() || !(at(close) || accept(Token::Comma))) {
                return false;
            }
        }
        return true;
    }

    template <typename Item> bool bracketed(Token open, Token close, Item item)
    {
        return accept(open) && listUntil(close, item) && accept(close);
    }

    bool statement()
    {
        const QScopedValueRollback deeper(m_depthLeft, m_depthLeft - 1);
        // A string could be "use strict", which changes the rules.
        if (m_depthLeft < 0 || at(Token::Function) || at(Token::String)) {
            return false;
        }
        if (at(Token::OpenBrace)) {
            return block();
        }
        if (accept(Token::If)) {
            return parenthesized() && statement() && (!accept(Token::Else) || statement());
        }
        if (accept(Token::With)) {
            return parenthesized() && statement();
        }
        if (accept(Token::Return)) {
            return returnValue() && endStatement();
        }
        if (accept(Token::Var)) {
            return declarations() && endStatement();
        }
        return accept(Token::Semicolon) || (expression() && endStatement());
    }

    bool declarations()
    {
        while (acceptVariableName() && (!accept(Token::Equals) || assignment())) {
            if (!accept(Token::Comma)) {
                return true;
            }
        }
        return false;
    }

    bool acceptVariableName()
    {
        return m_cursor.text() != u"arguments"sv && m_cursor.text() != u"eval"sv && accept(Token::Name);
    }

    bool bindingWithDefault(BoundNames &names) { return binding(names) && (!accept(Token::Equals) || assignment()); }

    bool binding(BoundNames &names)
    {
        const QScopedValueRollback deeper(m_depthLeft, m_depthLeft - 1);
        if (m_depthLeft < 0) {
            return false;
        }
        if (at(Token::OpenBracket)) {
            return bracketed(Token::OpenBracket, Token::CloseBracket, [&] { return bindingWithDefault(names); });
        }
        if (at(Token::OpenBrace)) {
            return bracketed(Token::OpenBrace, Token::CloseBrace, [&] {
                if (!m_cursor.isWord()) {
                    return false;
                }
                const TokenCursor key = m_cursor;
                if (!acceptWord() || !accept(Token::Colon)) {
                    m_cursor = key;
                }
                return bindingWithDefault(names);
            });
        }
        return names.add(m_cursor.text()) && acceptVariableName();
    }

    /// Whether `(` starts the parameters of an arrow function. Defaults are not looked for, to keep this short.
    bool atArrowParameters() const
    {
        TokenCursor ahead = m_cursor;
        for (int budget = 64; budget > 0; --budget) {
            ahead.advance();
            const Token token = ahead.token();
            if (token == Token::CloseParenthesis) {
                ahead.advance();
                return ahead.token() == Token::Arrow;
            }
            if (token != Token::Name && token != Token::Colon && (token < Token::OpenBracket || token > Token::Comma)) {
                break;
            }
        }
        return false;
    }

    bool parameters()
    {
        return accept(Token::OpenParenthesis) && parametersUntil(Token::CloseParenthesis) &&
               accept(Token::CloseParenthesis);
    }

    bool arrowBody()
    {
        return !m_cursor.followsLineBreak() && accept(Token::Arrow) && (at(Token::OpenBrace) ? block() : assignment());
    }

    bool assignment()
    {
        const QScopedValueRollback deeper(m_depthLeft, m_depthLeft - 1);
        // A chain of conditions is a loop, because a long v-else-if chain generates one.
        while (m_depthLeft >= 0) {
            if (at(Token::OpenParenthesis) && atArrowParameters()) {
                return parameters() && arrowBody();
            }
            const Text firstToken = m_cursor.text();
            const Operand left = unary();
            if (left == Operand::Reference && at(Token::Arrow)) {
                return endOf(firstToken) == endOf(trimmed(textBetween(firstToken.data(), m_cursor.text().data()))) &&
                       arrowBody();
            }
            if (left == Operand::Reference && (accept(Token::Equals) || accept(Token::CompoundAssignment))) {
                return assignment();
            }
            if (left == Operand::Unknown || !binaryOperations()) {
                return false;
            }
            if (!accept(Token::Question)) {
                return true;
            }
            if (!assignment() || !accept(Token::Colon)) {
                return false;
            }
        }
        return false;
    }

    /// Precedence does not bear on validity, except that `??` must not meet `&&` or `||`.
    bool binaryOperations()
    {
        bool logical = false;
        bool nullish = false;
        while (at(Token::Binary) || at(Token::Sign) || at(Token::InfixWord) || at(Token::Logical) ||
               at(Token::Nullish)) {
            logical = logical || at(Token::Logical);
            nullish = nullish || at(Token::Nullish);
            m_cursor.advance();
            if (unary() == Operand::Unknown) {
                return false;
            }
        }
        return !(logical && nullish);
    }

    Operand unary()
    {
        bool prefixed = false;
        while (accept(Token::Not) || accept(Token::Sign) || accept(Token::PrefixWord)) {
            prefixed = true;
        }
        const bool incremented = accept(Token::Increment);
        const Operand operand = postfix();
        if (incremented || (at(Token::Increment) && !m_cursor.followsLineBreak() && accept(Token::Increment))) {
            return operand == Operand::Reference ? Operand::Value : Operand::Unknown;
        }
        return prefixed ? std::min(operand, Operand::Value) : operand;
    }

    bool spreadOrValue()
    {
        accept(Token::Ellipsis);
        return assignment();
    }

    bool arguments()
    {
        // Engines limit the number of arguments.
        int budget = 1000;
        return bracketed(Token::OpenParenthesis, Token::CloseParenthesis,
                         [&] { return --budget > 0 && spreadOrValue(); });
    }

    Operand postfix()
    {
        Operand operand = primary();
        bool optional = false;
        while (operand != Operand::Unknown) {
            const bool afterOptionalDot = accept(Token::OptionalDot);
            optional = optional || afterOptionalDot;
            const Operand member = optional ? Operand::Value : Operand::Reference;
            if (at(Token::OpenParenthesis)) {
                operand = arguments() ? Operand::Value : Operand::Unknown;
            } else if (accept(Token::OpenBracket)) {
                operand = expression() && accept(Token::CloseBracket) ? member : Operand::Unknown;
            } else if (afterOptionalDot || accept(Token::Dot)) {
                operand = acceptWord() ? member : Operand::Unknown;
            } else {
                break;
            }
        }
        return operand;
    }

    Operand primary()
    {
        if (accept(Token::Name)) {
            return Operand::Reference;
        }
        return value() ? Operand::Value : Operand::Unknown;
    }

    bool value()
    {
        switch (m_cursor.token()) {
        case Token::Number:
        case Token::String:
        case Token::Constant: return accept(m_cursor.token());
        case Token::OpenParenthesis: return parenthesized();
        case Token::OpenBracket:
            return bracketed(Token::OpenBracket, Token::CloseBracket, [&] { return spreadOrValue(); });
        case Token::OpenBrace: return bracketed(Token::OpenBrace, Token::CloseBrace, [&] { return property(); });
        case Token::Backtick: return templateString();
        case Token::Function: return accept(Token::Function) && parameters() && block();
        case Token::New: return accept(Token::New) && accept(Token::Name) && arguments();
        default: return false;
        }
    }

    bool property()
    {
        if (at(Token::Ellipsis)) {
            return spreadOrValue();
        }
        if (accept(Token::Name)) {
            return at(Token::Comma) || at(Token::CloseBrace) || (accept(Token::Colon) && assignment());
        }
        // Giving `__proto__` twice is an error, however it is spelt.
        const Text key = m_cursor.text();
        if (findText(key, u"__proto__") != notFound || containsAny(key, u'\\')) {
            return false;
        }
        const bool named = accept(Token::String) || accept(Token::Number) || acceptWord() ||
                           (accept(Token::OpenBracket) && assignment() && accept(Token::CloseBracket));
        return named && accept(Token::Colon) && assignment();
    }

    bool templateString()
    {
        using enum TokenCursor::TemplatePart;
        TokenCursor::TemplatePart part = m_cursor.advanceOverTemplateText();
        while (part == BeforeExpression && expression() && at(Token::CloseBrace)) {
            part = m_cursor.advanceOverTemplateText();
        }
        return part == Last;
    }

    TokenCursor m_cursor;
    int m_depthLeft;
};

} // namespace

bool isExpression(Text code, int maxDepth)
{
    Recognizer recognizer(code, maxDepth);
    return recognizer.returnValue() && recognizer.endStatement() && recognizer.statementsUntil(Token::End);
}

bool isFunctionBody(Text code, int maxDepth) { return Recognizer(code, maxDepth).statementsUntil(Token::End); }

bool isParameterList(Text code, int maxDepth) { return Recognizer(code, maxDepth).parametersUntil(Token::End); }

bool isVariable(Text code, int maxDepth)
{
    Recognizer recognizer(code, maxDepth);
    return recognizer.variable() && recognizer.at(Token::End);
}

} // namespace vuescope::recognizer
