#include "app/window/edit_commands.h"

#include "app/editor/find_bar.h"
#include "app/editor/fix_dialog.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"

#include <QInputDialog>
#include <QMenu>

namespace vuescope {

EditCommands::EditCommands(EditorTabs &tabs, FindBar &findBar, Inspection &inspection)
    : QObject(&tabs), m_tabs(tabs), m_findBar(findBar), m_inspection(inspection)
{
    connect(&tabs, &EditorTabs::contextMenuAboutToShow, this, &EditCommands::addFixesTo);
}

void EditCommands::fillEditMenu(QMenu *menu)
{
    // A widget with the focus that knows one of these keys takes it before the menu does.
    const auto inEditor = [this](const char *name, const QString &text, QKeySequence::StandardKey key,
                                 void (QPlainTextEdit::*command)()) {
        return makeAction(this, name, text, QKeySequence::keyBindings(key).mid(0, 1),
                          [this, command] { (m_tabs.editor()->*command)(); });
    };
    const QList<QAction *> actions{
        inEditor("undo", tr("&Undo"), QKeySequence::Undo, &Editor::undo),
        inEditor("redo", tr("&Redo"), QKeySequence::Redo, &Editor::redo),
        nullptr,
        inEditor("cut", tr("Cu&t"), QKeySequence::Cut, &Editor::cut),
        inEditor("copy", tr("&Copy"), QKeySequence::Copy, &Editor::copy),
        inEditor("paste", tr("&Paste"), QKeySequence::Paste, &Editor::paste),
        inEditor("select-all", tr("Select &All"), QKeySequence::SelectAll, &Editor::selectAll),
        nullptr,
        makeAction(this, "find", tr("&Find…"), {QKeySequence::Find}, [this] { m_findBar.open(false); }),
        makeAction(this, "find-next", tr("Find &Next"), {Qt::Key_F3}, [this] { m_findBar.jump(true); }),
        makeAction(this, "find-previous", tr("Find Pre&vious"), {Qt::SHIFT | Qt::Key_F3},
                   [this] { m_findBar.jump(false); }),
        makeAction(this, "replace", tr("R&eplace…"), {QKeySequence("Ctrl+H"), QKeySequence("Ctrl+R")},
                   [this] { m_findBar.open(true); }),
        makeAction(this, "go-to-line", tr("Go to &Line…"), {QKeySequence("Ctrl+G"), QKeySequence("Ctrl+L")},
                   [this] { goToLine(); }),
        nullptr,
        makeAction(this, "quick-fix", tr("&Quick Fix…"), {Qt::ALT | Qt::Key_Return, Qt::ALT | Qt::Key_Enter},
                   [this] { offerFixes(false); }),
        makeAction(this, "fix-all", tr("Fi&x All in This File…"), {}, [this] { offerFixes(true); })};
    fillMenu(menu, actions);
    const auto enable = [this, menu] {
        for (QAction *const action : menu->actions()) {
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
        menu->insertAction(first, makeAction(menu, "offered-fix", withoutMnemonics(fix.title) + u'…', {},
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
