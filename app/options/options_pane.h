#pragma once

#include "app/document/workspace.h"
#include "app/inspection/pane.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace vuescope {

class ElidedLabel;
class Vue3Fields;

/// The Vue version and every compiler option. A change applies at once, and is remembered for the folder.
class OptionsPane : public Pane {
    Q_OBJECT

public:
    OptionsPane(Inspection &inspection, Workspace &workspace);

private:
    struct Switch {
        QCheckBox *box;
        bool Options::*member;
        /// The major version that has the option, or 0 for both.
        int onlyIn;
    };

    void refresh() override;
    QLayout *makeSwitches();
    /// Changes the choices that are remembered for the folder.
    void change(const std::function<void(ReadingChoices &)> &edit);
    void connectLists();
    /// The options for the file on show, had the user chosen `choices`.
    Options optionsUnder(ReadingChoices choices) const;
    QCheckBox *addSwitch(const char *name, bool Options::*member, int onlyIn, const QString &purpose);
    QString folder() const;

    Workspace &m_workspace;
    QComboBox *m_version;
    QComboBox *m_kind;
    QComboBox *m_whitespace;
    QLineEdit *m_open;
    QLineEdit *m_close;
    Vue3Fields *m_vue3;
    ElidedLabel *m_scope;
    QLabel *m_findings;
    std::vector<Switch> m_switches;
};

} // namespace vuescope
