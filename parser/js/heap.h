#pragma once

#include <array>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <unordered_map>
#include <vector>

namespace vuescope::js {

/// All the memory of one engine, up to a limit. It is dropped as a whole, or put back as it once was, byte for byte.
class Heap {
public:
    explicit Heap(size_t limit) : m_limit(limit) {}

    /// Null at the limit. Small blocks that were released stay with the heap, and so still count.
    void *allocate(size_t size) noexcept;
    void release(void *block) noexcept;
    static size_t sizeOf(const void *block) { return block != nullptr ? static_cast<const size_t *>(block)[-1] : 0; }

    void remember();
    /// Blocks that were allocated since `remember` are gone, and the others hold what they held then.
    void rewind();

private:
    static constexpr size_t step = 16;
    static constexpr size_t largestSmall = 1024;
    static constexpr size_t chunkBytes = size_t{256} << 10U;

    /// One large block, or a chunk of small ones.
    struct Region {
        std::unique_ptr<std::byte, decltype(&std::free)> bytes;
        size_t size;
        std::vector<std::byte> remembered{};
    };

    struct State {
        /// By size. Each free block starts with the address of the next.
        std::array<void *, largestSmall / step + 1> free{};
        std::byte *unused = nullptr;
        size_t unusedBytes = 0;
        size_t taken = 0;
    };

    std::byte *addRegion(size_t size) noexcept;
    void *carve(size_t size) noexcept;

    size_t m_limit;
    std::unordered_map<const void *, Region> m_regions;
    State m_state;
    State m_remembered;
};

} // namespace vuescope::js
