#pragma once

#include "app/inspection/pane.h"

namespace vuescope {

class CodeView;

/// The text that Vue's compiler is handed, such as the HTML that Pug makes, linked to the source both ways.
class HtmlPane : public Pane {
    Q_OBJECT

public:
    explicit HtmlPane(Inspection &inspection);

private:
    void refresh() override;
    void layOut();
    /// The unit of the template at a position in the pane, or nothing.
    std::optional<Span> spanAt(int position) const;

    ViewPtr m_shown;
    /// From the template to the pane's text, in which tags that touch are put on lines of their own.
    OffsetMap m_places;
    CodeView *m_view;
    bool m_choosing = false;
};

} // namespace vuescope
