#include "app/migration/tally.h"
#include <ranges>

namespace vuescope {
namespace {

constexpr const char *reportStyle =
    ":root{color-scheme:light dark;font:15px/1.5 system-ui,sans-serif}body{max-width:64em;margin:2em auto;padding:0 "
    "1em}"
    "table{border-collapse:collapse;width:100%}th,td{padding:.2em .6em;text-align:left;vertical-align:top}"
    "tr{border-bottom:1px solid #8884}.n{text-align:right;width:7em}.chart{width:30%}"
    "svg{display:block;width:100%;height:1.4em}summary{cursor:pointer}";

} // namespace

void Tally::add(const QString &path, const std::vector<Finding> &findings)
{
    if (!findings.empty()) {
        m_byPath[displayPath(path)] = findings;
    }
}

std::array<Tally::Table, 2> Tally::tables() const
{
    std::map<QString, Row> byCode;
    std::map<QString, Row> byFolder;
    for (const auto &[path, findings] : m_byPath) {
        for (const Finding &finding : findings) {
            for (Row *const row : {&byCode[finding.diagnostic.name()], &byFolder[parentOf(path).value_or(".")]}) {
                ++row->count;
                row->fixable += int{finding.fixable};
            }
        }
    }
    const auto sorted = [](const std::map<QString, Row> &byName) {
        auto rows = byName | std::views::transform([](const auto &entry) {
                        return Row{entry.first, entry.second.count, entry.second.fixable};
                    }) |
                    std::ranges::to<std::vector<Row>>();
        std::ranges::stable_sort(rows, std::greater(), &Row::count);
        return rows;
    };
    return {Table{tr("Code"), sorted(byCode)}, Table{tr("Folder"), sorted(byFolder)}};
}

QString Tally::summary(QString (*printable)(QStringView)) const
{
    QStringList parts;
    for (const auto &[heading, rows] : tables()) {
        const QString layout = QStringLiteral("%1  %2  %3\n");
        QString text = layout.arg(tr("Findings").rightJustified(8), tr("With a fix").rightJustified(10), heading);
        for (const Row &row : rows) {
            text += layout.arg(QString::number(row.count).rightJustified(8),
                               QString::number(row.fixable).rightJustified(10), printable(row.name));
        }
        parts << text;
    }
    return m_byPath.empty() ? QString() : parts.join(u'\n');
}

QString Tally::totals() const
{
    auto findings = m_byPath | std::views::values | std::views::join;
    return tr("Findings: %L1. With a fix: %L2. Files with findings: %L3.")
        .arg(std::ranges::distance(findings))
        .arg(std::ranges::count_if(findings, &Finding::fixable))
        .arg(m_byPath.size());
}

QString Tally::html() const
{
    QString page =
        QStringLiteral("<!doctype html>\n<meta charset=\"utf-8\">\n<meta http-equiv=\"Content-Security-Policy\" "
                       "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n<title>%1</title>\n"
                       "<style>%2</style>\n<h1>%1</h1>\n<p>%3</p>\n")
            .arg(tr("Vuescope report"), reportStyle,
                 m_byPath.empty() ? tr("Nothing was found.")
                                  : totals() + u' ' + tr("The green part of each bar has a fix."));
    for (const auto &[heading, rows] : tables()) {
        page += QStringLiteral("<h2>%1</h2>\n<table><tr><th>%1<th class=n>%2<th class=n>%3<th class=chart>\n")
                    .arg(heading, tr("Findings"), tr("With a fix"));
        for (const Row &row : rows) {
            page += QStringLiteral(
                        "<tr><td>%1<td class=n>%2<td class=n>%3<td><svg viewBox=\"0 0 %4 1\" preserveAspectRatio=none>"
                        "<rect width=\"%2\" height=\"1\" fill=\"#d9822b\"/><rect width=\"%3\" height=\"1\" "
                        "fill=\"#2f9e63\"/></svg>\n")
                        .arg(row.name.toHtmlEscaped(), QString::number(row.count), QString::number(row.fixable),
                             QString::number(rows.front().count));
        }
        page += "</table>\n";
    }
    page += "<h2>" + tr("Files") + "</h2>\n";
    for (const auto &[path, findings] : m_byPath) {
        page += QStringLiteral("<details><summary>%1 (%2)</summary><table>\n")
                    .arg(path.toHtmlEscaped(), QString::number(findings.size()));
        for (const auto &[diagnostic, place, fixable] : findings) {
            page += QStringLiteral("<tr><td class=n>%1:%2<td>%3<br><small>%4</small><td><code>%5</code><td>%6\n")
                        .arg(QString::number(place.line), QString::number(place.column),
                             diagnostic.message().toHtmlEscaped(), diagnostic.advice().toHtmlEscaped(),
                             diagnostic.name(), fixable ? tr("With a fix") : QString());
        }
        page += "</table></details>\n";
    }
    return page;
}

} // namespace vuescope
