#include "parser/vue2/scan/notes.h"

#include "parser/vue2/optimize/staticness.h"

#include <algorithm>

#include <QCoreApplication>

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
     QT_TRANSLATE_NOOP("Step", "`<%1` looks like the beginning of a start tag.")},
    {Note::AttributeRead, "attribute", "parseStartTag",
     QT_TRANSLATE_NOOP("Step", "Reads the attribute `%1` with the value `%2`.")},
    {Note::BareAttributeRead, "attribute", "parseStartTag",
     QT_TRANSLATE_NOOP("Step", "Reads the attribute `%1`, whose value is empty.")},
    {Note::TagClosed, "tag-close", "parseStartTag", QT_TRANSLATE_NOOP("Step", "`%2` ends the start tag of `<%1>`.")},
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
    {Note::EndTagRead, "end-tag", "parseHTML", QT_TRANSLATE_NOOP("Step", "Reads the end tag `</%1>`, and looks for its element on the stack.")},
    {Note::InputEnded, "end-of-input", "parseHTML", QT_TRANSLATE_NOOP("Step", "Nothing is left to read, but the stack is not empty.")},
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
    {Note::TextEndFound, "text-end", "parseHTML", QT_TRANSLATE_NOOP("Step", "Markup starts at `%1`, so the text ends before it.")},
    {Note::TextEndMissed, "text-end", "parseHTML", QT_TRANSLATE_NOOP("Step", "No markup starts at `%1`, so the search goes on to the next `<`, if there is one.")},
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
    {Note::PluginPreTransform, "plug-in", "preTransformNode", QT_TRANSLATE_NOOP("Step", "The plug-in's `preTransformNode` is called for `<%1>`, and changes %2.")},
    {Note::PluginTransform, "plug-in", "transformNode", QT_TRANSLATE_NOOP("Step", "The plug-in's `transformNode` is called for `<%1>`, and changes %2.")},
    {Note::PluginPostTransform, "plug-in", "postTransformNode", QT_TRANSLATE_NOOP("Step", "The plug-in's `postTransformNode` is called for `<%1>`, and changes %2.")},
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
    {Note::GenerateStarted, "generate", "generate", QT_TRANSLATE_NOOP("Step", "The tree is finished. The render function begins with `with(this)`, so that names are looked up on the instance.")},
    {Note::GenElement, "gen-element", "genElement", QT_TRANSLATE_NOOP("Step", "`<%1>` becomes a call of `_c`, which will create its vnode.")},
    {Note::GenComponent, "gen-element", "genComponent", QT_TRANSLATE_NOOP("Step", "`<%1>` becomes a call of `_c` for whatever `%2` gives at run time.")},
    {Note::GenTemplate, "gen-element", "genElement", QT_TRANSLATE_NOOP("Step", "A `<template>` has no vnode of its own, so only its children are written.")},
    {Note::GenStatic, "gen-static", "genStatic", QT_TRANSLATE_NOOP("Step", "`<%1>` is rendered only once, so it starts a function in `staticRenderFns`.")},
    {Note::GenStaticCall, "gen-static", "genStatic", QT_TRANSLATE_NOOP("Step", "In the place of `<%1>` stands a call of `_m`, which runs that function once and keeps its vnode.")},
    {Note::GenOnce, "gen-once", "genOnce", QT_TRANSLATE_NOOP("Step", "`<%1>` has `v-once` in a loop, so `_o` marks each of its vnodes as static.")},
    {Note::GenFor, "gen-for", "genFor", QT_TRANSLATE_NOOP("Step", "`v-for` becomes `_l`, which calls a function for each item of `%2`.")},
    {Note::GenIf, "gen-if", "genIfConditions", QT_TRANSLATE_NOOP("Step", "`%2` becomes the test of a conditional expression, with `<%1>` as its outcome.")},
    {Note::GenElse, "gen-if", "genIfConditions", QT_TRANSLATE_NOOP("Step", "There is no `v-else`, so where no test holds, `%2` stands in for `<%1>`.")},
    {Note::GenData, "gen-data", "genData", QT_TRANSLATE_NOOP("Step", "The data object of `<%1>` is complete.")},
    {Note::GenDirective, "gen-data", "genDirectives", QT_TRANSLATE_NOOP("Step", "`%2` has work to do at run time, so it goes into the `directives` of `<%1>`.")},
    {Note::GenHandlers, "gen-handlers", "genHandlers", QT_TRANSLATE_NOOP("Step", "The handlers of `<%1>` go into `%2`, each with the code for its modifiers.")},
    {Note::GenChildren, "gen-children", "genChildren", QT_TRANSLATE_NOOP("Step", "The children of `<%1>` come next.")},
    {Note::GenText, "gen-text", "genText", QT_TRANSLATE_NOOP("Step", "The text `%3` becomes a call of `_v`.")},
    {Note::GenComment, "gen-text", "genComment", QT_TRANSLATE_NOOP("Step", "The comment becomes a call of `_e`.")},
    {Note::GenSlot, "gen-slot", "genSlot", QT_TRANSLATE_NOOP("Step", "`<slot>` becomes a call of `_t`, which renders what the parent gave, or else the fallback.")},
    {Note::GenScopedSlot, "gen-slot", "genScopedSlot", QT_TRANSLATE_NOOP("Step", "`<%1>` becomes a function in `scopedSlots`, which the component calls when it renders.")},
    {Note::GenInlineTemplate, "gen-data", "genInlineTemplate", QT_TRANSLATE_NOOP("Step", "The content of `<%1>` starts a render function of its own.")},
    {Note::PluginDirective, "plug-in", "genDirectives", QT_TRANSLATE_NOOP("Step", "The plug-in's function for `%1` is called, and changes %2.")},
    {Note::PluginData, "plug-in", "genData", QT_TRANSLATE_NOOP("Step", "The plug-in's `genData` is called for `<%1>`, and adds %2.")},
    {Note::ChecksStarted, "check", "detectErrors", QT_TRANSLATE_NOOP("Step", "The code is complete, and the expressions in it are checked.")},
    {Note::Done, "done", "baseCompile", QT_TRANSLATE_NOOP("Step", "The compiler has finished.")},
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
                                                                         {"text-end", LooksAhead},
                                                                         {"warning", Warns},
                                                                         {"done", Finishes}};
    const auto *const named =
        std::ranges::find(effects, entry.name, &std::pair<std::string_view, StepKind::Effect>::first);
    return named != std::end(effects) ? named->second : Other;
}

QString reasonOfStep(int detail) { return reasonText(static_cast<Staticness>(detail)); }

QString nothingText(int /*detail*/) { return QCoreApplication::translate("Step", "nothing"); }

constexpr Phase phaseOf(Note note)
{
    return note < Note::ElementCreated    ? Phase::Scan
           : note < Note::OptimizeStarted ? Phase::Build
           : note < Note::GenerateStarted ? Phase::Transform
           : note < Note::ChecksStarted   ? Phase::Generate
                                          : Phase::Check;
}

constexpr auto stepKinds = [] {
    std::array<StepKind, std::size(notes)> kinds;
    std::ranges::transform(notes, kinds.begin(), [](const NoteEntry &entry) {
        return StepKind{entry.name,
                        entry.vueFunction,
                        entry.sentence,
                        effectOf(entry),
                        entry.note == Note::MarkedDynamic ? reasonOfStep
                        : entry.name == "plug-in"         ? nothingText
                                                          : nullptr,
                        phaseOf(entry.note)};
    });
    return kinds;
}();

} // namespace

std::span<const StepKind> allStepKinds() { return stepKinds; }

} // namespace vuescope::vue2
