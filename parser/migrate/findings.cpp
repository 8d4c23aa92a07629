#include "parser/migrate/findings.h"

#include "parser/migrate/markup_findings.h"
#include "parser/migrate/script_findings.h"
#include "parser/text/javascript.h"
#include "parser/text/search.h"
#include "parser/vue2/compilation.h"
#include "parser/vue2/tree/context.h"
#include "parser/vue2/tree/directive_name.h"
#include "parser/vue2/tree/filters.h"
#include "parser/vue2/tree/written_code.h"

#include <set>

namespace vuescope {
namespace {

using namespace vue2;

bool hasAnySpelling(const Element &element, Known name) { return element.anySpelling(name) != nullptr; }

/// The `v-slot` that names the same slot as the element's `slot` does.
QString slotDirectiveFor(const Element &element)
{
    const Attribute *const slot = element.anySpelling(Known::Slot);
    const Text name = slot != nullptr ? trimmed(slot->value) : Text();
    if (name.empty()) {
        return "v-slot:default";
    }
    // What cannot stand in an attribute's name has to go into a variable.
    if (std::ranges::any_of(name, [](char16_t c) { return isSpace(c) || u"\"'<>/=[]"sv.contains(c); })) {
        return "v-slot:[name]";
    }
    return (slot->known == Known::Slot ? QStringLiteral("v-slot:%1") : QStringLiteral("v-slot:[%1]")).arg(name);
}

QString forDoubleQuotes(Text code) { return toQString(code).replace(u'"', "&quot;"); }

/// The name after `vue:` that stands for a Vue 2 hook. Empty for the hooks that have none.
Text vnodeHookFor(Text hook)
{
    constexpr std::pair<Text, Text> hooks[] = {{u"beforeMount", u"beforeMount"},     {u"mounted", u"mounted"},
                                               {u"beforeUpdate", u"beforeUpdate"},   {u"updated", u"updated"},
                                               {u"beforeDestroy", u"beforeUnmount"}, {u"destroyed", u"unmounted"}};
    const auto *const known = std::ranges::find(hooks, hook, &std::pair<Text, Text>::first);
    return known != std::end(hooks) ? known->second : Text();
}

class Finder {
public:
    Finder(const Tree &tree, const Template &source) : m_tree(tree), m_source(source) {}

    Diagnostics run()
    {
        for (const Element *const element : m_tree.written) {
            if (!element->underPre && !element->hasAttribute(Known::VPre)) {
                checkElement(*element);
            }
        }
        for (const TextNode *const node : m_tree.interpolations) {
            const ValueLocator locator = locatorFor(m_source, *node);
            for (const TextToken &token : node->tokens) {
                if (token.binding) {
                    checkFilters(token.text, locator);
                }
            }
        }
        forEachWrittenCode(
            m_tree, m_source, [](Text head) { return containsAny(head, u'$'); },
            [this](const EmbeddedCode &piece) { findRemovedMembers(piece, m_source, m_found); });
        return m_found.take();
    }

private:
    void add(Code code, Span span, Text first = {}, Text second = {})
    {
        m_found.add(code, m_source.toFile(span), first, second);
    }
    /// For a piece of an attribute's name.
    void add(Code code, const Attribute &attribute, Text piece)
    {
        add(code, isViewInto(piece, attribute.name) ? m_source.spanOf(piece) : attribute.nameSpan(), piece);
    }

    void checkElement(const Element &element)
    {
        const QString tag = hyphenated(element.tag);
        const Attribute *firstProp = nullptr;
        bool hasTagProp = false;
        for (const Attribute &attribute : element.attributes) {

            checkStructuralAttribute(element, attribute);
            const Text prop = attribute.isDirective() ? checkDirective(element, attribute) : attribute.name;
            hasTagProp = hasTagProp || prop == u"tag";
            if (tag == u"transition" || tag == u"transition-group") {
                checkTransitionProp(attribute, prop);
            }
            if (attribute.known == Known::VBind && firstProp != nullptr) {
                add(Code::AttributeBeforeVBindObject, firstProp->span, firstProp->name);
            } else if (firstProp == nullptr && objectCanOverride(element, prop)) {
                firstProp = &attribute;
            }
        }
        if (tag == u"transition-group" && !hasTagProp) {
            add(Code::TransitionGroupWithoutTag, m_source.spanOf(element.tag));
        }
        if (element.isTemplate() && !hasTemplateDirective(element)) {
            add(Code::NoLoneTemplate, element.startTag());
        }
        checkKeyUnderTemplateLoop(element);
        checkBranchKeys(element);
        findRemovedWhiteSpace(element, m_source, m_found);
        findRouterForms(m_tree, element, m_source, m_found);
    }

