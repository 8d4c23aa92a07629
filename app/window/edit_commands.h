#pragma once

#include "app/editor/editor_tabs.h"
#include "app/widgets/actions.h"
#include "app/widgets/edit_handlers.h"

class QMenu;

namespace vuescope {

/// The Edit menu: the usual commands, which act on the focused widget, and those for the current editor.
class EditCommands : public QObject {
    Q_OBJECT

public:
    EditCommands(EditorTabs &tabs, Inspection &inspection);

    void fillEditMenu(QMenu *menu);
    /// `allAtOnce`: with "fix all" chosen, instead of the fix at the caret.
    void offerFixes(bool allAtOnce);

Q_SIGNALS:
    void notice(const QString &text);

private:
    QAction *addFocusCommand(EditCommand command, ActionId id, const QString &text);
    void followFocus(QWidget *focused);
    std::vector<Fix> fixesAtCaret() const;
    void showFixes(const std::vector<Fix> &fixes, int chosen);
    void addFixesTo(QMenu *menu);
    void goToLine();

    EditorTabs &m_tabs;
    Inspection &m_inspection;
    QPointer<QWidget> m_focused;
    std::vector<std::pair<EditCommand, QAction *>> m_focusCommands;
};

} // namespace vuescope
