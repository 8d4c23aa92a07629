#pragma once

#include "parser/text/text.h"

#include <vector>

namespace vuescope::server {

/// A copy of a file in which the server's syntax is overwritten, so that no position moves. Calls go from the file's
/// start to its end.
class Mask {
public:
    explicit Mask(const QString &file) : m_file(file), m_masked(file) {}

    Text file() const { return viewOf(m_file); }

    /// For what prints nothing. It becomes spaces.
    void blank(size_t start, size_t end);
    /// For what prints a value. It becomes a name, which is sound in a text, a tag, an attribute and an expression.
    void fill(size_t start, size_t end);

    // Both branches of a condition stay in sight, unless together they would make markup that no browser is sent.
    void openBlock(size_t position);
    void startBranch(size_t position);
    void closeBlock(size_t position);

    /// The position after the next `closer` from `from` on, or else the file's end.
    size_t after(Text closer, size_t from) const;
    /// The same for a closer that stands in no string and no brackets.
    size_t afterCode(Text closer, size_t from) const;

    QString take();

private:
    struct Tally {
        size_t position = 0;
        /// Tags opened less tags closed, and how many of either.
        int balance = 0;
        int tags = 0;
    };

    struct OpenBlock {
        Tally start;
        bool isLaterBranch = false;
    };

    void countTagsUpTo(size_t position);
    void endBranch();

    QString m_file;
    QString m_masked;
    Tally m_tally;
    std::vector<OpenBlock> m_blocks;
    std::vector<std::pair<size_t, size_t>> m_droppedBranches;
};

void maskBlade(Mask &mask);
void maskTwig(Mask &mask);
void maskErb(Mask &mask);

} // namespace vuescope::server
