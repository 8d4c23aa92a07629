#include "app/widgets/icons.h"

#include "app/widgets/colors.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace vuescope {
namespace {

/// Fills in an SVG file's `currentColor` when it is drawn, so that icons follow a change of theme.
class TintedIconEngine final : public QIconEngine {
public:
    TintedIconEngine(QString name, std::optional<Severity> severity) : m_name(std::move(name)), m_severity(severity) {}

    QIconEngine *clone() const override { return new TintedIconEngine(m_name, m_severity); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QPalette::ColorGroup group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QColor color =
            m_severity ? colors().of(*m_severity) : QGuiApplication::palette().color(group, QPalette::WindowText);
        const QString key = m_name + color.name() + QString::number(size.width());
        QPixmap drawn;
        if (QFile file(":/icons/" + m_name + ".svg");
            !QPixmapCache::find(key, &drawn) && !size.isEmpty() && file.open(QIODevice::ReadOnly)) {
            drawn = QPixmap(size);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            QSvgRenderer(file.readAll().replace("currentColor", color.name().toLatin1())).render(&painter);
            painter.end();
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QString m_name;
    std::optional<Severity> m_severity;
};

QIcon iconFor(Severity severity) { return QIcon(new TintedIconEngine(severityName(severity), severity)); }

} // namespace

QIcon themedIcon(const QString &name) { return QIcon(new TintedIconEngine(name, std::nullopt)); }

const QIcon &severityIcon(Severity severity)
{
    static const std::array icons{iconFor(Severity::Error), iconFor(Severity::Warning), iconFor(Severity::Tip),
                                  iconFor(Severity::Migration)};
    return icons[static_cast<size_t>(severity)];
}

} // namespace vuescope
