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

/// Steps are printed as they happen. Those of a large template would not fit in memory together.
void printJson(const QString &path, const Template *source, const Options &options)
{
    JsonWriter json(JsonWriter::Layout::OneLine, [](Text piece) { print(piece); });
    json.nest(Object, [&] {
        writeOrigin(json, path, source);
        json.field(u"steps", Array, [&] {
            if (source != nullptr) {
                Trace::stream(*source, options, [&](const Trace &trace, const Step &step) {
                    json.nest(Object, [&] { writeStep(json, trace, step); });
                });
            }
        });
    });
    print(QString(json.take() + u'\n'));
}

void printTable(const QString &path, const Template *source, const Options &options, const LineIndex &lines)
{
    if (source == nullptr) {
        print(QCoreApplication::translate("CommandLine", "%1: no HTML template\n").arg(printable(path)));
        return;
    }
    print(QString(printable((path + u' ' + source->selector()).trimmed()) + u'\n'));
    int number = 0;
    Trace::stream(*source, options, [&](const Trace &trace, const Step &step) {
        const LineColumn place = lines.locate(trace.rangeOf(step).start);
        const QString indent = step.nested ? "  " : "";
        print(QString(QString::number(++number).rightJustified(6) + "  " +
                      (QString::number(place.line) + u':' + QString::number(place.column)).leftJustified(9) + u' ' +
                      (indent + kindName(step.note)).leftJustified(20) +
                      QString(noteEntry(step.note).vueFunction).leftJustified(25) + indent +
                      printable(trace.explanationOf(step)) + u'\n'));
    });
}

void printFile(const CheckedFile &checked, Format format)
{
    const FileAnalysis &file = checked.analysis;
    const FileTemplates found = file.general.empty() ? findTemplates(file.text, file.settings.kind) : FileTemplates();
    const Options options = optionsFor(file.settings, found);
    const LineIndex lines(file.text);
    const auto printTrace = [&](const Template *source) {
        format == Format::Json ? printJson(checked.path, source, options)
                               : printTable(checked.path, source, options, lines);
    };
    if (found.templates.empty()) {
        printTrace(nullptr);
    }
    for (const Template &source : found.templates) {
        printTrace(&source);
    }
}

} // namespace

ExitStatus runTrace(const Arguments &arguments)
{
    Inputs inputs(arguments);
    for (size_t index = 0; index < inputs.size(); ++index) {
        const CheckedFile checked = inputs.read(index);
        if (checked.error.isEmpty() && !checked.isWithoutVue) {
            printFile(checked, arguments.format);
        }
        if (!checked.obstacle().isEmpty()) {
            inputs.passOver(index, checked);
        }
    }
    return inputs.finish(Success);
}

} // namespace vuescope::cli
