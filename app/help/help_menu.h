#pragma once

#include <QMenu>
#include <QPointer>

class QDialog;
class QMainWindow;

namespace vuescope {

class HelpMenu : public QMenu {
    Q_OBJECT

public:
    explicit HelpMenu(QMainWindow &window);

private:
    void showManual();
    void showShortcuts();
    void showAbout();

    QMainWindow &m_window;
    QPointer<QDialog> m_manual;
};

} // namespace vuescope
