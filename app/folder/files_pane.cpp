#include "app/folder/files_pane.h"

#include "app/project/file_names.h"

#include "app/folder/group_tree.h"
#include "app/folder/scan_status.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"
#include "parser/diagnostics/severity_text.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QToolButton>

namespace vuescope {
namespace {

QString countOrNothing(const SeverityCounts &counts)
{
    return counts.total() > 0 ? QString::number(counts.total()) : QString();
}

struct Subfolder {
    SeverityCounts counts;
    std::vector<PlaceRow> files;
    std::map<QString, Subfolder> below;

    /// A folder that holds nothing but another shares its row.
    RowGroup asGroup(const QString &title, bool mayJoin)
    {
        if (mayJoin && files.empty() && below.size() == 1) {
            return below.begin()->second.asGroup(title + u'/' + below.begin()->first, true);
        }
        RowGroup group{title, countOrNothing(counts), std::nullopt, std::move(files)};
        for (auto &[name, folder] : below) {
            group.groups.push_back(folder.asGroup(name, true));
        }
        return group;
    }
};

std::optional<Severity> worstOf(const SeverityCounts &counts)
{
    return counts.total() > 0 ? std::optional(counts.worst()) : std::nullopt;
}

} // namespace

FilesPane::FilesPane(Inspection &inspection, Project &project, Preferences &preferences, QAction *checkAgain)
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
    column->addWidget(makeFilterControls(preferences));
    findsThrough(this, m_filter);
    setFocusProxy(m_tree);
    connect(m_filter, &QLineEdit::textChanged, this, &FilesPane::invalidate);
    connect(&project, &Project::resultsChanged, this, &FilesPane::invalidate);
    connect(&inspection, &Inspection::documentChanged, this, &FilesPane::showCurrentFile);
    connect(m_tree, &GroupTree::opened, &project, &Project::openRequested);
}

QWidget *FilesPane::makeFilterControls(Preferences &preferences)
{
    QLineEdit *const excluded = makeField("excludedFiles", tr("Exclude, such as: dist, *.spec.vue"));
    auto *const ignored = new QCheckBox(tr("Read what Git ignores"));
    ignored->setObjectName("includeIgnored");
    ignored->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto store = [this, excluded, ignored, &preferences] {
        static const QRegularExpression comma(R"(\s*,\s*)");
        preferences.setFilterFor(m_project.folder(),
                                 {ignored->isChecked(), excluded->text().trimmed().split(comma, Qt::SkipEmptyParts)});
    };
    connect(excluded, &QLineEdit::textEdited, this, store);
    connect(ignored, &QCheckBox::clicked, this, store);
    connect(&m_project, &Project::folderChanged, this, [this, excluded, ignored, &preferences] {
        const FileFilter filter = preferences.filterFor(m_project.folder());
        excluded->setText(filter.excluded.join(", "));
        ignored->setChecked(filter.includesIgnored);
    });
    auto *const controls = new QWidget;
    QVBoxLayout *const column = makeColumn(controls);
    column->addLayout(makeRow({excluded}));
    column->addLayout(makeRow({ignored}));
    return controls;
}

QString FilesPane::summary() const
{
    SeverityCounts total;
    int checked = 0;
    int unreadable = 0;
    int skipped = 0;
    for (const ProjectFile &file : m_project.files()) {
        total += file.resultSoFar().counts;
        skipped += int{file.resultSoFar().isWithoutVue};
        checked += int{file.result.has_value()};
        unreadable += int{!file.resultSoFar().error.isEmpty()};
    }
    const auto listed = static_cast<int>(m_project.files().size());
    const LeftOut leftOut = m_project.leftOut();
    const int read = listed - skipped - unreadable;
    QStringList parts{checked < listed ? tr("%1 of %2 checked: %3").arg(checked).arg(listed).arg(countsText(total))
                      : read > 0       ? tr("%n file(s): %1", nullptr, read).arg(countsText(total))
                                       : QString(),
                      unreadable > 0 ? tr("%n file(s) could not be read", nullptr, unreadable) : QString(),
                      leftOut.text()};
    parts.removeAll(QString());
    return (m_project.notes() << parts.join("; ")).join(u'\n').trimmed();
}

void FilesPane::showCurrentFile()
{
    const Document *const document = inspection().document();
    m_awaitsCurrentFile = document != nullptr && !m_tree->showFile(document->path());
}

void FilesPane::refresh()
{
    Subfolder top;
    const QString filter = m_filter->text();
    for (const ProjectFile &file : m_project.files()) {
        const FileResult &result = file.resultSoFar();
        const QString relative = m_project.relativePath(file.source.path);
        // Most scripts will turn out to have no template.
        if (result.isWithoutVue || (!file.result && isScriptName(relative)) ||
            !relative.contains(filter, Qt::CaseInsensitive)) {
            continue;
        }
        const qsizetype nameStart = relative.lastIndexOf(u'/') + 1;
        Subfolder *folder = &top;
        top.counts += result.counts;
        for (const QString &name : relative.left(nameStart).split(u'/', Qt::SkipEmptyParts)) {
            folder = &folder->below[name];
            folder->counts += result.counts;
        }
        const bool unreadable = !result.error.isEmpty();
        folder->files.push_back({file.source.path, std::nullopt,
                                 [relative, nameStart] { return relative.mid(nameStart); },
                                 unreadable    ? "!"
                                 : file.result ? countOrNothing(result.counts)
                                               : "…",
                                 unreadable ? Severity::Error : worstOf(result.counts)});
    }
    std::vector<RowGroup> groups;
    if (!top.files.empty() || !top.below.empty()) {
        groups.push_back(top.asGroup(displayPath(fileNameOf(m_project.folder())), false));
    }
    m_tree->setGroups(std::move(groups), true);
    if (m_awaitsCurrentFile || !m_tree->currentIndex().isValid()) {
        showCurrentFile();
    }

    m_tree->setEmptyText(m_project.folder().isEmpty() ? tr("Open a folder to see its components here.")
                         : m_project.isBusy() || !m_project.notes().isEmpty() ? QString()
                         : filter.isEmpty() ? tr("This folder has no .vue file and no other template.")
                                            : tr("No file matches."));
    m_summary->setText(summary());
}

} // namespace vuescope
