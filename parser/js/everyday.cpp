#include "parser/js/everyday.h"

#include "parser/js/lexer.h"
#include "parser/text/search.h"

#include <QVarLengthArray>

namespace vuescope::js {
namespace {

/// Each function reads one construct and the space after it. Whatever it is unsure of, it refuses.
class Recogniser {
public:
    Recogniser(Text code, int maxDepth, Text allowedWith = {})
        : m_at(code.data()), m_end(endOf(code)), m_depthLeft(maxDepth), m_allowedWith(allowedWith)
    {
    }

    bool wholeExpression() { return skip(0) && !isAfterLineBreak() && expression() != Refused && m_at == m_end; }

    bool program(bool isModule)
    {
        m_functionDepth = isModule ? 0 : 1;
        skip(0);
        while (m_at < m_end) {
            const bool isRead = isModule && eatWord(u"import") ? importRest()
                                : isModule && eatWord(u"export")
                                    ? eatWord(u"function") && declare(m_lexical) && functionRest()
                                    : statementOrDeclaration();
            if (!isRead) {
                return false;
            }
        }
        // Scopes are not told apart, so a name may be declared only once, and `var` not beside `const`.
        std::ranges::sort(m_lexical);
        return std::ranges::adjacent_find(m_lexical) == m_lexical.end() && (m_lexical.empty() || !m_hasVar);
    }

private:
    /// A target can be assigned to.
    enum Shape : uint8_t { Refused, Value, Target };
    using Names = QVarLengthArray<Text, 16>;

    static Shape valueIf(bool isRead) { return isRead ? Value : Refused; }
    static bool isNamePart(char16_t c) { return isWordCharacter(c) || c == u'$'; }
    char16_t peek(ptrdiff_t ahead = 0) const { return m_end - m_at > ahead ? m_at[ahead] : u'\0'; }
    Text rest() const { return textBetween(m_at, m_end); }

    /// Always true.
    [[gnu::always_inline]] bool skip(size_t length)
    {
        m_at += length;
        m_at += peek() == u' ' ? 1 : 0;
        if (peek() <= u' ' || peek() == u'/') {
            skipSpaceAndComments();
        }
        return true;
    }

    [[gnu::noinline]] void skipSpaceAndComments()
    {
        bool breaksLine = false;
        for (;;) {
            while (peek() == u'\n') {
                breaksLine = true;
                m_at = findFirst(m_at + 1, m_end, [](auto lanes) { return !lanes.anyOf(u' '); });
            }
            const char16_t *const star = peek() == u'/' && peek(1) == u'*'
                                             ? findAny(m_at + 2, m_end, u'*', u'\n', u'\r', u'\u2028', u'\u2029')
                                             : m_end;
            if (textBetween(star, m_end).starts_with(u"*/")) {
                m_at = star + 2;
            } else if (peek() == u' ' || peek() == u'\t') {
                ++m_at;
            } else {
                break;
            }
        }
        m_lineStart = breaksLine ? m_at : m_lineStart;
    }

    bool isAfterLineBreak() const { return m_at == m_lineStart; }
    /// Most operands are followed by one of these.
    [[gnu::always_inline]] bool endsOperand() const
    {
        static constexpr AsciiSet ends = asciiSet([](char16_t c) { return u",)]}:;"sv.contains(c); });
        return peek() < ends.size() && ends[peek()];
    }

    [[gnu::always_inline]] bool eat(char16_t unit) { return peek() == unit && skip(1); }
    [[gnu::always_inline]] bool eat(Text mark)
    {
        return peek() == mark.front() && hasPrefix(rest(), mark) && skip(mark.size());
    }
    [[gnu::always_inline]] bool eatWord(Text word) { return !isNamePart(peek(std::ssize(word))) && eat(word); }

    /// Empty if none is here.
    [[gnu::always_inline]] Text word()
    {
        const char16_t *const end = findFirst(m_at, m_end, [](auto lanes) { return !isAsciiNamePart(lanes); });
        const Text name = isDigit(peek()) ? Text() : textBetween(m_at, end);
        if (!name.empty()) {
            skip(name.size());
        }
        return name;
    }

