#pragma once

#include <QWidget>

#include <functional>

// The Edit menu's commands belong to the window, but act on the widget that has the focus.
namespace vuescope {

enum class EditCommand : uint8_t { Undo, Redo, Cut, Copy, Paste, SelectAll, Find, FindNext, FindPrevious, Replace };

using EditHandler = std::function<void()>;

/// It also serves the widgets inside `widget` that have no handler of their own.
void setEditHandler(QWidget *widget, EditCommand command, const EditHandler &handler);
/// Empty where the command means nothing there.
EditHandler editHandlerFor(QWidget *focused, EditCommand command);

} // namespace vuescope
