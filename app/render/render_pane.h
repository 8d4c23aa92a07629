#pragma once

#include "app/inspection/pane.h"
#include "app/jobs/job.h"
#include "app/widgets/wrapped_code.h"
#include "parser/inspect/code_layout.h"
#include "parser/inspect/compare/text_diff.h"

class QComboBox;

namespace vuescope {

class CodeView;

/// The generated code, linked to the template both ways, and compared with the pin if there is one.
class RenderPane : public Pane {
    Q_OBJECT

public:
    explicit RenderPane(Inspection &inspection);
    /// The result's code in the chosen style. Empty where there is none.
    QString code() const;

    /// Whether no further code is on its way.
    bool isSettled() const { return !m_layingOut.isBusy(); }

private:
    void refresh() override;
    void layOutOnWorker();
    CodeLayout::Style styleFor(const View &view) const;
    void present(CodeLayout layout, std::optional<WrappedCode> wrapped = std::nullopt);
    void markSelection();
    /// Marks what the step on show has written.
    void markGrowth(const View &before);
    CodeLayout layoutOf(const View &view) const;
    const CodeLink *linkAt(int position) const;
    std::optional<Range> sourceAt(int position) const;

    ViewPtr m_shown;
    ViewPtr m_pin;
    CodeLayout m_layout;
    std::optional<TextDiff> m_diff;
    QComboBox *m_style;
    CodeView *m_view;
    QAction *m_nextChange;
    bool m_choosing = false;
    Job m_layingOut;
    /// The view and the pin that the worker has.
    std::pair<ViewPtr, ViewPtr> m_awaited;
};

} // namespace vuescope
