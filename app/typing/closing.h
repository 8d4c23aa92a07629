#pragma once

#include "app/typing/surroundings.h"
#include "parser/source/source_editor.h"

namespace vuescope {

/// What a key does in place of inserting its character.
struct TypingAid {
    /// In the order of the file.
    std::vector<Edit> edits;
    /// From here on, positions are those after the edits.
    Range selection;
    /// Those of the closing characters that it adds, over which typing them steps.
    std::vector<int> closers{};
    /// What it has completed. Somebody who types that anyway must not get it twice.
    QString completed{};
};

struct Keystroke {
    const QString &text;
    FileKind kind;
    Range selection;
    char16_t key;
    /// Those that earlier aids have added.
    const std::vector<int> &closers;
    Bookmark &bookmark;
};

/// Closes tags, quotes and brackets, and steps over what closes them. Nothing where the key is just typed.
std::optional<TypingAid> aidFor(const Keystroke &stroke);
/// 0 for a character that opens nothing.
char16_t closerOf(char16_t opener);

} // namespace vuescope
