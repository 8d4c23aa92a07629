#pragma once

#include "parser/inspect/query/search.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QLabel;
class QLineEdit;

namespace vuescope {

/// A field for text or a selector, which explains a bad selector below itself.
class QueryField : public QWidget {
    Q_OBJECT

public:
    explicit QueryField(const char *name);

    QueryText query() const;
    void setQuery(const QueryText &query);
    void focusAndSelect();
    QLineEdit *field() const { return m_field; }
    /// Adds a control to the right of the field.
    void addControl(QWidget *control);

    bool eventFilter(QObject *field, QEvent *event) override;

Q_SIGNALS:
    void edited();
    void submitted();

private:
    void onEdited();

    QComboBox *m_mode;
    QLineEdit *m_field;
    QLabel *m_problem;
    QHBoxLayout *m_row;
};

} // namespace vuescope
