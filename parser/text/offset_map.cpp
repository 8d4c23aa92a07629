#include "parser/text/offset_map.h"

#include <algorithm>
#include <iterator>

namespace vuescope {
namespace {

OffsetMap::Stretch hullOf(OffsetMap::Stretch a, OffsetMap::Stretch b)
{
    return {std::min(a.start, b.start), std::max(a.end, b.end)};
}

} // namespace

void OffsetMap::finish()
{
    if (m_isOrdered) {
        return;
    }
    m_byOrigin.clear();
    std::ranges::copy_if(m_pieces, std::back_inserter(m_byOrigin),
                         [](const Piece &piece) { return piece.sort != Sort::Insertion; });
    std::ranges::stable_sort(m_byOrigin, {}, [](const Piece &piece) { return piece.origin.end; });

    const size_t count = m_pieces.size();
    m_hulls.resize(count * 2);
    for (size_t index = count * 2 - 1; index > 0; --index) {
        m_hulls[index] =
            index >= count ? m_pieces[index - count].origin : hullOf(m_hulls[index * 2], m_hulls[index * 2 + 1]);
    }
}

OffsetMap OffsetMap::followedBy(const OffsetMap &next) const
{
    OffsetMap both;
    both.m_pieces.reserve(m_pieces.size());
    for (auto piece = m_pieces.begin(); piece != m_pieces.end(); ++piece) {
        const auto [start, end] = piece->origin;
        if (piece->sort != Sort::Copy) {
            // Where `next` left something out, an empty place stays beside the piece that it was put at.
            const bool follows =
                start == next.length() || (piece != m_pieces.begin() && (piece - 1)->origin.end == start && start > 0);
            const int place = follows ? next.originOf(start - 1).end : next.originOf(start).start;
            both.add(lengthOf(piece), start < end ? next.originOf(piece->origin) : Stretch{place, place}, piece->sort);
            continue;
        }
        for (int offset = start; offset < end;) {
            const auto part = next.pieceAt(offset);
            const int length = std::min(end, part->offset + next.lengthOf(part)) - offset;
            both.add(length, next.originOf({offset, offset + length}), part->sort);
            offset += length;
        }
    }
    return both;
}

OffsetMap::Pieces::const_iterator OffsetMap::pieceAt(int offset) const
{
    return std::ranges::upper_bound(m_pieces, offset, {}, &Piece::offset) - 1;
}

int OffsetMap::lengthOf(Pieces::const_iterator piece) const
{
    return (piece + 1 != m_pieces.end() ? (piece + 1)->offset : m_length) - piece->offset;
}

OffsetMap::Stretch OffsetMap::originOf(int offset) const
{
    const Piece &piece = *pieceAt(offset);
    const int position = piece.origin.start + offset - piece.offset;
    return piece.sort == Sort::Copy ? Stretch{position, position + 1} : piece.origin;
}

OffsetMap::Stretch OffsetMap::originOf(Stretch derived) const
{
    Stretch hull = hullOf(originOf(derived.start), originOf(derived.end - 1));
    if (m_isOrdered) {
        return hull;
    }
    const auto first = pieceAt(derived.start);
    const auto last = pieceAt(derived.end - 1);
    if (first == last) {
        return hull;
    }
    hull = {std::min(hull.start, last->origin.start), std::max(hull.end, first->origin.end)};
    const auto leafOf = [this](auto piece) { return static_cast<size_t>(piece - m_pieces.begin()) + m_pieces.size(); };
    for (size_t low = leafOf(first) + 1, high = leafOf(last); low < high; low /= 2, high /= 2) {
        hull = low % 2 == 1 ? hullOf(hull, m_hulls[low++]) : hull;
        hull = high % 2 == 1 ? hullOf(hull, m_hulls[--high]) : hull;
    }
    return hull;
}

int OffsetMap::offsetAt(int position) const
{
    const Pieces &sorted = m_isOrdered ? m_pieces : m_byOrigin;
    const auto ahead =
        std::ranges::partition_point(sorted, [position](const Piece &piece) { return piece.origin.end <= position; });
    const auto nearest =
        std::find_if(ahead, sorted.end(), [](const Piece &piece) { return piece.sort != Sort::Insertion; });
    if (nearest == sorted.end()) {
        return m_length;
    }
    return nearest->offset + (nearest->sort == Sort::Copy ? std::max(0, position - nearest->origin.start) : 0);
}

} // namespace vuescope
