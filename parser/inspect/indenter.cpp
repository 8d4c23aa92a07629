#include "parser/inspect/indenter.h"

#include "parser/js/token_stream.h"

#include <algorithm>

namespace vuescope {
namespace {

using js::Token;
using Lexeme = js::TokenStream::Item;

constexpr int lineWidth = 64;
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
    lexemes.reserve(code.size() / 3);
    js::TokenStream tokens(code);
    for (Lexeme lexeme = tokens.next(); lexeme.token != Token::End; lexeme = tokens.next()) {
        lexemes.push_back(lexeme);
    }
    return lexemes;
}

/// The length of each bracketed group, and from each `?` to the end of its item, in the order of their starts.
std::vector<int> measureBreakables(const std::vector<Lexeme> &lexemes)
{
    struct Unfinished {
        size_t index;
        const char16_t *start;
        bool isGroup;
    };
    std::vector<int> lengths;
    std::vector<Unfinished> unfinished;
    const auto finishLast = [&](const Lexeme &end) {
        lengths[unfinished.back().index] = static_cast<int>(end.text.data() - unfinished.back().start);
        unfinished.pop_back();
    };
    for (const Lexeme &lexeme : lexemes) {
        if (opensGroup(lexeme.token) || lexeme.token == Token::Question) {
            unfinished.push_back({lengths.size(), lexeme.text.data(), opensGroup(lexeme.token)});
            // What never ends, in code that is still being generated, is taken to be long.
            lengths.push_back(lineWidth);
        } else if (closesGroup(lexeme.token) || endsItem(lexeme.token)) {
            while (!unfinished.empty() && !unfinished.back().isGroup) {
                finishLast(lexeme);
            }
            if (closesGroup(lexeme.token) && !unfinished.empty()) {
                finishLast(lexeme);
            }
        }
    }
    return lengths;
}

class Indenter {
public:
    Indenter(Text code, TextBuilder &out)
        : m_code(code), m_out(out), m_lexemes(lexemesOf(code)), m_lengths(measureBreakables(m_lexemes)),
          m_lineStart(out.size())
    {
    }

    OffsetMap run()
    {
        for (const Lexeme &lexeme : m_lexemes) {
            if (const Text space = spaceBefore(lexeme); !space.empty()) {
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

    Text spaceBefore(const Lexeme &lexeme) const { return textBetween(endOf(m_pending), lexeme.text.data()); }

    bool followsOperand() const
    {
        return m_previous.token == Token::CloseParenthesis || m_previous.token == Token::CloseBracket ||
               (m_previous.token == Token::Name && m_previous.word != js::Word::Return);
    }

    /// Whether the group or condition that starts here fits on its line. It must be asked once for each.
    bool nextFits()
    {
        // Indentation is not counted in full, or deep code would break at every bracket.
        constexpr int mostCountedIndent = 8;
        const int used = m_gap == Gap::Break ? 0 : position() - static_cast<int>(m_lineStart);
        const int length = m_lengths[m_nextLength++];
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
        const bool isBroken = !nextFits() && bracket.token != Token::OpenParenthesis && !isSubscript;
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
            group.isConditionBroken = !nextFits() || group.isConditionBroken;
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

    int position() const { return static_cast<int>(m_out.size() + m_pending.size()); }

    void copyPending()
    {
        m_places.addCopy(lengthOf(m_pending), static_cast<int>(m_out.size()));
        m_out << m_pending;
        m_pending.remove_prefix(m_pending.size());
    }

    void write(const Lexeme &lexeme, int indent)
    {
        if (m_gap == Gap::None && spaceBefore(lexeme).empty()) {
            m_pending = textBetween(m_pending.data(), endOf(lexeme.text));
            return;
        }
        copyPending();
        // The code's own white space is dropped, and stays with the token before it.
        m_places.addInsertion(lengthOf(spaceBefore(lexeme)), {position(), position()});
        if (m_gap == Gap::Break) {
            static const std::u16string blanks(size_t{deepestCodeIndent} * 2, u' ');
            m_lineIndent = std::min(indent, deepestCodeIndent);
            m_out << u'\n' << Text(blanks).substr(0, static_cast<size_t>(m_lineIndent) * 2);
            m_lineStart = m_out.size();
        } else if (m_gap == Gap::Space) {
            m_out << u' ';
        }
        m_gap = Gap::None;
        m_pending = lexeme.text;
    }

    Text m_code;
    TextBuilder &m_out;
    /// Tokens with nothing between them are copied together.
    Text m_pending = m_code.substr(0, 0);
    OffsetMap m_places;
    std::vector<Lexeme> m_lexemes;
    std::vector<int> m_lengths;
    size_t m_nextLength = 0;
    std::vector<Group> m_groups{Group()};
    Gap m_gap = Gap::None;
    size_t m_lineStart;
    int m_lineIndent = 0;
    Lexeme m_previous;
};

} // namespace

OffsetMap appendIndented(Text code, TextBuilder &out) { return Indenter(code, out).run(); }

} // namespace vuescope
