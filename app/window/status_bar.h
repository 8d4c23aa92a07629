#pragma once

#include "app/editor/editor_tabs.h"

#include <QPointer>
#include <QStatusBar>

class QLabel;

namespace vuescope {

class ElidedLabel;

/// The selected node's path, the caret's place, how the file is read, and how long that took.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(EditorTabs &tabs, Inspection &inspection);
    void showNotice(const QString &text);

private:
    ElidedLabel *addField(const char *name, const QString &widestText);
    void followEditor();
    void showCaret();
    void showPath();
    void showResult();
    void showForm();

    EditorTabs &m_tabs;
    Inspection &m_inspection;
    QMetaObject::Connection m_caretTracking;
    QMetaObject::Connection m_formTracking;
    ElidedLabel *m_path;
    ElidedLabel *m_caret;
    ElidedLabel *m_reading;
    ElidedLabel *m_form;
    ElidedLabel *m_time;
};

} // namespace vuescope
