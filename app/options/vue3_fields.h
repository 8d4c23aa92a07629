#pragma once

#include "parser/options/options.h"

#include <QJsonValue>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace vuescope {

/// The options of Vue 3 that are more than a switch.
class Vue3Fields : public QWidget {
    Q_OBJECT

public:
    Vue3Fields();

    /// `chosen` are the user's own options, and `options` those in effect. A field that is being typed in stays.
    void present(const QJsonObject &chosen, const Options &options);
    void clear();

Q_SIGNALS:
    /// An undefined value takes the choice back.
    void optionChosen(const QString &name, const QJsonValue &value);

private:
    void chooseBindings(const QString &text);

    QComboBox *m_mode;
    QLineEdit *m_scopeId;
    QLineEdit *m_customElements;
    QLineEdit *m_bindings;
    QLabel *m_bindingsProblem;
};

} // namespace vuescope
