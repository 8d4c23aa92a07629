#pragma once

#include <QAction>

#include <array>

namespace vuescope {

/// Every command of the window. The table in actions.cpp gives each its name, its icon and its shortcuts.
enum class ActionId : uint8_t {
    // Files
    New,
    Open,
    OpenFolder,
    GoToFile,
    Save,
    SaveAs,
    Close,
    ExportTree,
    ExportCode,
    FixFolder,
    UndoFixFolder,
    ExportReport,
    CloseFolder,
    Quit,
    // Editing
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    SelectAll,
    Find,
    FindNext,
    FindPrevious,
    Replace,
    GoToLine,
    QuickFix,
    FixAll,
    OfferedFix,
    // Typing
    Complete,
    ToggleComment,
    GrowSelection,
    ShrinkSelection,
    Fold,
    Unfold,
    UnfoldAll,
    WordWrap,
    // The Go menu
    GoToDefinition,
    FindUses,
    GoBack,
    // The find bar
    MatchCase,
    UsePattern,
    Up,
    Down,
    Dismiss,
    ReplaceOne,
    ReplaceAll,
    // The View menu
    ShowEditor,
    InspectLayout,
    StepLayout,
    ProjectLayout,
    SideBySide,
    ResetLayout,
    NextTab,
    PreviousTab,
    ZoomIn,
    ZoomOut,
    ZoomReset,
    Choose,
    // Docks
    Refresh,
    ShowTree,
    ShowAttributes,
    ShowRender,
    ShowJson,
    ShowProblems,
    ShowSteps,
    ShowOptions,
    ShowFiles,
    ShowFindings,
    ShowSearch,
    ShowHtml,
    ShowPreview,
    ShowVariables,
    ShowVueSource,
    // The tree
    Pin,
    CopyPath,
    CopyRange,
    CopySource,
    CopyJson,
    StepToNode,
    Expand,
    Collapse,
    Isolate,
    FilterTree,
    // Other panes
    NextChange,
    CopyCode,
    CopySelected,
    CopyName,
    CopyValue,
    GoToSource,
    CloseTab,
    CloseOtherTabs,
    CopyFilePath,
    StepToProblem,
    FixProblem,
    ResetOptions,
    ChoosePlugin,
    RemovePlugin,
    CompleteSampleData,
    ResetSampleData,
    RunSearch,
    CopyMatches,
    ExportMatches,
    CheckBehaviour,
    CancelScan,
    // Stepping
    Continue,
    Stop,
    StepInto,
    StepOver,
    StepOut,
    StepBack,
    StepFirst,
    StepLast,
    Play,
    RunToCaret,
    NextWarning,
    Breakpoint,
    // Checks and help
    Readiness,
    NextProblem,
    PreviousProblem,
    SearchFolder,
    Manual,
    ManualBack,
    Shortcuts,
    About,
    AboutQt,
    Debug,
};
inline constexpr size_t actionCount = static_cast<size_t>(ActionId::Debug) + 1;

QAction *makeAction(QObject *owner, ActionId id, const QString &text);

template <typename Slot> QAction *makeAction(QObject *owner, ActionId id, const QString &text, Slot slot)
{
    QAction *const action = makeAction(owner, id, text);
    QObject::connect(action, &QAction::triggered, owner, std::move(slot));
    return action;
}

/// Finds actions by their ids.
class Actions {
public:
    /// Separators and submenus are passed over.
    void add(const QList<QAction *> &actions);
    /// It must have been added.
    QAction *operator[](ActionId id) const;

private:
    std::array<QAction *, actionCount> m_byId{};
};

} // namespace vuescope
