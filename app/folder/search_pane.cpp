#include "app/folder/search_pane.h"

#include "app/folder/scan_status.h"
#include "app/widgets/edit_handlers.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"
#include "parser/text/sentence.h"

#include <QToolButton>

#include <QApplication>
#include <QClipboard>
#include <ranges>

namespace vuescope {
namespace {

std::vector<Range> matchesIn(const FileAnalysis &file, const Query &query)
{
    std::vector<Range> ranges;
    for (const AnalyzedTemplate &entry : file.templates) {
        for (const NodeId node : findNodes(*entry.view, query)) {
            ranges.push_back(matchRange(*entry.view, node));
        }
    }
    return ranges;
}

std::vector<PlaceRow> rowsAt(const CheckedFile &checked, const std::vector<Range> &ranges)
{
    std::vector<PlaceRow> rows;
    const LineIndex lines(ranges.empty() ? QString() : checked.analysis.text);
    for (const Range range : ranges) {
        const LineColumn place = lines.locate(range.start);
        QString text = QString::number(place.line) + "  " + excerpt(textIn(checked.analysis.text, range), 200);
        rows.push_back({checked.path, place, [text = std::move(text)] { return text; }});
    }
    return rows;
}

} // namespace

SearchPane::SearchPane(Inspection &inspection, Project &project)
    : Pane(inspection), m_project(project), m_query(new QueryField("folderQuery")),
      m_tree(new GroupTree("searchResults", tr("Matches in the folder"), 6)), m_summary(new ElidedLabel),
      m_copy(makeAction(this, ActionId::CopyMatches, tr("Copy All"),
                        [this] { QApplication::clipboard()->setText(matchesAsText()); })),
      m_export(makeAction(this, ActionId::ExportMatches, tr("Export…"),
                          [this] { Q_EMIT exportRequested(matchesAsText(), ".matches.txt"); }))
{
    m_summary->setObjectName("searchSummary");
    m_summary->setContentsMargins(6, 3, 6, 3);
    m_query->addControl(makeButton(makeAction(this, ActionId::RunSearch, tr("Search"), [this] { search(); })));
    QVBoxLayout *const column = makeColumn(this);
    column->addWidget(m_query);
    column->addWidget(new ScanStatus(m_scan));
    column->addWidget(m_tree, 1);
    QHBoxLayout *const footer = makeRow({m_summary, makeButton(m_copy), makeButton(m_export)});
    footer->setStretch(0, 1);
    column->addLayout(footer);
    setEditHandler(m_tree, EditCommand::Copy, [this] { m_copy->trigger(); });
    setFocusProxy(m_query);
    findsThrough(this, m_query->field());
    connect(m_query, &QueryField::submitted, this, &SearchPane::search);
    connect(&m_scan, &FolderScan::progressed, this, &SearchPane::invalidate);
    connect(m_tree, &GroupTree::opened, &project, &Project::openRequested);
    connect(&project, &Project::folderChanged, this, &SearchPane::clear);
}

void SearchPane::clear()
{
    m_matches.clear();
    m_unread.clear();
    m_searchedCount = 0;
    m_searched = false;
    m_subject.clear();
    m_scan.cancel();
}

void SearchPane::searchLikeTree()
{
    bringToFront(this);
    if (!inspection().queryText().text.isEmpty()) {
        m_query->setQuery(inspection().queryText());
        search();
    }
    m_query->focusAndSelect();
}

void SearchPane::search()
{
    const std::optional<Query> query = m_query->query().parsed();
    if (!query || m_project.folder().isEmpty()) {
        return;
    }
    clear();
    run([query = *query](const CheckedFile &checked) { return matchesIn(checked.analysis, query); });
}

void SearchPane::findUses(const Definition &component, const std::shared_ptr<Navigator> &navigator)
{
    clear();
    m_query->setQuery({});
    m_subject = tr("Uses of %1")
                    .arg(m_project.relativePath(component.path) +
                         (component.position > 0 ? u':' + QString::number(component.place.line) : QString()));
    run([component, navigator](const CheckedFile &checked) {
        return navigator->usesIn(checked.path, checked.analysis, component);
    });
    bringToFront(this);
}

QString SearchPane::matchesAsText() const
{
    QString text;
    for (const auto &[path, rows] : m_matches) {
        for (const PlaceRow &row : rows) {
            text += m_project.relativePath(path) +
                    QStringLiteral(":%1:%2: ").arg(row.place->line).arg(row.place->column) +
                    row.text().section("  ", 1) + u'\n';
        }
    }
    return text;
}

void SearchPane::run(const std::function<std::vector<Range>(const CheckedFile &)> &find)
{
    m_searched = true;
    auto files =
        m_project.files() | std::views::transform(&ProjectFile::source) | std::ranges::to<std::vector<SourceFile>>();
    m_scan.start(std::move(files), m_project.checker(), [this, find](const CheckedFile &checked) {
        return [this, rows = rowsAt(checked, find(checked)), path = checked.path, obstacle = checked.obstacle(),
                skipped = checked.isWithoutVue] {
            if (!obstacle.isEmpty()) {
                m_unread.push_back(
                    {path, std::nullopt, [text = m_project.relativePath(path) + ": " + obstacle] { return text; }});
            }
            m_searchedCount += int{obstacle.isEmpty() && !skipped};
            if (!rows.empty()) {
                m_matches.emplace(rows.front().path, rows);
            }
        };
    });
}

void SearchPane::refresh()
{
    std::vector<RowGroup> groups;
    int count = 0;
    for (const auto &[path, rows] : m_matches) {
        groups.push_back({m_project.relativePath(path), QString::number(rows.size()), std::nullopt, rows});
        count += static_cast<int>(rows.size());
    }
    if (!m_unread.empty()) {
        std::ranges::sort(m_unread, {}, &PlaceRow::path);
        groups.push_back(
            {tr("Files that could not be read"), QString::number(m_unread.size()), Severity::Warning, m_unread});
    }
    m_tree->setGroups(std::move(groups), true);
    m_tree->setEmptyText(m_project.folder().isEmpty() ? tr("Open a folder to search all of its templates.")
                         : m_scan.isRunning()         ? QString()
                         : m_searched                 ? tr("No node matches.")
                                                      : tr("Type text or a selector, and press Enter."));
    QStringList parts{
        tr("%n match(es) in %1 of %2 files searched", nullptr, count).arg(m_matches.size()).arg(m_searchedCount)};
    if (!m_unread.empty()) {
        parts << tr("%n file(s) could not be read", nullptr, static_cast<int>(m_unread.size()));
    }
    if (!m_subject.isEmpty()) {
        parts.prepend(m_subject);
    }
    m_copy->setEnabled(count > 0);
    m_export->setEnabled(count > 0);
    if (!m_scan.failure().isEmpty()) {
        parts.prepend(tr("The search stopped: %1").arg(m_scan.failure()));
    }
    m_summary->setText(m_searched ? parts.join("; ") : QString());
}

} // namespace vuescope
