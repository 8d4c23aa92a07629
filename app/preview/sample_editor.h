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
    /// A file, and one of its templates. Empty where there is no template.
    using Key = std::pair<QString, QString>;

    Key currentKey() const;
    void store(const std::optional<QString> &json);
    QString text() const;

    Inspection &m_inspection;
    Preferences &m_preferences;
    QPlainTextEdit *m_text;
    QAction *m_complete;
    QAction *m_reset;
    /// Whose data is in the text, which lags behind the template on show.
    Key m_shown;
    QString m_inferred;
    /// The undo history holds data of the user's.
    bool m_keepsHistory = false;
    bool m_isPresenting = false;
};

} // namespace vuescope
