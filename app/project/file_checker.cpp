#include "app/project/file_checker.h"

#include "app/files/text_file.h"
#include "app/jobs/workers.h"
#include "app/project/file_names.h"
#include "parser/source/script_templates.h"
#include "parser/source/vue_signs.h"

#include <QCoreApplication>
#include <QDir>

namespace vuescope {

namespace {

bool mayHaveVue(const QString &path, const QString &text)
{
    return isScriptName(path) ? mayHoldTemplate(viewOf(text))
           : isHtmlName(path) ? hasSignsOfVue(dialectFor({}), text)
                              : !isPugName(path);
}

} // namespace

QString CheckedFile::obstacle() const
{
    const std::optional<Diagnostic> found = analysis.obstacle();
    return found ? found->message() + " [" + found->name() + u']' : error;
}

QString FileChecker::absolute(const QString &path) const
{
    return QDir::cleanPath(path.startsWith(u'/') ? path : joinPath(m_workingFolder, path));
}

CheckedFile FileChecker::read(const SourceFile &source) const
{
    const QString &path = source.path;
    const TextFile file = !source.error.isEmpty() ? TextFile{.error = source.error}
                          : source.isNamed        ? readNamedInput(path)
                                                  : readTextFile(path);
    if (file.exceedsLimit) {
        return {.path = path, .analysis = refuseOversizedFile()};
    }
    const QString whole = absolute(path);
    const std::optional<ExternalTemplate> external =
        source.external || m_choices.kind ? source.external : m_projects->externalTemplates().find(whole);
    const bool mustShowVue = !source.isNamed && !external && !(m_choices.kind && isHtmlName(path)) &&
                             (file.error.isEmpty() || file.damagedText);
    if (mustShowVue && !mayHaveVue(path, file.damagedText.value_or(file.text))) {
        return {.path = path, .isWithoutVue = true};
    }
    if (!file.error.isEmpty()) {
        return {path, file.error};
    }
    CheckedFile checked{.path = path,
                        .setup = m_projects->setupOf(parentOf(external ? external->component : whole).value_or(whole))};
    checked.setup.external = external;
    checked.analysis.text = file.text;
    // A kind that the user chose for a folder is not meant for its scripts, nor for a file that a component leads to.
    ReadingChoices choices = m_choices;
    choices.kind = source.external || (!source.isNamed && isScriptName(path)) ? std::nullopt : choices.kind;
    checked.analysis.settings = settingsFor(path, file.text, choices, checked.setup);
    return checked;
}

CheckedFile FileChecker::check(const SourceFile &source, const TracerSource &tracers) const
try {
    CheckedFile checked = read(source);
    if (checked.error.isEmpty() && !checked.isWithoutVue && checked.analysis.general.empty()) {
        checked.analysis = analyzeFile(checked.analysis.text, checked.analysis.settings, workerChecker(), tracers);
        addLateChecks(checked.analysis, workerChecker());
        checked.external = m_projects->externalTemplates().follow(absolute(source.path), checked.analysis);
    }
    if (!source.isNamed && checked.analysis.kind == FileKind::Script && checked.analysis.templates.empty() &&
        checked.analysis.unreadable.empty()) {
        return {.path = source.path, .isWithoutVue = true};
    }
    return checked;
} catch (const std::bad_alloc &) {
    return {source.path, QCoreApplication::translate("TextFile", "there is not enough memory for it")};
}

} // namespace vuescope
