#include "app/folder/findings_pane.h"

#include "app/folder/group_tree.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"
#include "app/widgets/prose.h"
#include "parser/diagnostics/severity_text.h"

#include <QComboBox>
#include <QLineEdit>

namespace vuescope {
namespace {

struct Tally {
    SeverityCounts counts;
    int fixable = 0;
    std::vector<PlaceRow> rows;

    void add(const Finding &finding)
    {
        ++counts[finding.diagnostic.severity()];
        fixable += int{finding.fixable};
    }
};

constexpr int mostRowsToExpand = 40;

/// `shownPath` is empty where the group names the file. The group names the code, and its severity, otherwise.
PlaceRow rowFor(const Finding &finding, const QString &path, const QString &shownPath)
{
    const QString prefix = shownPath.isEmpty() ? QString() : shownPath + u':';
    return {path, finding.place,
            [finding, prefix] {
                return QString(prefix + QString::number(finding.place.line) + "  " + finding.diagnostic.message());
            },
            finding.fixable ? FindingsPane::tr("fixable") : QString(),
            shownPath.isEmpty() ? std::optional(finding.diagnostic.severity()) : std::nullopt};
}

} // namespace

FindingsPane::FindingsPane(Inspection &inspection, Project &project)
    : Pane(inspection), m_project(project),
      m_grouping(makeChoice("findingGrouping", tr("Grouping"), {tr("By code"), tr("By file")})),
      m_severity(makeChoice("findingSeverity", tr("Which problems to list"),
                            {tr("All"), tr("Errors"), tr("Warnings"), tr("Tips"), tr("Vue 3")})),
      m_filter(makeField("findingFilter", tr("Filter by file, code or message"))),
      m_tree(new GroupTree("findings", tr("Problems in the folder"), 17)), m_summary(new ElidedLabel)
{
    m_tree->setItemDelegateForColumn(0, new ProseDelegate(m_tree));
    m_summary->setObjectName("findingsSummary");
    m_summary->setContentsMargins(6, 3, 6, 3);
    QVBoxLayout *const column = makeColumn(this);
    column->addLayout(makeRow({m_grouping, m_severity, m_filter}));
    column->addWidget(m_tree, 1);
    column->addWidget(m_summary);
    setFocusProxy(m_tree);
    findsThrough(this, m_filter);
    connect(m_grouping, &QComboBox::currentIndexChanged, this, &FindingsPane::invalidate);
    connect(m_severity, &QComboBox::currentIndexChanged, this, &FindingsPane::invalidate);
    connect(m_filter, &QLineEdit::textChanged, this, &FindingsPane::invalidate);
    connect(&project, &Project::resultsChanged, this, &FindingsPane::invalidate);
    connect(m_tree, &GroupTree::opened, &project, &Project::openRequested);
}

bool FindingsPane::passes(const Finding &finding, bool pathMatches, const QString &filter) const
{
    const Diagnostic &problem = finding.diagnostic;
    return (m_severity->currentIndex() == 0 ||
            m_severity->currentIndex() - 1 == static_cast<int>(problem.severity())) &&
           (pathMatches || QLatin1String(problem.name()).contains(filter, Qt::CaseInsensitive) ||
            problem.message().contains(filter, Qt::CaseInsensitive));
}

void FindingsPane::refresh()
{
    const bool byFile = m_grouping->currentIndex() == 1;
    const QString filter = m_filter->text();
    std::map<QString, Tally> tallies;
    Tally total;
    int files = 0;
    for (const ProjectFile &file : m_project.files()) {
        const FileResult &result = file.resultSoFar();
        const QString &path = file.source.path;
        const QString relative = m_project.relativePath(path);
        const bool pathMatches = relative.contains(filter, Qt::CaseInsensitive);
        const int before = total.counts.total();
        if (!result.error.isEmpty() && pathMatches) {
            Tally &tally = tallies[byFile ? relative : tr("Unreadable files")];
            ++tally.counts[Severity::Error];
            tally.rows.push_back(
                {path, std::nullopt, [relative, error = result.error] { return relative + ": " + error; }});
        }
        for (const Finding &finding : result.findings) {
            if (!passes(finding, pathMatches, filter)) {
                continue;
            }
            Tally &tally = tallies[byFile ? relative : finding.diagnostic.name()];
            tally.add(finding);
            total.add(finding);
            tally.rows.push_back(rowFor(finding, path, byFile ? QString() : relative));
        }
        files += int{total.counts.total() > before};
    }

    std::vector<RowGroup> groups;
    for (auto &[title, tally] : tallies) {
        const QString count = QString::number(tally.counts.total());
        groups.push_back({title, tally.fixable > 0 ? tr("%1, %2 fixable").arg(count).arg(tally.fixable) : count,
                          tally.counts.worst(), std::move(tally.rows)});
    }
    std::ranges::stable_sort(groups, {},
                             [](const RowGroup &group) { return std::pair(group.severity, -std::ssize(group.rows)); });
    m_tree->setGroups(std::move(groups), total.counts.total() <= mostRowsToExpand);
    m_tree->setEmptyText(m_project.folder().isEmpty() ? tr("Open a folder to check all of its components.")
                         : m_project.isBusy()         ? tr("Checking…")
                                                      : m_project.notes().value(0, tr("Nothing to list.")));
    m_summary->setText(files == 0 ? QString()
                                  : tr("%1 in %n file(s); %2 with a quick fix", nullptr, files)
                                        .arg(countsText(total.counts))
                                        .arg(total.fixable));
}

} // namespace vuescope
