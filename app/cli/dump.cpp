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
    if (analysis.source.isPug()) {
        json.field(u"html", analysis.source.text());
    }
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

class FileDump {
public:
    FileDump(const CheckedFile &checked, const std::deque<EventRecorder> &recorders)
        : m_path(checked.path), m_file(checked.analysis), m_recorders(recorders), m_fixes(m_file)
    {
    }

    void print()
    {
        const size_t count = m_file.templates.size();
        const bool isComponent = m_file.kind == FileKind::Component;
        const bool hasFirst =
            count > 0 && !(isComponent && m_file.templates.front().view->source.host() == Template::Host::String);
        size_t next = hasFirst ? 1 : 0;
        printLine([&] {
            // What concerns the whole file goes on its first line.
            hasFirst ? writeTemplate(0, m_file.general) : writeNoTemplate();
            // A component has one line, whatever its script holds.
            if (isComponent && next < count) {
                m_json.field(u"scriptTemplates", Array, [&] {
                    for (; next < count; ++next) {
                        m_json.nest(Object, [&] { writeTemplate(next, {}); });
                    }
                });
            }
        });
        for (; next < count; ++next) {
            printLine([&] { writeTemplate(next, {}); });
        }
    }

private:
    template <typename Body> void printLine(Body body)
    {
        m_json.nest(Object, body);
        cli::print(QString(m_json.take() + u'\n'));
    }

    void writeNoTemplate()
    {
        writeOrigin(m_json, m_path, nullptr);
        m_json.key(u"ast");
        m_json.literal(u"null");
        m_json.field(u"events", Array, [] {});
        m_json.key(u"render");
        m_json.literal(u"null");
        m_json.field(u"staticRenderFns", Array, [] {});
        writeDiagnostics(m_json, m_file.general, m_fixes);
    }

    void writeTemplate(size_t index, Diagnostics diagnostics)
    {
        const AnalyzedTemplate &entry = m_file.templates[index];
        writeOrigin(m_json, m_path, &entry.view->source);
        writeAnalysis(m_json, *entry.view, m_recorders[index]);
        mergeInto(diagnostics, entry.diagnostics);
        writeDiagnostics(m_json, diagnostics, m_fixes);
    }

    const QString &m_path;
    const FileAnalysis &m_file;
    const std::deque<EventRecorder> &m_recorders;
    FixSources m_fixes;
    JsonWriter m_json{JsonWriter::Layout::OneLine, [](Text piece) { cli::print(piece); }};
};

} // namespace

ExitStatus runDump(const Arguments &arguments)
{
    Inputs inputs(arguments);
    for (size_t index = 0; index < inputs.size(); ++index) {
        std::deque<EventRecorder> recorders;
        const CheckedFile checked = inputs.check(index, [&] { return &recorders.emplace_back(); });
        if (checked.error.isEmpty() && !checked.isWithoutVue) {
            FileDump(checked, recorders).print();
        }
    }
    return inputs.finish(Success);
}

} // namespace vuescope::cli
