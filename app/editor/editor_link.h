#pragma once

#include "app/editor/editor.h"
#include "app/inspection/inspection.h"

namespace vuescope {

/// Links an editor to the inspection while its document is the one on show: the caret one way, marks the other.
class EditorLink : public QObject {
public:
    EditorLink(Editor &editor, Inspection &inspection);

private:
    bool isLinked() const { return m_inspection.document() == &m_editor.source() && m_inspection.isCurrent(); }
    void markProblems();
    void markSelection();
    void markName();
    void markHover();
    void markMatches();
    void markStep();
    void reveal(Range range, bool takesFocus);
    QString explain(Range range) const;

    Editor &m_editor;
    Inspection &m_inspection;
};

} // namespace vuescope
