#include "parser/options/limits.h"
#include "parser/source/pug/embedded_script.h"
#include "parser/source/pug/nesting.h"
#include "parser/text/search.h"

namespace vuescope::pug {
namespace {

using Kind = Token::Kind;

bool isBlank(char16_t unit) { return unit == u' ' || unit == u'\t'; }

bool isInName(char16_t unit) { return isWordCharacter(unit) || unit == u'-'; }

class Lexer {
public:
    explicit Lexer(Text source) : m_rest(source) { m_tokens.list.reserve(source.size() / 8); }

    Tokens run()
    {
        while (!m_rest.empty()) {
            readToken();
        }
        for (; m_indents.size() > 1; m_indents.pop_back()) {
            add(Kind::Outdent, m_rest);
        }
        add(Kind::End, m_rest);
        return std::move(m_tokens);
    }

private:
    void add(Kind kind, Text text) { m_tokens.list.push_back({kind, text}); }

    Text take(size_t length)
    {
        const Text taken = m_rest.substr(0, length);
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    [[noreturn]] void refuse(size_t length) const
    {
        throw Refusal{Code::PugSyntax, m_rest.substr(0, length), m_rest.substr(0, length)};
    }

    bool endsLineAt(size_t index) const
    {
        index = skipWhile(m_rest, index, isBlank);
        return index == m_rest.size() || m_rest[index] == u'\n';
    }

    void readToken()
    {
        if (const size_t length = lengthOfStatement(m_rest, m_inlineDepth > 0)) {
            skipStatement(length);
            return;
        }
        switch (m_rest.front()) {
        case u'\n': readLineBreak(); break;
        case u'#': readShorthand(Kind::Id); break;
        case u'.': readDot(); break;
        case u'(': readAttributeList(); break;
        case u'|':
        case u' ': readPipedText(); break;
        case u'<': readText(Kind::Markup); break;
        case u'/': m_rest.starts_with(u"//") ? readComment() : add(Kind::Slash, take(1)); break;
        case u':':
            if (unitAt(m_rest, 1) != u' ') {
                refuse(1);
            }
            add(Kind::Colon, take(skipWhile(m_rest, 1, [](char16_t c) { return c == u' '; })));
            break;
        default: readTag();
        }
    }

    void skipStatement(size_t length)
    {
        const Text statement = take(length);
        noteProgram(m_tokens, statement);
        const bool isFilter = statement.front() == u':';
        if (isFilter && m_rest.starts_with(u'(')) {
            readAttributeList();
        }
        if (isFilter || trimmed(statement) == u"-") {
            m_interpolates = false;
            readTextBlock();
        }
    }

    void readTag()
    {
        if (m_rest.starts_with(u"doctype")) {
            const Text line = take(firstLineOf(m_rest).size());
            const Text name = line.substr(skipWhile(line, lengthOf(u"doctype"), [](char16_t c) { return c == u' '; }));
            // Any other changes how Pug writes tags.
            if (!name.empty() && !equalsIgnoringAsciiCase(name, u"html")) {
                noteProgram(m_tokens, line);
            }
            add(Kind::Doctype, line);
            return;
        }
        if (!isWordCharacter(m_rest.front())) {
            refuse(QChar::isHighSurrogate(m_rest.front()) ? 2 : 1);
        }
        size_t length = skipWhile(m_rest, 0, [](char16_t c) { return isInName(c) || c == u':'; });
        while (!isWordCharacter(m_rest[length - 1])) {
            --length;
        }
        add(Kind::Tag, take(length));
    }

    void readShorthand(Kind kind)
    {
        const size_t length = skipWhile(m_rest, 1, isInName);
        const auto makesName = [kind](char16_t c) { return kind == Kind::Id || isAsciiLetter(c) || c == u'_'; };
        if (std::ranges::none_of(m_rest.substr(1, length - 1), makesName)) {
            refuse(length);
        }
        add(kind, take(length));
    }

    void readDot()
    {
        if (unitAt(m_rest, 1) != u':' && !endsLineAt(1)) {
            readShorthand(Kind::Class);
            return;
        }
        add(Kind::Dot, take(1));
        take(skipWhile(m_rest, 0, isBlank));
        readTextBlock();
    }

    void readAttributeList()
    {
        const size_t close = findClosingBracket(m_rest);
        readAttributes(take(close).substr(1), m_tokens);
        add(Kind::AttributesEnd, take(1));
    }

    void readComment()
    {
        const Text line = take(firstLineOf(m_rest).size());
        const size_t before = m_tokens.list.size();
        m_interpolates = !line.starts_with(u"//-");
        add(Kind::Comment, line);
        readTextBlock();
        if (!m_interpolates) {
            m_tokens.list.resize(before);
        }
    }

    void readPipedText()
    {
        // The space after a tag or a pipe is no part of the text, unless it is all that there is.
        take(m_rest.front() == u'|' ? 1 : 0);
        const bool isAlone = m_rest.size() < 2 || m_rest[1] == u'\n';
        take(m_rest.starts_with(u' ') && !isAlone ? 1 : 0);
        readText(Kind::Prose);
    }

    /// Reads to the end of the line or, within `#[`, up to its `]`.
    void readText(Kind kind)
    {
        const Text following = m_inlineDepth > 0 ? Text() : m_rest.substr(firstLineOf(m_rest).size());
        m_rest.remove_suffix(following.size());
        Kind next = kind;
        for (size_t from = 0;;) {
            const size_t mark = findMark(from);
            const Text rest = m_rest.substr(mark);
            if (mark > 0 || !rest.starts_with(u']')) {
                add(next, take(mark));
            }
            if (rest.empty() || rest.front() == u']') {
                break;
            }
            const bool isEscape = rest.front() == u'\\';
            isEscape ? void(take(1)) : rest[1] == u'[' ? readInlineTag() : skipInterpolation();
            from = isEscape ? 2 : 0;
            next = isEscape && kind == Kind::Markup ? Kind::MoreMarkup : kind;
        }
        m_rest = Text(m_rest.data(), m_rest.size() + following.size());
    }

    /// Where text ends or has something in it: `#[`, `#{`, `!{`, the backslash that escapes one, or a closing `]`.
    size_t findMark(size_t from) const
    {
        const char16_t *const end = endOf(m_rest);
        for (const char16_t *at = m_rest.data() + from; (at = findAny(at, end, u'#', u'!', u']')) != end; ++at) {
            const auto index = static_cast<size_t>(at - m_rest.data());
            const char16_t next = unitAt(m_rest, index + 1);
            if (*at == u']' ? m_inlineDepth > 0 : m_interpolates && (next == u'{' || (next == u'[' && *at == u'#'))) {
                return *at != u']' && index > from && at[-1] == u'\\' ? index - 1 : index;
            }
        }
        return m_rest.size();
    }

    void skipInterpolation()
    {
        const Text whole = take(findClosingBracket(m_rest.substr(1)) + 2);
        requireExpression(whole.substr(2, whole.size() - 3), whole);
        noteProgram(m_tokens, whole);
    }

    void readInlineTag()
    {
        const Text opening = take(2);
        add(Kind::InlineStart, opening);
        if (++m_inlineDepth > limits::nesting) {
            throw Refusal{Code::LimitExceeded, opening};
        }
        while (!m_rest.starts_with(u']')) {
            if (m_rest.empty()) {
                throw Refusal{Code::PugBracket, opening, opening};
            }
            readToken();
        }
        --m_inlineDepth;
        add(Kind::InlineEnd, take(1));
    }

    void skipBlankLines()
    {
        while (m_rest.starts_with(u'\n') && unitAt(m_rest, skipWhile(m_rest, 1, isBlank)) == u'\n') {
            take(skipWhile(m_rest, 1, isBlank));
        }
    }

    /// `line` follows a line feed. The first line that is indented settles whether it is tabs or spaces that count.
    size_t indentOf(Text line)
    {
        if (m_indentUnit == 0 && isBlank(unitAt(line, 0))) {
            m_indentUnit = line.front();
        }
        return m_indentUnit == 0 ? 0 : skipWhile(line, 0, [this](char16_t c) { return c == m_indentUnit; });
    }

    void readLineBreak()
    {
        skipBlankLines();
        const Text lineFeed = take(1);
        const Text margin = m_rest.substr(0, skipWhile(m_rest, 0, isBlank));
        const size_t indent = take(indentOf(m_rest)).size();
        if (indent < margin.size()) {
            throw Refusal{Code::PugIndentation, margin};
        }
        m_interpolates = true;
        if (indent > m_indents.back()) {
            m_indents.push_back(indent);
            add(Kind::Indent, margin);
        } else if (indent == m_indents.back()) {
            add(Kind::NewLine, lineFeed);
        }
        for (; indent < m_indents.back(); m_indents.pop_back()) {
            add(Kind::Outdent, lineFeed);
        }
        if (indent != m_indents.back()) {
            throw Refusal{Code::PugIndentation, margin};
        }
    }

    /// Reads the lines below that are indented further, if there are any, as text.
    void readTextBlock()
    {
        skipBlankLines();
        size_t indent = m_rest.starts_with(u'\n') ? indentOf(m_rest.substr(1)) : 0;
        if (indent <= m_indents.back()) {
            return;
        }
        std::vector<Text> lines;
        while (!m_rest.empty()) {
            const Text line = firstLineOf(m_rest.substr(1));
            if (!trimmed(line).empty()) {
                if (indentOf(line) <= m_indents.back()) {
                    break;
                }
                indent = std::min(indent, indentOf(line));
            }
            lines.push_back(take(line.size() + 1));
        }
        while (m_rest.empty() && !lines.empty() && lines.back().size() <= indent + 1) {
            lines.pop_back();
        }
        const Text after = m_rest;
        add(Kind::BlockStart, after.substr(0, 0));
        for (const Text &line : lines) {
            if (&line != lines.data()) {
                add(Kind::NewLine, line.substr(0, 1));
            }
            m_rest = line.substr(std::min(indent + 1, line.size()));
            readText(Kind::Prose);
        }
        m_rest = after;
        add(Kind::BlockEnd, after.substr(0, 0));
    }

    Text m_rest;
    Tokens m_tokens;
    std::vector<size_t> m_indents{0};
    char16_t m_indentUnit = 0;
    size_t m_inlineDepth = 0;
    /// False within a silent comment, where `#[` and `#{` mean nothing.
    bool m_interpolates = true;
};

} // namespace

Tokens tokenize(Text source) { return Lexer(source).run(); }

} // namespace vuescope::pug
