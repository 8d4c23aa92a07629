#pragma once

#include <QDBusVariant>
#include <QObject>

namespace vuescope {

/// Gives the application a light or a dark palette: the one chosen, or the one that the desktop prefers.
class ColorScheme : public QObject {
    Q_OBJECT

public:
    ColorScheme();
    /// `light`, `dark`, or anything else to follow the system.
    void choose(const QString &name);

private Q_SLOTS:
    void onPortalSetting(const QString &group, const QString &key, const QDBusVariant &value);

private:
    void apply();

    QString m_chosen;
    bool m_systemPrefersDark;
};

} // namespace vuescope
