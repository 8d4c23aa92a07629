#include "app/cli/commands.h"
#include "app/cli/diagnostic_json.h"
#include "parser/trace_recording.h"

#include <QCoreApplication>

namespace vuescope::cli {
namespace {

using enum FieldSink::Shape;

void writeStep(JsonWriter &json, const Trace &trace, const Step &step)
{
    json.field(u"kind", kindName(step.note));
    json.field(u"depth", step.nested ? 1 : 0);
    writeRange(json, trace.rangeOf(step));
    if (step.kind() == "start" || step.kind() == "end") {
        json.field(u"tag", step.first);
    } else if (step.kind() == "chars" || step.kind() == "comment") {
        json.field(u"text", step.first);
    } else if (step.note == Note::Warning) {
        json.field(u"code", QString(trace.diagnosticOf(step).name()));
    }
    if (step.kind() == "start") {
        json.key(u"unary");
        json.boolean(!opensTag(step.note));
    }
    json.field(u"stack", Array, [&] {
        for (const Text tag : trace.openTagsAfter(step)) {
            json.string(tag);
        }
    });
    json.field(u"function", QString(noteEntry(step.note).vueFunction));
    json.field(u"explanation", trace.explanationOf(step));
}

void printJson(const QString &path, const Trace *trace)
{
    JsonWriter json(JsonWriter::Layout::OneLine, [](Text piece) { print(piece); });
    json.nest(Object, [&] {
        writeOrigin(json, path, trace != nullptr ? &trace->result().source : nullptr);
        json.field(u"steps", Array, [&] {
            for (const Step &step : trace != nullptr ? std::span(trace->steps()) : std::span<const Step>()) {
                json.nest(Object, [&] { writeStep(json, *trace, step); });
            }
        });
    });
    print(QString(json.take() + u'\n'));
}

void printTable(const QString &path, const Trace *trace, const LineIndex &lines)
{
    if (trace == nullptr) {
        print(QCoreApplication::translate("CommandLine", "%1: no HTML template\n").arg(printable(path)));
        return;
    }
    const Template &source = trace->result().source;
    print(QString(printable((path + u' ' + source.selector()).trimmed()) + u'\n'));

    for (int number = 1; const Step &step : trace->steps()) {
        const LineColumn place = lines.locate(trace->rangeOf(step).start);
        const QString indent = step.nested ? "  " : "";
        print(QString(QString::number(number++).rightJustified(6) + "  " +
                      (QString::number(place.line) + u':' + QString::number(place.column)).leftJustified(9) + u' ' +
                      (indent + kindName(step.note)).leftJustified(20) +
                      QString(noteEntry(step.note).vueFunction).leftJustified(25) + indent +
                      printable(trace->explanationOf(step)) + u'\n'));
    }
}

/// False where the file is past a limit.
bool printFile(const CheckedFile &checked, Format format)
{
    const LineIndex lines(checked.analysis.text);
    const auto printTrace = [&](const Trace *trace) {
        format == Format::Json ? printJson(checked.path, trace) : printTable(checked.path, trace, lines);
    };
    if (checked.analysis.templates.empty()) {
        printTrace(nullptr);
    }
    for (const AnalyzedTemplate &entry : checked.analysis.templates) {
        const Trace trace(entry.analysis->source, entry.analysis->options);
        printTrace(&trace);
    }
    const Diagnostics &general = checked.analysis.general;
    const bool refused = !general.empty() && general.front().code == Code::LimitExceeded;
    if (refused) {
        complainAboutFile(checked.path, general.front().message() + " [limit-exceeded]");
    }
    return !refused;
}

} // namespace

ExitStatus runTrace(const Arguments &arguments)
{
    ExitStatus status = Success;
    FileChecker files(arguments.choices);
    runOnAnalysisThreads(1, [&](SyntaxChecker &checker) {
        for (const QString &path : arguments.files) {
            const CheckedFile checked = files.check(path, checker);
            if (!checked.error.isEmpty()) {
                complainAboutFile(path, checked.error);
            }
            status = checked.error.isEmpty() && printFile(checked, arguments.format) ? status : Failure;
        }
    });
    return status;
}

} // namespace vuescope::cli
