#include "parser/js/lexer.h"
#include "parser/text/search.h"
#include "parser/vue3/script/script.h"
#include "parser/vue3/tree/tags.h"

namespace vuescope::vue3 {
namespace {

/// Operands and operators take turns, so a stack of open brackets is all the state that there is. Each method returns
/// false for what it is not sure of.
class PlainReader {
public:
    explicit PlainReader(Text code) : m_start(code.data()), m_at(m_start), m_end(endOf(code)) {}

    bool read(Arena &arena, Script &script)
    {
        do {
            if (!readOperand() || !readSuffixes()) {
                return false;
            }
        } while (m_at < m_end && readJoint());
        // Whether code that names only globals is constant depends on its tree.
        if (!m_isWhole || (m_nameCount > 0 && !m_hasFreeName) || m_last == Last::Group || isAmbiguous()) {
            return false;
        }
        auto *const kept = arena.allocate<NameUse>(m_nameCount);
        std::copy_n(m_names.begin(), m_nameCount, kept);
        script = {isReference() ? Script::Shape::Member : Script::Shape::Other, !m_hasFreeName, {kept, m_nameCount}};
        return true;
    }

private:
    enum class Open : uint8_t { None, Group, Call, Index, Array, Object, Key, Condition, Template };
    enum class Last : uint8_t { Value, Reference, Group };
    enum Seen : uint8_t { Nothing = 0, Nullish = 1, Logical = 2, Less = 4, Greater = 8, Optional = 16 };

    /// `??` must not meet `&&` or `||`, and TypeScript may read `<` and `>` as brackets.
    bool isAmbiguous() const
    {
        return (m_seen & (Nullish | Logical)) == (Nullish | Logical) || (m_seen & (Less | Greater)) == (Less | Greater);
    }
    bool isReference() const { return m_last == Last::Reference && !m_hasOperator; }
    Open innermost() const { return m_open[m_depth]; }
    char16_t peek(ptrdiff_t ahead = 0) const { return m_end - m_at > ahead ? m_at[ahead] : u'\0'; }

    [[gnu::always_inline]] char16_t next()
    {
        m_at += peek() == u' ' ? 1 : 0;
        if (peek() <= u' ' && m_at < m_end) [[unlikely]] {
            m_at = findFirst(m_at, m_end, [](auto lanes) { return !lanes.anyOf(u' ', u'\n', u'\t', u'\r'); });
        }
        return peek();
    }

    bool skip(char16_t unit)
    {
        const bool found = peek() == unit;
        m_at += found ? 1 : 0;
        return found;
    }

    bool open(Open bracket)
    {
        m_open[++m_depth] = bracket;
        return m_depth + 1 < m_open.size();
    }

    bool close(Last result)
    {
        --m_depth;
        m_last = result;
        return true;
    }

    [[gnu::always_inline]] Text takeWord()
    {
        const char16_t *const first = m_at;
        m_at = findFirst(m_at, m_end, [](auto lanes) { return !isAsciiNamePart(lanes); });
        return textBetween(first, m_at);
    }

    bool note(Text name, bool isFree, bool isShorthand = false)
    {
        m_names[m_nameCount++] = {static_cast<int>(name.data() - m_start), lengthOf(name), 0, isFree, isShorthand};
        m_hasFreeName = m_hasFreeName || isFree;
        m_last = Last::Reference;
        return m_nameCount < m_names.size() && !name.empty() && !isDigit(name.front()) && !hasPrefix(name, u"_f"sv);
    }

    bool readName(Text name, bool isShorthand)
    {
        const js::Word word = js::wordSpelt(name);
        if (word == js::Word::None || word >= js::Word::Abstract) [[likely]] {
            return note(name, !isAllowedGlobal(name) && !isSameWord(name, u"require"), isShorthand);
        }
        m_last = Last::Value;
        return !isShorthand && (word == js::Word::True || word == js::Word::False || word == js::Word::Null);
    }

    bool readNumber()
    {
        const Text whole = takeWord();
        m_last = Last::Value;
        return std::ranges::all_of(whole, isDigit) && (whole.size() == 1 || whole.front() != u'0') &&
               (!skip(u'.') || std::ranges::all_of(takeWord(), isDigit));
    }

    bool readString(char16_t quote)
    {
        m_at = findAny(m_at + 1, m_end, quote, u'\\', u'\n', u'\r');
        m_last = Last::Value;
        return skip(quote);
    }

    /// Up to the closing backtick, or into the next `${`.
    bool readTemplateText()
    {
        m_at = findAny(m_at, m_end, u'`', u'\\', u'$');
        m_last = Last::Value;
        m_wantsOperand = peek() == u'$';
        return skip(u'`') || (skip(u'$') && skip(u'{') && open(Open::Template));
    }

