#pragma once

#include "app/inspection/pane.h"

namespace vuescope {

class CodeView;

/// The selected node as JSON.
class JsonPane : public Pane {
    Q_OBJECT

public:
    explicit JsonPane(Inspection &inspection);

private:
    void refresh() override;

    CodeView *m_view;
};

} // namespace vuescope
