#include "parser/migrate/upgrade/steps.h"

#include <map>

namespace vuescope {
namespace upgrade {

using namespace vue2;

void removeFrom(const Element &element, std::vector<const Attribute *> attributes, SourceEditor &editor)
{
    std::vector<Span> all;
    std::vector<Span> removed;
    for (const Attribute &attribute : element.attributes) {
        all.push_back(attribute.span);
        if (std::ranges::contains(attributes, &attribute)) {
            removed.push_back(attribute.span);
        }
    }
    editor.removeAttributes(element.startTag(), all, removed);
}

std::vector<const Element *> writtenChildrenOf(const Tree &tree, const Element &parent)
{
    std::vector<const Element *> children;
    for (const Element *const element : std::span(tree.written).subspan(static_cast<size_t>(parent.writtenIndex) + 1)) {
        if (element->writtenParent < parent.writtenIndex) {
            break;
        }
        if (element->writtenParent == parent.writtenIndex) {
            children.push_back(element);
        }
    }
    return children;
}

const Attribute *conditionOf(const Element &element)
{
    return element.attribute(element.hasAttribute(Known::VIf)       ? Known::VIf
                             : element.hasAttribute(Known::VElseIf) ? Known::VElseIf
                                                                    : Known::VElse);
}

bool isClosed(const Element &element)
{
    return element.span.end > element.contentEnd || element.traits.is(TagTraits::Void) ||
           element.span.end == element.startTagEnd;
}

namespace {

using SiteStep = Upgrade (*)(const Case &, const FixSite &);

SiteStep stepInStartTag(Code code)
{
    switch (code) {
    case Code::NoDeprecatedSlotAttribute:
    case Code::NoDeprecatedSlotScopeAttribute:
    case Code::NoDeprecatedScopeAttribute: return convertSlot;
    case Code::NoDeprecatedVBindSync: return convertSync;
    case Code::NoDeprecatedVOnNativeModifier: return dropNative;
    case Code::NoDeprecatedVOnNumberModifiers: return testKeyCode;
    case Code::HookEvent:
    case Code::TransitionClassRenamed: return renameAttribute;
    case Code::AttributeBeforeVBindObject: return moveObjectForward;
    case Code::FalseAttribute: return giveNullForFalse;
    case Code::NoDeprecatedDollarListenersApi: return passOnListeners;
    case Code::NoUseVIfWithVFor: return moveLoopOut;
    case Code::NoVForTemplateKeyOnChild: return moveKeyUp;
    case Code::SameKeyOnBranches: return dropAttribute;
    case Code::NoDeprecatedHtmlElementIs:
    case Code::IsOnComponent: return useComponentTag;
    case Code::NoLoneTemplate: return unwrapTemplate;
    case Code::RemovedWhiteSpace: return keepSpace;
    case Code::RouterViewInWrapper: return turnRouterViewInsideOut;
    case Code::NoDeprecatedRouterLinkTagProp: return useCustomLink;
    default: return nullptr;
    }
}

Upgrade replaceFinding(const Case &at, const QString &text, const QString &title)
{
    const std::optional<size_t> index = at.file.templateAt(at.finding.range.start);
    if (!index) {
        return from(title, {{at.finding.range, text}});
    }
    const Template &source = at.file.templates[*index].view->source;
    SourceEditor editor(source);
    editor.replace({source.offsetAt(at.finding.range.start), source.offsetAt(at.finding.range.end - 1) + 1}, text);
    return from(title, editor);
}

Upgrade renameScopedSlots(const Case &at)
{
    const Text after = trimmed(viewOf(at.file.text).substr(static_cast<size_t>(at.finding.range.end)));
    return after.starts_with(u'=') && !after.starts_with(u"==")
               ? none(Case::tr("Vue 3 does not let code assign to `$slots`."))
               : replaceFinding(at, "$slots", changeTo("$slots"));
}

Upgrade renameHook(const Case &at)
{
    const QString &name = at.finding.arguments[1];
    if (at.component->option(name) != nullptr) {
        return none(Case::tr("The component has `%1` too.").arg(name));
    }
    ScriptEditor editor(at.file.text, *at.component);
    editor.renameKey(*at.component->option(at.finding.arguments[0]), name);
    return from(changeTo(name), editor);
}

Upgrade upgradeElsewhere(const Case &at)
{
    switch (at.finding.code) {
    case Code::NoDeprecatedFilter:
    case Code::FiltersOption: return callFilters(at);
    case Code::RequireExplicitEmits: return listEvents(at);
    case Code::RequireSlotsAsFunctions:
    case Code::RemovedInstanceApi:
    case Code::NoDeprecatedDollarListenersApi: return rewriteMember(at);
    case Code::NoDeprecatedFunctionalTemplate: return makeStateful(at);
    case Code::NoDeprecatedDestroyedLifecycle: return renameHook(at);
    case Code::DeepSelector: return wrapDeepSelector(at);
    case Code::NoDeprecatedDollarScopedslotsApi: return renameScopedSlots(at);
    case Code::NoChildContent: return replaceFinding(at, {}, Case::tr("Remove the content"));
    case Code::TransitionClassInStyle: {
        const QString name = toQString(textIn(at.file.text, at.finding.range)) + "-from";
        return at.file.text.contains(name) ? none(Case::tr("The file has `%1` too.").arg(name))
                                           : replaceFinding(at, name, changeTo(name));
    }
    case Code::ValueAndInput:
    case Code::NoDeprecatedModelDefinition:
        return none(
            Case::tr("It changes together with the component's users, so only a fix of the whole folder makes it."));
    case Code::TransitionGroupWithoutTag: return none(Case::tr("An object or a computed name may supply `tag`."));
    default: return none(Case::tr("There is more than one way to mend it, and they behave differently."));
    }
}

} // namespace
} // namespace upgrade

struct Upgrader::State {
    const FileAnalysis &file;
    ProjectFacts facts;
    std::optional<OwnComponents> components{};
    /// Some findings of one component share their fix.
    std::map<std::pair<const OwnComponent *, Code>, Upgrade> shared{};
};

Upgrader::Upgrader(const FileAnalysis &file, ProjectFacts facts) : m_state(new State{file, std::move(facts)}) {}

Upgrader::~Upgrader() = default;

Upgrade Upgrader::upgradeFor(const Diagnostic &finding)
{
    using namespace upgrade;
    if (finding.severity() != Severity::Migration) {
        return {};
    }
    const FileAnalysis &file = m_state->file;
    if (file.settings.options.plugin) {
        return none(Case::tr("A plug-in has changed the tree."));
    }
    const OwnComponents &components = m_state->components ? *m_state->components : m_state->components.emplace(file);
    const bool isAboutBlock = finding.code == Code::NoDeprecatedFunctionalTemplate && !file.templates.empty();
    const Case at{
        file, m_state->facts, finding,
        components.at(isAboutBlock ? file.templates.front().view->source.range().start : finding.range.start)};
    const std::optional<size_t> index = file.templateAt(finding.range.start);
    if (const SiteStep step = stepInStartTag(finding.code)) {
        const std::optional<FixSite> site =
            index ? siteOf(file.settings, *file.templates[*index].view, finding) : std::nullopt;
        if (site || finding.code != Code::NoDeprecatedDollarListenersApi) {
            return site ? step(at, *site) : cannotSpell();
        }
    }
    const bool isInStyle = finding.code == Code::DeepSelector || finding.code == Code::TransitionClassInStyle;
    if (isInStyle && hasSuffixRule(at)) {
        return none(Case::tr("A rule within it adds a suffix to this selector."));
    }
    if (at.component == nullptr && !isInStyle && finding.code != Code::NoDeprecatedDollarScopedslotsApi) {
        return none(Case::tr("It is outside a component's options."));
    }
    if (finding.code != Code::RequireExplicitEmits) {
        return upgradeElsewhere(at);
    }
    const auto [known, isNew] = m_state->shared.try_emplace({at.component, finding.code});
    return isNew ? known->second = upgradeElsewhere(at) : known->second;
}

} // namespace vuescope
