#include "app/cli/text_report.h"

#include "app/cli/terminal.h"
#include "parser/text/line_index.h"
#include "parser/text/text_builder.h"

namespace vuescope::cli {
namespace {

/// How much of a long line is shown before the marked stretch, and in all.
constexpr int contextBefore = 40;
constexpr int longestExcerpt = 110;
constexpr size_t narrowestMargin = 5;
constexpr Text bold = u"1";
constexpr Text faint = u"2";

class TextReport {
public:
    TextReport(const CheckedFile &checked, bool color)
        : m_path(printable(checked.path)), m_lines(checked.analysis.text), m_color(color)
    {
    }

    void add(const Diagnostic &diagnostic)
    {
        constexpr Text tones[] = {u"1;31", u"1;33", u"1;36", u"1;35"};
        const Text tone = tones[static_cast<size_t>(diagnostic.severity())];
        const LineColumn place = m_lines.locate(diagnostic.range.start);
        const QString lineNumber = QString::number(place.line);
        const size_t margin = std::max<size_t>(narrowestMargin, viewOf(lineNumber).size());
        paint(bold, m_path, u':', lineNumber, u':', QString::number(place.column), u':') << u' ';
        paint(tone, QString(severityName(diagnostic.severity())), u':') << u' ' << printable(diagnostic.message());
        m_out << u" ["sv << diagnostic.name() << u"]\n"sv;
        if (!m_lines.text().isEmpty()) {
            paint(faint, blanks(margin - viewOf(lineNumber).size()), lineNumber, u" | "sv);
            addFrame(m_lines.lineRange(place.line), diagnostic.range, margin, tone);
        }
        paint(faint, blanks(margin), u" = "sv) << printable(diagnostic.advice()) << u"\n\n"sv;
    }

    QString take() { return m_out.take(); }

private:
    static Text blanks(size_t count) { return u"          "sv.substr(0, count); }

    template <typename... Pieces> TextBuilder &paint(Text tone, const Pieces &...pieces)
    {
        if (m_color) {
            return ((m_out << u"\x1b["sv << tone << u'm') << ... << pieces) << u"\x1b[0m"sv;
        }
        return (m_out << ... << pieces);
    }

    /// Returns the number of cells that it takes.
    int addSource(int from, int to)
    {
        const QString shown = printable(m_lines.text().mid(from, to - from).replace(u'\t', QLatin1String("    ")));
        m_out << shown;
        return displayWidth(shown);
    }

    int atCharacterStart(int position) const
    {
        return position < m_lines.text().size() && m_lines.text()[position].isLowSurrogate() ? position - 1 : position;
    }

    void addFrame(Range line, Range range, size_t margin, Text tone)
    {
        const int start = std::min(range.start, line.end);
        const int from = line.length() <= longestExcerpt
                             ? line.start
                             : atCharacterStart(std::max(line.start, start - contextBefore));
        const int to = atCharacterStart(std::min(line.end, from + longestExcerpt));
        const int end = std::clamp(range.end, start, to);
        m_out << (from > line.start ? u"…"sv : u""sv);
        const int before = int{from > line.start} + addSource(from, start);
        const int marked = addSource(start, end);
        addSource(end, to);
        m_out << (to < line.end ? u"…\n"sv : u"\n"sv);
        paint(faint, blanks(margin), u" | "sv) << QString(before, u' ');
        paint(tone, QString(std::max(1, marked), u'^')) << u'\n';
    }

    TextBuilder m_out{4096};
    QString m_path;
    LineIndex m_lines;
    bool m_color;
};

} // namespace

QString textReport(const CheckedFile &checked, const Diagnostics &diagnostics, bool color)
{
    if (diagnostics.empty()) {
        return {};
    }
    TextReport report(checked, color);
    for (const Diagnostic &diagnostic : diagnostics) {
        report.add(diagnostic);
    }
    return report.take();
}

} // namespace vuescope::cli
