#include "parser/text/offset_map.h"

#include <algorithm>

namespace vuescope {

void OffsetMap::add(int length, Stretch origin, bool isCopy)
{
    if (length == 0) {
        return;
    }
    Piece *const last = m_pieces.empty() ? nullptr : &m_pieces.back();
    m_isOrdered = m_isOrdered && (last == nullptr || last->origin.end <= origin.start);
    if (isCopy && last != nullptr && last->isCopy && last->origin.end == origin.start) {
        last->origin.end = origin.end;
    } else {
        m_pieces.push_back({m_length, origin, isCopy});
    }
    m_length += length;
}

void OffsetMap::addCopy(int length, int origin) { add(length, {origin, origin + length}, true); }

void OffsetMap::addInsertion(int length, Stretch origin) { add(length, origin, false); }

OffsetMap::Pieces::const_iterator OffsetMap::pieceAt(int offset) const
{
    return std::ranges::upper_bound(m_pieces, offset, {}, &Piece::offset) - 1;
}

OffsetMap::Stretch OffsetMap::originOf(int offset) const
{
    const Piece &piece = *pieceAt(offset);
    const int position = piece.origin.start + offset - piece.offset;
    return piece.isCopy ? Stretch{position, position + 1} : piece.origin;
}

OffsetMap::Stretch OffsetMap::originOf(Stretch derived) const
{
    const Stretch first = originOf(derived.start);
    const Stretch last = originOf(derived.end - 1);
    Stretch hull{std::min(first.start, last.start), std::max(first.end, last.end)};
    if (m_isOrdered) {
        return hull;
    }
    // Where two pieces meet inside the stretch, the end of one and the start of the other are part of it.
    for (auto piece = pieceAt(derived.start) + 1; piece != m_pieces.end() && piece->offset < derived.end; ++piece) {
        hull = {std::min(hull.start, piece->origin.start), std::max(hull.end, (piece - 1)->origin.end)};
    }
    return hull;
}

int OffsetMap::offsetAt(int position) const
{
    const auto isBehind = [position](const Piece &piece) { return piece.origin.end <= position; };
    const auto isNoAnswer = [&](const Piece &piece) { return !piece.isCopy || isBehind(piece); };
    const auto nearest =
        m_isOrdered ? std::find_if_not(std::ranges::partition_point(m_pieces, isBehind), m_pieces.end(), isNoAnswer)
                    : std::ranges::min_element(m_pieces, {}, [&](const Piece &piece) {
                          return std::pair(isNoAnswer(piece), piece.origin.start);
                      });
    if (nearest == m_pieces.end() || isNoAnswer(*nearest)) {
        return m_length;
    }
    return nearest->offset + std::max(0, position - nearest->origin.start);
}

} // namespace vuescope
