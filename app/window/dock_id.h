#pragma once

#include "app/widgets/actions.h"

namespace vuescope {

enum class DockId : uint8_t {
    Tree,
    Attributes,
    Render,
    Json,
    Problems,
    Steps,
    Options,
    Files,
    Findings,
    Search,
    Html,
    Preview,
    Variables,
    VueSource
};

struct DockEntry {
    /// The stored layout knows a dock by this, so it never changes.
    const char *name;
    ActionId showAction;
};

/// In the order of DockId.
inline constexpr DockEntry dockEntries[] = {
    {"treeDock", ActionId::ShowTree},           {"attributesDock", ActionId::ShowAttributes},
    {"renderDock", ActionId::ShowRender},       {"jsonDock", ActionId::ShowJson},
    {"problemsDock", ActionId::ShowProblems},   {"stepsDock", ActionId::ShowSteps},
    {"optionsDock", ActionId::ShowOptions},     {"filesDock", ActionId::ShowFiles},
    {"findingsDock", ActionId::ShowFindings},   {"searchDock", ActionId::ShowSearch},
    {"htmlDock", ActionId::ShowHtml},           {"previewDock", ActionId::ShowPreview},
    {"variablesDock", ActionId::ShowVariables}, {"vueSourceDock", ActionId::ShowVueSource}};

} // namespace vuescope
