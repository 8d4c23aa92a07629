#pragma once

#include <QByteArray>
#include <QString>

#include <atomic>
#include <chrono>
#include <memory>

namespace vuescope::js {

/// A QuickJS of its own, with no files, network or modules, and no function of ours to call. Only text goes in and
/// out. One thread at a time may use it.
class Sandbox {
public:
    /// Thrown by any method. After `Memory`, every call throws it too, until `rewind`.
    struct Failure {
        enum class Reason : uint8_t { Exception, Time, Memory, Output };

        Reason reason = Reason::Exception;
        QString message{};
        /// A line for each frame, innermost first, with `name:line:column` in it.
        QString stack{};
    };

    /// It may use `stackBytes` of the stack of whoever calls it.
    explicit Sandbox(size_t stackBytes);
    Q_DISABLE_COPY_MOVE(Sandbox)
    ~Sandbox();

    void remember();
    /// Puts every byte of the engine back as it was at `remember`, so nothing is left of the code that ran since.
    void rewind();

    /// Code may run for this long in all, from now on. Until it is called, there is no limit.
    void allow(std::chrono::microseconds time);
    std::chrono::microseconds timeLeft() const;
    /// Ends a run early, as if its time were up, once another thread sets the flag.
    void stopWhen(const std::atomic_bool *cancelled);

    /// Runs a script of ours. Its functions keep no source, and have no place in a stack trace.
    void load(QByteArrayView script);
    void runScript(const QByteArray &script, const char *name);
    /// Leaves what the module exports in the global variable `exports`.
    void runModule(const QByteArray &module, const char *name);
    /// Calls a global function with one string, and returns its result as one. Both are UTF-8.
    QByteArray call(const char *function, QByteArrayView argument);

private:
    struct Machine;
    std::unique_ptr<Machine> m_machine;
};

/// The exception's message, or else which limit was reached, in the current language.
QString reasonFor(const Sandbox::Failure &failure);

} // namespace vuescope::js
