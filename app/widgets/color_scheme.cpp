#include "app/widgets/color_scheme.h"

#include "app/widgets/colors.h"
#include "app/widgets/style.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QPalette>
#include <QToolTip>

namespace vuescope {
namespace {

constexpr const char *appearanceGroup = "org.freedesktop.appearance";
constexpr const char *schemeKey = "color-scheme";

QPalette makePalette(bool dark)
{
    const auto pick = [dark](QRgb inLight, QRgb inDark) { return QColor(dark ? inDark : inLight); };
    const QColor text = pick(0x1f2328, 0xdde3ea);
    QPalette palette(pick(0xf6f7f9, 0x33383f), pick(0xf0f2f4, 0x282c32));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                                           QPalette::ToolTipText, QPalette::HighlightedText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, pick(0x939ba4, 0x7d8692));
    }
    palette.setColor(QPalette::Base, pick(0xffffff, 0x1c1f24));
    palette.setColor(QPalette::AlternateBase, pick(0xf6f8fa, 0x22262c));
    palette.setColor(QPalette::ToolTipBase, pick(0xffffff, 0x33383f));
    palette.setColor(QPalette::PlaceholderText, pick(0x6e7781, 0x8b949e));
    // A pale selection lets coloured code stay readable on it.
    palette.setColor(QPalette::Highlight, pick(0xb9dafc, 0x27507d));
    palette.setColor(QPalette::Link, pick(0x0969da, 0x6cb6ff));
    return palette;
}

} // namespace

// Qt 6.4 takes a dark palette from KDE, but does not ask the desktop portal, through which others state their choice.
ColorScheme::ColorScheme() : m_systemPrefersDark(isDarkPalette())
{
    QApplication::setStyle(new Style);
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS")) {
        return;
    }
    QDBusConnection bus = QDBusConnection::sessionBus();
    QDBusMessage read = QDBusMessage::createMethodCall(
        "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings", "Read");
    read << appearanceGroup << schemeKey;
    bus.connect(read.service(), read.path(), read.interface(), "SettingChanged", this,
                SLOT(onPortalSetting(QString, QString, QDBusVariant)));
    connect(new QDBusPendingCallWatcher(bus.asyncCall(read), this), &QDBusPendingCallWatcher::finished, this,
            [this](QDBusPendingCallWatcher *call) {
                // `Read` wraps the value in a second variant.
                if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid()) {
                    onPortalSetting(appearanceGroup, schemeKey, reply.value().variant().value<QDBusVariant>());
                }
            });
}

void ColorScheme::choose(const QString &name)
{
    m_chosen = name;
    apply();
}

void ColorScheme::onPortalSetting(const QString &group, const QString &key, const QDBusVariant &value)
{
    if (group == appearanceGroup && key == schemeKey) {
        constexpr uint prefersDark = 1;
        m_systemPrefersDark = value.variant().toUInt() == prefersDark;
        apply();
    }
}

void ColorScheme::apply()
{
    const QPalette palette = makePalette(m_chosen == u"dark" || (m_chosen != u"light" && m_systemPrefersDark));
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace vuescope
