#include "app/typing/closing.h"

#include "parser/source/file_layout.h"
#include "parser/text/search.h"

namespace vuescope {
namespace {

constexpr Text openers = u"([{\"'`";
constexpr Text closers = u")]}\"'`";

class Closer {
public:
    explicit Closer(const Keystroke &stroke)
        : m_stroke(stroke), m_text(viewOf(stroke.text)), m_caret(stroke.selection.start),
          m_at(m_text, m_caret, stroke.kind, &stroke.bookmark)
    {
    }

    std::optional<TypingAid> aid() const
    {
        if (!m_stroke.selection.isEmpty()) {
            return surround();
        }
        switch (m_stroke.key) {
        case u'>': return finishTag();
        case u'/': return unit(m_caret - 1) == u'<' ? completeEndTag() : closeItself();
        case u' ': return padMustache();
        default: break;
        }
        const std::optional<TypingAid> step = stepOver();
        return step ? step : closerOf(m_stroke.key) != 0 ? pair() : alignBracket();
    }

private:
    using Place = Surroundings::Place;

    char16_t unit(int position) const { return unitAt(m_text, static_cast<size_t>(position)); }
    int afterSpace(int from) const { return static_cast<int>(skipWhile(m_text, static_cast<size_t>(from), isSpace)); }
    int beforeSpace(int from) const
    {
        return static_cast<int>(textIn(m_text, Range{0, from}).find_last_not_of(u" \t\r\n") + 1);
    }
    bool startsLine(int position) const { return beforeSpace(position) < lineStartAt(m_stroke.text, position); }

    TypingAid insert(const QString &typed, const QString &closing) const
    {
        const int caret = m_caret + static_cast<int>(typed.size());
        TypingAid aid{{{{m_caret, m_caret}, typed + closing}}, {caret, caret}};
        for (int index = 0; index < closing.size() && !closing.startsWith(u'<'); ++index) {
            aid.closers.push_back(caret + index);
        }
        return aid;
    }

    /// Types `text`, and indents the line, where `start` begins it, like that of `model`.
    TypingAid insertAligned(const QString &text, int start, int model) const
    {
        const Range replaced{startsLine(start) ? lineStartAt(m_stroke.text, start) : m_caret, m_caret};
        const QString line =
            replaced.start == m_caret && !startsLine(start)
                ? text
                : indentationAt(m_stroke.text, model) + toQString(textIn(m_text, Range{start, m_caret})) + text;
        const int caret = replaced.start + static_cast<int>(line.size());
        return {{{replaced, line}}, {caret, caret}};
    }

    /// Drops what was typed from `start` on, and goes past a closer that follows. Its own white space is enough.
    TypingAid skipTo(int start, Range closer) const
    {
        const Range dropped{closer.start > m_caret ? beforeSpace(start) : start, m_caret};
        const int caret = closer.end - dropped.length();
        return {dropped.isEmpty() ? std::vector<Edit>() : std::vector<Edit>{{dropped, {}}}, {caret, caret}};
    }

    std::optional<TypingAid> finishTag() const
    {
        const MarkupPiece &tag = m_at.piece;
        if (m_at.place == Place::EndTag && !m_at.open.empty() && m_at.open.back().name == tag.name) {
            return insertAligned(">", tag.range.start, m_at.open.back().range.start);
        }
        if (m_at.place != Place::StartTag || tag.name.empty()) {
            return std::nullopt;
        }
        const MarkupPiece whole = MarkupScanner(m_text, tag.range.start).next().value_or(tag);
        if (whole.isFinished && whole.range.end == m_caret + 1) {
            return skipTo(m_caret, {m_caret, m_caret + 1});
        }
        std::vector<MarkupPiece> open = m_at.open;
        open.push_back(tag);
        open.back().isFinished = true;
        open.back().isSelfClosed = unit(m_caret - 1) == u'/';
        const bool lacksEnd = open.back().opensElement() && !isClosedLater(m_text, m_caret, open);
        return lacksEnd ? std::optional(insert(">", "</" + toQString(tag.name) + u'>')) : std::nullopt;
    }

    std::optional<TypingAid> completeEndTag() const
    {
        const bool isInMarkup = m_at.place == Place::StartTag && m_at.piece.range.start == m_caret - 1;
        if (m_at.open.empty() || (!isInMarkup && m_at.place < Place::Script)) {
            return std::nullopt;
        }
        const MarkupPiece &element = m_at.open.back();
        const QString rest = toQString(element.name) + u'>';
        const int next = afterSpace(m_caret);
        const bool isClosed = isInMarkup
                                  ? isClosedLater(m_text, m_caret, m_at.open)
                                  : findText(m_text, viewOf("</" + rest), static_cast<size_t>(m_caret)) != notFound;
        std::optional<TypingAid> aid;
        if (isClosed && m_text.substr(static_cast<size_t>(next)).starts_with(viewOf("</" + rest)) &&
            (isInMarkup || startsLine(m_caret - 1) || next == m_caret)) {
            aid = skipTo(m_caret - 1, {next, next + 2 + static_cast<int>(rest.size())});
        } else if (isInMarkup ? !isTagNamePart(unit(m_caret)) : !isClosed) {
            aid = insertAligned(u'/' + rest, m_caret - 1, element.range.start);
            aid->edits.back().range.end += unit(m_caret) == u'>' ? 1 : 0;
        }
        if (aid) {
            aid->completed = rest;
        }
        return aid;
    }

