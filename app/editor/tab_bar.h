#pragma once

#include <QTabBar>

namespace vuescope {

/// Qt lays out all tabs, with their buttons, for each one that is added. So this one paints the marks that close a
/// tab itself, and measures nothing until it is told to.
class TabBar : public QTabBar {
public:
    void startMeasuring();

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }
    void initStyleOption(QStyleOptionTab *option, int index) const override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    QRect closeMarkOf(int index) const;
    /// -1 where the click is not one that closes.
    int tabClosedBy(const QMouseEvent &click) const;

    bool m_measures = false;
    int m_pressed = -1;
};

} // namespace vuescope
