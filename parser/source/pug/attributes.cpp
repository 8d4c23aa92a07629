#include "parser/js/parse.h"
#include "parser/js/token_stream.h"
#include "parser/source/pug/embedded_script.h"
#include "parser/source/pug/nesting.h"
#include "parser/text/search.h"

namespace vuescope::pug {
namespace {

bool isGap(char16_t unit) { return unit == u' ' || unit == u'\n' || unit == u'\t'; }

/// Pug's parser for expressions stops at ECMAScript 2019.
bool isTooNewForPug(const js::Node &node)
{
    return node.is(js::Kind::ChainExpression) || node.is(js::Kind::ImportExpression) ||
           ((node.is(js::Kind::LogicalExpression) || node.is(js::Kind::AssignmentExpression)) &&
            (node.text.starts_with(u"??") || node.text == u"||=" || node.text == u"&&="));
}

/// What Pug refuses in `code`, if anything.
std::optional<Text> faultIn(Text code, const js::Tree &tree)
{
    if (tree.error) {
        return tree.error->range.isEmpty() ? trimmed(code) : textIn(code, tree.error->range);
    }
    std::optional<Text> fault;
    // `<!--` and `-->` start line comments too.
    js::TokenStream tokens(code.contains(u"//") || code.contains(u"--") ? code : Text(), true);
    for (js::TokenStream::Item item = tokens.next(); item.token != js::Token::End && !fault; item = tokens.next()) {
        if (item.token == js::Token::Comment && !item.text.starts_with(u"/*")) {
            fault = item.text;
        }
    }
    js::forEachNode(*tree.root,
                    [&](const js::Node &node) { fault = isTooNewForPug(node) ? textIn(code, node.range) : fault; });
    return fault;
}

js::Tree parseExpression(Text code, Arena &arena)
{
    return js::parse(code, {.goal = js::Goal::Expression, .onlyJudges = true}, arena);
}

/// Nearly every value is one string without escapes, which needs no parser.
bool isPlainString(Text code)
{
    return code.size() > 1 && isQuote(code.front()) && code.back() == code.front() &&
           !containsAny(code.substr(1, code.size() - 2), code.front(), u'\\', u'\n');
}

bool isPlainNumber(Text code)
{
    const size_t start = code.starts_with(u'-') ? 1 : 0;
    const size_t point = skipWhile(code, start, isDigit);
    const size_t end = unitAt(code, point) == u'.' ? skipWhile(code, point + 1, isDigit) : point;
    return point > start && end == code.size() && (code[start] != u'0' || point == start + 1);
}

class AttributeReader {
public:
    AttributeReader(Text list, Tokens &tokens)
        : m_list(list), m_tokens(tokens), m_budget(std::ssize(list) * 16 + 10'000)
    {
    }

    void run()
    {
        while ((m_at = skipWhile(m_list, m_at, isGap)) < m_list.size()) {
            const Text name = readName();
            const int value = readValue();
            // Pug pastes the name of an attribute without a value into code of its own, between double quotes.
            if (value < 0 && (containsAny(name, u'"', u'\n') || name.ends_with(u'\\'))) {
                throw Refusal{Code::PugSyntax, name, name};
            }
            m_tokens.list.push_back({Token::Kind::Attribute, name, value});
            m_at = skipWhile(m_list, m_at, isGap);
            m_at += unitAt(m_list, m_at) == u',' ? 1U : 0U;
        }
    }

private:
    Text readName()
    {
        const char16_t quote = m_list[m_at];
        const size_t start = m_at + (isQuote(quote) ? 1 : 0);
        const size_t end = skipWhile(m_list, start, [quote](char16_t c) {
            return isQuote(quote) ? c != quote : !isGap(c) && c != u'!' && c != u'=' && c != u',';
        });
        m_at = std::min(end + (isQuote(quote) ? 1 : 0), m_list.size());
        return m_list.substr(start, end - start);
    }

    int readValue()
    {
        const size_t mark = skipWhile(m_list, m_at, isGap);
        const bool isEscaped = unitAt(m_list, mark) != u'!';
        const size_t equals = mark + (isEscaped ? 0 : 1);
        if (unitAt(m_list, equals) != u'=') {
            if (!isEscaped || (mark == m_at && mark < m_list.size() && m_list[mark] != u',')) {
                throw Refusal{Code::PugSyntax, m_list.substr(mark, 1), m_list.substr(mark, 1)};
            }
            return -1;
        }
        const size_t start = skipWhile(m_list, equals + 1, isGap);
        const size_t end = findEndOfValue(start);
        Value value{m_list.substr(m_at, start - m_at), trimmed(m_list.substr(start, end - start)), isEscaped};
        m_at = end;
        findParts(value);
        m_tokens.values.push_back(std::move(value));
        return static_cast<int>(m_tokens.values.size()) - 1;
    }

    /// A value goes on over a gap or a comma for as long as it is no whole expression, or an operator follows.
    size_t findEndOfValue(size_t start)
    {
        Nesting nesting;
        size_t index = start;
        while (index < m_list.size()) {
            if (!nesting.isOpen() && (isGap(m_list[index]) || m_list[index] == u',')) {
                const size_t next = skipWhile(m_list, index, isGap);
                const Text rest = m_list.substr(next);
                const bool mayEnd = rest.empty() || !isPunctuation(rest.front()) || rest.front() == u':' ||
                                    rest.front() == u',' || rest.starts_with(u"...");
                if (rest.empty() || (mayEnd && isExpression(m_list.substr(start, index - start)))) {
                    break;
                }
                index = next;
            }
            index = nesting.read(m_list, index);
        }
        return index;
    }

    bool isExpression(Text code)
    {
        if (isPlainString(code)) {
            return true;
        }
        m_budget -= std::ssize(code);
        if (m_budget < 0) {
            requireExpression(code, m_list);
            return true;
        }
        Arena arena;
        return !faultIn(code, parseExpression(code, arena));
    }

    void findParts(Value &value)
    {
        const Text code = value.code;
        if (isPlainString(code)) {
            value.parts.push_back({code.substr(1, code.size() - 2), code.front(), false});
        } else if (code != u"true" && code != u"false" && !isPlainNumber(code)) {
            requireExpression(code, value.sign);
            Arena arena;
            ptrdiff_t budget = std::ssize(code) * 8;
            js::JoinedString joined = js::Constants({}).partsOf(parseExpression(code, arena).root->firstChild, budget);
            if (joined.unknown != nullptr) {
                noteProgram(m_tokens, code);
            }
            value.parts = std::move(joined.parts);
        }
    }

    Text m_list;
    Tokens &m_tokens;
    size_t m_at = 0;
    /// Each gap in a broken value has all before it parsed again.
    ptrdiff_t m_budget;
};

} // namespace

void requireExpression(Text code, Text owner)
{
    Arena arena;
    if (const std::optional<Text> fault = faultIn(code, parseExpression(code, arena))) {
        throw Refusal{Code::PugExpression, fault->empty() ? owner : *fault, code};
    }
}

void readAttributes(Text list, Tokens &tokens) { AttributeReader(list, tokens).run(); }

} // namespace vuescope::pug
