#pragma once

#include <cstdint>
#include <span>

namespace vuescope {

/// `Error` and `Tip` are Vue's own levels. An error of ours means that the template will not build.
enum class Severity : uint8_t { Error, Warning, Tip, Migration };
/// `Vue`: its compiler reports this too. `Build`: a stage before or after that compiler refuses it.
/// `Runtime`: it comes up when the render function runs on sample data.
enum class Origin : uint8_t { Vue, Vuescope, Build, Runtime };

enum class Code : uint8_t {
    UnclosedTag,
    MalformedTagAtEnd,
    MultipleRoots,
    TextOnlyTemplate,
    VForOnRoot,
    InvalidRoot,
    TextOutsideRoot,
    TextBetweenBranches,
    ElseWithoutIf,
    InvalidAttributeName,
    DuplicateAttribute,
    InterpolationInAttribute,
    ForbiddenTag,
    KeyedTemplate,
    KeyedSlot,
    IndexKeyInTransitionGroup,
    UnkeyedComponentList,
    VOnceInUnkeyedFor,
    InvalidVFor,
    InvalidVForAlias,
    DeprecatedScope,
    SlotScopeWithVFor,
    MixedSlotSyntax,
    MisplacedVSlotTemplate,
    VSlotOnElement,
    AmbiguousDefaultSlot,
    UnnamedSlotShorthand,
    InlineTemplateChildren,
    EmptyVBind,
    PassiveWithPrevent,
    VModelOnAlias,
    VModelOnFileInput,
    VModelValueConflict,
    UnaryOperatorAsName,
    KeywordAsName,
    InvalidExpression,
    InvalidSlotParams,
    InvalidRenderCode,
    UnassignableTarget,
    LimitExceeded,
    UnfinishedTag,
    UnclosedComment,
    UnclosedRawText,
    StrayEndTag,
    UnclosedInterpolation,
    EmptyDirective,
    DuplicateSlot,
    VOnObjectModifiers,
    PrototypeName,
    DuplicateTemplateBlock,
    UnclosedBlock,
    UnsupportedTemplateLanguage,
    ExternalTemplate,
    NoTemplate,
    Vue3File,
    NeedsVue25,
    NeedsVue26,
    InDomUpperCase,
    InDomSelfClosing,
    InDomTableChild,
    MountOnDocument,
    TooManyProblems,
    ComputedTemplate,

    ReservedName,
    DuplicateParameter,
    LegacyOctal,
    DeleteOfVariable,
    SloppySyntax,
    BeyondBuble,
    PugSyntax,
    PugIndentation,
    PugBracket,
    PugExpression,
    PugDuplicateAttribute,
    PugVoidContent,
    PugProgram,
    UnmatchedEndTag,
    UnexpectedEnd,
    XmlOnlySyntax,
    MisplacedCharacter,
    MalformedDirective,
    MissingValue,
    BrokenExpression,
    SameBranchKey,
    KeyInsideTemplateFor,
    DirectiveOnSlot,
    RepeatedSlot,
    ContentBesideDefaultSlot,
    VModelTarget,
    VModelOnScopeVariable,
    VModelOnReadOnly,
    VModelOnElement,
    VModelArgument,
    SingleChild,
    OptionConflict,
    VnodeHook,
    OverwrittenContent,
    InvalidNesting,
    RepeatedBlock,
    RemovedBlockAttribute,
    SourceBesideSetup,
    CompilerThrows,
    StraySlotTemplate,
    InvalidGeneratedCode,
    InvalidGeneratedTypeScript,
    NoDeprecatedSlotAttribute,
    NoDeprecatedSlotScopeAttribute,
    NoDeprecatedScopeAttribute,
    NoDeprecatedFilter,
    NoDeprecatedVBindSync,
    NoDeprecatedVOnNativeModifier,
    NoDeprecatedVOnNumberModifiers,
    NoVForTemplateKeyOnChild,
    NoUseVIfWithVFor,
    NoDeprecatedHtmlElementIs,
    NoLoneTemplate,
    NoDeprecatedFunctionalTemplate,
    NoDeprecatedInlineTemplate,
    NoChildContent,
    NoDeprecatedDollarListenersApi,
    NoDeprecatedDollarScopedslotsApi,
    AttributeBeforeVBindObject,
    SameKeyOnBranches,
    IsOnComponent,
    HookEvent,
    TransitionClassRenamed,
    TransitionGroupWithoutTag,
    RemovedInstanceApi,
    Vue3Refuses,
    RemovedWhiteSpace,
    FalseAttribute,
    RouterViewInWrapper,
    NoDeprecatedRouterLinkTagProp,
    FiltersOption,
    ValueAndInput,
    NoDeprecatedModelDefinition,
    RequireExplicitEmits,
    RequireSlotsAsFunctions,
    NoDeprecatedDestroyedLifecycle,
    TransitionClassInStyle,
    DeepSelector,
    RenderError,
    RenderWarning,
    RenderLimit,
    PluginFailed,
    PluginWarning,
};

/// Untranslated text, with `%1` and `%2` for a diagnostic's arguments.
struct Wording {
    const char *message = nullptr;
    const char *advice = nullptr;
};

struct CatalogueEntry {
    Code code;
    const char *name;
    Severity severity;
    Origin origin;
    /// Untranslated. What the code means, for any of its diagnostics.
    const char *title;
    Wording wording;
    /// Where argument number `optionalArgument` is empty, what `wordingWithout` gives replaces the usual wording.
    size_t optionalArgument = 0;
    Wording wordingWithout{};
};

std::span<const CatalogueEntry> catalogue();
const CatalogueEntry &catalogueEntry(Code code);
const char *severityName(Severity severity);
const char *originName(Origin origin);

} // namespace vuescope
