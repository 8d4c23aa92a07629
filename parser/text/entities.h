#pragma once

#include "parser/text/text_builder.h"

#include <vector>

namespace vuescope {

/// Which character references are decoded. Vue decodes all of them in text, and only a few in attribute values.
enum class EntitySet : uint8_t { None, Attribute, AttributeWithNewlines, All };

/// Appends `text` decoded. `origins`, if given, receives for each appended unit its index in `text`.
void decodeEntities(Text text, EntitySet set, TextBuilder &out, std::vector<int> *origins = nullptr);

} // namespace vuescope
