#include "parser/inspect/indenter.h"

#include "parser/js/token_stream.h"
#include "parser/text/range.h"

#include <algorithm>

namespace vuescope {
namespace {

using js::Token;

struct Lexeme {
    Token token = Token::End;
    js::Word word = js::Word::None;
    /// For an opening bracket, the length of its group. For a `?`, the length from it to the end of its item.
    /// What never ends, in code that is still being generated, is taken to be a line long.
    uint8_t reach = 0;
    int start = 0;
    int end = 0;
};

constexpr int lineWidth = 64;
constexpr int tooWide = lineWidth + 1;
constexpr int shortestToBreak = 24;
constexpr int deepestCodeIndent = 40;

bool opensGroup(Token token)
{
    return token == Token::OpenParenthesis || token == Token::OpenBracket || token == Token::OpenBrace;
}
bool closesGroup(Token token)
{
    return token == Token::CloseParenthesis || token == Token::CloseBracket || token == Token::CloseBrace;
}
bool endsItem(Token token) { return token == Token::Comma || token == Token::Semicolon; }

std::vector<Lexeme> lexemesOf(Text code)
{
    std::vector<Lexeme> lexemes;
    lexemes.reserve(code.size() / 2);
    std::vector<size_t> unfinished;
    js::TokenStream tokens(code);
    for (auto item = tokens.next(); item.token != Token::End; item = tokens.next()) {
        const auto start = static_cast<int>(item.text.data() - code.data());
        const auto finishLast = [&] {
            Lexeme &opening = lexemes[unfinished.back()];
            opening.reach = static_cast<uint8_t>(std::min(start - opening.start, tooWide));
            unfinished.pop_back();
        };
        if (opensGroup(item.token) || item.token == Token::Question) {
            unfinished.push_back(lexemes.size());
        } else if (closesGroup(item.token) || endsItem(item.token)) {
            while (!unfinished.empty() && lexemes[unfinished.back()].token == Token::Question) {
                finishLast();
            }
            if (closesGroup(item.token) && !unfinished.empty()) {
                finishLast();
            }
        }
        lexemes.emplace_back(item.token, item.word, lineWidth, start, start + lengthOf(item.text));
    }
    return lexemes;
}

class Indenter {
public:
    Indenter(Text code, TextBuilder &out) : m_code(code), m_out(out), m_lineStart(out.size()) {}

    OffsetMap run()
    {
        const std::vector<Lexeme> lexemes = lexemesOf(m_code);
        m_places.reserve(lexemes.size() / 2);
        for (const Lexeme &lexeme : lexemes) {
            if (lexeme.start > m_pending.end) {
                const Text space = textIn(m_code, CodeRange{m_pending.end, lexeme.start});
                askFor(std::ranges::any_of(space, isLineTerminator) ? Gap::Break : Gap::Space);
            }
            place(lexeme);
            m_previous = lexeme;
        }
        copyPending();
        return std::move(m_places);
    }

private:
    /// What is to stand before the next token. The widest that is asked for wins.
    enum class Gap : uint8_t { None, Space, Break };

    struct Group {
        /// Whether each item goes on a line of its own. The items of a call never do: its last one opens up.
        bool isBroken = false;
        int indent = 0;
        int openQuestions = 0;
        bool isConditionBroken = false;
    };

    void askFor(Gap gap) { m_gap = std::max(m_gap, gap); }

    bool followsOperand() const
    {
        return m_previous.token == Token::CloseParenthesis || m_previous.token == Token::CloseBracket ||
               (m_previous.token == Token::Name && m_previous.word != js::Word::Return);
    }

    /// Whether the group or condition that starts here fits on its line.
    bool fits(const Lexeme &opening) const
    {
        // Indentation is not counted in full, or deep code would break at every bracket.
        constexpr int mostCountedIndent = 8;
        const int used = m_gap == Gap::Break ? 0 : position() - static_cast<int>(m_lineStart);
        const int length = opening.reach;
        return length <= shortestToBreak || used + std::min(m_lineIndent, mostCountedIndent) + length <= lineWidth;
    }

