#include "parser/vue2/scan/notes.h"

#include "parser/vue2/optimize/staticness.h"

#include <algorithm>

namespace vuescope::vue2 {
namespace {

struct NoteEntry {
    Note note;
    std::string_view name;
    const char *vueFunction;
    const char *sentence;
};

// clang-format off
constexpr NoteEntry notes[] = {
    {Note::Trimmed, "trim", "baseCompile",
     QT_TRANSLATE_NOOP("Step", "White space at the edge of the template is trimmed before parsing.")},
    {Note::TagOpened, "tag", "parseStartTag",
     QT_TRANSLATE_NOOP("Step", "`<%1` looks like a start tag, so its attributes are read.")},
    {Note::AttributeRead, "attribute", "parseStartTag",
     QT_TRANSLATE_NOOP("Step", "Reads the attribute `%1` with the value `%2`.")},
    {Note::BareAttributeRead, "attribute", "parseStartTag",
     QT_TRANSLATE_NOOP("Step", "Reads the attribute `%1`, whose value is empty.")},
    {Note::TagAbandoned, "abandoned-tag", "parseStartTag",
     QT_TRANSLATE_NOOP("Step", "No `>` follows where one should, so everything read of `<%1` is thrown away.")},
    {Note::Start, "start", "handleStartTag",
     QT_TRANSLATE_NOOP("Step", "`<%1>` starts an element, which stays open until its end tag.")},
    {Note::StartVoid, "start", "handleStartTag",
     QT_TRANSLATE_NOOP("Step", "`<%1>` can have no content, so it starts and ends here.")},
    {Note::StartSelfClosed, "start", "handleStartTag",
     QT_TRANSLATE_NOOP("Step", "`<%1/>` closes itself, so it starts and ends here.")},
    {Note::StartFromEndTag, "start", "parseEndTag",
     QT_TRANSLATE_NOOP("Step", "`</%1>` has nothing to close, so it starts an empty `<%1>`, as in a browser.")},
    {Note::BreakFromEndTag, "start", "parseEndTag",
     QT_TRANSLATE_NOOP("Step", "`</%1>` is read as a line break, `<%1>`, as in a browser.")},
    {Note::End, "end", "parseEndTag",
     QT_TRANSLATE_NOOP("Step", "`</%2>` closes `<%1>`.")},
    {Note::EndByOuterTag, "end", "parseEndTag",
     QT_TRANSLATE_NOOP("Step", "`</%2>` closes `<%1>` too, because it was still open.")},
    {Note::EndByBlock, "end", "handleStartTag",
     QT_TRANSLATE_NOOP("Step", "`<%2>` cannot stand inside a paragraph, so it closes the open `<%1>`.")},
    {Note::EndBySibling, "end", "handleStartTag",
     QT_TRANSLATE_NOOP("Step", "A new `<%2>` closes the `<%1>` that is still open.")},
    {Note::EndOfInput, "end", "parseEndTag",
     QT_TRANSLATE_NOOP("Step", "The template ends, which closes the `<%1>` that is still open.")},
    {Note::EndOfUnclosedRawText, "end", "parseEndTag",
     QT_TRANSLATE_NOOP("Step", "No `</%1>` follows anywhere, so `<%1>` is closed at once.")},
    {Note::Chars, "chars", "parseHTML",
     QT_TRANSLATE_NOOP("Step", "Reads the text `%3`.")},
    {Note::RawChars, "chars", "parseHTML",
     QT_TRANSLATE_NOOP("Step", "Inside `<%2>` there are no tags, so `%3` is read as text.")},
    {Note::LeftoverChars, "chars", "parseHTML",
     QT_TRANSLATE_NOOP("Step", "The scanner cannot get any further, so the rest, `%3`, is passed on as text.")},
    {Note::Comment, "comment", "parseHTML",
     QT_TRANSLATE_NOOP("Step", "Reads the comment `%1`, because the `comments` option is on.")},
    {Note::CommentSkipped, "skipped-comment", "parseHTML",
     QT_TRANSLATE_NOOP("Step", "Skips the comment `%1`, because the `comments` option is off.")},
    {Note::ConditionalComment, "conditional-comment", "parseHTML",
     QT_TRANSLATE_NOOP("Step", "Skips the conditional comment `%1`.")},
    {Note::Doctype, "doctype", "parseHTML",
     QT_TRANSLATE_NOOP("Step", "Skips the doctype.")},
    {Note::NewlineIgnored, "ignored-newline", "shouldIgnoreFirstNewline",
     QT_TRANSLATE_NOOP("Step", "A line break directly after `<%1>` is ignored, as in a browser.")},
    {Note::StrayEndTag, "stray-end-tag", "parseEndTag",
     QT_TRANSLATE_NOOP("Step", "`</%1>` matches no open element and is ignored.")},
    {Note::ElementCreated, "element", "createASTElement",
     QT_TRANSLATE_NOOP("Step", "Creates the element `<%1>`, with its attributes in `attrsList` and `attrsMap`.")},
    {Note::ElementOpened, "open", "start",
     QT_TRANSLATE_NOOP("Step", "`<%1>` goes on the stack and is the parent of what follows.")},
    {Note::RootOpened, "open", "start",
     QT_TRANSLATE_NOOP("Step", "`<%1>` is the root; it goes on the stack and is the parent of what follows.")},
    {Note::InputSplit, "split-input", "preTransformNode",
     QT_TRANSLATE_NOOP("Step", "`v-model` depends on the type, and `%1` is known only at run time, so the input is split into three branches.")},
    {Note::InputBranch, "split-input", "preTransformNode",
     QT_TRANSLATE_NOOP("Step", "A copy of the input is made for the type `%1`.")},
    {Note::InputBranchesChained, "split-input", "preTransformNode",
     QT_TRANSLATE_NOOP("Step", "The copies are chained as `ifConditions`, starting with `%1`, and the first takes the place of the input.")},
    {Note::Pre, "v-pre", "processPre",
     QT_TRANSLATE_NOOP("Step", "`v-pre` turns compiling off until `<%1>` closes.")},
    {Note::RawAttributes, "v-pre", "processRawAttrs",
     QT_TRANSLATE_NOOP("Step", "Under `v-pre`, every attribute of `<%1>` goes into `attrs` as plain text.")},
    {Note::For, "v-for", "processFor",
     QT_TRANSLATE_NOOP("Step", "`v-for` leaves `attrsList`: `for` is `%1` and `alias` is `%2`.")},
    {Note::If, "v-if", "processIf",
     QT_TRANSLATE_NOOP("Step", "`v-if` leaves `attrsList`, and `%2` becomes the first of the `ifConditions`.")},
    {Note::ElseIf, "v-if", "processIf",
     QT_TRANSLATE_NOOP("Step", "`v-else-if` leaves `attrsList`: `elseif` is `%2`.")},
    {Note::Else, "v-if", "processIf",
     QT_TRANSLATE_NOOP("Step", "`v-else` leaves `attrsList` and marks the element as the last branch.")},
    {Note::Once, "v-once", "processOnce",
     QT_TRANSLATE_NOOP("Step", "`v-once` leaves `attrsList`: the element will be rendered only once.")},
    {Note::Key, "key", "processKey",
     QT_TRANSLATE_NOOP("Step", "`%1` leaves `attrsList`: `key` is `%2`.")},
    {Note::Ref, "ref", "processRef",
     QT_TRANSLATE_NOOP("Step", "`%1` leaves `attrsList`: `ref` is `%2`.")},
    {Note::SlotScope, "slot-content", "processSlotContent",
     QT_TRANSLATE_NOOP("Step", "`%1` makes this a scoped slot: `slotScope` is `%2`.")},
    {Note::SlotTarget, "slot-content", "processSlotContent",
     QT_TRANSLATE_NOOP("Step", "`%1` names the slot to fill: `slotTarget` is `%2`.")},
    {Note::SlotContainer, "slot-content", "processSlotContent",
     QT_TRANSLATE_NOOP("Step", "`%1` is on the component itself, so its children move into a new `<template>` in `scopedSlots`.")},
    {Note::SlotName, "slot-outlet", "processSlotOutlet",
     QT_TRANSLATE_NOOP("Step", "`%1` names this outlet: `slotName` is `%2`.")},
    {Note::Component, "component", "processComponent",
     QT_TRANSLATE_NOOP("Step", "`%1` chooses the component: `component` is `%2`.")},
    {Note::InlineTemplate, "component", "processComponent",
     QT_TRANSLATE_NOOP("Step", "`inline-template` makes the content the component's own template.")},
    {Note::StaticClass, "class", "transformNode",
     QT_TRANSLATE_NOOP("Step", "`class` leaves `attrsList`: `staticClass` is `%2`.")},
    {Note::ClassBinding, "class", "transformNode",
     QT_TRANSLATE_NOOP("Step", "`%1` leaves `attrsList`: `classBinding` is `%2`.")},
    {Note::StaticStyle, "style", "transformNode",
     QT_TRANSLATE_NOOP("Step", "`style` is parsed into an object: `staticStyle` is `%2`.")},
    {Note::StyleBinding, "style", "transformNode",
     QT_TRANSLATE_NOOP("Step", "`%1` leaves `attrsList`: `styleBinding` is `%2`.")},
    {Note::BecameAttr, "binding", "processAttrs",
     QT_TRANSLATE_NOOP("Step", "`%1` becomes `%2` in `attrs`.")},
    {Note::BecameDynamicAttr, "binding", "processAttrs",
     QT_TRANSLATE_NOOP("Step", "`%1` goes into `dynamicAttrs`, because its name `%2` is computed at run time.")},
    {Note::BecameProp, "binding", "processAttrs",
     QT_TRANSLATE_NOOP("Step", "`%1` becomes `%2` in `props`, to be set as a DOM property.")},
    {Note::BecameEvent, "binding", "addHandler",
     QT_TRANSLATE_NOOP("Step", "`%1` adds a handler for `%2` to `events`.")},
    {Note::BecameNativeEvent, "binding", "addHandler",
     QT_TRANSLATE_NOOP("Step", "`%1` adds a handler for `%2` to `nativeEvents`.")},
    {Note::BecameDirective, "binding", "processAttrs",
     QT_TRANSLATE_NOOP("Step", "`%1` becomes the directive `%2` in `directives`.")},
    {Note::OutsideRoot, "dropped", "chars",
     QT_TRANSLATE_NOOP("Step", "No element is open, so `%3` is dropped.")},
    {Note::LeadingSpaceDropped, "whitespace", "chars",
     QT_TRANSLATE_NOOP("Step", "White space before the first child of `<%1>` is dropped.")},
    {Note::LineBreakDropped, "whitespace", "chars",
     QT_TRANSLATE_NOOP("Step", "With `whitespace: 'condense'`, white space that holds a line break is dropped.")},
    {Note::SpaceNotPreserved, "whitespace", "chars",
     QT_TRANSLATE_NOOP("Step", "With `preserveWhitespace: false`, white space between tags is dropped.")},
    {Note::SecondSpaceDropped, "whitespace", "chars",
     QT_TRANSLATE_NOOP("Step", "The previous child is a space already, so this one is dropped.")},
    {Note::SpaceKept, "whitespace", "chars",
     QT_TRANSLATE_NOOP("Step", "White space between tags becomes a single space in `<%1>`.")},
    {Note::SpaceCondensed, "whitespace", "chars",
     QT_TRANSLATE_NOOP("Step", "With `whitespace: 'condense'`, each run of white space shrinks to one space: `%3`.")},
    {Note::TrailingSpaceDropped, "whitespace", "trimEndingWhitespace",
     QT_TRANSLATE_NOOP("Step", "The space at the end of `<%1>` is dropped.")},
    {Note::BetweenBranchesDropped, "dropped", "findPrevElement",
     QT_TRANSLATE_NOOP("Step", "`%3` stands between two branches and is dropped.")},
    {Note::EntitiesDecoded, "text", "chars",
     QT_TRANSLATE_NOOP("Step", "Character references are decoded, which gives `%3`.")},
    {Note::TextAdded, "text", "chars",
     QT_TRANSLATE_NOOP("Step", "`%3` becomes a text node in `<%2>`.")},
    {Note::CommentAdded, "text", "comment",
     QT_TRANSLATE_NOOP("Step", "The comment becomes a node in `<%1>`.")},
    {Note::InterpolationAdded, "interpolation", "parseText",
     QT_TRANSLATE_NOOP("Step", "`%1` holds an interpolation, so it becomes an expression node in `<%2>`.")},
    {Note::FiltersApplied, "filter", "parseFilters",
     QT_TRANSLATE_NOOP("Step", "The filters in `%1` become calls: `%2`.")},
    {Note::Attached, "attach", "closeElement",
     QT_TRANSLATE_NOOP("Step", "`<%1>` is complete and joins the children of `<%2>`.")},
    {Note::RootComplete, "attach", "closeElement",
     QT_TRANSLATE_NOOP("Step", "`<%1>` is complete and is the root of the tree.")},
    {Note::MovedToConditions, "if-condition", "processIfConditions",
     QT_TRANSLATE_NOOP("Step", "`<%1>` does not become a child: it joins the `ifConditions` of the `<%2>` before it.")},
    {Note::MovedToScopedSlots, "scoped-slot", "closeElement",
     QT_TRANSLATE_NOOP("Step", "`<%1>` is filed under `%2` in its parent's `scopedSlots`, and leaves `children` when the parent closes.")},
    {Note::ScopedSlotsRemoved, "scoped-slot", "closeElement",
     QT_TRANSLATE_NOOP("Step", "The scoped slots leave the `children` of `<%1>`; they are in `scopedSlots` only.")},
    {Note::ElementDropped, "dropped", "closeElement",
     QT_TRANSLATE_NOOP("Step", "`<%1>` has no place in the tree and is dropped.")},
    {Note::Warning, "warning", "warn",
     QT_TRANSLATE_NOOP("Step", "A problem is reported: %1")},
    {Note::OptimizeStarted, "static", "optimize",
     QT_TRANSLATE_NOOP("Step", "Parsing is done, and the optimiser looks for parts that never change.")},
    {Note::MarkedStatic, "static", "markStatic",
     QT_TRANSLATE_NOOP("Step", "`<%1>` is static: nothing in it can change.")},
    {Note::MarkedDynamic, "static", "markStatic",
     QT_TRANSLATE_NOOP("Step", "`<%1>` is not static: %2.")},
    {Note::MarkedStaticRoot, "static", "markStaticRoots",
     QT_TRANSLATE_NOOP("Step", "`<%1>` is a static root: it gets a render function of its own, which runs once.")},
    {Note::Done, "done", "baseCompile",
     QT_TRANSLATE_NOOP("Step", "The tree is finished and goes on to code generation.")},
};
// clang-format on

static_assert(std::ranges::all_of(notes,
                                  [](const NoteEntry &entry) {
                                      return &entry == &notes[static_cast<size_t>(entry.note)];
                                  }),
              "the entries follow the order of Note");

constexpr StepKind::Effect effectOf(const NoteEntry &entry)
{
    using enum StepKind::Effect;
    if (entry.note == Note::Start || entry.note == Note::StartFromEndTag) {
        return OpensTag;
    }
    constexpr std::pair<std::string_view, StepKind::Effect> effects[] = {{"start", ReadsWholeTag},
                                                                         {"end", ClosesTag},
                                                                         {"chars", ReadsText},
                                                                         {"comment", ReadsComment},
                                                                         {"attribute", ReadsAttribute},
                                                                         {"trim", SkipsSpace},
                                                                         {"ignored-newline", SkipsSpace},
                                                                         {"warning", Warns},
                                                                         {"done", Finishes}};
    const auto *const named =
        std::ranges::find(effects, entry.name, &std::pair<std::string_view, StepKind::Effect>::first);
    return named != std::end(effects) ? named->second : Other;
}

QString reasonOfStep(int detail) { return reasonText(static_cast<Staticness>(detail)); }

constexpr auto stepKinds = [] {
    std::array<StepKind, std::size(notes)> kinds;
    std::ranges::transform(notes, kinds.begin(), [](const NoteEntry &entry) {
        return StepKind{entry.name, entry.vueFunction, entry.sentence, effectOf(entry),
                        entry.note == Note::MarkedDynamic ? reasonOfStep : nullptr};
    });
    return kinds;
}();

} // namespace

std::span<const StepKind> allStepKinds() { return stepKinds; }

} // namespace vuescope::vue2
