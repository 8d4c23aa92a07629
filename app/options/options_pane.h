#pragma once

#include "app/document/workspace.h"
#include "app/inspection/pane.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace vuescope {

class ElidedLabel;

/// The Vue version and every compiler option. A change applies at once, and is remembered for the folder.
class OptionsPane : public Pane {
    Q_OBJECT

public:
    OptionsPane(Inspection &inspection, Workspace &workspace);

private:
    void refresh() override;
    /// Changes the choices that are remembered for the folder.
    void change(const std::function<void(ReadingChoices &)> &edit);
    void connectLists();
    /// The options for the file on show, had the user chosen `choices`.
    Options optionsUnder(ReadingChoices choices) const;
    QCheckBox *addSwitch(const char *name, bool Options::*member, const QString &purpose);
    QString folder() const;

    Workspace &m_workspace;
    QComboBox *m_version;
    QComboBox *m_kind;
    QComboBox *m_whitespace;
    QLineEdit *m_open;
    QLineEdit *m_close;
    ElidedLabel *m_scope;
    QLabel *m_findings;
    std::vector<std::pair<QCheckBox *, bool Options::*>> m_switches;
};

} // namespace vuescope
