#pragma once

#include "app/inspection/inspection.h"
#include "app/widgets/actions.h"
#include "app/widgets/query_field.h"

class QComboBox;
class QLabel;

namespace vuescope {

class Banner;
class TreeView;
class Workspace;

/// The tree with its template picker, its filter and the commands that act on nodes.
class TreePane : public QWidget {
    Q_OBJECT

public:
    TreePane(Inspection &inspection, Workspace &workspace);
    /// For a menu. Null entries are separators.
    const QList<QAction *> &commands() const { return m_commands; }

private:
    void makeCommands();
    void addCopyCommand(ActionId id, const QString &text,
                        const std::function<QString(const ViewState &, NodeId)> &content);
    void updatePicker();
    void updateStatus();
    void selectMatch(bool forwards);

    Inspection &m_inspection;
    TreeView *m_view;
    QComboBox *m_picker;
    QueryField *m_query;
    QLabel *m_matchCount;
    Banner *m_pinBanner;
    QAction *m_pin;
    QList<QAction *> m_commands;
    QList<QAction *> m_nodeCommands;
};

} // namespace vuescope
