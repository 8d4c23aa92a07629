#include "parser/migrate/upgrade/model_contract.h"

#include "parser/migrate/upgrade/steps.h"
#include "parser/text/javascript.h"
#include "parser/vue2/tree/directive_name.h"

namespace vuescope {
namespace {

using namespace upgrade;
using js::Role;

constexpr QStringView newProp = u"modelValue";
constexpr QStringView newEvent = u"update:modelValue";

const OwnComponent *exportedAmong(const OwnComponents &components)
{
    const js::Node *const options =
        definitionWithin(components.scripts(), components.scripts().exportNamed("default").value);
    const auto found = std::ranges::find(components.all(), options, &OwnComponent::options);
    return options != nullptr && found != components.all().end() ? &*found : nullptr;
}

CodeRange insideOf(const js::Node &string) { return {string.range.start + 1, string.range.end - 1}; }

class ContractRenamer {
public:
    ContractRenamer(const FileAnalysis &file, const OwnComponent &component, const ModelContract &contract)
        : m_component(component), m_contract(contract), m_editor(file.text, component), m_file(file.text)
    {
    }

    Upgrade run()
    {
        const Member *const prop = m_component.member(m_contract.prop);
        const js::Node *const props = m_component.option(u"props");
        if (prop == nullptr || props == nullptr || !rangeOf(*props).covers(prop->range) ||
            m_component.member(newProp.toString()) != nullptr) {
            return none(
                Case::tr("The prop `%1` is not declared among the component's own `props`, or `modelValue` is taken.")
                    .arg(m_contract.prop));
        }
        if (m_component.view == nullptr && m_component.option(u"render") == nullptr) {
            return none(Case::tr("The template that uses it is not in this file."));
        }
        if (QString reason = renameUses(); !reason.isEmpty()) {
            return none(reason);
        }
        renameIn(u"props", m_contract.prop, newProp.toString());
        renameIn(u"watch", m_contract.prop, newProp.toString());
        renameIn(u"emits", m_contract.event, newEvent.toString());
        if (const js::Node *const model = m_component.option(u"model")) {
            m_editor.removeEntry(*model);
        }
        return from(changeTo(newProp.toString()), m_editor);
    }

private:
    /// Returns why not all uses are known, or nothing.
    QString renameUses()
    {
        for (const MemberUse &use : m_component.uses) {
            const QStringView name(use.name->text);
            const js::Node *const string = use.calledWith();
            const bool emitsUnknown =
                name == u"$emit" && string == nullptr &&
                m_file.count(u'\'' + m_contract.event + u'\'') + m_file.count(u'"' + m_contract.event + u'"') >
                    knownEvents();
            const bool readsAll =
                (name == u"$props" && (use.access->role != Role::Object ||
                                       js::keyOf(*use.parent).value_or(m_contract.prop) == m_contract.prop)) ||
                (name == u"$watch" && string != nullptr && js::stringValueOf(*string).startsWith(m_contract.prop)) ||
                (name == u"$on" && string != nullptr && js::stringValueOf(*string) == m_contract.event);
            if (emitsUnknown || readsAll || name == u"$listeners") {
                return Case::tr("The component may reach the prop or the event through `%1`.").arg(name);
            }
            if (name == m_contract.prop) {
                m_editor.rename(use, newProp.toString());
            } else if (name == u"$emit" && string != nullptr && js::stringValueOf(*string) == m_contract.event) {
                m_editor.replace(use, insideOf(*string), newEvent.toString());
            }
        }
        return {};
    }

    qsizetype knownEvents() const
    {
        return std::ranges::count_if(m_component.uses, [this](const MemberUse &use) {
            return use.calledWith() != nullptr && js::stringValueOf(*use.calledWith()) == m_contract.event;
        });
    }

    /// A watcher may also be for `value.a`.
    void renameIn(QStringView option, const QString &old, const QString &name)
    {
        const js::Node *const list = m_component.option(option);
        for (const js::Node &entry : list != nullptr ? list->child(Role::Value)->children() : js::Node::Siblings()) {
            const QString key =
                camelized(viewOf(entry.isString() ? js::stringValueOf(entry) : js::keyOf(entry).value_or(QString())));
            if (key.section(u'.', 0, 0) != camelized(viewOf(old))) {
                continue;
            }
            const QString renamed = name + key.mid(key.section(u'.', 0, 0).size());
            if (entry.isString()) {
                m_editor.replace({entry.range.start + 1, entry.range.end - 1}, renamed);
            } else {
                m_editor.renameKey(entry, entry.child(Role::Key)->isString() || !renamed.contains(u':')
                                              ? renamed
                                              : m_editor.quoted(renamed));
            }
        }
    }

