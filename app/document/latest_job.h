#pragma once

#include "app/document/after_paint.h"
#include "parser/check/syntax_checker.h"

#include <QFutureWatcher>

#include <functional>
#include <future>

namespace vuescope {

/// Runs work off the window's thread when only the newest request matters. One runs at a time; those that were
/// overtaken while they waited are never started, and the result of one overtaken while it ran is dropped.
class LatestJob : public QObject {
public:
    /// Called on the window's thread with the work done.
    using Delivery = std::function<void()>;
    /// Runs on another thread, so it must own all that it touches.
    using Work = std::function<Delivery(SyntaxChecker &)>;

    LatestJob();
    void start(Work work);
    void cancel();
    bool isBusy() const { return m_result.valid(); }

    /// Delivered in place of a result that there was no memory for.
    Delivery onOutOfMemory = [] {};

private:
    void launch();
    void finish();

    QFutureWatcher<void> m_watcher;
    /// Not in the QFuture: the thread sanitizer cannot see the locks inside the system's Qt.
    std::future<Delivery> m_result;
    AfterPaint m_finish;
    Work m_waiting;
    bool m_overtaken = false;
};

} // namespace vuescope
