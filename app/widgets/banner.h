#pragma once

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;

namespace vuescope {

/// A message across the top of a pane, with buttons for what can be done about it. Hidden until it has one.
class Banner : public QWidget {
public:
    enum class Tone : uint8_t { Note, Warning };
    struct Choice {
        QString text;
        std::function<void()> act;
    };

    explicit Banner(const char *name);
    void present(Tone tone, const QString &message, const std::vector<Choice> &choices = {});
    QString message() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Note;
    QLabel *m_label;
    QHBoxLayout *m_buttons;
};

} // namespace vuescope
