#pragma once

#include <QWidget>

namespace vuescope {

class Editor;

/// Beside each line: its breakpoint, its number, its gravest problem and its fold. A click toggles the fold or the
/// breakpoint.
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
