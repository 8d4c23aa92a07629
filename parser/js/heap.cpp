#include "parser/js/heap.h"

#include <algorithm>
#include <utility>

namespace vuescope::js {

std::byte *Heap::addRegion(size_t size) noexcept
try {
    // NOLINTNEXTLINE(*-no-malloc): the bytes must not be touched before they are needed.
    Region region{{size <= m_limit - m_state.taken ? static_cast<std::byte *>(std::malloc(size)) : nullptr, std::free},
                  size};
    std::byte *const bytes = region.bytes.get();
    if (bytes != nullptr) {
        m_regions.emplace(bytes, std::move(region));
        m_state.taken += size;
    }
    return bytes;
} catch (const std::bad_alloc &) {
    return nullptr;
}

void *Heap::carve(size_t size) noexcept
{
    if (void *&first = m_state.free[size / step]; first != nullptr) {
        return std::exchange(first, *static_cast<void **>(first));
    }
    if (m_state.unusedBytes < size) {
        m_state.unused = addRegion(chunkBytes);
        m_state.unusedBytes = m_state.unused != nullptr ? chunkBytes : 0;
    }
    if (m_state.unused == nullptr) {
        return nullptr;
    }
    m_state.unusedBytes -= size;
    return std::exchange(m_state.unused, m_state.unused + size);
}

void *Heap::allocate(size_t size) noexcept
{
    // Each block has its size in front of it.
    const size_t whole = (std::min(size, m_limit) + sizeof(size_t) + step - 1) / step * step;
    auto *const header = static_cast<size_t *>(whole <= largestSmall ? carve(whole) : addRegion(whole));
    if (header == nullptr) {
        return nullptr;
    }
    *header = whole - sizeof(size_t);
    return header + 1;
}

void Heap::release(void *block) noexcept
{
    void *const header = static_cast<size_t *>(block) - 1;
    const size_t whole = sizeOf(block) + sizeof(size_t);
    if (whole <= largestSmall) {
        *static_cast<void **>(header) = std::exchange(m_state.free[whole / step], header);
    } else if (const auto region = m_regions.find(header); region->second.remembered.empty()) {
        m_state.taken -= whole;
        m_regions.erase(region);
    }
}

void Heap::remember()
{
    for (auto &[address, region] : m_regions) {
        region.remembered.assign(region.bytes.get(), region.bytes.get() + region.size);
    }
    // New blocks are quicker to reach side by side than in the gaps between the old.
    m_state.free = {};
    m_remembered = m_state;
}

void Heap::rewind()
{
    std::erase_if(m_regions, [](const auto &entry) { return entry.second.remembered.empty(); });
    for (auto &[address, region] : m_regions) {
        std::ranges::copy(region.remembered, region.bytes.get());
    }
    m_state = m_remembered;
}

} // namespace vuescope::js
