#include "app/window/view_menu.h"

#include "app/widgets/parts.h"
#include "app/window/layouts.h"

#include <QActionGroup>

namespace vuescope {

ViewMenu::ViewMenu(QWidget *parent, Preferences &preferences, Docks &docks, EditorTabs &tabs, Layouts &layouts)
    : QMenu(tr("&View"), parent)
{
    const auto cycle = [&tabs](int by) {
        if (tabs.count() > 0) {
            tabs.setCurrentIndex((tabs.currentIndex() + by + tabs.count()) % tabs.count());
        }
    };
    const auto zoomBy = [&preferences](int points) { preferences.setZoom(preferences.zoom() + points); };
    QMenu *const layoutMenu = addMenu(tr("La&yout"));
    fillMenu(layoutMenu, layouts.commands());
    fillMenu(layoutMenu,
             {nullptr, makeAction(this, ActionId::ResetLayout, tr("&Reset Layout"), [&layouts] { layouts.reset(); })});
    addSeparator();
    addAction(makeAction(this, ActionId::ShowEditor, tr("&Editor"), [&tabs] {
        if (tabs.editor() != nullptr) {
            tabs.editor()->setFocus();
        }
    }));
    fillMenu(this, docks.showCommands());
    fillMenu(this,
             {nullptr, makeAction(this, ActionId::NextTab, tr("&Next Tab"), [cycle] { cycle(1); }),
              makeAction(this, ActionId::PreviousTab, tr("&Previous Tab"), [cycle] { cycle(-1); }), nullptr,
              makeAction(this, ActionId::ZoomIn, tr("Zoom &In"), [zoomBy] { zoomBy(1); }),
              makeAction(this, ActionId::ZoomOut, tr("Zoom &Out"), [zoomBy] { zoomBy(-1); }),
              makeAction(this, ActionId::ZoomReset, tr("&Actual Size"), [&preferences] { preferences.setZoom(0); }),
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
        QAction *const action = makeAction(group, ActionId::Choose, text, [choose, chosen = name] { choose(chosen); });
        action->setObjectName("choose-" + name);
        action->setCheckable(true);
        action->setChecked(name == current);
        menu->addAction(action);
    }
}

} // namespace vuescope
