#include "app/window/edit_commands.h"

#include "app/editor/fix_dialog.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"
#include "app/widgets/prose.h"

#include <QApplication>
#include <QInputDialog>
#include <QMenu>
#include <QMenuBar>

namespace vuescope {

EditCommands::EditCommands(EditorTabs &tabs, Inspection &inspection)
    : QObject(&tabs), m_tabs(tabs), m_inspection(inspection)
{
    connect(&tabs, &EditorTabs::contextMenuAboutToShow, this, &EditCommands::addFixesTo);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *focused) { followFocus(focused); });
}

void EditCommands::followFocus(QWidget *focused)
{
    // The menu that is opened to reach a command takes the focus itself.
    if (focused == nullptr || qobject_cast<QMenuBar *>(focused) != nullptr ||
        qobject_cast<QMenu *>(focused) != nullptr) {
        return;
    }
    m_focused = focused;
    for (const auto &[command, action] : m_focusCommands) {
        action->setEnabled(editHandlerFor(focused, command) != nullptr);
    }
}

QAction *EditCommands::addFocusCommand(EditCommand command, ActionId id, const QString &text)
{
    QAction *const action = makeAction(this, id, text, [this, command] {
        if (const EditHandler handle = editHandlerFor(m_focused, command)) {
            handle();
        }
    });
    m_focusCommands.emplace_back(command, action);
    return action;
}

void EditCommands::fillEditMenu(QMenu *menu)
{
    using enum EditCommand;
    fillMenu(menu,
             {addFocusCommand(Undo, ActionId::Undo, tr("&Undo")), addFocusCommand(Redo, ActionId::Redo, tr("&Redo")),
              nullptr, addFocusCommand(Cut, ActionId::Cut, tr("Cu&t")),
              addFocusCommand(Copy, ActionId::Copy, tr("&Copy")), addFocusCommand(Paste, ActionId::Paste, tr("&Paste")),
              addFocusCommand(SelectAll, ActionId::SelectAll, tr("Select &All")), nullptr,
              addFocusCommand(Find, ActionId::Find, tr("&Find…")),
              addFocusCommand(FindNext, ActionId::FindNext, tr("Find &Next")),
              addFocusCommand(FindPrevious, ActionId::FindPrevious, tr("Find Pre&vious")),
              addFocusCommand(Replace, ActionId::Replace, tr("R&eplace…"))});
    const QList<QAction *> forEditor{
        makeAction(this, ActionId::GoToLine, tr("Go to &Line…"), [this] { goToLine(); }),
        makeAction(this, ActionId::QuickFix, tr("&Quick Fix…"), [this] { offerFixes(false); }),
        makeAction(this, ActionId::FixAll, tr("Fi&x All in This File…"), [this] { offerFixes(true); })};
    fillMenu(menu, {forEditor[0], nullptr, forEditor[1], forEditor[2]});
    const auto enable = [this, forEditor] {
        for (QAction *const action : forEditor) {
            action->setEnabled(m_tabs.editor() != nullptr);
        }
    };
    connect(&m_tabs, &EditorTabs::editorChanged, this, enable);
    enable();
}

std::vector<Fix> EditCommands::fixesAtCaret() const
{
    if (!m_inspection.isCurrent()) {
        return {};
    }
    const Editor &editor = *m_tabs.editor();
    return fixesAt(*m_inspection.file(), editor.caret(), editor.source().buffer().rangeOf(editor.textCursor().block()));
}

void EditCommands::offerFixes(bool allAtOnce)
{
    m_inspection.whenCurrent([this, allAtOnce] {
        const std::optional<Fix> all = allAtOnce ? fixOfAll(*m_inspection.file()) : std::nullopt;
        if (const std::vector<Fix> fixes = all ? std::vector{*all} : fixesAtCaret(); !fixes.empty()) {
            showFixes(fixes, 0);
        } else {
            Q_EMIT notice(tr("Nothing in this file has a fix that is known to be safe."));
        }
    });
}

void EditCommands::showFixes(const std::vector<Fix> &fixes, int chosen)
{
    (new FixDialog(&m_tabs, m_tabs.editor()->source(), fixes, chosen))->open();
}

void EditCommands::addFixesTo(QMenu *menu)
{
    const std::vector<Fix> fixes = fixesAtCaret();
    QAction *const first = menu->actions().front();
    for (int index = 0; const Fix &fix : fixes) {
        menu->insertAction(first,
                           makeAction(menu, ActionId::OfferedFix, withoutMnemonics(withoutCodeMarks(fix.title)) + u'…',
                                      [this, fixes, chosen = index++] { showFixes(fixes, chosen); }));
    }
    menu->insertSeparator(first);
    connect(&m_tabs.editor()->source().buffer(), &TextBuffer::changed, menu, &QMenu::close);
}

void EditCommands::goToLine()
{
    Editor &editor = *m_tabs.editor();
    bool accepted = false;
    const int line = QInputDialog::getInt(&m_tabs, tr("Go to Line"), tr("Line (1 to %1):").arg(editor.blockCount()),
                                          editor.textCursor().blockNumber() + 1, 1, editor.blockCount(), 1, &accepted);
    if (accepted) {
        editor.goTo({line, 1});
    }
}

} // namespace vuescope
