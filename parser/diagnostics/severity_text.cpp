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

} // namespace vuescope
