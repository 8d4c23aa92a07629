#include "parser/vue2/describe/steps.h"
#include "parser/vue2/scan/notes.h"

namespace vuescope::vue2 {
namespace {

/// What is at work during a step that is not nested, and so around those that are nested in it.
const char *pathAround(Note outer)
{
    switch (outer) {
    case Note::TagOpened:
    case Note::TagAbandoned: return "parseHTML parseStartTag";
    case Note::Start:
    case Note::StartVoid:
    case Note::StartSelfClosed: return "parseHTML handleStartTag start";
    case Note::StartFromEndTag:
    case Note::BreakFromEndTag: return "parseHTML parseEndTag start";
    case Note::EndByBlock:
    case Note::EndBySibling: return "parseHTML handleStartTag parseEndTag end";
    case Note::End:
    case Note::EndByOuterTag:
    case Note::EndOfInput:
    case Note::EndOfUnclosedRawText: return "parseHTML parseEndTag end";
    case Note::Chars:
    case Note::RawChars:
    case Note::LeftoverChars: return "parseHTML chars";
    case Note::Comment: return "parseHTML comment";
    case Note::OptimizeStarted: return "optimize";
    case Note::GenerateStarted: return "generate";
    case Note::ChecksStarted: return "detectErrors";
    default: return "parseHTML";
    }
}

/// What lies between that and a function.
const char *callersOf(std::string_view function)
{
    constexpr const char *processing = "closeElement processElement";
    constexpr std::pair<std::string_view, const char *> callers[] = {
        {"processKey", processing},
        {"processRef", processing},
        {"processSlotContent", processing},
        {"processSlotOutlet", processing},
        {"processComponent", processing},
        {"transformNode", processing},
        {"processAttrs", processing},
        {"addHandler", "closeElement processElement processAttrs"},
        {"checkForAliasModel", "closeElement processElement processAttrs"},
        {"getSlotName", "closeElement processElement processSlotContent"},
        {"trimEndingWhitespace", "closeElement"},
        {"processIfConditions", "closeElement"},
        {"postTransformNode", "closeElement"},
        {"findPrevElement", "closeElement processIfConditions"},
        {"makeAttrsMap", "createASTElement"},
        {"genComponent", "genElement"},
        {"genStatic", "genElement"},
        {"genOnce", "genElement"},
        {"genFor", "genElement"},
        {"genData", "genElement"},
        {"genChildren", "genElement"},
        {"genSlot", "genElement"},
        {"genIfConditions", "genElement genIf"},
        {"genDirectives", "genElement genData"},
        {"genHandlers", "genElement genData"},
        {"genInlineTemplate", "genElement genData"},
        {"genScopedSlot", "genElement genData genScopedSlots"},
        {"genText", "genElement genChildren genNode"},
        {"genComment", "genElement genChildren genNode"},
        {"model", "genElement genData genDirectives"},
        {"genDefaultModel", "genElement genData genDirectives model"},
        {"checkExpression", "checkNode"},
        {"checkEvent", "checkNode"},
        {"checkIdentifier", "checkNode checkFor"},
        {"checkFunctionParameterExpression", "checkNode"}};
    const auto *const found = std::ranges::find(callers, function, &std::pair<std::string_view, const char *>::first);
    return found != std::end(callers) ? found->second : "";
}

/// The function that calls `warn`. Null where that is the one around the step, or may be one of several.
const char *reporterOf(Code code)
{
    using enum Code;
    switch (code) {
    case MultipleRoots: return "closeElement";
    case VForOnRoot:
    case InvalidRoot: return "checkRootConstraints";
    case TextBetweenBranches: return "findPrevElement";
    case ElseWithoutIf: return "processIfConditions";
    case DuplicateAttribute: return "makeAttrsMap";
    case KeyedTemplate:
    case IndexKeyInTransitionGroup: return "processKey";
    case KeyedSlot: return "processSlotOutlet";
    case InvalidVFor: return "processFor";
    case DeprecatedScope:
    case SlotScopeWithVFor:
    case MixedSlotSyntax:
    case MisplacedVSlotTemplate:
    case VSlotOnElement:
    case AmbiguousDefaultSlot: return "processSlotContent";
    case UnnamedSlotShorthand: return "getSlotName";
    case EmptyVBind: return "processAttrs";
    case PassiveWithPrevent: return "addHandler";
    case VModelOnAlias: return "checkForAliasModel";
    case UnkeyedComponentList: return "genFor";
    case VOnceInUnkeyedFor: return "genOnce";
    case InlineTemplateChildren: return "genInlineTemplate";
    case VModelOnFileInput: return "model";
    case VModelValueConflict: return "genDefaultModel";
    case UnaryOperatorAsName: return "checkEvent";
    case KeywordAsName:
    case InvalidExpression: return "checkExpression";
    case InvalidVForAlias: return "checkIdentifier";
    case InvalidSlotParams: return "checkFunctionParameterExpression";
    default: return nullptr;
    }
}

/// Several of Vue's modules have a hook of the same name, and a plug-in's is in none of Vue's files.
QString fileOfHook(Note note)
{
    if (note == Note::StaticClass || note == Note::ClassBinding) {
        return "@class";
    }
    return note == Note::StaticStyle || note == Note::StyleBinding                 ? "@style"
           : note >= Note::PluginPreTransform && note <= Note::PluginPostTransform ? "@plug-in"
                                                                                   : "";
}

QString pathWithin(const Step &step, const Diagnostic *raised)
{
    const Note note = noteOf(step.kind);
    if (note == Note::FiltersApplied) {
        return step.outer->effect == Step::Effect::ReadsText ? "parseText parseFilters"
                                                             : "closeElement processElement … parseFilters";
    }
    if (raised != nullptr && raised->code == Code::InterpolationInAttribute) {
        return "closeElement processElement …";
    }
    const char *const function = raised != nullptr ? reporterOf(raised->code) : step.kind->vueFunction;
    return function != nullptr ? callersOf(function) + QString(u' ') + function + fileOfHook(note) : QString();
}

} // namespace

QStringList callPathAt(const Step &step, const Diagnostic *raised)
{
    const QString function = step.kind->vueFunction;
    if (!step.nested) {
        return step.phase == Phase::Scan && function != u"parseHTML" && function != u"baseCompile"
                   ? QStringList{"parseHTML", function}
                   : QStringList{function};
    }
    if (raised != nullptr && (raised->origin() != Origin::Vue || step.outer == nullptr)) {
        return {};
    }
    if (raised != nullptr && (raised->code == Code::UnclosedTag || raised->code == Code::MalformedTagAtEnd)) {
        return QString(raised->code == Code::UnclosedTag ? "parseHTML parseEndTag warn" : "parseHTML warn").split(u' ');
    }
    QStringList path = QString(pathAround(noteOf(step.outer))).split(u' ');
    QStringList within = pathWithin(step, raised).split(u' ', Qt::SkipEmptyParts);
    if (step.isInCopy) {
        within.removeOne("closeElement");
        path << "preTransformNode";
    }
    path += within.mid(!within.isEmpty() && within.front() == path.back() ? 1 : 0);
    return raised != nullptr ? path << "warn" : path;
}

} // namespace vuescope::vue2
