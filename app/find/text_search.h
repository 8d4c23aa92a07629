#pragma once

#include "parser/migrate/fix/fix.h"

#include <atomic>

namespace vuescope {

/// In what is searched for, `\n` is any line ending.
struct TextSearch {
    QString needle;
    bool isPattern = false;
    bool matchesCase = false;
    /// For a pattern, `\0` to `\9` are its groups, and `\n`, `\t` and `\\` their usual characters.
    std::optional<QString> replacement{};
    QString lineEnding = "\n";
};

/// Every match, or none and the reason.
struct TextMatches {
    std::vector<Range> ranges{};
    /// One for each match, if a replacement was given.
    std::vector<Edit> edits{};
    QString error{};
};

/// It gives up within moments once `cancelled` is set, and by itself after some seconds.
TextMatches findAll(const QString &text, const TextSearch &search, const std::atomic_bool &cancelled);

} // namespace vuescope
