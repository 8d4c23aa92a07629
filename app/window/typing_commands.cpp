#include "app/window/typing_commands.h"

#include "app/editor/completion_popup.h"
#include "app/editor/editor.h"
#include "app/editor/folding.h"
#include "app/typing/typist.h"
#include "app/widgets/actions.h"
#include "app/window/go_commands.h"

#include <QAction>

namespace vuescope {

TypingCommands::TypingCommands(EditorTabs &tabs, Workspace &workspace, Inspection &inspection, Project &project)
    : QObject(&tabs), m_workspace(workspace), m_inspection(inspection), m_project(project)
{
    const auto make = [this, &tabs](ActionId id, const QString &text, const std::function<void(Editor &)> &act) {
        return makeAction(this, id, text, [&tabs, act] {
            if (Editor *const editor = tabs.editor()) {
                editor->setFocus();
                act(*editor);
            }
        });
    };
    Preferences &preferences = workspace.preferences();
    QAction *const wrap = makeAction(this, ActionId::WordWrap, tr("&Word Wrap"),
                                     [&preferences](bool on) { preferences.setWrapsLines(on); });
    wrap->setCheckable(true);
    wrap->setChecked(preferences.wrapsLines());
    m_commands = {make(ActionId::Complete, tr("C&omplete"), [this](Editor &editor) { complete(editor); }),
                  make(ActionId::ToggleComment, tr("Toggle Co&mment"),
                       [](Editor &editor) { editor.typist().toggleComment(editor.textCursor()); }),
                  make(ActionId::GrowSelection, tr("&Grow Selection"),
                       [this](Editor &editor) { m_inspection.whenCurrent([this, &editor] { grow(editor); }); }),
                  make(ActionId::ShrinkSelection, tr("&Shrink Selection"), [this](Editor &editor) { shrink(editor); }),
                  nullptr,
                  make(ActionId::Fold, tr("Fol&d"),
                       [](Editor &editor) {
                           if (const QTextBlock head =
                                   folding::headAround(editor.source().buffer(), editor.textCursor().block());
                               head.isValid()) {
                               editor.toggleFold(head);
                           }
                       }),
                  make(ActionId::Unfold, tr("Unfold"),
                       [](Editor &editor) {
                           if (folding::isFolded(editor.textCursor().block())) {
                               editor.toggleFold(editor.textCursor().block());
                           }
                       }),
                  make(ActionId::UnfoldAll, tr("Unfold All"), &Editor::unfoldAll),
                  wrap};
    connect(&m_completing, &Job::failed, this, &TypingCommands::notice);
    connect(&tabs, &EditorTabs::editorChanged, this, [this] {
        m_completing.cancel();
        m_grown.clear();
    });
}

void TypingCommands::complete(Editor &editor)
{
    const Document &document = editor.source();
    if (document.analysis() == nullptr) {
        return;
    }
    m_completing.start([this, &editor, navigator = navigatorFor(m_workspace, m_project), text = document.text(),
                        caret = editor.caret(), settings = document.analysis()->settings,
                        path = document.path()](Job::Run &) {
        return [this, &editor, text, caret, found = completionsAt(text, caret, settings, path, *navigator)] {
            // More of the word may have been typed meanwhile, but nothing before it.
            const bool applies = editor.hasFocus() && editor.source().text().startsWith(QStringView(text).first(caret));
            if (applies && !(new CompletionPopup(editor, found))->narrow()) {
                Q_EMIT notice(tr("Nothing is known to fit here."));
            }
        };
    });
}

void TypingCommands::grow(Editor &editor)
{
    const Range now = editor.selection();
    std::vector<Range> ranges = m_inspection.shown().rangesAround(now.start);
    for (const Block &block : m_inspection.file()->blocks) {
        ranges.push_back(block.content);
    }
    ranges.push_back({0, static_cast<int>(editor.source().text().size())});
    std::erase_if(ranges, [now](Range each) { return !each.covers(now) || each == now; });
    if (!ranges.empty()) {
        if (m_grown.empty() || m_grown.back() != now) {
            m_grown = {now};
        }
        editor.select(m_grown.emplace_back(std::ranges::min(ranges, {}, &Range::length)));
    }
}

void TypingCommands::shrink(Editor &editor)
{
    if (m_grown.size() > 1 && m_grown.back() == editor.selection()) {
        m_grown.pop_back();
        editor.select(m_grown.back());
    }
}

} // namespace vuescope
