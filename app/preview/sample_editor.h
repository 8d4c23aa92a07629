#pragma once

#include "app/document/workspace.h"
#include "app/inspection/inspection.h"

#include <QWidget>

class QPlainTextEdit;

namespace vuescope {

/// The sample data of the template on show. It follows the template until the user edits it, and is then remembered.
class SampleEditor : public QWidget {
    Q_OBJECT

public:
    SampleEditor(Inspection &inspection, Preferences &preferences);

    /// Nothing while the data follows the template.
    std::optional<QString> usersData();
    /// Shows the user's data, or else `inferred`.
    void present(const QString &inferred);

private:
    void store(const std::optional<QString> &json);
    QString selector() const { return m_inspection.result()->source.selector(); }

    Inspection &m_inspection;
    Preferences &m_preferences;
    QPlainTextEdit *m_text;
    QAction *m_complete;
    QAction *m_reset;
    QString m_inferred;
    bool m_isPresenting = false;
};

} // namespace vuescope
