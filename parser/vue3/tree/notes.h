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
    TransformStarted,
    GenerateStarted,
    ChecksStarted,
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
    GenHoist,
    GenFunction,
    GenVNode,
    GenCondition,
    GenCallback,
    GenText,
};

const StepKind *kindOf(Note note);
std::span<const StepKind> allStepKinds();
constexpr bool isNested(Note note) { return note >= Note::Attribute; }
QStringList callPathAt(const Step &step, const Diagnostic *raised);
/// Under the name that it has in Vue's tokenizer.
const char *tokenizerStateAfter(Note note, const ParserState &state);

} // namespace vuescope::vue3
