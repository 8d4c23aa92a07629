#pragma once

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
    void addCopy(int length, int origin);
    /// The next `length` units are not in the original. Each of them stands for all of `origin`, which may be empty.
    void addInsertion(int length, Stretch origin);

    bool isEmpty() const { return m_pieces.empty(); }
    /// The length of the derived text.
    int length() const { return m_length; }

    /// What the unit at `offset` stands for. It must be one of the derived text's.
    Stretch originOf(int offset) const;
    /// The least stretch that holds what each unit of `derived` stands for. It must not be empty.
    Stretch originOf(Stretch derived) const;
    /// The copied unit that stands at `position` in the original, or next after it. Without one, length().
    int offsetAt(int position) const;

private:
    struct Piece {
        int offset = 0;
        Stretch origin;
        bool isCopy = true;
    };
    using Pieces = std::vector<Piece>;

    void add(int length, Stretch origin, bool isCopy);
    Pieces::const_iterator pieceAt(int offset) const;

    Pieces m_pieces;
    int m_length = 0;
    /// Whether the pieces are in the order of the original, so that both ways can be searched by halves.
    bool m_isOrdered = true;
};

} // namespace vuescope
