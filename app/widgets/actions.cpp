#include "app/widgets/actions.h"

#include "app/widgets/icons.h"

#include <QRegularExpression>

namespace vuescope {
namespace {

struct ActionEntry {
    ActionId id;
    /// The action's object name, and that of its file in resources/icons.
    const char *name;
    bool hasIcon = false;
    /// As QKeySequence spells a list.
    const char *keys = "";
    /// The platform's own key for the command comes before those.
    QKeySequence::StandardKey standardKey = QKeySequence::UnknownKey;
};

constexpr bool withIcon = true;
constexpr bool noIcon = false;

// clang-format off
constexpr ActionEntry actionEntries[] = {
    {ActionId::New, "new", noIcon, "", QKeySequence::New},
    {ActionId::Open, "open", withIcon, "", QKeySequence::Open},
    {ActionId::OpenFolder, "open-folder", withIcon, "Ctrl+Shift+O"},
    {ActionId::GoToFile, "go-to-file", noIcon, "Ctrl+P"},
    {ActionId::Save, "save", withIcon, "", QKeySequence::Save},
    {ActionId::SaveAs, "save-as", noIcon, "Ctrl+Shift+S"},
    {ActionId::Close, "close", noIcon, "Ctrl+W"},
    {ActionId::ExportTree, "export-tree"},
    {ActionId::ExportCode, "export-code"},
    {ActionId::FixFolder, "fix-folder"},
    {ActionId::UndoFixFolder, "undo-fix-folder"},
    {ActionId::ExportReport, "export-report"},
    {ActionId::CloseFolder, "close-folder"},
    {ActionId::Quit, "quit", noIcon, "Ctrl+Q"},
    {ActionId::Undo, "undo", noIcon, "", QKeySequence::Undo},
    {ActionId::Redo, "redo", noIcon, "Ctrl+Y; Ctrl+Shift+Z", QKeySequence::Redo},
    {ActionId::Cut, "cut", noIcon, "", QKeySequence::Cut},
    {ActionId::Copy, "copy", noIcon, "", QKeySequence::Copy},
    {ActionId::Paste, "paste", noIcon, "", QKeySequence::Paste},
    {ActionId::SelectAll, "select-all", noIcon, "", QKeySequence::SelectAll},
    {ActionId::Find, "find", noIcon, "", QKeySequence::Find},
    {ActionId::FindNext, "find-next", noIcon, "F3"},
    {ActionId::FindPrevious, "find-previous", noIcon, "Shift+F3"},
    {ActionId::Replace, "replace", noIcon, "Ctrl+H; Ctrl+R"},
    {ActionId::GoToLine, "go-to-line", noIcon, "Ctrl+G; Ctrl+L"},
    {ActionId::QuickFix, "quick-fix", noIcon, "Alt+Return; Alt+Enter"},
    {ActionId::FixAll, "fix-all"},
        {ActionId::OfferedFix, "offered-fix"},
    {ActionId::Complete, "complete", noIcon, "Ctrl+Space"},
    {ActionId::ToggleComment, "toggle-comment", noIcon, "Ctrl+/"},
    {ActionId::GrowSelection, "grow-selection", noIcon, "Alt+Shift+Right; Ctrl+Shift+Up"},
    {ActionId::ShrinkSelection, "shrink-selection", noIcon, "Alt+Shift+Left; Ctrl+Shift+Down"},
    {ActionId::Fold, "fold", noIcon, "Ctrl+["},
    {ActionId::Unfold, "unfold", noIcon, "Ctrl+]"},
    {ActionId::UnfoldAll, "unfold-all"},
    {ActionId::WordWrap, "word-wrap", noIcon, "Alt+Z"},
    {ActionId::GoToDefinition, "go-to-definition", noIcon, "F12"},
    {ActionId::FindUses, "find-uses", noIcon, "Shift+F12"},
    {ActionId::GoBack, "go-back", noIcon, "Alt+Left"},
    {ActionId::MatchCase, "match-case", withIcon},
    {ActionId::UsePattern, "use-pattern", withIcon},
    {ActionId::Up, "up", withIcon},
    {ActionId::Down, "down", withIcon},
    {ActionId::Dismiss, "dismiss", withIcon},
    {ActionId::ReplaceOne, "replace-one"},
    {ActionId::ReplaceAll, "replace-all"},
    {ActionId::ShowEditor, "show-editor", noIcon, "Ctrl+1"},
        {ActionId::InspectLayout, "inspect-layout", noIcon, "Ctrl+2"},
    {ActionId::StepLayout, "step-layout", noIcon, "Ctrl+3"},
    {ActionId::ProjectLayout, "project-layout", noIcon, "Ctrl+5"},
    {ActionId::SideBySide, "side-by-side", noIcon, "Ctrl+4; Ctrl+Shift+D"},
    {ActionId::ResetLayout, "reset-layout"},
    {ActionId::NextTab, "next-tab", noIcon, "Ctrl+Tab; Ctrl+PgDown"},
    {ActionId::PreviousTab, "previous-tab", noIcon, "Ctrl+Shift+Tab; Ctrl+PgUp"},
    {ActionId::ZoomIn, "zoom-in", noIcon, "Ctrl+=", QKeySequence::ZoomIn},
    {ActionId::ZoomOut, "zoom-out", noIcon, "", QKeySequence::ZoomOut},
    {ActionId::ZoomReset, "zoom-reset", noIcon, "Ctrl+0"},
    {ActionId::Choose, "choose"},
    {ActionId::Refresh, "refresh", withIcon, "Ctrl+Shift+R"},
    {ActionId::ShowTree, "show-tree", noIcon, "Alt+1"},
    {ActionId::ShowAttributes, "show-attributes", noIcon, "Alt+2"},
    {ActionId::ShowRender, "show-render", noIcon, "Alt+3"},
    {ActionId::ShowJson, "show-json", noIcon, "Alt+4"},
    {ActionId::ShowProblems, "show-problems", noIcon, "Alt+5"},
    {ActionId::ShowSteps, "show-steps", noIcon, "Alt+6"},
    {ActionId::ShowOptions, "show-options", noIcon, "Alt+7"},
    {ActionId::ShowFiles, "show-files", noIcon, "Alt+8"},
    {ActionId::ShowFindings, "show-findings", noIcon, "Alt+9"},
    {ActionId::ShowSearch, "show-search", noIcon, "Alt+0"},
    {ActionId::ShowHtml, "show-html"},
    {ActionId::ShowPreview, "show-preview", noIcon, "Ctrl+Shift+P"},
    {ActionId::ShowVariables, "show-variables"},
    {ActionId::ShowVueSource, "show-vue-source"},
    {ActionId::Pin, "pin", withIcon, "Ctrl+K"},
    {ActionId::CopyPath, "copy-path"},
    {ActionId::CopyRange, "copy-range"},
    {ActionId::CopySource, "copy-source"},
    {ActionId::CopyJson, "copy-json"},
    {ActionId::StepToNode, "step-to-node"},
    {ActionId::Expand, "expand", withIcon},
    {ActionId::Collapse, "collapse", withIcon},
    {ActionId::Isolate, "isolate", withIcon},
    {ActionId::FilterTree, "filter-tree", noIcon, "Ctrl+Shift+E"},
    {ActionId::NextChange, "next-change"},
        {ActionId::CopyCode, "copy-code"},
    {ActionId::CopySelected, "copy-selected"},
    {ActionId::CopyName, "copy-name"},
    {ActionId::CopyValue, "copy-value"},
    {ActionId::GoToSource, "go-to-source"},
    {ActionId::CloseTab, "close-tab"},
    {ActionId::CloseOtherTabs, "close-other-tabs"},
    {ActionId::CopyFilePath, "copy-file-path"},
    {ActionId::StepToProblem, "step-to-problem"},
    {ActionId::FixProblem, "fix-problem"},
    {ActionId::ResetOptions, "reset-options"},
    {ActionId::ChoosePlugin, "choose-plugin"},
    {ActionId::RemovePlugin, "remove-plugin"},
    {ActionId::CompleteSampleData, "complete-sample-data"},
    {ActionId::ResetSampleData, "reset-sample-data"},
    {ActionId::RunSearch, "run-search"},
    {ActionId::CopyMatches, "copy-matches"},
    {ActionId::ExportMatches, "export-matches"},
    {ActionId::CheckBehaviour, "check-behaviour"},
    {ActionId::CancelScan, "cancel-scan"},
    {ActionId::Continue, "continue", withIcon, "F5"},
    {ActionId::Stop, "stop", withIcon, "Esc; Shift+F5"},
    {ActionId::StepInto, "step-into", withIcon, "F11; Alt+]"},
    {ActionId::StepOver, "step-over", withIcon, "F10"},
    {ActionId::StepOut, "step-out", withIcon, "Shift+F11"},
    {ActionId::StepBack, "step-back", withIcon, "Ctrl+F11; Alt+["},
    {ActionId::StepFirst, "step-first", withIcon, "Alt+Home"},
    {ActionId::StepLast, "step-last", withIcon, "Alt+End"},
    {ActionId::Play, "play", withIcon, "F6"},
    {ActionId::RunToCaret, "run-to-caret", withIcon, "Ctrl+F10"},
    {ActionId::NextWarning, "next-warning", withIcon, "F7"},
    {ActionId::Breakpoint, "breakpoint", withIcon, "F9"},
    {ActionId::Readiness, "readiness", withIcon, "Ctrl+M"},
    {ActionId::NextProblem, "next-problem", noIcon, "F8"},
    {ActionId::PreviousProblem, "previous-problem", noIcon, "Shift+F8"},
    {ActionId::SearchFolder, "search-folder", noIcon, "Ctrl+Shift+F"},
        {ActionId::Manual, "manual", noIcon, "F1"},
    {ActionId::ManualBack, "manual-back", noIcon, "Alt+Left"},
    {ActionId::Shortcuts, "shortcuts", noIcon, "Shift+F1"},
    {ActionId::About, "about"},
    {ActionId::AboutQt, "about-qt"},
    {ActionId::Debug, "debug", withIcon},
};
// clang-format on
static_assert(std::size(actionEntries) == actionCount &&
                  std::ranges::all_of(actionEntries,
                                      [](const ActionEntry &entry) {
                                          return &entry == &actionEntries[static_cast<size_t>(entry.id)];
                                      }),
              "the entries follow the order of ActionId");

QList<QKeySequence> shortcutsOf(const ActionEntry &entry)
{
    QList<QKeySequence> shortcuts =
        QKeySequence::keyBindings(entry.standardKey).mid(0, 1) + QKeySequence::listFromString(entry.keys);
    shortcuts.removeAll(QKeySequence());
    // To Qt, a key that one action has twice is ambiguous.
    if (shortcuts.count(shortcuts.value(0)) > 1) {
        shortcuts.removeFirst();
    }
    return shortcuts;
}

} // namespace

QAction *makeAction(QObject *owner, ActionId id, const QString &text)
{
    const ActionEntry &entry = actionEntries[static_cast<size_t>(id)];
    auto *const action = new QAction(text, owner);
    action->setObjectName(entry.name);
    action->setData(static_cast<int>(id));
    // Chinese writes a mnemonic in brackets after the words, and a button has no use for it.
    static const QRegularExpression menuMarks(R"(\(&.\)|&|…)");
    action->setIconText(QString(text).remove(menuMarks));
    action->setShortcuts(shortcutsOf(entry));
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(key.isEmpty() ? action->iconText() : QStringLiteral("%1 (%2)").arg(action->iconText(), key));
    if (entry.hasIcon) {
        action->setIcon(themedIcon(entry.name));
    }
    return action;
}

void Actions::add(const QList<QAction *> &actions)
{
    for (QAction *const action : actions) {
        if (action != nullptr && action->data().isValid()) {
            m_byId.at(action->data().toUInt()) = action;
        }
    }
}

QAction *Actions::operator[](ActionId id) const
{
    Q_ASSERT(m_byId[static_cast<size_t>(id)] != nullptr);
    return m_byId[static_cast<size_t>(id)];
}

} // namespace vuescope