    const OwnComponent &m_component;
    const ModelContract &m_contract;
    ScriptEditor m_editor;
    const QString &m_file;
};

/// The keys of an object for `v-on` or `v-bind` cannot be renamed.
QString obstacleInObjects(const ModelContract &contract, const vue2::Element &element, bool setsProp)
{
    if (std::ranges::contains(element.attributes, Text(u"v-on"), &vue2::Attribute::name)) {
        return Case::tr("A `v-on` object may listen to `%1` by that name.").arg(contract.event);
    }
    return !setsProp && element.hasAttribute(vue2::Known::VBind)
               ? Case::tr("A `v-bind` object may set the prop `%1` by that name.").arg(contract.prop)
               : QString();
}

/// Vue passes the instance to `data` and to each computed getter, and `provide` can hand it to any descendant.
bool handsOnInstance(const OwnComponent &component)
{
    bool found = component.leaksThis && component.option(u"provide") != nullptr;
    const auto takesInstance = [](const js::Node *entry) {
        const js::Node *const value = entry != nullptr ? entry->child(Role::Value) : nullptr;
        return value != nullptr && value->child(Role::Params) != nullptr;
    };
    const js::Node *const computed = component.option(u"computed");
    for (const js::Node &entry :
         computed != nullptr ? computed->child(Role::Value)->children() : js::Node::Siblings()) {
        found = found || takesInstance(&entry);
    }
    return found || takesInstance(component.option(u"data"));
}

/// Whether the script reads `other.prop` where `other` may be the component.
bool mayReadThroughAlias(const OwnComponent &component, const QString &prop)
{
    QStringList aliases;
    bool reads = false;
    js::forEachNode(*component.options, [&](const js::Node &node) {
        const js::Node *const value = node.child(node.is(js::Kind::VariableDeclarator) ? Role::Init : Role::Right);
        if (value != nullptr && value->is(js::Kind::ThisExpression)) {
            aliases << toQString(node.firstChild->text);
        }
        const bool isMember = node.is(js::Kind::MemberExpression);
        reads = reads || (isMember && js::keyOf(node) == prop &&
                          (aliases.contains(QStringView(node.firstChild->text)) || node.firstChild->isName(u"vm") ||
                           node.firstChild->isName(u"props")));
    });
    return reads;
}

ModelContract contractOf(const FileAnalysis &file, const js::Constants &constants, const OwnComponent *component)
{
    const js::Node *const model =
        component->option(u"model") != nullptr ? component->option(u"model")->child(Role::Value) : nullptr;
    ModelContract contract{
        camelized(viewOf(constants.stringOf(constants.propertyOf(model, u"prop")).value_or("value"))),
        constants.stringOf(constants.propertyOf(model, u"event")).value_or("input"),
        {}};
    contract.own = mayReadThroughAlias(*component, contract.prop) || handsOnInstance(*component)
                       ? none(Case::tr("The component may reach the prop or the event through `%1`.").arg("this"))
                       : ContractRenamer(file, *component, contract).run();
    return contract;
}

} // namespace

bool isAboutModel(const Diagnostic &finding)
{
    return finding.code == Code::ValueAndInput || finding.code == Code::NoDeprecatedModelDefinition;
}

ComponentInterface interfaceOf(const FileAnalysis &file)
{
    const bool hasFinding = std::ranges::any_of(file.general, isAboutModel);
    if (file.kind != FileKind::Component || (!hasFinding && !file.text.contains(u"$emit"))) {
        return {};
    }
    const OwnComponents components(file, hasFinding ? OwnComponents::Uses::All : OwnComponents::Uses::OfEventsAndSlots);
    const OwnComponent *const component = exportedAmong(components);
    if (component == nullptr) {
        return {};
    }
    ComponentInterface found;
    for (const MemberUse &use : component->uses) {
        if (use.name->text == u"$emit" && use.calledWith() != nullptr) {
            found.events << js::stringValueOf(*use.calledWith());
        }
    }
    if (std::ranges::any_of(file.general, [&](const Diagnostic &each) {
            return isAboutModel(each) && components.at(each.range.start) == component;
        })) {
        found.contract = contractOf(file, components.scripts().constants(), component);
    }
    return found;
}

Upgrade upgradeUser(const ModelContract &contract, const FileAnalysis &file, Range startTag)
{
    const std::optional<size_t> index = file.templateAt(startTag.start);
    const Diagnostic place(Code::ValueAndInput, startTag);
    const std::optional<FixSite> site =
        index ? siteOf(file.settings, *file.templates[*index].view, place) : std::nullopt;
    if (!site) {
        return cannotSpell();
    }
    const vue2::Element &element = site->element;
    SourceEditor editor = site->editor();
    Arena arena;
    bool setsProp = element.hasAttribute(vue2::Known::VModel);
    for (const vue2::Attribute &attribute : element.attributes) {
        const std::optional<vue2::DirectiveName> directive =
            attribute.isDirective() ? std::optional(vue2::DirectiveName(attribute.name, arena)) : std::nullopt;
        const Text name = directive ? directive->argument.value_or(Text()) : attribute.name;
        const bool listens = directive && directive->kind == vue2::DirectiveName::Kind::On;
        setsProp =
            setsProp || (directive && directive->name == u"model") || (!listens && camelized(name) == contract.prop);
        if (!isViewInto(name, attribute.name) ||
            (directive && (directive->kind == vue2::DirectiveName::Kind::Other || directive->has(u"native")))) {
            continue;
        }
        if (listens ? QStringView(name) == contract.event : camelized(name) == contract.prop) {
            editor.replace(site->source().spanOf(name), listens ? "update:model-value" : "model-value");
        }
    }
    const QString obstacle = obstacleInObjects(contract, element, setsProp);
    return obstacle.isEmpty() ? from(changeTo("model-value"), editor) : none(obstacle);
}

} // namespace vuescope
