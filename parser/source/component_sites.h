#pragma once

#include "parser/options/options.h"
#include "parser/source/scripts.h"

namespace vuescope {

/// An object literal that is a component's options.
struct ComponentSite {
    const js::Node *options = nullptr;
    /// What the code calls the component. It may be empty.
    QString name{};
    /// It is handed to Vue, and does not just look like options.
    bool isCertain = false;
};

/// In the order of the file. Options that are recognisably another library's are left out.
std::vector<ComponentSite> findComponentSites(const Scripts &scripts);

/// The component that a template belongs to, or null. `owner` is as in FoundTemplate.
const js::Node *componentOwning(const Scripts &scripts, Range owner);

/// The compiler options that a component sets for a template which is compiled in the browser.
struct OwnOptions {
    std::optional<Delimiters> delimiters{};
    bool comments = false;
};

OwnOptions ownOptionsIn(const Scripts &scripts, const js::Node *options);

} // namespace vuescope
