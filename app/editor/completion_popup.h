#pragma once

#include "app/typing/completion.h"

#include <QListWidget>

namespace vuescope {

class Editor;

/// The list of words below the caret. Typing narrows it, and it deletes itself once it is closed.
class CompletionPopup : public QListWidget {
    Q_OBJECT

public:
    CompletionPopup(Editor &editor, Completions completions);

    /// Shows the words that fit what is typed. Returns false, and closes, if there is none.
    bool narrow();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void choose();

    Editor &m_editor;
    Completions m_completions;
};

} // namespace vuescope
