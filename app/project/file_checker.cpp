#include "app/project/file_checker.h"

#include "app/files/text_file.h"
#include "app/jobs/workers.h"
#include "parser/source/vue_signs.h"

#include <QCoreApplication>
#include <QDir>

namespace vuescope {

QString CheckedFile::obstacle() const
{
    constexpr Code obstacles[] = {Code::LimitExceeded, Code::UnsupportedTemplateLanguage, Code::ExternalTemplate};
    const Diagnostics all = analysis.allDiagnostics();
    const auto found = std::ranges::find_first_of(all, obstacles, {}, &Diagnostic::code);
    return found != all.end() ? found->message() + " [" + found->name() + u']' : error;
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
    const bool mustShowVue =
        !source.isNamed && !m_choices.kind && isHtmlName(path) && (file.error.isEmpty() || file.damagedText);
    if (mustShowVue && !hasSignsOfVue(dialectFor({}), file.damagedText.value_or(file.text))) {
        return {.path = path, .isWithoutVue = true};
    }
    if (!file.error.isEmpty()) {
        return {path, file.error};
    }
    const QString whole = QDir::cleanPath(path.startsWith(u'/') ? path : joinPath(m_workingFolder, path));
    CheckedFile checked{.path = path, .setup = m_projects->setupOf(parentOf(whole).value_or(whole))};
    checked.analysis.text = file.text;
    checked.analysis.settings = settingsFor(path, file.text, m_choices, checked.setup);
    return checked;
}

CheckedFile FileChecker::check(const SourceFile &source, const TracerSource &tracers) const
try {
    CheckedFile checked = read(source);
    if (checked.error.isEmpty() && !checked.isWithoutVue && checked.analysis.general.empty()) {
        checked.analysis = analyzeFile(checked.analysis.text, checked.analysis.settings, workerChecker(), tracers);
        addLateChecks(checked.analysis, workerChecker());
    }
    return checked;
} catch (const std::bad_alloc &) {
    return {source.path, QCoreApplication::translate("TextFile", "there is not enough memory for it")};
}

} // namespace vuescope
