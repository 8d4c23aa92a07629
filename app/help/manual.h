#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace vuescope {

/// The pages of docs/, which are built into the program.
class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget *parent);

private:
    void follow(const QUrl &link);
    void showPage(const QUrl &place);

    QListWidget *m_pages;
    QTextBrowser *m_browser;
    /// The last is on show.
    QList<QUrl> m_visited;
};

} // namespace vuescope
