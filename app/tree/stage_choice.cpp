#include "app/tree/stage_choice.h"

#include "app/widgets/plain_text.h"

namespace vuescope {

StageChoice::StageChoice(Inspection &inspection, Workspace &workspace)
{
    setObjectName("treeStage");
    setAccessibleName(tr("Which of Vue 3's trees to show"));
    setToolTip(plainToolTip(accessibleName()));
    addItems({tr("Parsed"), tr("Transformed")});

    connect(this, &QComboBox::activated, this, [&inspection, &workspace](int index) {
        const QString folder = workspace.optionsFolderOf(*inspection.document());
        ReadingChoices choices = workspace.preferences().choicesFor(folder);
        choices.compilerOptions.insert("tree", index == 1 ? QJsonValue("transformed") : QJsonValue::Undefined);
        workspace.preferences().setChoicesFor(folder, choices);
    });
    const auto follow = [this, &inspection] {
        const ViewPtr result = inspection.result();
        setCurrentIndex(result != nullptr && result->options.showsTransformed ? 1 : 0);
        setVisible(result != nullptr && result->options.isVue3());
    };
    connect(&inspection, &Inspection::analysisChanged, this, follow);
    hide();
}

} // namespace vuescope
