#include "parser/inspect/query/selector.h"

#include <QCoreApplication>

namespace vuescope {
namespace {

using Test = Selector::Test;
using Kind = Test::Kind;

class SelectorParser {
    Q_DECLARE_TR_FUNCTIONS(Selector)

public:
    explicit SelectorParser(Text text) : m_text(text) {}

    Selector parse()
    {
        Selector selector = parseList(false, 0);
        if (m_at < m_text.size()) {
            fail(tr("unexpected \"%1\"").arg(QChar(peek())));
        }
        return selector;
    }

private:
    static constexpr int deepestNesting = 32;

    [[noreturn]] void fail(const QString &message) const { throw SelectorError{static_cast<int>(m_at), message}; }
    char16_t peek() const { return unitAt(m_text, m_at); }
    void skipSpaces() { m_at = skipWhile(m_text, m_at, isSpace); }

    bool accept(char16_t unit)
    {
        const bool found = m_at < m_text.size() && peek() == unit;
        m_at += found ? 1 : 0;
        return found;
    }

    void expect(char16_t unit)
    {
        skipSpaces();
        if (!accept(unit)) {
            fail(tr("expected \"%1\"").arg(QChar(unit)));
        }
    }

    /// Reads while `belongs` holds. A backslash takes the next character whatever it is.
    template <typename Predicate> QString readWhile(Predicate belongs)
    {
        QString read;
        while (m_at < m_text.size() && ((m_at + 1 < m_text.size() && accept(u'\\')) || belongs(peek()))) {
            read += QChar(m_text[m_at++]);
        }
        return read;
    }

    QString readName()
    {
        QString name =
            readWhile([](char16_t c) { return isWordCharacter(c) || c == u'-' || (c > 0x7F && !isSpace(c)); });
        if (name.isEmpty()) {
            fail(tr("expected a name"));
        }
        return name;
    }

    Selector parseList(bool relative, int depth)
    {
        if (depth > deepestNesting) {
            fail(tr("the selector is nested too deeply"));
        }
        Selector selector;
        do {
            selector.alternatives.push_back(parseChain(relative, depth));
        } while (accept(u','));
        return selector;
    }

    Selector::Combinator readCombinator()
    {
        using enum Selector::Combinator;
        const Selector::Combinator combinator = accept(u'>')   ? Child
                                                : accept(u'+') ? NextSibling
                                                : accept(u'~') ? LaterSibling
                                                               : Descendant;
        skipSpaces();
        return combinator;
    }

    Selector::Chain parseChain(bool relative, int depth)
    {
        Selector::Chain chain;
        skipSpaces();
        do {
            const Selector::Combinator combinator =
                relative || !chain.empty() ? readCombinator() : Selector::Combinator::Descendant;
            chain.push_back({combinator, parseCompound(depth)});
            skipSpaces();
        } while (m_at < m_text.size() && peek() != u',' && peek() != u')');
        return chain;
    }

    std::vector<Test> parseCompound(int depth)
    {
        std::vector<Test> tests;
        const size_t start = m_at;
        if (!accept(u'*') && (isWordCharacter(peek()) || peek() > 0x7F)) {
            tests.push_back({.kind = Kind::Tag, .name = readName()});
        }
        while (true) {
            if (accept(u'.')) {
                tests.push_back({.kind = Kind::Attribute, .name = "class", .comparison = u'~', .value = readName()});
            } else if (accept(u'#')) {
                tests.push_back({.kind = Kind::Attribute, .name = "id", .comparison = u'=', .value = readName()});
            } else if (accept(u'[')) {
                tests.push_back(parseAttribute());
            } else if (accept(u':')) {
                tests.push_back(parsePseudoClass(depth));
            } else if (m_at == start) {
                fail(tr("expected a tag, \"*\", \".\", \"#\", \"[\" or \":\""));
            } else {
                return tests;
            }
        }
    }

    Test parseAttribute()
    {
        constexpr Text comparisons = u"~|^$*";
        Test test{.kind = Kind::Attribute};
        skipSpaces();
        int brackets = 0;
        test.name = readWhile([&](char16_t c) {
            brackets += c == u'[' ? 1 : c == u']' ? -1 : 0;
            const bool comparisonStarts = c == u'=' || (comparisons.contains(c) && unitAt(m_text, m_at + 1) == u'=');
            return brackets >= 0 && !isSpace(c) && !isQuote(c) && !comparisonStarts;
        });
        if (test.name.isEmpty()) {
            fail(tr("expected the name of an attribute"));
        }
        skipSpaces();
        if (peek() == u'=' || (comparisons.contains(peek()) && unitAt(m_text, m_at + 1) == u'=')) {
            test.comparison = peek();
            m_at += peek() == u'=' ? 1U : 2U;
            test.value = readValue();
        }
        expect(u']');
        return test;
    }

    QString readValue()
    {
        skipSpaces();
        const char16_t quote = peek();
        if (!isQuote(quote)) {
            QString value = readWhile([](char16_t c) { return c != u']' && !isSpace(c); });
            if (value.isEmpty()) {
                fail(tr("expected a value"));
            }
            return value;
        }
        ++m_at;
        QString value = readWhile([quote](char16_t c) { return c != quote; });
        expect(quote);
        return value;
    }

    Test parsePseudoClass(int depth)
    {
        constexpr std::pair<Text, Kind> kinds[] = {{u"not", Kind::Not},
                                                   {u"is", Kind::Is},
                                                   {u"has", Kind::Has},
                                                   {u"root", Kind::Root},
                                                   {u"empty", Kind::Empty},
                                                   {u"static", Kind::Static},
                                                   {u"first-child", Kind::NthChild},
                                                   {u"nth-child", Kind::NthChild},
                                                   {u"last-child", Kind::LastChild}};
        const size_t start = m_at - 1;
        const QString name = readName();
        const auto *const known = std::ranges::find(kinds, viewOf(name), &std::pair<Text, Kind>::first);
        if (known == std::end(kinds)) {
            m_at = start;
            fail(tr("unknown pseudo-class \":%1\"; for the attribute, write \"[:%1]\"").arg(name));
        }
        Test test{.kind = known->second, .position = 1};
        if (test.kind == Kind::Not || test.kind == Kind::Is || test.kind == Kind::Has) {
            expect(u'(');
            test.inner = parseList(test.kind == Kind::Has, depth + 1);
            expect(u')');
        } else if (name == u"nth-child") {
            expect(u'(');
            skipSpaces();
            test.position = readWhile(isDigit).toInt();
            if (test.position < 1) {
                fail(tr("expected a number from 1 up"));
            }
            expect(u')');
        }
        return test;
    }

    Text m_text;
    size_t m_at = 0;
};

} // namespace

std::expected<Selector, SelectorError> parseSelector(const QString &text)
{
    try {
        return SelectorParser(viewOf(text)).parse();
    } catch (const SelectorError &error) {
        return std::unexpected(error);
    }
}

} // namespace vuescope
