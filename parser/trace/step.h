#pragma once

#include "parser/text/range.h"
#include "parser/text/text.h"

#include <span>

namespace vuescope {

/// What happened at a step, precisely enough to choose its sentence.
enum class Note : uint8_t {
    Trimmed,
    TagOpened,
    AttributeRead,
    BareAttributeRead,
    TagAbandoned,
    Start,
    StartVoid,
    StartSelfClosed,
    StartFromEndTag,
    BreakFromEndTag,
    End,
    EndByOuterTag,
    EndByBlock,
    EndBySibling,
    EndOfInput,
    EndOfUnclosedRawText,
    Chars,
    RawChars,
    LeftoverChars,
    Comment,
    CommentSkipped,
    ConditionalComment,
    Doctype,
    NewlineIgnored,
    StrayEndTag,
    ElementCreated,
    ElementOpened,
    RootOpened,
    InputSplit,
    InputBranch,
    InputBranchesChained,
    Pre,
    RawAttributes,
    For,
    If,
    ElseIf,
    Else,
    Once,
    Key,
    Ref,
    SlotScope,
    SlotTarget,
    SlotContainer,
    SlotName,
    Component,
    InlineTemplate,
    StaticClass,
    ClassBinding,
    StaticStyle,
    StyleBinding,
    BecameAttr,
    BecameDynamicAttr,
    BecameProp,
    BecameEvent,
    BecameNativeEvent,
    BecameDirective,
    OutsideRoot,
    LeadingSpaceDropped,
    LineBreakDropped,
    SpaceNotPreserved,
    SecondSpaceDropped,
    SpaceKept,
    SpaceCondensed,
    TrailingSpaceDropped,
    BetweenBranchesDropped,
    EntitiesDecoded,
    TextAdded,
    CommentAdded,
    InterpolationAdded,
    FiltersApplied,
    Attached,
    RootComplete,
    MovedToConditions,
    MovedToScopedSlots,
    ScopedSlotsRemoved,
    ElementDropped,
    Warning,
    OptimizeStarted,
    MarkedStatic,
    MarkedDynamic,
    MarkedStaticRoot,
    Done,
};

struct NoteEntry {
    Note note;
    /// The step's `kind` in a trace. Several notes share one.
    std::string_view kind;
    /// The function in Vue's source that does the same.
    const char *vueFunction;
    /// Untranslated. `%1` and `%2` are the step's arguments; `%3` is the first with its white space shown.
    const char *sentence;
};

std::span<const NoteEntry> noteEntries();
const NoteEntry &noteEntry(Note note);
QString kindName(Note note);

/// Whether an `end` step will follow this `start` step.
constexpr bool opensTag(Note note) { return note == Note::Start || note == Note::StartFromEndTag; }

inline constexpr int noNode = -1;

struct Step {
    Note note = Note::Done;
    /// Whether the step belongs to the last step that is not nested.
    bool nested = false;
    Span span;
    Text first{};
    Text second{};
    /// The id of the node that the step creates or changes.
    int node = noNode;
    /// For a warning, its index among those raised. For a node that is not static, the reason.
    int detail = 0;
    /// The innermost open tag after the step, as an index into the tracer's tags, or -1.
    int openTag = -1;
    /// How far the scanner has read.
    int offset = 0;

    bool isScannerStep() const { return !nested || note == Note::AttributeRead || note == Note::BareAttributeRead; }
    std::string_view kind() const { return noteEntry(note).kind; }
};

} // namespace vuescope
