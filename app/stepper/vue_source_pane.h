#pragma once

#include "app/inspection/pane.h"
#include "app/stepper/vue_source.h"

#include <map>

class QComboBox;

namespace vuescope {

class CodeView;
class ElidedLabel;

/// A function on the current step's call path, as Vue's own source has it.
class VueSourcePane : public Pane {
    Q_OBJECT

public:
    explicit VueSourcePane(Inspection &inspection);

private:
    void refresh() override;
    void showFunction();
    const VueSource &source();

    QComboBox *m_function;
    ElidedLabel *m_place;
    CodeView *m_code;
    /// By major version. Each is read when it is first needed.
    std::map<int, VueSource> m_sources;
};

} // namespace vuescope
