#include "app/project/project.h"

namespace vuescope {
namespace {

ProjectFile summaryOf(const CheckedFile &checked)
{
    const Diagnostics diagnostics = checked.analysis.allDiagnostics();
    ProjectFile file{checked.path, true, checked.error, SeverityCounts(diagnostics)};
    const LineIndex lines(diagnostics.empty() ? QString() : checked.analysis.text);
    Fixer fixer(checked.analysis);
    for (const Diagnostic &diagnostic : diagnostics) {
        file.findings.push_back(
            {diagnostic, lines.locate(diagnostic.range.start), fixer.fixFor(diagnostic).has_value()});
    }
    return file;
}

} // namespace

Project::Project(Workspace &workspace) : m_workspace(workspace)
{
    connect(&m_scan, &FolderScan::listed, this, &Project::setPaths);
    connect(&m_scan, &FolderScan::progressed, this, &Project::resultsChanged);
    connect(&workspace, &Workspace::fileChanged, this, &Project::checkAgain);
    connect(&workspace, &Workspace::folderChanged, this, [this] {
        m_scan.cancel();
        setPaths({});
        Q_EMIT folderChanged();
        checkAll();
    });
    connect(&workspace.preferences(), &Preferences::choicesChanged, this, [this] {
        if (choices() != m_checkedWith) {
            checkAll();
        }
    });
    checkAll();
}

void Project::checkAll()
{
    m_checkedWith = choices();
    if (!folder().isEmpty()) {
        m_scan.start(folder(), m_checkedWith, [this](size_t index, const CheckedFile &checked) {
            return [this, index, file = summaryOf(checked)] { m_files[index] = file; };
        });
    }
}

void Project::setPaths(const QStringList &paths)
{
    m_files.clear();
    for (const QString &path : paths) {
        m_files.push_back({path});
    }
    Q_EMIT resultsChanged();
}

void Project::checkAgain(const QString &path)
{
    if (folder().isEmpty() || !path.startsWith(folder())) {
        return;
    }
    if (!std::ranges::binary_search(m_files, path, {}, &ProjectFile::path)) {
        checkAll();
        return;
    }
    m_changedPaths << path;
    m_recheck.start([this, paths = m_changedPaths, choices = choices()](SyntaxChecker &checker) {
        FileChecker files(choices);
        std::vector<ProjectFile> fresh;
        std::ranges::transform(paths, std::back_inserter(fresh),
                               [&](const QString &each) { return summaryOf(files.check(each, checker)); });
        return [this, fresh] {
            m_changedPaths.clear();
            for (const ProjectFile &file : fresh) {
                std::ranges::fill(std::ranges::equal_range(m_files, file.path, {}, &ProjectFile::path), file);
            }
            Q_EMIT resultsChanged();
        };
    });
}

} // namespace vuescope
