#include "app/cli/baseline.h"
#include "app/cli/commands.h"
#include "app/cli/diagnostic_json.h"
#include "app/cli/sarif_report.h"
#include "app/cli/text_report.h"
#include "app/migration/tally.h"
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
        FixSources fixes(checked.analysis);
        writeDiagnostics(json, diagnostics, fixes, &lines);
    });
    return json.take() + u'\n';
}

QString report(const Arguments &arguments, const CheckedFile &checked, const Diagnostics &diagnostics)
{
    switch (arguments.format) {
    case Format::Json: return jsonReport(checked, diagnostics);
    case Format::Sarif: return sarif::results(checked, diagnostics);
    case Format::Summary:
    case Format::Html: return {};
    case Format::SampleData:
    case Format::PlainText: break;
    }
    return textReport(checked, diagnostics, arguments.color);
}

} // namespace

ExitStatus runCheck(const Arguments &arguments)
{
    const bool isSarif = arguments.format == Format::Sarif;
    const bool isTallied = arguments.format == Format::Summary || arguments.format == Format::Html;
    Baseline known(arguments.baseline);
    if (const QString error = arguments.baseline.isEmpty() ? QString() : known.read(); !error.isEmpty()) {
        complain(QCoreApplication::translate("CommandLine", "cannot read %1: %2").arg(arguments.baseline, error));
        return Failure;
    }
    Baseline found(arguments.newBaseline);
    Tally tally;
    Inputs inputs(arguments);
    OrderedOutput output(isSarif ? "," : "");
    SeverityCounts total;
    QMutex counting;

    print(isSarif ? sarif::opening() : QString());
    inputs.checkAll([&](size_t index, const CheckedFile &checked) {
        Diagnostics diagnostics = checked.analysis.allDiagnostics();
        if (!arguments.newBaseline.isEmpty()) {
            found.add(checked.path, checked.analysis.text, diagnostics);
        }
        if (!arguments.baseline.isEmpty()) {
            known.dropKnown(checked.path, checked.analysis.text, diagnostics);
        }
        const std::vector<Finding> findings =
            isTallied ? findingsOf(checked.analysis, diagnostics) : std::vector<Finding>();

        output.submit(index, checked.isWithoutVue ? QString() : report(arguments, checked, diagnostics));
        const QMutexLocker lock(&counting);
        total += SeverityCounts(diagnostics);
        tally.add(checked.path, findings);
    });
    print(isSarif                            ? sarif::closing(inputs)
          : arguments.format == Format::Html ? tally.html()
                                             : tally.summary(printable));
    if (const QString error = arguments.newBaseline.isEmpty() ? QString() : found.write(); !error.isEmpty()) {
        complain(QCoreApplication::translate("CommandLine", "cannot write %1: %2").arg(arguments.newBaseline, error));
        return Failure;
    }

    const QString summary =
        QCoreApplication::translate("CommandLine", "%n file(s) checked: %1", nullptr, inputs.readCount())
            .arg(countsText(total));
    const bool fails = arguments.newBaseline.isEmpty() && total.total() > 0 && total.worst() <= arguments.failOn;
    return inputs.finish(fails ? Findings : Success,
                         arguments.format == Format::PlainText || isTallied ? summary : QString());
}

} // namespace vuescope::cli
