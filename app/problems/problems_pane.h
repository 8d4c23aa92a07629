#pragma once

#include "app/inspection/pane.h"
#include "parser/migrate/upgrade/upgrader.h"
#include "parser/text/line_index.h"

class QLabel;

namespace vuescope {

class RowTable;

/// The problems of the file on show, with advice for the current one.
class ProblemsPane : public Pane {
    Q_OBJECT

public:
    explicit ProblemsPane(Inspection &inspection);
    /// Moves the caret to the next problem after it, or the one before, and wraps around.
    void goToNeighbour(bool forwards);
    /// Leaves only each problem and its line, for where there is little room, and no stepper or fixer to ask.
    void setCompact();

Q_SIGNALS:
    void quickFixRequested();

private:
    void refresh() override;
    void showAdvice();
    bool hasFix(const Diagnostic &problem) const;
    void showMenu(QPoint point);
    QVariant cell(size_t row, int column, int role) const;

    Diagnostics m_problems;
    FileAnalysisPtr m_file;
    /// Made when the first row is painted.
    mutable std::optional<LineIndex> m_lines;
    mutable std::optional<Fixer> m_fixer;
    mutable std::optional<Upgrader> m_upgrader;
    RowTable *m_table;
    QLabel *m_advice;
};

} // namespace vuescope
