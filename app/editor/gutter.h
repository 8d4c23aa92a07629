#pragma once

#include <QWidget>

namespace vuescope {

class Editor;

/// Beside each line: its breakpoint, its number and its gravest problem. A click toggles the breakpoint.
class Gutter : public QWidget {
public:
    explicit Gutter(Editor &editor);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    bool event(QEvent *event) override;

private:
    Editor &m_editor;
};

} // namespace vuescope
