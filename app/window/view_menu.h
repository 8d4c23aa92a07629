#pragma once

#include "app/editor/editor_tabs.h"
#include "app/window/docks.h"

#include <QMenu>

namespace vuescope {

class Layouts;

/// Layouts, panes, tabs, zoom, theme and language.
class ViewMenu : public QMenu {
    Q_OBJECT

public:
    ViewMenu(QWidget *parent, Preferences &preferences, Docks &docks, EditorTabs &tabs, Layouts &layouts);

private:
    /// Each choice is a stored name and what to show for it.
    void addChoices(const QString &title, const std::vector<std::pair<QString, QString>> &choices,
                    const QString &current, const std::function<void(const QString &)> &choose);
};

} // namespace vuescope
