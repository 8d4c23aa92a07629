#pragma once

// The findings that need a component's script.

#include "parser/migrate/own_components.h"

namespace vuescope {

Diagnostics findMigrationWorkInComponents(const FileAnalysis &file, const OwnComponents &components);

/// The part of a binding that makes it `false` at times, or null. `attribute` is its name as it is written.
const js::Node *sourceOfFalse(const js::Node &value, Text attribute, const OwnComponent &component);

/// For a use of `$slots`: the `$slots.a` that is taken for an array there, or null.
const js::Node *slotUsedAsArray(const MemberUse &use);

/// The events that a component emits and does not list, each once. Empty where its `emits` cannot be read.
QStringList unlistedEventsOf(const OwnComponent &component);

} // namespace vuescope
