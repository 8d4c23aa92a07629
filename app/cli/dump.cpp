#include "app/cli/commands.h"
#include "app/cli/diagnostic_json.h"

#include <deque>

namespace vuescope::cli {
namespace {

using enum FieldSink::Shape;

/// Keeps the four calls that Vue's scanner makes.
class EventRecorder final : public Tracer {
public:
    void step(const Step &step) override
    {
        if (step.namesTag() || step.namesText()) {
            events.push_back({step.kind, step.span, step.first});
        }
    }

    struct Event {
        const StepKind *kind;
        Span span;
        Text text;
    };
    std::vector<Event> events;
};

void writeEvent(JsonWriter &json, const EventRecorder::Event &event, const Template &source)
{
    const Step step{.kind = event.kind, .span = event.span};
    json.field(u"kind", step.kind->nameText());
    json.field(step.namesTag() ? u"tag" : u"text", event.text);
    if (step.startsElement()) {
        json.flag(u"unary", step.does(Step::Effect::ReadsWholeTag));
    }
    writeRange(json, source.toFile(step.span));
}

void writeAnalysis(JsonWriter &json, const View &analysis, const EventRecorder &recorder)
{
    json.key(u"ast");
    json.tree(analysis, analysis.root());
    json.field(u"events", Array, [&] {
        for (const EventRecorder::Event &event : recorder.events) {
            json.nest(Object, [&] { writeEvent(json, event, analysis.source); });
        }
    });
    json.field(u"render", analysis.code.render.code);
    json.field(u"staticRenderFns", Array, [&] {
        for (const GeneratedFunction &function : analysis.code.staticRenderFns) {
            json.string(viewOf(function.code));
        }
    });
}

void printFile(const CheckedFile &checked, const std::deque<EventRecorder> &recorders)
{
    const FileAnalysis &file = checked.analysis;
    Fixer fixer(file);
    for (size_t index = 0; index < std::max<size_t>(file.templates.size(), 1); ++index) {
        // What concerns the whole file goes on its first line.
        Diagnostics diagnostics = index == 0 ? file.general : Diagnostics();
        JsonWriter json(JsonWriter::Layout::OneLine, [](Text piece) { print(piece); });
        json.open(Object);
        if (file.templates.empty()) {
            writeOrigin(json, checked.path, nullptr);
            json.key(u"ast");
            json.literal(u"null");
            json.field(u"events", Array, [] {});
            json.key(u"render");
            json.literal(u"null");
            json.field(u"staticRenderFns", Array, [] {});
        } else {
            const auto &[analysis, own] = file.templates[index];
            writeOrigin(json, checked.path, &analysis->source);
            writeAnalysis(json, *analysis, recorders[index]);
            diagnostics.insert(diagnostics.end(), own.begin(), own.end());
            sortDiagnostics(diagnostics);
        }
        writeDiagnostics(json, diagnostics, fixer);
        json.close(Object);
        print(QString(json.take() + u'\n'));
    }
}

} // namespace

ExitStatus runDump(const Arguments &arguments)
{
    Inputs inputs(arguments);
    for (size_t index = 0; index < inputs.size(); ++index) {
        std::deque<EventRecorder> recorders;
        const CheckedFile checked = inputs.check(index, [&] { return &recorders.emplace_back(); });
        if (checked.error.isEmpty() && !checked.isWithoutVue) {
            printFile(checked, recorders);
        }
    }
    return inputs.finish(Success);
}

} // namespace vuescope::cli
