#pragma once

namespace vuescope {

class Editor;

/// Underlines the problems on screen. Qt's own wave is one faint pixel, and vanishes under a short range.
void paintSquiggles(Editor &editor);

} // namespace vuescope
