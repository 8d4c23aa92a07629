#pragma once

#include "app/document/workspace.h"
#include "app/inspection/inspection.h"

#include <QComboBox>

namespace vuescope {

/// Chooses between Vue 3's parse tree and its transformed one. Vue 2 has only one tree, and hides it.
class StageChoice : public QComboBox {
    Q_OBJECT

public:
    StageChoice(Inspection &inspection, Workspace &workspace);
};

} // namespace vuescope