    /// Up to a property's value. A shorthand is its own value, and the object may end here too.
    bool readKey()
    {
        const char16_t first = next();
        m_wantsOperand = first != u'}';
        if (!m_wantsOperand || skip(u'[')) {
            return !m_wantsOperand || open(Open::Key);
        }
        if (first == u'.') {
            return skip(u'.') && skip(u'.') && skip(u'.');
        }
        // Two keys named `__proto__` are an error.
        if (isQuote(first)) {
            return peek(1) != u'_' && readString(first) && next() != 0 && skip(u':');
        }
        const Text key = takeWord();
        if (key.empty() || first == u'_' || isDigit(first)) {
            return false;
        }
        const char16_t after = next();
        m_wantsOperand = skip(u':');
        return m_wantsOperand || ((after == u',' || after == u'}') && readName(key, true));
    }

    bool readPrefix(char16_t first)
    {
        ++m_at;
        switch (first) {
        case u'(': return open(Open::Group);
        case u'[': m_wantsOperand = next() != u']'; return open(Open::Array);
        case u'{': return open(Open::Object) && readKey();
        case u'`': return readTemplateText();
        case u'!':
        case u'-': m_hasOperator = m_hasOperator || m_depth == 0; return first == u'!' || peek() != u'-';
        default: return false;
        }
    }

    bool readOperand()
    {
        while (m_wantsOperand) {
            const char16_t first = next();
            if (isAsciiNamePart(Lane{first}) != 0) {
                m_wantsOperand = false;
                return isDigit(first) ? readNumber() : readName(takeWord(), false);
            }
            if (isQuote(first)) {
                m_wantsOperand = false;
                return readString(first);
            }
            if (m_at == m_end || !readPrefix(first)) {
                return false;
            }
        }
        return true;
    }

    bool readCloser(char16_t closer)
    {
        ++m_at;
        switch (innermost()) {
        case Open::Group: return closer == u')' && close(m_depth == 1 && !m_hasOperator ? Last::Group : Last::Value);
        case Open::Call: return closer == u')' && close(Last::Value);
        case Open::Index: return closer == u']' && close(Last::Reference);
        case Open::Array: return closer == u']' && close(Last::Value);
        case Open::Object: return closer == u'}' && close(Last::Value);
        case Open::Key:
            m_wantsOperand = true;
            return closer == u']' && close(Last::Value) && next() != 0 && skip(u':') && readOperand();
        case Open::Template: return closer == u'}' && close(Last::Value) && readTemplateText() && readOperand();
        default: return false;
        }
    }

    /// Members, calls and closing brackets.
    bool readSuffixes()
    {
        for (bool isSound = true; isSound;) {
            const char16_t first = next();
            if (first == u'.' || (first == u'?' && peek(1) == u'.')) {
                m_seen |= first == u'?' ? Optional : Nothing;
                m_at += first == u'?' ? 2 : 1;
                isSound = note(takeWord(), false);
            } else if (first == u'(' || first == u'[') {
                ++m_at;
                m_wantsOperand = first == u'[' || next() != u')';
                isSound = open(first == u'(' ? Open::Call : Open::Index) && readOperand();
            } else if (first == u')' || first == u']' || first == u'}') {
                isSound = readCloser(first);
            } else {
                m_isWhole = m_at == m_end && m_depth == 0;
                return true;
            }
        }
        return false;
    }

    /// What stands between two operands.
    bool readJoint()
    {
        const char16_t first = *m_at++;
        const bool mayAssign = m_depth == 0 && isReference() && (m_seen & Optional) == 0;
        m_hasOperator = m_hasOperator || m_depth == 0;
        m_wantsOperand = true;
        switch (first) {
        case u',':
            m_wantsOperand = innermost() != Open::Array || next() != u']';
            return innermost() == Open::Object ? readKey() : innermost() == Open::Array || innermost() == Open::Call;
        case u'?': m_seen |= peek() == u'?' ? Nullish : Nothing; return skip(u'?') || open(Open::Condition);
        case u':': return innermost() == Open::Condition && close(Last::Value);
        case u'&':
        case u'|': m_seen |= Logical; return skip(first);
        case u'=':
        case u'!': return skip(u'=') ? (skip(u'='), true) : first == u'=' && mayAssign;
        case u'<':
        case u'>':
            m_seen |= first == u'<' ? Less : Greater;
            skip(u'=');
            return true;
        case u'+':
        case u'-': return peek() != first;
        default: return first == u'*' || first == u'/' || first == u'%';
        }
    }

    const char16_t *m_start;
    const char16_t *m_at;
    const char16_t *m_end;
    std::array<NameUse, 32> m_names; // NOLINT(*-member-init): only the first m_nameCount are read.
    size_t m_nameCount = 0;
    std::array<Open, 16> m_open{};
    size_t m_depth = 0;
    Last m_last = Last::Value;
    unsigned m_seen = 0;
    bool m_wantsOperand = true;
    /// Outside all brackets.
    bool m_hasOperator = false;
    bool m_hasFreeName = false;
    bool m_isWhole = false;
};

} // namespace

bool readPlainCode(Text code, Arena &arena, Script &script) { return PlainReader(code).read(arena, script); }

} // namespace vuescope::vue3