    /// Classes and styles are merged in both versions, and the others here are no props.
    static bool objectCanOverride(const Element &element, Text prop)
    {
        constexpr Text special[] = {u"class", u"style",          u"key", u"ref", u"is", u"slot", u"slot-scope",
                                    u"scope", u"inline-template"};
        return !prop.empty() && !std::ranges::contains(special, prop) && !(element.isSlot() && prop == u"name");
    }

    static bool hasTemplateDirective(const Element &element)
    {
        return element.hasAttribute(Known::VIf, Known::VElseIf, Known::VElse, Known::VFor, Known::VSlot,
                                    Known::SlotScope, Known::Scope) ||
               hasAnySpelling(element, Known::Slot);
    }

    void checkStructuralAttribute(const Element &element, const Attribute &attribute)
    {
        if (attribute.spells(Known::Slot)) {
            add(Code::NoDeprecatedSlotAttribute, attribute.span, viewOf(slotDirectiveFor(element)));
        } else if (attribute.known == Known::SlotScope) {
            add(Code::NoDeprecatedSlotScopeAttribute, attribute.span, viewOf(forDoubleQuotes(attribute.value)),
                viewOf(slotDirectiveFor(element)));
        } else if (attribute.known == Known::Scope && element.isTemplate()) {
            add(Code::NoDeprecatedScopeAttribute, attribute.span, viewOf(forDoubleQuotes(attribute.value)),
                viewOf(slotDirectiveFor(element)));
        } else if (attribute.known == Known::InlineTemplate) {
            add(Code::NoDeprecatedInlineTemplate, attribute.span);
        } else if (attribute.known == Known::VIf && element.hasAttribute(Known::VFor)) {
            add(Code::NoUseVIfWithVFor, attribute.span);
        } else if (attribute.spells(Known::Is) && element.tag != u"component" && element.tag != u"Component" &&
                   !attribute.value.starts_with(u"vue:")) {
            const bool native = element.traits.is(TagTraits::Html) || element.ns != Namespace::Html;
            add(native && !std::ranges::any_of(element.tag.substr(0, 1), isAsciiUpper) ? Code::NoDeprecatedHtmlElementIs
                                                                                       : Code::IsOnComponent,
                attribute.span, element.tag);
        }
    }

    /// Returns the name of the prop that the directive binds, if it binds one.
    Text checkDirective(const Element &element, const Attribute &attribute)
    {
        const DirectiveName directive(attribute.name, m_arena);
        const ValueLocator locator = locatorFor(m_source, attribute);
        if (directive.kind == DirectiveName::Kind::On || directive.name == u"on") {
            checkListener(attribute, directive);
        } else if (directive.kind == DirectiveName::Kind::Bind || directive.name == u"bind") {
            if (directive.has(u"sync")) {
                const Text written = directive.dynamic
                                         ? Text(directive.argument->data() - 1, directive.argument->size() + 2)
                                         : directive.argument.value_or(Text());
                add(Code::NoDeprecatedVBindSync, attribute.span, written);
            }
            checkFilters(attribute.value, locator);
            return directive.argument.value_or(Text());
        } else if (directive.name == u"html" || directive.name == u"text") {
            const Span content{element.startTagEnd, element.contentEnd};
            if (!trimmed(m_source.text(content)).empty()) {
                add(Code::NoChildContent, content, attribute.name);
            }
        }
        return {};
    }

