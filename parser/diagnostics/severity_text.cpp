#include "parser/diagnostics/severity_text.h"

#include <QCoreApplication>

namespace vuescope {

QString countsText(const SeverityCounts &counts)
{
    constexpr const char *patterns[] = {
        QT_TRANSLATE_N_NOOP("Severity", "%n error(s)"), QT_TRANSLATE_N_NOOP("Severity", "%n warning(s)"),
        QT_TRANSLATE_N_NOOP("Severity", "%n tip(s)"), QT_TRANSLATE_N_NOOP("Severity", "%n Vue 3 finding(s)")};
    QStringList parts;
    for (size_t index = 0; index < std::size(patterns); ++index) {
        if (const int count = counts[static_cast<Severity>(index)]; count > 0) {
            parts << QCoreApplication::translate("Severity", patterns[index], nullptr, count);
        }
    }
    return parts.isEmpty() ? QCoreApplication::translate("Severity", "no problems") : parts.join(", ");
}

QString meaningOf(const CatalogueEntry &entry)
{
    constexpr const char *bySeverity[] = {
        QT_TRANSLATE_NOOP("Severity", "Vue's compiler does not report it, but the template will not build."),
        QT_TRANSLATE_NOOP("Severity", "Vue's compiler does not report it, but the result may not be what was meant."),
        QT_TRANSLATE_NOOP("Severity", "Vue's compiler gives a tip about it too."),
        QT_TRANSLATE_NOOP("Severity", "It works on Vue 2, and must change with the move to Vue 3.")};
    const char *const vuesError = QT_TRANSLATE_NOOP("Severity", "Vue's compiler reports it as an error too.");
    return QCoreApplication::translate("Severity", entry.origin == Origin::Vue && entry.severity == Severity::Error
                                                       ? vuesError
                                                       : bySeverity[static_cast<size_t>(entry.severity)]);
}

} // namespace vuescope
