#include "parser/vue3/tree/notes.h"

#include "parser/vue3/tree/node.h"

#include <QStringList>

namespace vuescope::vue3 {
namespace {

using enum StepKind::Effect;

// In the order of Note.
// clang-format off
constexpr StepKind entries[] = {
    {"tag", "onopentagname", QT_TRANSLATE_NOOP("Step", "`<%1` looks like a start tag, so its attributes are read.")},
    {"start", "onopentagend", QT_TRANSLATE_NOOP("Step", "`<%1>` starts an element, which stays open until its end tag."), OpensTag},
    {"start", "onselfclosingtag", QT_TRANSLATE_NOOP("Step", "`<%1>` is a whole element, which needs no end tag."), ReadsWholeTag},
    {"end", "onclosetag", QT_TRANSLATE_NOOP("Step", "`</%1>` closes its element."), ClosesTag},
    {"end", "onCloseTag", QT_TRANSLATE_NOOP("Step", "`<%1>` has no end tag, and is closed here with what is around it."), ClosesTag},
    {"chars", "ontext", QT_TRANSLATE_NOOP("Step", "Reads the text `%3`."), ReadsText},
    {"interpolation", "oninterpolation", QT_TRANSLATE_NOOP("Step", "The interpolation of `%1` becomes a node of its own.")},
    {"comment", "oncomment", QT_TRANSLATE_NOOP("Step", "Reads a comment, which is a node only with the option `comments`."), ReadsComment},
    {"skip", "Tokenizer", QT_TRANSLATE_NOOP("Step", "`%1` leaves nothing in the tree.")},
    {"transform", "transform", QT_TRANSLATE_NOOP("Step", "Parsing is done, and the transforms go through the tree.")},
    {"generate", "generate", QT_TRANSLATE_NOOP("Step", "The tree is finished. The code begins by taking the helpers that it needs from Vue.")},
    {"check", "baseCompile", QT_TRANSLATE_NOOP("Step", "Vue's part is over. What follows are Vuescope's checks of the result.")},
    {"done", "baseCompile", QT_TRANSLATE_NOOP("Step", "The compiler has finished."), Finishes},
    {"attribute", "onattribend", QT_TRANSLATE_NOOP("Step", "Reads the attribute `%1` with the value `%2`."), ReadsAttribute},
    {"attribute", "onattribend", QT_TRANSLATE_NOOP("Step", "Reads `%1` as the directive `%2`."), ReadsAttribute},
    {"element", "endOpenTag", QT_TRANSLATE_NOOP("Step", "The element `<%1>` joins the tree, with the tag type %2.")},
    {"whitespace", "condenseWhitespace", QT_TRANSLATE_NOOP("Step", "The white space `%3` is removed: it is at an edge, beside a comment, or a line break between elements.")},
    {"whitespace", "condenseWhitespace", QT_TRANSLATE_NOOP("Step", "The white space in this text is condensed, which leaves `%3`.")},
    {"warning", "onError", QT_TRANSLATE_NOOP("Step", "Reports: %1"), Warns},
    {"shorthand", "transformVBindShorthand", QT_TRANSLATE_NOOP("Step", "`%1` has no value, so it binds `%2`.")},
    {"once", "transformOnce", QT_TRANSLATE_NOOP("Step", "`v-once` keeps what `<%1>` first renders in the cache.")},
    {"if", "transformIf", QT_TRANSLATE_NOOP("Step", "`<%1>` becomes the first branch of a condition, outside any `v-for` of its own.")},
    {"else", "transformIf", QT_TRANSLATE_NOOP("Step", "`<%1>` leaves its place, and becomes a branch of the condition before it.")},
    {"memo", "transformMemo", QT_TRANSLATE_NOOP("Step", "`<%1>` renders again only when `%2` changes.")},
    {"for", "transformFor", QT_TRANSLATE_NOOP("Step", "`<%1>` becomes the body of a loop over `%2`.")},
    {"expression", "transformExpression", QT_TRANSLATE_NOOP("Step", "`%1` becomes `%2`.")},
    {"slot-outlet", "transformSlotOutlet", QT_TRANSLATE_NOOP("Step", "`<slot>` becomes a call that renders what the parent gave.")},
    {"vnode", "transformElement", QT_TRANSLATE_NOOP("Step", "With its children done, `<%1>` gets its props, its patch flags and the call that creates it.")},
    {"slots", "buildSlots", QT_TRANSLATE_NOOP("Step", "The children of `<%1>` become slot functions, marked %2.")},
    {"text", "transformText", QT_TRANSLATE_NOOP("Step", "Neighbouring texts and interpolations are joined into one expression.")},
    {"style", "transformStyle", QT_TRANSLATE_NOOP("Step", "The static style becomes the object `%1`.")},
    {"cache", "cacheStatic", QT_TRANSLATE_NOOP("Step", "This never changes, so it is created once and kept in the cache.")},
    {"hoist", "cacheStatic", QT_TRANSLATE_NOOP("Step", "A constant part of `<%1>` moves out of the render function, as `%2`.")},
    {"stringify", "stringifyStatic", QT_TRANSLATE_NOOP("Step", "So much static content becomes one string of HTML.")},
    {"root", "createRootCodegen", QT_TRANSLATE_NOOP("Step", "One root becomes a block, and several become a fragment.")},
    {"gen-hoist", "genHoists", QT_TRANSLATE_NOOP("Step", "A constant is written in front of the render function, so that it is made only once.")},
    {"gen-function", "generate", QT_TRANSLATE_NOOP("Step", "The render function begins, and looks up its components and directives.")},
    {"gen-vnode", "genVNodeCall", QT_TRANSLATE_NOOP("Step", "A call of `%1` is written, with the props, the children and the patch flags to follow.")},
    {"gen-if", "genConditionalExpression", QT_TRANSLATE_NOOP("Step", "`%1` becomes the test of a conditional expression.")},
    {"gen-function", "genFunctionExpression", QT_TRANSLATE_NOOP("Step", "A function begins, for a slot, its fallback or the body of a loop.")},
    {"gen-text", "genNode", QT_TRANSLATE_NOOP("Step", "`%3` is written as code.")},
};
// clang-format on
static_assert(std::size(entries) == static_cast<size_t>(Note::GenText) + 1);

constexpr Phase phaseOf(Note note)
{
    if (note == Note::GenerateStarted || note >= Note::GenHoist) {
        return Phase::Generate;
    }
    if (note == Note::TransformStarted || note >= Note::Shorthand) {
        return Phase::Transform;
    }
    return note == Note::ChecksStarted || note == Note::Done ? Phase::Check
           : note >= Note::Created                           ? Phase::Build
                                                             : Phase::Scan;
}

constexpr auto kinds = [] {
    auto all = std::to_array(entries);
    for (size_t index = 0; index < all.size(); ++index) {
        all[index].phase = phaseOf(static_cast<Note>(index));
    }
    return all;
}();

} // namespace

const StepKind *kindOf(Note note) { return &kinds[static_cast<size_t>(note)]; }

std::span<const StepKind> allStepKinds() { return kinds; }

QStringList callPathAt(const Step &step, const Diagnostic *raised)
{
    const auto note = static_cast<Note>(step.kind - kinds.data());
    if (raised != nullptr && raised->origin() != Origin::Vue) {
        return {};
    }
    QStringList path;
    if (step.phase <= Phase::Build) {
        path << "baseParse" << "Tokenizer";
        if (step.phase == Phase::Build && step.outer != nullptr) {
            path << step.outer->vueFunction;
        }
    } else if (step.phase == Phase::Transform && step.nested) {
        path << "transform" << (note < Note::Cached ? "traverseNode" : note < Note::Root ? "cacheStatic" : "transform");
    } else if (step.phase == Phase::Generate && step.nested) {
        path << "generate" << (note >= Note::GenVNode ? "genNode" : "generate");
    }
    path << step.kind->vueFunction;
    path.removeDuplicates();
    return path;
}

const char *tokenizerStateAfter(Note note, const ParserState &state)
{
    const bool isInTag = note == Note::TagName || note == Note::Attribute || note == Note::Directive;
    return isInTag ? "BeforeAttrName" : state.inRawText ? "InRCDATA" : "Text";
}

} // namespace vuescope::vue3
