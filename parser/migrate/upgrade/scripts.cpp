#include "parser/migrate/component_findings.h"
#include "parser/migrate/upgrade/steps.h"
#include "parser/source/file_layout.h"
#include "parser/source/file_templates.h"
#include "parser/text/javascript.h"

namespace vuescope::upgrade {
namespace {

using js::Kind;
using js::Role;

QString codeOf(const Case &at, const MemberUse &use, CodeRange range)
{
    return toQString(use.view != nullptr ? textIn(use.code->piece.code, range) : textIn(at.file.text, range));
}

/// The `a` of `member.a`, or nothing.
std::optional<QString> keyAfter(const MemberUse &use)
{
    return use.access->role == Role::Object && use.parent != nullptr ? js::keyOf(*use.parent) : std::nullopt;
}

Upgrade assignInPlaceOfSet(const Case &at, const MemberUse &use)
{
    const js::Node *const call = use.access->role == Role::Callee ? use.parent : nullptr;
    const js::Node *const target = call != nullptr && use.name->text == u"$set" ? argumentOf(*call, 0) : nullptr;
    const js::Node *const value = target != nullptr ? argumentOf(*call, 2) : nullptr;
    if (value == nullptr || value->next != nullptr ||
        !(target->is(Kind::Identifier) || target->is(Kind::MemberExpression)) || target->has(js::Node::Parenthesized) ||
        target->next->has(js::Node::Parenthesized) || value->has(js::Node::Parenthesized)) {
        return none(Case::tr("There is more than one way to mend it, and they behave differently."));
    }
    const bool isWhole = call->role == Role::Expression || call->role == Role::Body;
    ScriptEditor editor(at.file.text, *at.component);
    editor.replace(use, {call->range.start, target->range.start}, isWhole ? "" : "(");
    editor.replace(use, {target->range.end, target->next->range.start}, "[");
    editor.replace(use, {target->next->range.end, value->range.start}, "] = ");
    editor.replace(use, {value->range.end, call->range.end}, isWhole ? "" : ")");
    return from(changeTo(codeOf(at, use, target->range) + "[…] = …"), editor);
}

/// What a functional template's context becomes. Empty for what has no counterpart.
std::pair<CodeRange, QString> statefulFormOf(const MemberUse &use)
{
    const Text name = use.name->text;
    const std::optional<QString> key = keyAfter(use);
    if (name == u"props") {
        return key && !use.parent->has(js::Node::Computed) ? std::pair(use.parent->range, *key)
                                                           : std::pair(use.access->range, QString("$props"));
    }
    if (name == u"data" && key == u"attrs") {
        return {use.parent->range, "$attrs"};
    }
    return {use.access->range, name == u"parent"        ? "$parent"
                               : name == u"scopedSlots" ? "$slots"
                               : name.starts_with(u'$') ? toQString(name)
                                                        : QString()};
}

/// Whether the function around a use reads what only Vue 2's vnodes have.
bool readsOldVNodes(const OwnComponent &component, const MemberUse &use)
{
    const js::Node *function = nullptr;
    if (use.view == nullptr) {
        js::forEachNode(*component.options, [&](const js::Node &node) {
            function = node.isFunction() && node.range.covers(use.access->range) ? &node : function;
        });
    }
    bool reads = false;
    js::forEachNode(function != nullptr ? *function : *use.grandparent, [&](const js::Node &node) {
        reads = reads || (node.is(Kind::MemberExpression) && !node.firstChild->is(Kind::ThisExpression) &&
                          isAmong(js::writtenKeyOf(node),
                                  {u"elm", u"tag", u"componentOptions", u"componentInstance", u"isComment"}));
    });
    return reads;
}

} // namespace

Upgrade listEvents(const Case &at)
{
    const OwnComponent &component = *at.component;
    ScriptEditor editor(at.file.text, component);
    const js::Node *const option = component.option(u"emits");
    QStringList entries;
    for (const QString &event : unlistedEventsOf(component)) {
        entries << editor.quoted(event) +
                       (option != nullptr && option->child(Role::Value)->is(Kind::ObjectExpression) ? ": null" : "");
    }
    option != nullptr ? editor.addEntries(*option->child(Role::Value), entries)
                      : editor.addOption("emits: [" + entries.join(", ") + u']');
    return from(Case::tr("List the events in `emits`"), editor);
}

Upgrade rewriteMember(const Case &at)
{
    const OwnComponent &component = *at.component;
    const auto use = std::ranges::find_if(component.uses, [&](const MemberUse &each) {
        const js::Node *const slot = each.name->text == u"$slots" ? slotUsedAsArray(each) : nullptr;
        return each.rangeOf((slot != nullptr ? slot->child(Role::Property) : each.name)->range) == at.finding.range;
    });
    if (use == component.uses.end()) {
        return none(Case::tr("It is read from another object than the component's own `this`."));
    }
    ScriptEditor editor(at.file.text, component);
    if (at.finding.code == Code::RequireSlotsAsFunctions) {
        if (readsOldVNodes(component, *use)) {
            return none(Case::tr("The code also reads fields that Vue 3's vnodes lack, such as `tag` or `elm`."));
        }
        // Reading a member of a missing slot throws under both versions.
        const bool mayBeMissing = use->parent->role != Role::Object || use->grandparent->has(js::Node::Optional);
        editor.append(*use, use->parent->range,
                      mayBeMissing && !use->grandparent->is(Kind::SpreadElement) ? "?.()" : "()");
        return from(Case::tr("Call the slot"), editor);
    }
    if (at.finding.code == Code::RemovedInstanceApi) {
        return assignInPlaceOfSet(at, *use);
    }
    const std::optional<QString> event = keyAfter(*use);
    if (!event || event->contains(u':') || component.emits(*event)) {
        return none(Case::tr(
            "`$attrs` has the listeners under other names, among the attributes, and lacks those in `emits`."));
    }
    const QString code = "$attrs." + camelized(viewOf("on-" + *event));
    editor.replace(*use, {use->name->range.start, use->parent->range.end}, code);
    return from(changeTo(code), editor);
}

Upgrade makeStateful(const Case &at)
{
    const OwnComponent &component = *at.component;
    ScriptEditor editor(at.file.text, component);
    QStringList undeclared;
    for (const MemberUse &use : component.uses) {
        const auto [range, code] = statefulFormOf(use);
        if (use.view != nullptr && code.isEmpty()) {
            return none(Case::tr("An ordinary component has nothing just like `%1`.").arg(use.name->text));
        }
        if (use.view != nullptr && QStringView(use.name->text) != code) {
            editor.replace(use, range, code);
        }
        if (use.name->text == u"props" && !code.startsWith(u'$') && component.member(code) == nullptr) {
            undeclared << editor.quoted(code);
        }
    }
    undeclared.removeDuplicates();
    // A functional component hands no attribute on by itself.
    QStringList options(component.option(u"inheritAttrs") == nullptr ? 1 : 0, "inheritAttrs: false");
    if (!undeclared.isEmpty() && component.option(u"props") == nullptr) {
        options << "props: [" + undeclared.join(", ") + u']';
    }
    const QString newLine = lineEndingOf(at.file.text);
    const auto end = static_cast<int>(at.file.text.size());
    if (component.options == nullptr && std::ranges::any_of(at.file.blocks, &Block::isScript)) {
        return none(Case::tr("It is outside a component's options."));
    }
    if (component.options == nullptr) {
        editor.replace({end, end}, (at.file.text.endsWith(u'\n') ? QString() : newLine) + newLine + "<script>" +
                                       newLine + "export default { " + options.join(", ") + " }" + newLine +
                                       "</script>" + newLine);
    } else if (const js::Node *const mark = component.option(u"functional")) {
        options.isEmpty() ? editor.removeEntry(*mark) : editor.replace(rangeOf(*mark), options.join(", "));
    } else if (!options.isEmpty()) {
        editor.addOption(options.join(", "));
    }
    editor.replace({at.finding.range.start - 1, at.finding.range.end}, {});
    return from(removal("functional"), editor);
}

} // namespace vuescope::upgrade