    void checkListener(const Attribute &attribute, const DirectiveName &directive)
    {
        const Text event = directive.argument.value_or(Text());
        for (const Text modifier : directive.modifiers) {
            const std::optional<uint32_t> number = arrayIndex(modifier);
            if (modifier == u"native") {
                add(Code::NoDeprecatedVOnNativeModifier, attribute, modifier);
            } else if (number > 9U || (number > 0U && event.starts_with(u"key"))) {
                add(Code::NoDeprecatedVOnNumberModifiers, attribute, modifier);
            }
        }
        if (event.starts_with(u"hook:")) {
            add(Code::HookEvent, attribute.nameSpan(), vnodeHookFor(event.substr(u"hook:"sv.size())));
        }
    }

    void checkTransitionProp(const Attribute &attribute, Text prop)
    {
        const QString name = hyphenated(prop);
        if (name == u"enter-class" || name == u"leave-class" || name == u"appear-class") {
            add(Code::TransitionClassRenamed, attribute.nameSpan(), prop, viewOf(QString(name).replace("-", "-from-")));
        }
    }

    void checkFilters(Text expression, const ValueLocator &locator)
    {
        if (const std::vector<Text> parts = splitAtFilters(expression); parts.size() > 1) {
            add(Code::NoDeprecatedFilter, locator.locate(trimmed(expression)), parts[1].substr(0, parts[1].find(u'(')));
        }
    }

    void checkKeyUnderTemplateLoop(const Element &element)
    {
        const Element *const parent = m_tree.writtenParentOf(element);
        if (parent != nullptr && parent->isTemplate() && parent->hasAttribute(Known::VFor) &&
            hasAnySpelling(element, Known::Key) &&
            !element.hasAttribute(Known::VIf, Known::VElseIf, Known::VElse, Known::VFor)) {
            add(Code::NoVForTemplateKeyOnChild, element.anySpelling(Known::Key)->span);
        }
    }

    /// Vue 3 compares a key with the earlier ones after it has rewritten those. A build rewrites all but an
    /// expression without names, and a lone variable of the template.
    bool staysAsWritten(const Element &element, Text expression) const
    {
        if (m_source.host() == Template::Host::Script || m_source.host() == Template::Host::BrowserMarkup) {
            return true;
        }
        Arena arena;
        const js::Tree key = EmbeddedCode{.code = expression}.parse(arena);
        bool hasNames = false;
        js::forEachNode(*key.root, [&](const js::Node &node) { hasNames = hasNames || node.is(js::Kind::Identifier); });
        const auto declaresKey = [&](const EmbeddedCode &binder) {
            return std::ranges::any_of(binder.parse(arena).bindings,
                                       [&](const js::Binding &binding) { return binding.name->text == expression; });
        };
        for (const Element *outer = &element; outer != nullptr && js::isPlainIdentifier(expression);
             outer = m_tree.writtenParentOf(*outer)) {
            const EmbeddedCode ownSlot{EmbeddedCode::Form::SlotParameters, outer->attributeValue(Known::VSlot)};
            if (std::ranges::any_of(scopeOpenedBy(*outer).binders, declaresKey) || declaresKey(ownSlot)) {
                return true;
            }
        }
        return !hasNames;
    }

    void checkBranchKeys(const Element &head)
    {
        std::set<std::pair<bool, Text>> keys;
        for (const Branch &branch : head.ifConditions) {
            const Fact *const key = branch.block->fact(FactKind::Key);
            if (key == nullptr || branch.block->provenance != Element::Provenance::Written) {
                continue;
            }
            const bool isBound = key->source->isDirective();
            if (keys.contains({isBound, key->value})) {
                add(Code::SameKeyOnBranches, key->source->span);
            } else if (!isBound || staysAsWritten(*branch.block, key->value)) {
                keys.insert({isBound, key->value});
            }
        }
    }

    const Tree &m_tree;
    const Template &m_source;
    DiagnosticCollector m_found;
    Arena m_arena;
};

} // namespace

Diagnostics findMigrationWork(const View &view)
{
    const auto *const compilation = dynamic_cast<const Compilation *>(&view);
    return compilation != nullptr ? Finder(compilation->tree(), view.source).run() : Diagnostics();
}

} // namespace vuescope
