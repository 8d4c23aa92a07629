#pragma once

#include <QProxyStyle>

namespace vuescope {

/// Fusion, which follows any palette, with a quieter button for closing a tab.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *details) const override;
};

} // namespace vuescope
