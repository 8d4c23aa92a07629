#include "parser/inspect/compare/alignment.h"

#include <algorithm>
#include <unordered_map>

namespace vuescope {
namespace {

using Items = std::span<const size_t>;

class Aligner {
public:
    Aligner(Items before, Items after) : m_before(before.data()), m_after(after.data()) { alignStretch(before, after); }

    std::vector<Pairing> pairings;

private:
    void pair(const size_t *before, const size_t *after)
    {
        pairings.push_back({before != nullptr ? static_cast<size_t>(before - m_before) : Pairing::absent,
                            after != nullptr ? static_cast<size_t>(after - m_after) : Pairing::absent});
    }

    void alignStretch(Items before, Items after)
    {
        for (; !before.empty() && !after.empty() && before.front() == after.front();
             before = before.subspan(1), after = after.subspan(1)) {
            pair(before.data(), after.data());
        }
        const auto tail = static_cast<size_t>(
            std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin());
        const Items left = before.first(before.size() - tail);
        const Items right = after.first(after.size() - tail);
        constexpr size_t mostCells = 1U << 16U;
        if (left.size() * right.size() <= mostCells) {
            alignExactly(left, right);
        } else {
            const auto [leftCut, rightCut] = findCut(left, right);
            alignStretch(left.first(leftCut), right.first(rightCut));
            alignStretch(left.subspan(leftCut), right.subspan(rightCut));
        }
        for (size_t i = 0; i < tail; ++i) {
            pair(&before[left.size() + i], &after[right.size() + i]);
        }
    }

    /// The item nearest the middle that occurs once on each side, or else the middle itself.
    static std::pair<size_t, size_t> findCut(Items before, Items after)
    {
        struct Occurrences {
            int inBefore = 0;
            int inAfter = 0;
            size_t indexInAfter = 0;
        };
        std::unordered_map<size_t, Occurrences> seen;
        for (const size_t item : before) {
            ++seen[item].inBefore;
        }
        for (size_t i = 0; i < after.size(); ++i) {
            ++seen[after[i]].inAfter;
            seen[after[i]].indexInAfter = i;
        }
        const size_t middle = before.size() / 2;
        for (size_t distance = 0; distance < middle / 2; ++distance) {
            for (const size_t i : {middle + distance, middle - distance}) {
                if (const Occurrences &item = seen[before[i]]; item.inBefore == 1 && item.inAfter == 1) {
                    return {i, item.indexInAfter};
                }
            }
        }
        return {middle, after.size() / 2};
    }

    void alignExactly(Items before, Items after)
    {
        const size_t width = after.size() + 1;
        std::vector<uint16_t> common((before.size() + 1) * width);
        const auto at = [&](size_t i, size_t j) -> uint16_t & { return common[i * width + j]; };
        for (size_t i = before.size(); i-- > 0;) {
            for (size_t j = after.size(); j-- > 0;) {
                at(i, j) = before[i] == after[j] ? static_cast<uint16_t>(at(i + 1, j + 1) + 1)
                                                 : std::max(at(i + 1, j), at(i, j + 1));
            }
        }
        for (size_t i = 0, j = 0; i < before.size() || j < after.size();) {
            if (i < before.size() && j < after.size() && before[i] == after[j]) {
                pair(&before[i++], &after[j++]);
            } else if (j == after.size() || (i < before.size() && at(i + 1, j) >= at(i, j + 1))) {
                pair(&before[i++], nullptr);
            } else {
                pair(nullptr, &after[j++]);
            }
        }
    }

    const size_t *m_before;
    const size_t *m_after;
};

} // namespace

std::vector<Pairing> align(std::span<const size_t> before, std::span<const size_t> after)
{
    return Aligner(before, after).pairings;
}

} // namespace vuescope
