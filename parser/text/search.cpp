#include "parser/text/search.h"

namespace vuescope {

constinit const Splats splats = [] {
    Splats table{};
    for (size_t value = 0; value < table.bytes.size(); ++value) {
        table.bytes[value].fill(static_cast<uint8_t>(value));
        table.units[value].fill(static_cast<char16_t>(value));
    }
    return table;
}();

} // namespace vuescope
