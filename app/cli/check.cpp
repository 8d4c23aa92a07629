#include "app/cli/commands.h"
#include "app/cli/diagnostic_json.h"
#include "app/cli/sarif_report.h"
#include "app/cli/text_report.h"
#include "parser/diagnostics/severity_text.h"

#include <QCoreApplication>

namespace vuescope::cli {
namespace {

QString jsonReport(const CheckedFile &checked, const Diagnostics &diagnostics)
{
    JsonWriter json;
    json.nest(FieldSink::Shape::Object, [&] {
        json.field(u"file", checked.path);
        if (!checked.error.isEmpty()) {
            json.field(u"error", checked.error);
        }
        const LineIndex lines(diagnostics.empty() ? QString() : checked.analysis.text);
        Fixer fixer(checked.analysis);
        writeDiagnostics(json, diagnostics, fixer, &lines);
    });
    return json.take() + u'\n';
}

QString report(const Arguments &arguments, const CheckedFile &checked, const Diagnostics &diagnostics)
{
    switch (arguments.format) {
    case Format::Json: return jsonReport(checked, diagnostics);
    case Format::Sarif: return sarif::results(checked, diagnostics);
    case Format::PlainText: break;
    }
    return textReport(checked, diagnostics, arguments.color);
}

} // namespace

ExitStatus runCheck(const Arguments &arguments)
{
    const bool isSarif = arguments.format == Format::Sarif;
    const auto fileCount = static_cast<size_t>(arguments.files.size());
    FileChecker files(arguments.choices);
    OrderedOutput output(isSarif ? "," : "");
    std::vector<SeverityCounts> counts(fileCount);
    std::vector<QString> errors(fileCount);

    print(isSarif ? sarif::opening() : QString());
    forEachOnAllCores(fileCount, [&](size_t index, SyntaxChecker &checker) {
        const CheckedFile checked = files.check(arguments.files[static_cast<qsizetype>(index)], checker);
        const Diagnostics diagnostics = checked.analysis.allDiagnostics();
        counts[index] = SeverityCounts(diagnostics);
        errors[index] = checked.error;
        output.submit(index, report(arguments, checked, diagnostics));
    });

    SeverityCounts total;
    std::vector<sarif::Unreadable> unreadable;
    for (size_t index = 0; index < fileCount; ++index) {
        total += counts[index];
        if (!errors[index].isEmpty()) {
            unreadable.push_back({arguments.files[static_cast<qsizetype>(index)], errors[index]});
        }
    }
    print(isSarif ? sarif::closing(unreadable) : QString());
    std::fflush(stdout);
    for (const auto &[path, reason] : unreadable) {
        complainAboutFile(path, reason);
    }
    if (arguments.format == Format::PlainText && (unreadable.empty() || unreadable.size() < fileCount)) {
        const auto read = static_cast<int>(fileCount - unreadable.size());
        complain(
            QCoreApplication::translate("CommandLine", "%n file(s) checked: %1", nullptr, read).arg(countsText(total)));
    }
    if (!unreadable.empty()) {
        return Failure;
    }
    return total.total() > 0 && total.worst() <= arguments.failOn ? Findings : Success;
}

} // namespace vuescope::cli
