#pragma once

#include "app/migration/fix_plan.h"
#include "app/project/project.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace vuescope {

class CodeView;

/// Plans the fixes for the open folder, and lets the user see and tick each file. It writes nothing.
class FixFolderDialog : public QDialog {
    Q_OBJECT

public:
    FixFolderDialog(QWidget *parent, const Project &project);

    FixPlan chosen() const;
    FixGoal goal() const;

private:
    void startPlanning();
    void present(FixPlan plan);
    void showFile(const QTreeWidgetItem *item);
    void followTick(const QTreeWidgetItem *item);
    const PlannedFile &fileOf(const QTreeWidgetItem *item) const;

    const Project &m_project;
    FixPlan m_plan;
    QComboBox *m_goal;
    QLabel *m_status;
    QTreeWidget *m_files;
    CodeView *m_preview;
    CodeView *m_remarks;
    QPushButton *m_apply = nullptr;
    Job m_planning;
};

} // namespace vuescope
