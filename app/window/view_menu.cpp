#include "app/window/view_menu.h"

#include "app/widgets/parts.h"

#include <QActionGroup>

namespace vuescope {

ViewMenu::ViewMenu(QWidget *parent, Preferences &preferences, Docks &docks, EditorTabs &tabs)
    : QMenu(tr("&View"), parent)
{
    const auto cycle = [&tabs](int by) {
        if (tabs.count() > 0) {
            tabs.setCurrentIndex((tabs.currentIndex() + by + tabs.count()) % tabs.count());
        }
    };
    const auto zoomBy = [&preferences](int points) { preferences.setZoom(preferences.zoom() + points); };
    addAction(makeAction(this, "show-editor", tr("&Editor"), {QKeySequence("Ctrl+1")}, [&tabs] {
        if (tabs.editor() != nullptr) {
            tabs.editor()->setFocus();
        }
    }));
    fillMenu(this, docks.showCommands());
    fillMenu(this, {makeAction(this, "reset-layout", tr("&Reset Layout"), {}, [&docks] { docks.arrangeByDefault(); }),
                    nullptr,
                    makeAction(this, "next-tab", tr("&Next Tab"),
                               {QKeySequence("Ctrl+Tab"), QKeySequence("Ctrl+PgDown")}, [cycle] { cycle(1); }),
                    makeAction(this, "previous-tab", tr("&Previous Tab"),
                               {QKeySequence("Ctrl+Shift+Tab"), QKeySequence("Ctrl+PgUp")}, [cycle] { cycle(-1); }),
                    nullptr,
                    makeAction(this, "zoom-in", tr("Zoom &In"), {QKeySequence::ZoomIn, QKeySequence("Ctrl+=")},
                               [zoomBy] { zoomBy(1); }),
                    makeAction(this, "zoom-out", tr("Zoom &Out"), {QKeySequence::ZoomOut}, [zoomBy] { zoomBy(-1); }),
                    makeAction(this, "zoom-reset", tr("&Actual Size"), {QKeySequence("Ctrl+0")},
                               [&preferences] { preferences.setZoom(0); }),
                    nullptr});
    addChoices(tr("&Theme"), {{"system", tr("As the System")}, {"light", tr("Light")}, {"dark", tr("Dark")}},
               preferences.theme(), [&preferences](const QString &name) { preferences.setTheme(name); });
    // A language is named in itself, for somebody who cannot read the current one.
    addChoices(tr("&Language"), {{"system", tr("As the System")}, {"en", "English"}, {"zh_CN", "简体中文（模型翻译）"}},
               preferences.language(), [&preferences](const QString &name) { preferences.setLanguage(name); });
}

void ViewMenu::addChoices(const QString &title, const std::vector<std::pair<QString, QString>> &choices,
                          const QString &current, const std::function<void(const QString &)> &choose)
{
    QMenu *const menu = addMenu(title);
    auto *const group = new QActionGroup(menu);
    for (const auto &[name, text] : choices) {
        QAction *const action =
            makeAction(group, "choose-" + name.toLatin1(), text, {}, [choose, chosen = name] { choose(chosen); });
        action->setCheckable(true);
        action->setChecked(name == current);
        menu->addAction(action);
    }
}

} // namespace vuescope
