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
    case Format::SampleData:
    case Format::PlainText: break;
    }
    return textReport(checked, diagnostics, arguments.color);
}

} // namespace

ExitStatus runCheck(const Arguments &arguments)
{
    const bool isSarif = arguments.format == Format::Sarif;
    Inputs inputs(arguments);
    OrderedOutput output(isSarif ? "," : "");
    SeverityCounts total;
    QMutex counting;

    print(isSarif ? sarif::opening() : QString());
    inputs.checkAll([&](size_t index, const CheckedFile &checked) {
        const Diagnostics diagnostics = checked.analysis.allDiagnostics();

        output.submit(index, checked.isWithoutVue ? QString() : report(arguments, checked, diagnostics));
        const QMutexLocker lock(&counting);
        total += SeverityCounts(diagnostics);
    });
    print(isSarif ? sarif::closing(inputs) : QString());

    const QString summary =
        QCoreApplication::translate("CommandLine", "%n file(s) checked: %1", nullptr, inputs.readCount())
            .arg(countsText(total));
    return inputs.finish(total.total() > 0 && total.worst() <= arguments.failOn ? Findings : Success,
                         arguments.format == Format::PlainText ? summary : QString());
}

} // namespace vuescope::cli
