#include "app/project/search_pane.h"

#include "app/project/scan_status.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"
#include "parser/text/sentence.h"

#include <QToolButton>

namespace vuescope {
namespace {

std::vector<PlaceRow> matchesIn(const CheckedFile &checked, const Query &query)
{
    std::vector<PlaceRow> rows;
    const LineIndex lines(checked.analysis.text);
    for (const AnalyzedTemplate &entry : checked.analysis.templates) {
        for (const Node *const node : findNodes(*entry.analysis, query)) {
            const Range range = matchRange(*entry.analysis, *node);
            const LineColumn place = lines.locate(range.start);
            QString text = QString::number(place.line) + "  " + excerpt(textIn(checked.analysis.text, range), 200);
            rows.push_back({checked.path, place, [text = std::move(text)] { return text; }});
        }
    }
    return rows;
}

} // namespace

SearchPane::SearchPane(Inspection &inspection, Project &project)
    : Pane(inspection), m_project(project), m_query(new QueryField("folderQuery")),
      m_tree(new GroupTree("searchResults", tr("Matches in the folder"), 6)), m_summary(new ElidedLabel)
{
    m_summary->setObjectName("searchSummary");
    m_summary->setContentsMargins(6, 3, 6, 3);
    m_query->addControl(makeButton(makeAction(this, "run-search", tr("Search"), {}, [this] { search(); })));
    QVBoxLayout *const column = makeColumn(this);
    column->addWidget(m_query);
    column->addWidget(new ScanStatus(m_scan));
    column->addWidget(m_tree, 1);
    column->addWidget(m_summary);
    setFocusProxy(m_query);
    connect(m_query, &QueryField::submitted, this, &SearchPane::search);
    connect(&m_scan, &FolderScan::progressed, this, &SearchPane::invalidate);
    connect(m_tree, &GroupTree::opened, &project, &Project::openRequested);
    connect(&project, &Project::folderChanged, this, [this] {
        m_scan.cancel();
        m_matches.clear();
        m_searched = false;
        invalidate();
    });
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
    m_scan.cancel();
    m_matches.clear();
    m_searched = true;
    QStringList paths;
    std::ranges::transform(m_project.files(), std::back_inserter(paths), &ProjectFile::path);
    m_scan.start(paths, m_project.choices(), [this, query = *query](const CheckedFile &checked) {
        return [this, rows = matchesIn(checked, query)] {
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
    m_tree->setGroups(std::move(groups), true);
    m_tree->setEmptyText(m_project.folder().isEmpty() ? tr("Open a folder to search all of its templates.")
                         : m_scan.isRunning()         ? QString()
                         : m_searched                 ? tr("No node matches.")
                                                      : tr("Type text or a selector, and press Enter."));
    m_summary->setText(
        m_searched
            ? tr("%n match(es) in %1 of %2 files searched", nullptr, count).arg(m_matches.size()).arg(m_scan.done())
            : QString());
}

} // namespace vuescope
