#pragma once

#include <QCoreApplication>

#include <functional>

namespace vuescope {

/// Calls a function as soon as the paint that is already waiting has happened, so that a key is seen first.
class AfterPaint : public QObject {
public:
    explicit AfterPaint(std::function<void()> call) : m_call(std::move(call)) {}

    void request()
    {
        if (!std::exchange(m_requested, true)) {
            // Qt posts its paints at LowEventPriority.
            QCoreApplication::postEvent(this, new QEvent(eventType()), Qt::LowEventPriority - 1);
        }
    }

protected:
    void customEvent(QEvent * /*event*/) override
    {
        m_requested = false;
        m_call();
        // The others that are due go now too, so that one paint serves them all.
        QCoreApplication::sendPostedEvents(nullptr, eventType());
    }

private:
    static QEvent::Type eventType()
    {
        static const auto type = static_cast<QEvent::Type>(QEvent::registerEventType());
        return type;
    }

    std::function<void()> m_call;
    bool m_requested = false;
};

} // namespace vuescope
