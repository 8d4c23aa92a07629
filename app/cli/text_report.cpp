#include "app/cli/text_report.h"

#include "app/cli/terminal.h"
#include "parser/text/line_index.h"

namespace vuescope::cli {
namespace {

/// How much of a long line is shown before the marked stretch, and in all.
constexpr int contextBefore = 40;
constexpr int longestExcerpt = 110;

class TextReport {
public:
    TextReport(const CheckedFile &checked, bool color)
        : m_path(printable(checked.path)), m_lines(checked.analysis.text), m_color(color)
    {
    }

    void add(const Diagnostic &diagnostic)
    {
        constexpr const char *tones[] = {"1;31", "1;33", "1;36", "1;35"};
        const char *const tone = tones[static_cast<size_t>(diagnostic.severity())];
        const LineColumn place = m_lines.locate(diagnostic.range.start);
        const QString lineNumber = QString::number(place.line).rightJustified(5);
        const QString margin(lineNumber.size(), u' ');
        text +=
            painted("1", m_path + u':' + QString::number(place.line) + u':' + QString::number(place.column) + u':') +
            u' ' + painted(tone, severityName(diagnostic.severity()) + QString(u':')) + u' ' +
            printable(diagnostic.message()) + " [" + diagnostic.name() + "]\n";
        if (!m_lines.text().isEmpty()) {
            addFrame(m_lines.lineRange(place.line), diagnostic.range, lineNumber, tone);
        }
        text += painted("2", margin + " = ") + printable(diagnostic.advice()) + "\n\n";
    }

    QString text;

private:
    QString painted(const char *tone, const QString &words) const
    {
        return m_color ? QString("\x1b[") + tone + u'm' + words + "\x1b[0m" : words;
    }

    QString shown(int from, int to) const
    {
        return printable(m_lines.text().mid(from, to - from).replace(u'\t', "    "));
    }

    int atCharacterStart(int position) const
    {
        return position < m_lines.text().size() && m_lines.text()[position].isLowSurrogate() ? position - 1 : position;
    }

    void addFrame(Range line, Range range, const QString &lineNumber, const char *tone)
    {
        const int start = std::min(range.start, line.end);
        const int from = line.length() <= longestExcerpt
                             ? line.start
                             : atCharacterStart(std::max(line.start, start - contextBefore));
        const int to = atCharacterStart(std::min(line.end, from + longestExcerpt));
        const int end = std::clamp(range.end, start, to);
        const QString before = (from > line.start ? "…" : "") + shown(from, start);
        const QString marked = shown(start, end);
        text += painted("2", lineNumber + " | ") + before + marked + shown(end, to) + (to < line.end ? "…\n" : "\n");
        text += painted("2", QString(lineNumber.size(), u' ') + " | ") + QString(displayWidth(before), u' ') +
                painted(tone, QString(std::max(1, displayWidth(marked)), u'^')) + u'\n';
    }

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
    return report.text;
}

} // namespace vuescope::cli
