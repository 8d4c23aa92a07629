#pragma once

#include "app/editor/editor_tabs.h"

class QMenu;

namespace vuescope {

class FindBar;

/// The commands that act on the current editor.
class EditCommands : public QObject {
    Q_OBJECT

public:
    EditCommands(EditorTabs &tabs, FindBar &findBar, Inspection &inspection);

    void fillEditMenu(QMenu *menu);
    /// `allAtOnce`: with "fix all" chosen, instead of the fix at the caret.
    void offerFixes(bool allAtOnce);

Q_SIGNALS:
    void notice(const QString &text);

private:
    std::vector<Fix> fixesAtCaret() const;
    void showFixes(const std::vector<Fix> &fixes, int chosen);
    void addFixesTo(QMenu *menu);
    void goToLine();

    EditorTabs &m_tabs;
    FindBar &m_findBar;
    Inspection &m_inspection;
};

} // namespace vuescope
