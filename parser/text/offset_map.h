#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace vuescope {

/// The way from a derived text back to its original. The derived text is described from its start to its end, as
/// pieces that were copied, in any order, and pieces that were made up.
class OffsetMap {
public:
    struct Stretch {
        int start = 0;
        int end = 0;
    };

    /// The next `length` units stand in the original from `origin` on.
    void addCopy(int length, int origin) { add(length, {origin, origin + length}, Sort::Copy); }
    /// The next `length` units are another spelling of `origin`, as a character is of its escape.
    void addRespelling(int length, Stretch origin) { add(length, origin, Sort::Respelling); }
    /// The next `length` units are not in the original. Each of them stands for all of `origin`, which may be empty.
    void addInsertion(int length, Stretch origin) { add(length, origin, Sort::Insertion); }
    void reserve(size_t pieces) { m_pieces.reserve(pieces); }
    /// Call it after the last piece.
    void finish();

    /// The way on through `next`, whose derived text is this map's original. `next` has only copies and respellings.
    OffsetMap followedBy(const OffsetMap &next) const;

    bool isEmpty() const { return m_pieces.empty(); }
    /// The length of the derived text.
    int length() const { return m_length; }

    /// What the unit at `offset` stands for. It must be one of the derived text's.
    Stretch originOf(int offset) const;
    /// The least stretch that holds what each unit of `derived` stands for. It must not be empty.
    Stretch originOf(Stretch derived) const;
    /// The unit that spells `position` of the original, or what is next after it. Without one, length().
    int offsetAt(int position) const;

private:
    enum class Sort : uint8_t { Copy, Respelling, Insertion };

    struct Piece {
        int offset = 0;
        Stretch origin;
        Sort sort = Sort::Copy;
    };
    using Pieces = std::vector<Piece>;

    [[gnu::always_inline]] void add(int length, Stretch origin, Sort sort)
    {
        if (length == 0) {
            return;
        }
        Piece *const last = m_pieces.empty() ? nullptr : &m_pieces.back();
        m_isOrdered = m_isOrdered && (last == nullptr || last->origin.end <= origin.start);
        if (sort == Sort::Copy && last != nullptr && last->sort == Sort::Copy && last->origin.end == origin.start) {
            last->origin.end = origin.end;
        } else {
            m_pieces.emplace_back(m_length, origin, sort);
        }
        m_length += length;
    }
    Pieces::const_iterator pieceAt(int offset) const;
    int lengthOf(Pieces::const_iterator piece) const;

    Pieces m_pieces;
    int m_length = 0;
    /// Whether the pieces are in the order of the original, so that both ways can be searched by halves.
    bool m_isOrdered = true;
    // For pieces that are out of order: those that are no insertions, sorted, and a segment tree of the origins.
    Pieces m_byOrigin;
    std::vector<Stretch> m_hulls;
};

} // namespace vuescope