    static Word meaningOf(Text name) { return name.front() == u'_' ? Word::None : wordSpelt(name); }
    static bool isVariable(Text name)
    {
        return !name.empty() && (meaningOf(name) == Word::None || meaningOf(name) > Word::Eval);
    }

    /// The items up to `close`, which may follow a comma.
    template <typename Item> [[gnu::always_inline]] bool list(char16_t close, Item item)
    {
        while (!eat(close)) {
            if (!item() || (peek() != close && !eat(u','))) {
                return false;
            }
        }
        return true;
    }

    bool string()
    {
        const char16_t quote = peek();
        for (const char16_t *at = m_at + 1; (at = findAny(at, m_end, quote, u'\\', u'\n', u'\r')) < m_end; at += 2) {

            if (*at == quote) {
                return skip(static_cast<size_t>(at + 1 - m_at));
            }
            const Text escape = textBetween(at + 1, m_end).substr(0, 5);
            const bool isUnit =
                escape.size() == 5 && escape.front() == u'u' && std::ranges::all_of(escape.substr(1), isHexDigit);
            if (*at != u'\\' || (!isUnit && !u"\"'\\/nrt"sv.contains(unitAt(escape, 0)))) {
                break;
            }
        }
        return false;
    }

    [[gnu::noinline]] bool templateLiteral()
    {
        for (++m_at; (m_at = findAny(m_at, m_end, u'`', u'\\', u'$')) < m_end && *m_at == u'$'; ++m_at) {
            if (eat(u"${") && (expression() == Refused || peek() != u'}')) {
                return false;
            }
        }
        return eat(u'`');
    }

    bool number()
    {
        size_t end = peek() == u'0' ? 1 : skipWhile(rest(), 0, isDigit);
        end = unitAt(rest(), end) == u'.' ? skipWhile(rest(), end + 1, isDigit) : end;
        return !isNamePart(unitAt(rest(), end)) && skip(end);
    }

    bool item() { return (eat(u"..."), assignment() != Refused); }

    bool property()
    {
        const char16_t *const start = m_at;
        if (peek() == u'.') {
            return eat(u"...") && assignment() != Refused;
        }
        const Text name = word();
        if (!name.empty() && peek() != u':') {
            return isVariable(name);
        }
        if (!name.empty()) {
            return !name.starts_with(u"__") && skip(1) && assignment() != Refused;
        }
        const bool hasKey = (eat(u'[')         ? assignment() != Refused && eat(u']')
                             : isDigit(peek()) ? number()
                                               : isQuote(peek()) && string());
        // Two of `__proto__` are an error, however they are spelt.
        const bool mayBeProto = hasKey && isQuote(*start) && (start[1] == u'_' || start[1] == u'\\');
        return hasKey && !mayBeProto && eat(u':') && assignment() != Refused;
    }

    bool declare(Names &names)
    {
        const Text name = word();
        names << name;
        return isVariable(name) && (&names != &m_lexical || !m_parameters.contains(name));
    }

    /// A name, or one level of destructuring.
    bool pattern(Names &names)
    {
        if (eat(u'[')) {
            return list(u']', [&] { return declare(names); });
        }
        return !eat(u'{') ? declare(names) : list(u'}', [&] {
            const char16_t *const start = m_at;
            m_at = !word().empty() && eat(u':') ? m_at : start;
            return declare(names);
        });
    }

    /// After the `(`. They are added to those in scope.
    bool parameters()
    {
        const qsizetype outer = m_parameters.size();
        bool isSound = list(
            u')', [this] { return eat(u"...") ? declare(m_parameters) && peek() == u')' : pattern(m_parameters); });
        constexpr qsizetype mostToCompare = 20;
        for (qsizetype index = outer; isSound && index < m_parameters.size(); ++index) {
            isSound = index - outer < mostToCompare && m_parameters.indexOf(m_parameters[index], index + 1) < 0;
        }
        return isSound;
    }

    bool functionBody()
    {
        ++m_functionDepth;
        const bool isRead = block();
        --m_functionDepth;
        return isRead;
    }

    bool functionRest()
    {
        const qsizetype outer = m_parameters.size();
        const bool isRead = eat(u'(') && parameters() && functionBody();
        m_parameters.resize(outer);
        return isRead;
    }

