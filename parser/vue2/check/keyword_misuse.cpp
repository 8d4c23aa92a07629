#include "parser/vue2/check/keyword_misuse.h"

#include "parser/text/search.h"
#include "parser/text/word_table.h"

#include <string>
#include <vector>

namespace vuescope::vue2 {
namespace {

/// An expression without its string literals. The code inside `${…}` stays.
class CodeOnly {
public:
    explicit CodeOnly(Text expression) : m_expression(expression)
    {
        for (size_t at = 0; at < expression.size();) {
            const size_t afterLiteral = skipLiteral(at);
            if (afterLiteral == at) {
                m_code.push_back(expression[at]);
                m_origins.push_back(at);
            }
            at = std::max(afterLiteral, at + 1);
        }
    }

    /// The first word that `matches(code, start, end)`, as a view into the expression.
    template <typename Predicate> Text findWord(Predicate matches) const
    {
        const Text code = m_code;
        for (size_t start = 0, end = 0; start < code.size(); start = end + 1) {
            end = skipWhile(code, start, isWordCharacter);
            if (end > start && matches(code, start, end)) {
                return m_expression.substr(m_origins[start], m_origins[end - 1] + 1 - m_origins[start]);
            }
        }
        return {};
    }

private:
    size_t skipLiteral(size_t start)
    {
        constexpr Text openers = u"'\"`}";
        const char16_t opener = m_expression[start];
        const size_t kind = openers.find(opener);
        if (kind == notFound || start < m_failedUntil[kind]) {
            return start;
        }
        const char16_t closer = opener == u'}' ? u'`' : opener;
        size_t afterLastSubstitution = start;
        size_t at = start + 1;
        for (; at < m_expression.size() && m_expression[at] != closer; ++at) {
            if (m_expression[at] == u'\\') {
                ++at;
                if (at == m_expression.size() || isLineTerminator(m_expression[at])) {
                    break;
                }
            } else if (opener == u'`' && m_expression.substr(at).starts_with(u"${")) {
                afterLastSubstitution = at + 2;
            }
        }
        if (afterLastSubstitution > start) {
            return afterLastSubstitution;
        }
        if (unitAt(m_expression, at) == closer) {
            return at + 1;
        }
        m_failedUntil[kind] = at;
        return start;
    }

    Text m_expression;
    std::u16string m_code;
    std::vector<size_t> m_origins;
    /// For each opener, where a search for its end gave up. Any that starts before there would give up too.
    std::array<size_t, 4> m_failedUntil{};
};

} // namespace

Text findKeyword(Text expression)
{
    static constexpr auto keywords = [] {
        WordTable<uint8_t, 128> table;
        table.mark(
            1, u"arguments await break case catch class const continue debugger default delete do else export "
               u"extends finally for function if import let new return super switch throw try var while with yield");
        return table;
    }();
    return CodeOnly(expression).findWord([](Text code, size_t start, size_t end) {
        return keywords.find(code.substr(start, end - start)) != 0;
    });
}

Text findOperatorCall(Text handler)
{
    if (!containsAny(handler, u'(')) {
        return {};
    }
    bool isInstanceMethod = false;
    std::optional<size_t> afterLastClose;
    const Text found = CodeOnly(handler).findWord([&](Text code, size_t start, size_t end) {
        const Text word = code.substr(start, end - start);
        if (word != u"delete" && word != u"typeof" && word != u"void") {
            return false;
        }
        const size_t open = skipWhile(code, end, isSpace);
        isInstanceMethod = unitAt(code, start - 1) == u'$';
        afterLastClose = afterLastClose ? *afterLastClose : code.rfind(u')') + 1;
        return unitAt(code, open) == u'(' && open < *afterLastClose;
    });
    return isInstanceMethod ? Text() : found;
}

} // namespace vuescope::vue2
