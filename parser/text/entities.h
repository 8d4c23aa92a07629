#pragma once

#include "parser/text/text_builder.h"

#include <vector>

namespace vuescope {

/// Which character references are decoded. Vue decodes all of them in text, and only a few in attribute values.
/// Vue 3 decodes all there too, except a name without its semicolon that runs on, as in `?a&copy=1`.
enum class EntitySet : uint8_t { None, Attribute, AttributeWithNewlines, All, AllInAttribute };

/// False where each `&` is surely just that, as in `a && b`.
bool mayHaveEntity(Text text);

/// Appends `text` decoded. `origins`, if given, receives for each appended unit its index in `text`.
void decodeEntities(Text text, EntitySet set, TextBuilder &out, std::vector<int> *origins = nullptr);

} // namespace vuescope
