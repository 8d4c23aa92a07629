#include "parser/run/previewer.h"

#include "parser/js/parse.h"
#include "parser/options/limits.h"
#include "parser/run/vnode_view.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QScopeGuard>

namespace vuescope {
namespace embedded {
extern const std::string_view vue2Preview;
extern const std::string_view vue3Preview;
extern const std::string_view vue2Behaviour;
extern const std::string_view vue3Behaviour;
} // namespace embedded

namespace {

std::string_view previewScriptFor(const Options &options)
{
    return options.isVue3() ? embedded::vue3Preview : embedded::vue2Preview;
}

Diagnostic diagnosticFor(const QJsonObject &problem, const RunnableCode &runnable)
{
    const QString kind = problem[u"kind"].toString();
    const QString stack = problem[u"stack"].toString();
    if (kind == u"vnodes" || kind == u"stack") {
        return runnable.blame(
            Code::RenderLimit, stack,
            kind == u"stack"
                ? QCoreApplication::translate("Sandbox", "its calls were nested too deeply")
                : QCoreApplication::translate("Sandbox", "it made more than %L1 vnodes").arg(limits::vnodes));
    }
    return runnable.blame(kind == u"warning" ? Code::RenderWarning : Code::RenderError, stack,
                          problem[u"message"].toString().simplified(), problem[u"site"].toInt(-1));
}

} // namespace

void Previewer::withSandbox(std::string_view script, const std::function<void(js::Sandbox &)> &work)
{
    std::unique_ptr<js::Sandbox> sandbox;
    std::unique_lock lock(m_mutex);
    Spares &spares = m_spares[script.data()];
    if (!spares.empty()) {
        sandbox = std::move(spares.back());
        spares.pop_back();
    }
    lock.unlock();
    if (sandbox == nullptr) {
        sandbox = std::make_unique<js::Sandbox>(m_stackBytes / 2);
        sandbox->load(script);
        sandbox->remember();
    }
    const auto giveBack = qScopeGuard([&] {
        sandbox->rewind();
        lock.lock();
        spares.push_back(std::move(sandbox));
    });
    work(*sandbox);
}

int Previewer::maxDepth() const { return static_cast<int>(m_stackBytes / 2 / js::stackBytesPerLevel); }

QJsonObject Previewer::call(std::string_view script, const char *function, const RunnableCode &code,
                            const QJsonObject &request, const std::atomic_bool *cancelled)
{
    QByteArray reply;
    withSandbox(script, [&](js::Sandbox &sandbox) {
        sandbox.allow(std::chrono::milliseconds(limits::sandboxMilliseconds));
        sandbox.stopWhen(cancelled);
        sandbox.runScript(code.script().toUtf8(), RunnableCode::name);
        reply = sandbox.call(function, QJsonDocument(request).toJson(QJsonDocument::Compact));
    });
    return QJsonDocument::fromJson(reply).object();
}

QJsonObject Previewer::outline(const RunnableCode &code, const Options &options, const QJsonObject &request,
                               const std::atomic_bool *cancelled)
{
    return call(options.isVue3() ? embedded::vue3Behaviour : embedded::vue2Behaviour, "outlines", code, request,
                cancelled);
}

Rendering Previewer::render(const FileAnalysis &file, size_t templateIndex, const std::optional<QString> &data,
                            const std::atomic_bool *cancelled)
{
    const View &view = *file.templates[templateIndex].view;
    const SampleData sample = inferSampleData(file, templateIndex);
    Rendering rendering{{}, {}, {}, sample.json};
    if (view.code.render.code.isEmpty()) {
        return rendering;
    }
    const RunnableCode runnable(view, maxDepth());
    try {
        const QJsonObject report = call(previewScriptFor(view.options), "preview", runnable,
                                        {{"data", data.value_or(sample.json)},
                                         {"methods", QJsonArray::fromStringList(sample.methods)},
                                         {"mostVNodes", limits::vnodes}},
                                        cancelled);
        for (const QJsonValueConstRef problem : static_cast<const QJsonArray &>(report[u"problems"].toArray())) {
            rendering.diagnostics.push_back(diagnosticFor(problem.toObject(), runnable));
        }
        if (report[u"html"].isString()) {
            rendering.vnodes = std::make_shared<VNodeView>(view, runnable, report[u"vnodes"].toArray());
            rendering.html = report[u"html"].toString();
        } else if (SeverityCounts(rendering.diagnostics)[Severity::Error] == 0) {
            throw js::Sandbox::Failure{
                .message = QCoreApplication::translate("Sandbox", "its code has broken the sandbox's own objects")};
        }
    } catch (const js::Sandbox::Failure &failure) {
        const bool isLimit = failure.reason != js::Sandbox::Failure::Reason::Exception;
        rendering.diagnostics.push_back(
            runnable.blame(isLimit ? Code::RenderLimit : Code::RenderError, failure.stack, js::reasonFor(failure)));
    }
    // Code that does not compile has no more to say when it is run.
    if (rendering.vnodes == nullptr && SeverityCounts(file.templates[templateIndex].diagnostics)[Severity::Error] > 0) {
        rendering.diagnostics.clear();
    }
    sortDiagnostics(rendering.diagnostics);
    return rendering;
}

} // namespace vuescope
