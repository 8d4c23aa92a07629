#pragma once

#include "parser/diagnostics/catalogue.h"
#include "parser/inspect/compare/alignment.h"

#include <QColor>

namespace vuescope {

/// The colours of code and of marks. The editor and every pane use the same ones.
struct Colors {
    QColor tag, attribute, directive, expression, string, keyword, number, faint;
    QColor error, warning, tip, migration;
    // Backgrounds, all translucent.
    QColor currentLine, node, name, hover, match, added, removed, changed, step, consumed;

    QColor of(Severity severity) const;
    /// Transparent for Change::Same.
    QColor of(Change change) const;
};

bool isDarkPalette();
/// Those that suit the application's palette.
const Colors &colors();

} // namespace vuescope
