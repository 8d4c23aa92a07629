#pragma once

#include "parser/view/step.h"

#include <span>

namespace vuescope::vue3 {

struct ParserState;

/// The steps of Vue 3. The tokenizer's events come first, and from Attribute on they belong to the one before.
enum class Note : uint8_t {
    TagName,
    Start,
    WholeTag,
    End,
    ImpliedEnd,
    Characters,
    Interpolation,
    Comment,
    Skipped,
    Done,
    Attribute,
    Directive,
    Created,
    SpaceRemoved,
    SpaceCondensed,
    Warning,
    Shorthand,
    Once,
    If,
    Else,
    Memo,
    For,
    Expression,
    SlotOutlet,
    Element,
    Slots,
    MergedText,
    Style,
    Cached,
    Hoisted,
    Stringified,
    Root,
};

const StepKind *kindOf(Note note);
std::span<const StepKind> allStepKinds();
constexpr bool isNested(Note note) { return note >= Note::Attribute; }
/// Under the name that it has in Vue's tokenizer.
const char *tokenizerStateAfter(Note note, const ParserState &state);

} // namespace vuescope::vue3
