#pragma once

#include <QProxyStyle>

namespace vuescope {

/// Fusion, which follows any palette, with edges that show in the dark, and a
/// mark on the pane that has the keyboard.
class Style : public QProxyStyle {
public:
    Style();

    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override;

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override;
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *details) const override;
};

} // namespace vuescope
