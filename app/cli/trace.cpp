#include "parser/view/trace.h"
#include "app/cli/commands.h"
#include "app/cli/diagnostic_json.h"

#include <QCoreApplication>

namespace vuescope::cli {
namespace {

using enum FieldSink::Shape;

void writePattern(JsonWriter &json, const Trace &trace, const Step &step)
{
    const PatternMatch match = trace.patternAt(step);
    if (match.pattern != nullptr) {
        json.field(u"pattern", QString(match.pattern));
        json.field(u"groups", Array, [&] {
            for (const std::optional<Span> &group : match.groups) {
                !group ? json.literal(u"null") : json.nest(Object, [&] {
                    json.field(u"text", trace.source().text(*group));
                    writeRange(json, trace.source().toFile(*group));
                });
            }
        });
    }
    if (match.pattern != nullptr || !match.tried.empty()) {
        json.field(u"tried", Array,
                   [&] { std::ranges::for_each(match.tried, [&](const char *name) { json.string(viewOf(name)); }); });
    }
}

void writeStep(JsonWriter &json, const Trace &trace, const Step &step)
{
    json.field(u"kind", step.kind->nameText());
    json.field(u"depth", step.nested ? 1 : 0);
    writeRange(json, trace.rangeOf(step));
    if (step.namesTag()) {
        json.field(u"tag", step.first);
    } else if (step.namesText()) {
        json.field(u"text", step.first);
    } else if (step.does(Step::Effect::Warns)) {
        json.field(u"code", QString(trace.diagnosticOf(step).name()));
    }
    if (step.startsElement()) {
        json.flag(u"unary", step.does(Step::Effect::ReadsWholeTag));
    }
    json.field(u"stack", Array, [&] {
        for (const Text tag : trace.openTagsAfter(step)) {
            json.string(tag);
        }
    });
    json.field(u"function", QString(step.kind->vueFunction));
    json.field(u"explanation", trace.explanationOf(step));
    json.field(u"phase", QString(nameOf(step.phase)));
    json.field(u"path", Array, [&] {
        for (const QString &function : trace.callPathOf(step)) {
            json.string(viewOf(withoutFile(function)));
        }
    });
    writePattern(json, trace, step);
    if (step.advance > 0) {
        json.field(u"advance", step.advance);
    }
}

/// What is kept of a template's analysis, so that its tree need not stay in memory beside the traced run's.
struct Traced {
    Template source;
    Options options;
    Diagnostics known;

    void stream(const Trace::Visitor &visit) const
    {
        Trace::stream(dialectFor(options), source, options, known, visit);
    }
};

/// Steps are printed as they happen. Those of a large template would not fit in memory together.
void printJson(const QString &path, const Traced *traced)
{
    const Template *const source = traced != nullptr ? &traced->source : nullptr;
    JsonWriter json(JsonWriter::Layout::OneLine, [](Text piece) { print(piece); });
    json.nest(Object, [&] {
        writeOrigin(json, path, source);
        json.field(u"steps", Array, [&] {
            if (source != nullptr) {
                traced->stream([&](const Trace &trace, const Step &step) {
                    json.nest(Object, [&] { writeStep(json, trace, step); });
                });
            }
        });
    });
    print(QString(json.take() + u'\n'));
}

void printTable(const QString &path, const Traced *traced, const LineIndex &lines)
{
    if (traced == nullptr) {
        print(QCoreApplication::translate("CommandLine", "%1: no template that can be read\n").arg(printable(path)));
        return;
    }
    print(QString(printable((path + u' ' + traced->source.selector()).trimmed()) + u'\n'));
    int number = 0;
    traced->stream([&](const Trace &trace, const Step &step) {
        const LineColumn place = lines.locate(trace.rangeOf(step).start);
        const QString indent = step.nested ? "  " : "";
        print(QString(QString::number(++number).rightJustified(6) + "  " +
                      (QString::number(place.line) + u':' + QString::number(place.column)).leftJustified(9) + u' ' +
                      (indent + step.kind->nameText()).leftJustified(20) +
                      QString(step.kind->vueFunction).leftJustified(25) + indent +
                      printable(trace.explanationOf(step)) + u'\n'));
    });
}

void printFile(CheckedFile checked, Format format)
{
    FileAnalysis &file = checked.analysis;
    std::vector<Traced> templates;
    templates.reserve(file.templates.size());
    for (size_t index = 0; index < file.templates.size(); ++index) {
        templates.push_back(
            {file.templates[index].view->source, file.templates[index].view->options, file.diagnosticsOf(index)});
    }
    file.templates.clear();
    const LineIndex lines(file.text);
    const auto printTrace = [&](const Traced *traced) {
        format == Format::Json ? printJson(checked.path, traced) : printTable(checked.path, traced, lines);
    };
    if (templates.empty()) {
        printTrace(nullptr);
    }
    for (const Traced &traced : templates) {
        printTrace(&traced);
    }
}

} // namespace

ExitStatus runTrace(const Arguments &arguments)
{
    Inputs inputs(arguments);
    for (size_t index = 0; index < inputs.size(); ++index) {
        CheckedFile checked = inputs.check(index);
        if (!checked.obstacle().isEmpty()) {
            inputs.passOver(index, checked);
        }
        if (checked.error.isEmpty() && !checked.isWithoutVue) {
            printFile(std::move(checked), arguments.format);
        }
    }
    return inputs.finish(Success);
}

} // namespace vuescope::cli
