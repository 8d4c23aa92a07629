#include "app/cli/commands.h"
#include "app/cli/diagnostic_json.h"
#include "app/cli/inputs.h"
#include "app/cli/text_report.h"
#include "app/jobs/workers.h"
#include "parser/options/limits.h"
#include "parser/run/previewer.h"

namespace vuescope::cli {
namespace {

QString jsonLine(const CheckedFile &checked, const Template *source, const Rendering &rendering)
{
    JsonWriter json;
    json.nest(FieldSink::Shape::Object, [&] {
        writeOrigin(json, checked.path, source);
        json.key(u"html");
        rendering.vnodes != nullptr ? json.string(viewOf(rendering.html)) : json.literal(u"null");
        json.field(u"vnodes", FieldSink::Shape::Array, [&] {
            if (rendering.vnodes != nullptr) {
                json.tree(*rendering.vnodes, rendering.vnodes->root());
            }
        });
        FixSources fixes(checked.analysis);
        const LineIndex lines(checked.analysis.text);
        writeDiagnostics(json, rendering.diagnostics, fixes, &lines);
    });
    return json.take() + u'\n';
}

/// The HTML keeps its lines and tabs. What else a terminal would act on becomes a character reference.
QString htmlLine(const QString &html)
{
    QString line;
    for (const QChar &unit : html) {
        const bool isSafe = (unit == u'\r' && (&unit)[1] == u'\n') || (unit >= u' ' && unit <= u'~') || unit == u'\n' ||
                            unit == u'\t' || unit.isSurrogate() || printable(QStringView(&unit, 1)).size() == 1;
        isSafe ? line.append(unit) : line.append(QStringLiteral("&#%1;").arg(int{unit.unicode()}));
    }
    return line + u'\n';
}

class RenderCommand {
public:
    explicit RenderCommand(const Arguments &arguments) : m_arguments(arguments), m_inputs(arguments) {}

    ExitStatus run()
    {
        m_inputs.checkAll([this](size_t index, const CheckedFile &checked) {
            QString output;
            QString report;
            if (checked.error.isEmpty() && !checked.isWithoutVue) {
                renderFile(index, checked, output, report);
            }
            m_output.submit(index, output);
            const QMutexLocker lock(&m_mutex);
            m_reports[index] = report;
        });
        std::fflush(stdout);
        for (const auto &[index, report] : m_reports) {
            std::fputs(qUtf8Printable(report), stderr);
        }
        return m_inputs.finish(m_failed ? Findings : Success);
    }

private:
    Rendering renderTemplate(const FileAnalysis &file, size_t index)
    {
        Rendering rendering = m_previewer.render(file, index, m_arguments.sampleData);
        Diagnostics compilers = file.diagnosticsOf(index);
        std::erase_if(compilers, [](const Diagnostic &each) { return each.severity() > Severity::Warning; });
        mergeInto(rendering.diagnostics, compilers);
        m_failed = m_failed || rendering.vnodes == nullptr || SeverityCounts(compilers)[Severity::Error] > 0;
        return rendering;
    }

    void renderFile(size_t index, const CheckedFile &checked, QString &output, QString &report)
    {
        const FileAnalysis &file = checked.analysis;
        const bool isJson = m_arguments.format == Format::Json;
        if (!checked.obstacle().isEmpty()) {
            m_inputs.passOver(index, checked);
        }
        if (file.templates.empty() && !checked.external) {
            output = isJson ? jsonLine(checked, nullptr, {{}, {}, file.general, {}}) : QString();
            report = isJson ? QString()
                            : QCoreApplication::translate("CommandLine", "%1: no template that can be read\n")
                                  .arg(printable(checked.path));
            m_failed = m_failed || m_inputs.size() == 1;
        }
        for (size_t each = 0; each < file.templates.size(); ++each) {
            if (m_arguments.format == Format::SampleData) {
                output += inferSampleData(file, each).json + u'\n';
                continue;
            }
            const Rendering rendering = renderTemplate(file, each);
            if (isJson) {
                output += jsonLine(checked, &file.templates[each].view->source, rendering);
            } else {
                output += rendering.vnodes != nullptr ? htmlLine(rendering.html) : QString();
                report += textReport(checked, rendering.diagnostics, false);
            }
        }
    }

    const Arguments &m_arguments;
    Inputs m_inputs;
    Previewer m_previewer{limits::threadStackBytes};
    OrderedOutput m_output;
    QMutex m_mutex;
    std::map<size_t, QString> m_reports;
    std::atomic_bool m_failed = false;
};

} // namespace

ExitStatus runRender(const Arguments &arguments) { return RenderCommand(arguments).run(); }

} // namespace vuescope::cli
