#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace vuescope {

enum class Change : uint8_t { Same, Added, Removed, Changed };

/// An index into each of two sequences, or `absent`.
struct Pairing {
    static constexpr size_t absent = SIZE_MAX;
    size_t before = absent;
    size_t after = absent;
};

/// Lines up two sequences of hashes, in order, pairing equal ones. Short sequences get a longest common
/// subsequence. Long ones are first cut at items that occur once in each, which keeps the time near linear.
std::vector<Pairing> align(std::span<const size_t> before, std::span<const size_t> after);

} // namespace vuescope
