#include "parser/migrate/component_findings.h"

#include "parser/text/javascript.h"
#include "parser/text/word_table.h"

namespace vuescope {
namespace {

using js::Kind;
using js::Role;

bool isDeclaredBoolean(const Member *member)
{
    const js::Node *value = member != nullptr ? member->value : nullptr;
    if (value != nullptr && member->sort == Member::Sort::Prop && value->is(Kind::ObjectExpression)) {
        const js::Node::Siblings options = value->children();
        const auto type = std::ranges::find(options, std::optional<QString>("type"), js::keyOf);
        value = type != js::Node::Siblings::end() ? (*type).child(Role::Value) : nullptr;
    }
    return value != nullptr && (value->isName(u"Boolean") ||
                                (value->is(Kind::Literal) && (value->text == u"true" || value->text == u"false")));
}

/// Whether `false` gives the same under both versions, or the name is no attribute.
bool treatsFalseAlike(Text tag, Text name)
{
    if (name == u"disabled") {
        return isAmong(
            tag, {u"button", u"fieldset", u"input", u"link", u"optgroup", u"option", u"select", u"style", u"textarea"});
    }
    static constexpr auto names = [] {
        WordTable<uint8_t, 128> table;
        table.mark(1, u"class style key ref is slot value contenteditable draggable spellcheck allowfullscreen async "
                      u"autofocus autoplay "
                      u"checked controls default defer formnovalidate hidden ismap itemscope loop multiple "
                      u"muted novalidate open "
                      u"readonly required reversed scoped seamless selected indeterminate true-value false-value");
        return table;
    }();
    return name.empty() || name.find_first_of(u".[") != notFound || names.find(viewOf(lowerCased(name))) != 0;
}

class ComponentFinder {
public:
    ComponentFinder(const OwnComponent &component, DiagnosticCollector &found) : m_component(component), m_found(found)
    {
    }

    void checkOptions()
    {
        for (const auto &[old, renamed] :
             {std::pair(u"beforeDestroy"sv, u"beforeUnmount"sv), std::pair(u"destroyed"sv, u"unmounted"sv)}) {
            addAtOption(Code::NoDeprecatedDestroyedLifecycle, old, renamed);
        }
        addAtOption(Code::FiltersOption, u"filters");
        const js::Node *const model = m_component.option(u"model");
        if (model != nullptr && model->child(Role::Value)->is(Kind::ObjectExpression)) {
            addAtOption(Code::NoDeprecatedModelDefinition, u"model");
        } else if (const Member *const value = m_component.member("value");
                   value != nullptr && value->sort == Member::Sort::Prop && m_component.emits(u"input")) {
            m_found.add(Code::ValueAndInput, value->range);
        } else if (value == nullptr && takesValueFromBase() && m_component.emits(u"input")) {
            m_found.add(Code::ValueAndInput, rangeOf(*m_component.declared.bases.front()));
        }
    }

    void checkUses()
    {
        const QStringList unlisted = unlistedEventsOf(m_component);
        for (const MemberUse &use : m_component.uses) {
            const js::Node *const event = use.name->text == u"$emit" ? use.calledWith() : nullptr;
            if (event != nullptr && unlisted.contains(js::stringValueOf(*event))) {
                m_found.add(Code::RequireExplicitEmits, use.rangeOf(event->range), viewOf(js::stringValueOf(*event)));
            } else if (const js::Node *const slot = use.name->text == u"$slots" ? slotUsedAsArray(use) : nullptr) {
                m_found.add(Code::RequireSlotsAsFunctions, use.rangeOf(slot->child(Role::Property)->range),
                            viewOf(js::keyOf(*slot).value_or("name")));
            }
        }
    }

    void checkBindings(const View &view)
    {
        const Markup markup = view.markup();
        Arena arena;
        for (const WrittenElement &element : markup.elements) {
            const std::span<const WrittenAttribute> attributes = markup.attributesOf(element);
            const bool isElement = element.isNative && element.tag != u"template" &&
                                   std::ranges::none_of(attributes, [](const WrittenAttribute &each) {
                                       return each.name == u"is" || each.name.ends_with(u":is");
                                   });
            for (const WrittenAttribute &attribute :
                 isElement &&view.hasCode(element.node) ? attributes : attributes.first(0)) {
                const Text name = attribute.name.starts_with(u':')         ? attribute.name.substr(1)
                                  : attribute.name.starts_with(u"v-bind:") ? attribute.name.substr(7)
                                                                           : Text();
                const js::Tree tree = treatsFalseAlike(element.tag, name)
                                          ? js::Tree()
                                          : EmbeddedCode{.code = attribute.value}.parse(arena);
                if (tree.root != nullptr && !tree.error &&
                    sourceOfFalse(*tree.root->firstChild, name, m_component) != nullptr) {
                    m_found.add(Code::FalseAttribute, view.source.toFile(attribute.span), name);
                }
            }
        }
    }

private:
    /// A mixin may be in another file. It is enough that the component reads a `value` which it does not declare.
    bool takesValueFromBase() const
    {
        const js::Node *const watchers = m_component.option(u"watch");
        const auto isValue = [](const js::Node &entry) { return js::writtenKeyOf(entry) == u"value"; };
        return !m_component.declared.bases.empty() &&
               (std::ranges::any_of(m_component.uses,
                                    [](const MemberUse &use) { return use.name->text == u"value"; }) ||
                (watchers != nullptr && std::ranges::any_of(watchers->child(Role::Value)->children(), isValue)));
    }