    void place(const Lexeme &lexeme)
    {
        if (opensGroup(lexeme.token)) {
            openGroup(lexeme);
        } else if (closesGroup(lexeme.token) && m_groups.size() > 1) {
            closeGroup(lexeme);
        } else if (lexeme.token == Token::Question ||
                   (lexeme.token == Token::Colon && m_groups.back().openQuestions > 0)) {
            placeInCondition(lexeme);
        } else {
            placeInItem(lexeme);
        }
    }

    void openGroup(const Lexeme &bracket)
    {
        const bool isSubscript = bracket.token == Token::OpenBracket && followsOperand();
        const bool isBroken = bracket.token != Token::OpenParenthesis && !isSubscript && !fits(bracket);
        if (bracket.token == Token::OpenBrace && m_previous.token == Token::CloseParenthesis) {
            askFor(Gap::Space);
        }
        write(bracket, m_groups.back().indent);
        m_groups.push_back({isBroken, m_lineIndent + 1});
        askFor(isBroken ? Gap::Break : Gap::None);
    }

    void closeGroup(const Lexeme &bracket)
    {
        const Group closed = m_groups.back();
        m_groups.pop_back();
        askFor(closed.isBroken ? Gap::Break : Gap::None);
        write(bracket, closed.indent - 1);
    }

    void placeInCondition(const Lexeme &mark)
    {
        Group &group = m_groups.back();
        if (mark.token == Token::Question) {
            ++group.openQuestions;
            group.isConditionBroken = !fits(mark) || group.isConditionBroken;
        } else {
            --group.openQuestions;
        }
        askFor(group.isConditionBroken ? Gap::Break : Gap::Space);
        write(mark, group.indent + 1);
        askFor(Gap::Space);
    }

    void placeInItem(const Lexeme &lexeme)
    {
        Group &group = m_groups.back();
        write(lexeme, group.indent);
        if (endsItem(lexeme.token)) {
            group.isConditionBroken = false;
            askFor(group.isBroken ? Gap::Break : Gap::Space);
        } else if (lexeme.token == Token::Colon) {
            askFor(Gap::Space);
        }
    }

    int position() const { return static_cast<int>(m_out.size()) + m_pending.length(); }

    void copyPending()
    {
        m_places.addCopy(m_pending.length(), static_cast<int>(m_out.size()));
        m_out << textIn(m_code, m_pending);
        m_pending.start = m_pending.end;
    }

    [[gnu::always_inline]] void write(const Lexeme &lexeme, int indent)
    {
        if (m_gap != Gap::None) {
            writeGapBefore(lexeme, indent);
        }
        m_pending.end = lexeme.end;
    }

    void writeGapBefore(const Lexeme &lexeme, int indent)
    {
        copyPending();
        // The code's own white space is dropped, and stays with the token before it.
        m_places.addInsertion(lexeme.start - m_pending.end, {position(), position()});
        if (m_gap == Gap::Break) {
            static const std::u16string blanks(size_t{deepestCodeIndent} * 2, u' ');
            m_lineIndent = std::min(indent, deepestCodeIndent);
            m_out << u'\n' << Text(blanks).substr(0, static_cast<size_t>(m_lineIndent) * 2);
            m_lineStart = m_out.size();
        } else {
            m_out << u' ';
        }
        m_gap = Gap::None;
        m_pending.start = lexeme.start;
    }

    Text m_code;
    TextBuilder &m_out;
    /// Tokens with nothing between them are copied together.
    CodeRange m_pending;
    OffsetMap m_places;
    std::vector<Group> m_groups{Group()};
    Gap m_gap = Gap::None;
    size_t m_lineStart;
    int m_lineIndent = 0;
    Lexeme m_previous;
};

} // namespace

OffsetMap appendIndented(Text code, TextBuilder &out) { return Indenter(code, out).run(); }

} // namespace vuescope
