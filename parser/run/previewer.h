#pragma once

#include "parser/js/sandbox.h"
#include "parser/run/sample/sample_data.h"

#include <QJsonObject>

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

/// Runs render functions on Vue's real runtimes, each in a new sandbox. Threads may share it.
class Previewer {
public:
    /// `stackBytes` is the size of the stack of each thread that calls it.
    explicit Previewer(size_t stackBytes = size_t{4} << 20U) : m_stackBytes(stackBytes) {}

    /// Renders one of a file's templates with `data`, which must be a JSON object, or else with what is made up for it.
    Rendering render(const FileAnalysis &file, size_t templateIndex, const std::optional<QString> &data = {},
                     const std::atomic_bool *cancelled = nullptr);
    /// Calls a function of the scripts with the view's code at hand. Throws js::Sandbox::Failure.
    QJsonObject call(const char *function, const RunnableCode &code, const Options &options, const QJsonObject &request,
                     const std::atomic_bool *cancelled = nullptr);
    /// How deep code may be nested.
    int maxDepth() const;
    /// Loads the runtime for the next rendering ahead of time.
    void prepare(const Options &options);

private:
    struct Runtime {
        std::mutex mutex;
        QByteArray bytecode;
        std::unique_ptr<js::Sandbox> spare;
    };

    Runtime &runtimeFor(const Options &options) { return options.isVue3() ? m_vue3 : m_vue2; }
    std::unique_ptr<js::Sandbox> takeSandbox(const Options &options);

    size_t m_stackBytes;
    Runtime m_vue2;
    Runtime m_vue3;
};

} // namespace vuescope