    /// An empty element that is made to close itself needs its end tag no more.
    std::optional<TypingAid> closeItself() const
    {
        const QString rest = "></" + toQString(m_at.piece.name) + u'>';
        if (m_at.place != Place::StartTag || !m_text.substr(static_cast<size_t>(m_caret)).starts_with(viewOf(rest))) {
            return std::nullopt;
        }
        std::vector<MarkupPiece> open = m_at.open;
        open.push_back(m_at.piece);
        return isClosedLater(m_text, m_caret, open)
                   ? std::optional(TypingAid{{{{m_caret, m_caret + static_cast<int>(rest.size())}, "/>"}},
                                             {m_caret + 1, m_caret + 1}})
                   : std::nullopt;
    }

    std::optional<TypingAid> padMustache() const
    {
        const bool isEmpty = m_at.place == Place::Expression && m_at.quote == 0 && m_at.code.empty() &&
                             m_text.substr(static_cast<size_t>(m_caret)).starts_with(u"}}");
        return isEmpty ? std::optional(insert(" ", " ")) : std::nullopt;
    }

    std::optional<TypingAid> stepOver() const
    {
        const int next = closerOf(m_stroke.key) != 0 ? m_caret : afterSpace(m_caret);
        const bool isOurs = std::ranges::contains(m_stroke.closers, next) || m_stroke.key == m_at.quote;
        const bool isEscaped = unit(m_caret - 1) == u'\\' && m_stroke.key != m_at.quote;
        return unit(next) == m_stroke.key && isOurs && !isEscaped ? std::optional(skipTo(m_caret, {next, next + 1}))
                                                                  : std::nullopt;
    }

    bool pairsInCode() const
    {
        // In Pug, and in a style's `url(//a)`, what came before need not be JavaScript.
        const Text code =
            m_at.place > Place::Script ? m_at.code.substr(m_at.code.find_last_of(u"\n\r") + 1) : m_at.code;
        return m_at.isCode() && m_stroke.key != m_at.quote && !OpenCode(code).isInStringOrComment;
    }

    std::optional<TypingAid> pair() const
    {
        const char16_t key = m_stroke.key;
        const char16_t before = unit(m_caret - 1);
        const char16_t after = unit(m_caret);
        if (key == u'{' && before == u'{' && m_at.place == Place::Content) {
            const Text rest = m_text.substr(static_cast<size_t>(m_caret));
            const bool isClosed = rest.substr(0, rest.find_first_of(u"{<\n")).contains(u"}}");
            return isClosed || isWordCharacter(after) ? std::nullopt : std::optional(insert("{", "}}"));
        }
        const bool hasRoom = after == 0 || isSpace(after) || after == m_at.quote || u")]},;:/><"sv.contains(after);
        const bool startsValue =
            m_at.place == Place::StartTag && isQuote(key) && unit(beforeSpace(m_caret) - 1) == u'=';
        const bool followsWord = key == closerOf(key) && isWordCharacter(before);
        return hasRoom && (startsValue || (!followsWord && pairsInCode()))
                   ? std::optional(insert(QChar(key), QChar(closerOf(key))))
                   : std::nullopt;
    }

    std::optional<TypingAid> surround() const
    {
        const auto [start, end] = m_stroke.selection;
        if (closerOf(m_stroke.key) == 0 || !pairsInCode()) {
            return std::nullopt;
        }
        return TypingAid{{{{start, start}, QChar(m_stroke.key)}, {{end, end}, QChar(closerOf(m_stroke.key))}},
                         {start + 1, end + 1},
                         {end + 1}};
    }

    std::optional<TypingAid> alignBracket() const
    {
        const std::vector<Text> open =
            m_at.isCode() && startsLine(m_caret) ? OpenCode(m_at.code).brackets : std::vector<Text>();
        if (open.empty() || closerOf(open.back().front()) != m_stroke.key) {
            return std::nullopt;
        }
        return insertAligned(QChar(m_stroke.key), m_caret, static_cast<int>(open.back().data() - m_text.data()));
    }

    const Keystroke &m_stroke;
    Text m_text;
    int m_caret;
    Surroundings m_at;
};

} // namespace

char16_t closerOf(char16_t opener) { return unitAt(closers, openers.find(opener)); }

std::optional<TypingAid> aidFor(const Keystroke &stroke)
{
    // Only these are worth reading the text for.
    const char16_t before = unitAt(viewOf(stroke.text), static_cast<size_t>(stroke.selection.start - 1));
    const bool matters =
        closerOf(stroke.key) != 0 || closers.contains(stroke.key) || stroke.key == u'>' ||
        (stroke.key == u'/' &&
         (before == u'<' || QStringView(stroke.text).sliced(stroke.selection.start).startsWith(u"></"))) ||
        (stroke.key == u' ' && before == u'{');
    return matters ? Closer(stroke).aid() : std::nullopt;
}

} // namespace vuescope
