#pragma once

#include "app/editor/editor.h"

#include <QPointer>
#include <QRegularExpression>

class QLabel;
class QLineEdit;

namespace vuescope {

/// Finds and replaces text in the current editor.
class FindBar : public QWidget {
    Q_OBJECT

public:
    FindBar();

    void setEditor(Editor *editor);
    void open(bool withReplace);
    void dismiss();
    /// Selects the next match after the selection, or the one before it, and wraps around.
    void jump(bool forwards);

protected:
    bool event(QEvent *event) override;

private:
    QRegularExpression pattern() const;
    void search();
    void showCount();
    Edit replacementFor(const QRegularExpression &expression, Range match) const;
    void replaceCurrent();
    void replaceAll();

    QPointer<Editor> m_editor;
    QLineEdit *m_needle;
    QLineEdit *m_replacement;
    QWidget *m_replaceRow;
    QLabel *m_count;
    QAction *m_matchCase;
    QAction *m_usePattern;
};

} // namespace vuescope