    /// Nothing, with nothing read, if no arrow function starts here.
    [[gnu::noinline]] std::optional<bool> arrow()
    {
        const char16_t *const start = m_at;
        const qsizetype outer = m_parameters.size();
        const bool isOne = (eat(u'(') ? parameters() : declare(m_parameters)) && !isAfterLineBreak() && eat(u"=>");
        m_at = isOne ? m_at : start;
        const std::optional<bool> isRead =
            !isOne ? std::nullopt : std::optional(peek() == u'{' ? functionBody() : assignment() != Refused);
        m_parameters.resize(outer);
        return isRead;
    }

    [[gnu::always_inline]] Shape named()
    {
        const Text name = word();
        const Word meaning = name.empty() ? Word::Break : meaningOf(name);
        switch (meaning) {
        case Word::This:
        case Word::True:
        case Word::False:
        case Word::Null:
        case Word::Arguments: return Value;
        case Word::Function: return valueIf(functionRest());
        case Word::New: return valueIf(isVariable(word()) && peek() == u'(');
        default: return meaning == Word::None || meaning > Word::Eval ? Target : Refused;
        }
    }

    [[gnu::always_inline]] Shape primary()
    {
        switch (peek()) {
        case u'"':
        case u'\'': return valueIf(string());
        case u'`': return valueIf(templateLiteral());
        case u'[': return valueIf(skip(1) && list(u']', [this] { return item(); }));
        case u'{': return valueIf(skip(1) && list(u'}', [this] { return property(); }));
        case u'(': {
            const Shape inner = (skip(1), expression());
            return eat(u')') ? inner : Refused;
        }
        default: return isDigit(peek()) ? valueIf(number()) : named();
        }
    }

    [[gnu::always_inline]] Shape chain()
    {
        Shape shape = primary();
        for (Shape member = Target; shape != Refused;) {
            if (endsOperand()) {
                return shape;
            }
            if (eat(u'(')) {
                shape = valueIf(list(u')', [this] { return item(); }));
            } else if (eat(u'[')) {
                shape = expression() != Refused && eat(u']') ? member : Refused;
            } else if (eat(u'.')) {
                shape = word().empty() ? Refused : member;
            } else if (eat(u"?.")) {
                member = Value;
                shape = valueIf(peek() == u'(' || peek() == u'[' || !word().empty());
            } else {
                break;
            }
        }
        return shape == Target && !isAfterLineBreak() && (eat(u"++") || eat(u"--")) ? Value : shape;
    }

    bool eatSign() { return (peek() == u'-' || peek() == u'+') && peek(1) != peek() && peek(1) != u'=' && skip(1); }

    [[gnu::always_inline]] Shape unary()
    {
        static constexpr AsciiSet starts = asciiSet([](char16_t c) { return u"!+-tv"sv.contains(c); });
        bool hasOperator = false;
        while (peek() < starts.size() && starts[peek()] &&
               (eat(u'!') || eatSign() || eatWord(u"typeof") || eatWord(u"void"))) {
            hasOperator = true;
        }
        const Shape shape = chain();
        return hasOperator ? std::min(shape, Value) : shape;
    }

    /// Other than a logical one.
    bool eatBinaryOperator()
    {
        switch (peek()) {
        case u'=':
        case u'!': return peek(1) == u'=' && skip(peek(2) == u'=' ? 3 : 2);
        case u'<':
        case u'>': return peek(1) != u'!' && skip(peek(1) == u'=' ? 2 : 1);
        case u'*':
        case u'/':
        case u'%': return peek(1) != u'=' && skip(1);
        default: return eatSign() || eatWord(u"in");
        }
    }

    /// After the first operand.
    Shape operations(Shape shape)
    {
        // `??` does not mix with the other two.
        for (bool hasNullish = false, hasLogical = false; shape != Refused && !endsOperand();) {
            if (eat(u"&&") || eat(u"||")) {
                hasLogical = true;
            } else if (eat(u"??")) {
                hasNullish = true;
            } else if (!eatBinaryOperator()) {
                break;
            }
            shape = valueIf(unary() != Refused && !(hasNullish && hasLogical));
        }
        return shape;
    }