    void addAtOption(Code code, Text name, Text second = {})
    {
        if (const js::Node *const option = m_component.option(name)) {
            m_found.add(code, rangeOf(*option->child(Role::Key)), name, second);
        }
    }

    const OwnComponent &m_component;
    DiagnosticCollector &m_found;
};

} // namespace

const js::Node *sourceOfFalse(const js::Node &value, Text attribute, const OwnComponent &component)
{
    // Whatever is bound to these is meant as a boolean.
    const bool isFlag =
        isAmong(attribute.substr(attribute.rfind(u':') + 1),
                {u"disabled", u"aria-busy", u"aria-checked", u"aria-current", u"aria-disabled", u"aria-expanded",
                 u"aria-hidden", u"aria-invalid", u"aria-modal", u"aria-multiselectable", u"aria-pressed",
                 u"aria-readonly", u"aria-required", u"aria-selected"});
    // A chain of conditions is as deep as it is long.
    for (std::vector<const js::Node *> waiting{&value}; !waiting.empty();) {
        const js::Node &node = *waiting.back();
        waiting.pop_back();
        if (node.is(Kind::ConditionalExpression)) {
            waiting.insert(waiting.end(), {node.child(Role::Alternate), node.child(Role::Consequent)});
        } else if (node.is(Kind::LogicalExpression) && node.text != u"&&") {
            waiting.push_back(node.child(Role::Right));
        } else if (node.is(Kind::LogicalExpression) || (node.is(Kind::Literal) && node.text == u"false") ||
                   (node.is(Kind::UnaryExpression) && node.text == u"!") ||
                   (node.is(Kind::BinaryExpression) && isAmong(node.text, {u"==", u"===", u"!=", u"!==", u"<", u">",
                                                                           u"<=", u">=", u"in", u"instanceof"})) ||
                   (isFlag && !node.isName(u"undefined") &&
                    (node.is(Kind::Identifier) || node.is(Kind::MemberExpression) || node.is(Kind::CallExpression))) ||
                   (node.is(Kind::Identifier) && isDeclaredBoolean(component.member(toQString(node.text))))) {
            return &node;
        }
    }
    return nullptr;
}

const js::Node *slotUsedAsArray(const MemberUse &use)
{
    const js::Node *const slot = use.parent;
    const js::Node *const around = use.grandparent;
    if (slot == nullptr || around == nullptr || !slot->is(Kind::MemberExpression) || use.access->role != Role::Object) {
        return nullptr;
    }
    const bool hasMember = slot->role == Role::Object &&
                           !isAmong(viewOf(js::keyOf(*around).value_or(QString())), {u"call", u"apply", u"bind"});
    const bool isChild = slot->role == Role::Arguments &&
                         isAmong(viewOf(calleeNameOf(*around)), {u"h", u"createElement", u"$createElement", u"concat"});
    const bool isListed = around->is(Kind::SpreadElement) || around->is(Kind::ArrayExpression) ||
                          (around->is(Kind::JSXExpressionContainer) && around->role == Role::Children);
    const bool hasFallback =
        around->is(Kind::LogicalExpression) && slot->role == Role::Left && slot->next->is(Kind::ArrayExpression);
    const bool isLooped = use.code != nullptr && use.code->piece.label == u"for" && around->is(Kind::Program);
    return hasMember || isChild || isListed || hasFallback || isLooped ? slot : nullptr;
}

QStringList unlistedEventsOf(const OwnComponent &component)
{
    const js::Node *const option = component.option(u"emits");
    const js::Node *const list = option != nullptr ? option->child(Role::Value) : nullptr;
    QSet<QString> known;
    for (const js::Node &entry : list != nullptr ? list->children() : js::Node::Siblings()) {
        const std::optional<QString> name = entry.isString() ? js::stringValueOf(entry) : js::keyOf(entry);
        known << camelized(viewOf(name.value_or("...")));
    }
    const bool isReadable = list == nullptr || ((list->is(Kind::ArrayExpression) || list->is(Kind::ObjectExpression)) &&
                                                !known.contains("..."));
    QStringList events;
    for (const MemberUse &use : component.uses) {
        const js::Node *const event =
            component.options != nullptr && isReadable && use.name->text == u"$emit" ? use.calledWith() : nullptr;
        if (event != nullptr && !known.contains(camelized(viewOf(js::stringValueOf(*event)))) &&
            !events.contains(js::stringValueOf(*event))) {
            events << js::stringValueOf(*event);
        }
    }
    return events;
}

Diagnostics findMigrationWorkInComponents(const FileAnalysis &file, const OwnComponents &components)
{
    DiagnosticCollector found;
    for (const OwnComponent &component : components.all()) {
        ComponentFinder finder(component, found);
        finder.checkOptions();
        finder.checkUses();
        if (component.view != nullptr) {
            finder.checkBindings(*component.view);
        }
    }
    Diagnostics all = found.take();
    std::erase_if(all, [&](const Diagnostic &each) {
        const std::optional<size_t> index = file.templateAt(each.range.start);
        return index && file.templates[*index].view->source.hasMaskedText(each.range);
    });
    return all;
}

} // namespace vuescope
