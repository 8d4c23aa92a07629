#include "app/widgets/wrapped_code.h"

#include "app/widgets/colors.h"
#include "parser/js/token_stream.h"
#include "parser/text/search.h"

namespace vuescope {
namespace {

using Lexeme = js::TokenStream::Item;

std::optional<QColor> colorOf(const Lexeme &token, char16_t next)
{
    switch (token.token) {
    case js::Token::String:
    case js::Token::TemplateOpen:
    case js::Token::TemplateLast:
    case js::Token::Invalid:
    case js::Token::Pattern: return next == u':' ? colors().attribute : colors().tag;
    case js::Token::Number: return colors().number;
    case js::Token::Comment: return colors().faint;
    case js::Token::Name:
        if (token.text.size() == 2 && token.text.front() == u'_') {
            return colors().directive;
        }
        return next == u':'                 ? std::optional(colors().attribute)
               : js::isReserved(token.word) ? std::optional(colors().keyword)
                                            : std::nullopt;
    default: return std::nullopt;
    }
}

/// Chinese and other wide characters take about two columns.
constexpr char16_t firstWide = 0x2E80;
int columnsOf(char16_t unit) { return unit >= firstWide && !QChar::isSurrogate(unit) ? 2 : 1; }

const char16_t *findWide(const char16_t *from, const char16_t *end)
{
    return findFirst(from, end, [](auto lanes) { return !lanes.within(0, firstWide - 1); });
}

} // namespace

WrappedCode::WrappedCode(QString text, int columns) : m_text(std::move(text)), m_columns(columns)
{
    const Text all = viewOf(m_text);
    m_rows.reserve(all.size() / 16);
    const char16_t *wide = all.data();
    for (int start = 0, line = 0; start <= lengthOf(all); ++line) {
        const char16_t *const lineEnd = findAnyAhead(all.data() + start, endOf(all), u'\n');
        const auto end = static_cast<int>(lineEnd - all.data());
        wide = findWide(std::max(wide, all.data() + start), endOf(all));
        if (end - start <= columns && wide >= lineEnd) {
            m_rows.push_back({{start, end}, start, line});
        } else {
            addLine({start, end}, line);
        }
        start = end + 1;
    }
}

void WrappedCode::addLine(CodeRange range, int line)
{
    const int columns = m_columns;
    const Text all = viewOf(m_text);
    const auto offsetOf = [&](const char16_t *unit) { return static_cast<int>(unit - all.data()); };
    const auto rowEndFrom = [&](int start, int indent) {
        const Text room = textIn(all, CodeRange{start, std::min(range.end, start + columns - indent)});
        int end = offsetOf(findWide(room.data(), endOf(room)));
        for (int used = indent + end - start; end < range.end && (used < columns || m_text.at(end).isLowSurrogate());
             ++end) {
            used += columnsOf(all[static_cast<size_t>(end)]);
        }
        return end;
    };
    m_rows.push_back({{range.start, rowEndFrom(range.start, 0)}, range.start, line});
    if (m_rows.back().range.end == range.end) {
        return;
    }
    const auto blanks = static_cast<int>(skipWhile(textIn(all, range), 0, isSpace));
    const int hanging = std::min(blanks > 0 ? blanks + 4 : 0, columns / 2);
    js::TokenStream lexer(textIn(all, range));
    for (Lexeme token{js::Token::Name, js::Word::None, all.substr(0, 0)}; m_rows.back().range.end < range.end;) {
        int start = m_rows.back().range.end;
        while (token.token != js::Token::End && offsetOf(endOf(token.text)) <= start) {
            token = lexer.next();
        }
        // A short token moves to the next row whole.
        const int tokenStart = std::min(offsetOf(token.text.data()), start);
        start = m_rows.back().range.end = start - tokenStart < columns / 5 ? tokenStart : start;
        m_rows.push_back({{start, rowEndFrom(start, hanging)}, tokenStart, line, hanging});
    }
}

int WrappedCode::rowAt(int position) const
{
    return static_cast<int>(
               std::ranges::upper_bound(m_rows, position, {}, [](const Row &row) { return row.range.start; }) -
               m_rows.begin()) -
           1;
}

template <typename Visit> void WrappedCode::forEachToken(const Row &row, Visit visit) const
{
    const Text all = viewOf(m_text);
    js::TokenStream lexer(
        all.substr(static_cast<size_t>(row.tokenStart), static_cast<size_t>(row.range.end - row.tokenStart)));
    for (Lexeme token = lexer.next(); token.token != js::Token::End; token = lexer.next()) {
        const auto start = static_cast<int>(token.text.data() - all.data());
        visit(token, CodeRange{std::max(start, row.range.start), start + lengthOf(token.text)});
    }
}

QList<QTextLayout::FormatRange> WrappedCode::formatsOf(const Row &row) const
{
    QList<QTextLayout::FormatRange> formats;
    forEachToken(row, [&](const Lexeme &token, CodeRange range) {
        if (const std::optional<QColor> color =
                colorOf(token, unitAt(viewOf(m_text), static_cast<size_t>(range.end)))) {
            formats.append({range.start - row.range.start, range.length(), {}});
            formats.back().format.setForeground(*color);
        }
    });
    return formats;
}

Text WrappedCode::tokenAt(int position) const
{
    Text found;
    forEachToken(row(rowAt(position)),
                 [&](const Lexeme &token, CodeRange range) { found = range.contains(position) ? token.text : found; });
    return found;
}

} // namespace vuescope