    /// `first` is the operand at `start`.
    [[gnu::noinline]] Shape assignmentRest(const char16_t *start, Shape first)
    {
        const Shape shape = operations(first);
        if (shape == Refused) {
            return shape;
        }
        if (peek() == u'=' && peek(1) == u'>') {
            m_at = start;
            return valueIf(isNamePart(peek()) && arrow().value_or(false));
        }
        if (eat(u'?')) {
            return valueIf(assignment() != Refused && eat(u':') && assignment() != Refused);
        }
        return eat(u'=') || eat(u"+=") || eat(u"-=") ? valueIf(shape == Target && assignment() != Refused) : shape;
    }

    Shape assignment()
    {
        const char16_t *const start = m_at;
        if (--m_depthLeft <= 0) {
            return Refused;
        }
        const std::optional<bool> isArrow = peek() == u'(' ? arrow() : std::nullopt;
        Shape shape = isArrow ? valueIf(*isArrow) : unary();
        shape = isArrow || shape == Refused || endsOperand() ? shape : assignmentRest(start, shape);
        ++m_depthLeft;
        return shape;
    }

    Shape expression()
    {
        Shape shape = assignment();
        while (shape != Refused && eat(u',')) {
            shape = valueIf(assignment() != Refused);
        }
        return shape;
    }

    /// Without a semicolon, only a word may start the next line: anything else might go on with this one.
    bool endStatement()
    {
        return eat(u';') || peek() == u'}' || m_at == m_end ||
               (isAfterLineBreak() && isNamePart(peek()) && !isDigit(peek()));
    }

    bool block()
    {
        bool isRead = --m_depthLeft > 0 && eat(u'{');
        while (isRead && !eat(u'}')) {
            isRead = statementOrDeclaration();
        }
        ++m_depthLeft;
        return isRead;
    }

    bool declarators(Names &names)
    {
        do {
            if (!pattern(names) || !eat(u'=') || assignment() == Refused) {
                return false;
            }
        } while (eat(u','));
        return endStatement();
    }

    bool statementOrDeclaration()
    {
        if (Names variables; eatWord(u"var")) {
            m_hasVar = true;
            return declarators(variables);
        }
        if (eatWord(u"if")) {
            return conditionRest();
        }
        return eatWord(u"const") ? declarators(m_lexical) : statement();
    }

    bool conditionRest()
    {
        while (eat(u'(') && expression() != Refused && eat(u')') && statement()) {
            if (!eatWord(u"else")) {
                return true;
            }
            if (!eatWord(u"if")) {
                return statement();
            }
        }
        return false;
    }

    bool statement()
    {
        if (peek() == u'{' || (!m_allowedWith.empty() && eat(m_allowedWith))) {
            return block();
        }
        if (eatWord(u"return")) {
            return m_functionDepth > 0 && !isAfterLineBreak() &&
                   (endStatement() || (expression() != Refused && endStatement()));
        }
        // A string may be a directive, and `function` starts a declaration.
        return eat(u';') || (!isQuote(peek()) && !eatWord(u"function") && expression() != Refused && endStatement());
    }

    bool importRest()
    {
        const auto specifier = [this] { return !word().empty() && eatWord(u"as") && declare(m_lexical); };
        return eat(u'{') && list(u'}', specifier) && eatWord(u"from") && isQuote(peek()) && string() && endStatement();
    }

    const char16_t *m_at;
    const char16_t *m_end;
    int m_depthLeft;
    Text m_allowedWith;
    int m_functionDepth = 1;
    /// The last token that was the first of its line.
    const char16_t *m_lineStart = nullptr;
    bool m_hasVar = false;
    /// Those in scope.
    Names m_parameters;
    Names m_lexical;
};

} // namespace

bool isEverydayExpression(Text code)
{
    constexpr int deepest = 50;
    return Recogniser(code, deepest).wholeExpression();
}

bool isEverydayProgram(Text code, Goal goal, int maxDepth, Text allowedWith)
{
    return Recogniser(code, maxDepth, goal == Goal::Module ? Text() : allowedWith).program(goal == Goal::Module);
}

} // namespace vuescope::js
