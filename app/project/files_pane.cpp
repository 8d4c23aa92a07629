#include "app/project/files_pane.h"

#include "app/project/group_tree.h"
#include "app/project/scan_status.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"
#include "parser/diagnostics/severity_text.h"

#include <QDir>
#include <QLineEdit>
#include <QToolButton>

namespace vuescope {
namespace {

QString countOrNothing(const SeverityCounts &counts)
{
    return counts.total() > 0 ? QString::number(counts.total()) : QString();
}

std::optional<Severity> worstOf(const SeverityCounts &counts)
{
    return counts.total() > 0 ? std::optional(counts.worst()) : std::nullopt;
}

} // namespace

FilesPane::FilesPane(Inspection &inspection, Project &project, QAction *checkAgain)
    : Pane(inspection), m_project(project), m_filter(makeField("fileFilter", tr("Filter files"))),
      m_tree(new GroupTree("files", tr("Files"), 6)), m_summary(makePlainLabel())
{
    m_tree->putIconsBesideDetails();
    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_summary->setObjectName("filesSummary");
    m_summary->setWordWrap(true);
    m_summary->setContentsMargins(6, 3, 6, 3);
    QVBoxLayout *const column = makeColumn(this);
    column->addLayout(makeRow({m_filter, makeButton(checkAgain)}));
    column->addWidget(new ScanStatus(project.scan()));
    column->addWidget(m_tree, 1);
    column->addWidget(m_summary);
    setFocusProxy(m_tree);
    connect(m_filter, &QLineEdit::textChanged, this, &FilesPane::invalidate);
    connect(&project, &Project::resultsChanged, this, &FilesPane::invalidate);
    connect(&inspection, &Inspection::documentChanged, this, &FilesPane::showCurrentFile);
    connect(m_tree, &GroupTree::opened, &project, &Project::openRequested);
}

void FilesPane::showCurrentFile()
{
    if (const Document *const document = inspection().document()) {
        m_tree->showFile(document->path());
    }
}

void FilesPane::refresh()
{
    std::map<QString, std::pair<SeverityCounts, std::vector<PlaceRow>>> folders;
    SeverityCounts total;
    int checked = 0;
    const QString filter = m_filter->text();
    for (const ProjectFile &file : m_project.files()) {
        total += file.counts;
        checked += int{file.checked};
        const QString relative = m_project.relativePath(file.path);
        if (!relative.contains(filter, Qt::CaseInsensitive)) {
            continue;
        }
        const qsizetype nameStart = relative.lastIndexOf(u'/') + 1;
        auto &[counts, rows] = folders[relative.left(std::max<qsizetype>(nameStart - 1, 0))];
        counts += file.counts;
        const bool unreadable = !file.error.isEmpty();
        rows.push_back({file.path, std::nullopt, [relative, nameStart] { return relative.mid(nameStart); },
                        unreadable     ? "!"
                        : file.checked ? countOrNothing(file.counts)
                                       : "…",
                        unreadable ? Severity::Error : worstOf(file.counts)});
    }
    std::vector<RowGroup> groups;
    groups.reserve(folders.size());
    for (auto &[folder, content] : folders) {
        groups.push_back({folder.isEmpty() ? QDir(m_project.folder()).dirName() + u'/' : folder,
                          countOrNothing(content.first), std::nullopt, std::move(content.second)});
    }
    m_tree->setGroups(std::move(groups), true);
    if (!m_tree->currentIndex().isValid()) {
        showCurrentFile();
    }

    const auto count = static_cast<int>(m_project.files().size());
    m_tree->setEmptyText(m_project.folder().isEmpty() ? tr("Open a folder to see its components here.")
                         : m_project.isBusy()         ? QString()
                         : count == 0                 ? tr("This folder has no .vue or .html file.")
                                                      : tr("No file matches."));
    m_summary->setText(count == 0        ? QString()
                       : checked < count ? tr("%1 of %2 checked: %3").arg(checked).arg(count).arg(countsText(total))
                                         : tr("%n file(s): %1", nullptr, count).arg(countsText(total)));
}

} // namespace vuescope
