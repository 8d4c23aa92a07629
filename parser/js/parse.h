#pragma once

#include "parser/js/tree.h"
#include "parser/text/arena.h"

namespace vuescope::js {

/// What a piece of code stands for.
enum class Goal : uint8_t {
    Script,
    Module,
    FunctionBody,
    /// The function body `return CODE`. The tree has the ReturnStatement.
    ReturnedBody,
    Expression,
    /// What stands between a function's parentheses.
    Parameters,
};

struct Language {
    bool typeScript = false;
    bool jsx = false;
};

struct ParseOptions {
    Goal goal = Goal::Script;
    Language language{};
    /// A module is strict anyway.
    bool strict = false;
    /// Only `error` and `patterns` are wanted: reading stops at an error, and names may be left unresolved.
    bool onlyJudges = false;
    /// How many levels may be open at once. Each takes up to stackBytesPerLevel, so this suits a stack of 1 MiB.
    int maxDepth = 400;
    /// Sloppy code gets a list of what it could not do in a module, and its names resolved if that is more than `with`.
    bool notesStrictFaults = false;
    /// What the tree's ranges give as the position of the code's start.
    int origin = 0;
    /// Sloppy code may say `f() = 1`, which browsers and Babel let fail only when it runs.
    bool assignsToCalls = false;
};

inline constexpr size_t stackBytesPerLevel = 2048;

/// Any code gives a tree, in time linear in its length. After an error, reading goes on at the next statement,
/// property or class member.
Tree parse(Text code, const ParseOptions &options, Arena &arena);

/// Whether `text` is one name without escapes that sloppy code may give to a variable.
bool isPlainIdentifier(Text text);

} // namespace vuescope::js
