#pragma once

#include "parser/js/sandbox.h"
#include "parser/run/sample/sample_data.h"

#include <QJsonObject>

#include <functional>
#include <map>
#include <mutex>

namespace vuescope {

class RunnableCode;

/// What a template's render function made.
struct Rendering {
    /// Null where it failed. The diagnostics say why, unless the template has no code that can run.
    ViewPtr vnodes;
    QString html;
    Diagnostics diagnostics;
    /// The data that was made up for it, whether it was used or not.
    QString inferredData;
};

/// Runs render functions on Vue's real runtimes, each in a sandbox that has run no other. Threads may share it.
class Previewer {
public:
    /// `stackBytes` is the size of the stack of each thread that calls it.
    explicit Previewer(size_t stackBytes = size_t{4} << 20U) : m_stackBytes(stackBytes) {}

    /// Renders one of a file's templates with `data`, which must be a JSON object, or else with what is made up for it.
    Rendering render(const FileAnalysis &file, size_t templateIndex, const std::optional<QString> &data = {},
                     const std::atomic_bool *cancelled = nullptr);
    /// Calls `outlines` of behaviour.js, on the Vue that users ship. Throws js::Sandbox::Failure.
    QJsonObject outline(const RunnableCode &code, const Options &options, const QJsonObject &request,
                        const std::atomic_bool *cancelled);
    /// How deep code may be nested.
    int maxDepth() const;

private:
    /// Idle sandboxes with one script loaded.
    using Spares = std::vector<std::unique_ptr<js::Sandbox>>;

    void withSandbox(std::string_view script, const std::function<void(js::Sandbox &)> &work);
    QJsonObject call(std::string_view script, const char *function, const RunnableCode &code,
                     const QJsonObject &request, const std::atomic_bool *cancelled);

    size_t m_stackBytes;
    std::mutex m_mutex;
    /// By the address of the script.
    std::map<const char *, Spares> m_spares;
};

} // namespace vuescope
