#include "parser/source/declarations.h"

#include <set>

namespace vuescope {
namespace {

using MemberSort = Member::Sort;

/// Spreads and wrapping calls can go round in a circle.
constexpr int deepestIndirection = 20;

class MemberReader {
public:
    MemberReader(const Scripts &scripts, std::vector<Member> &members) : m_scripts(scripts), m_members(members) {}

    /// Adds the keys of an object, the strings of an array or the members of a type, with what is spread into them.
    void addAll(MemberSort sort, const js::Node *list)
    {
        list = m_scripts.valueOf(list);
        if (list == nullptr || !m_seen.insert({list, sort}).second || m_seen.size() > mostLists) {
            return;
        }
        // Vuex's helpers take a namespace first.
        if (calleeNameOf(*list).startsWith(u"map") || calleeNameOf(*list) == u"assign") {
            for (const js::Node &argument : js::Node::Siblings(list->child(Role::Arguments))) {
                addAll(sort, &argument);
            }
            return;
        }
        const bool isList = list->is(Kind::ObjectExpression) || list->is(Kind::ArrayExpression) ||
                            list->is(Kind::TSTypeLiteral) || list->is(Kind::TSInterfaceBody);
        for (const js::Node &entry : isList ? list->children() : js::Node::Siblings()) {
            if (entry.is(Kind::SpreadElement)) {
                addAll(sort, entry.firstChild);
            } else if (entry.isString()) {
                m_members.push_back({sort, js::stringValueOf(entry), rangeOf(entry)});
            } else {
                addKeyed(sort, entry);
            }
        }
    }

    void addKeyed(MemberSort sort, const js::Node &entry)
    {
        if (const js::Node *const key = entry.child(Role::Key); key != nullptr && js::keyOf(entry)) {
            m_members.push_back({sort, *js::keyOf(entry), rangeOf(*key), entry.child(Role::Value)});
        }
    }

    void addOptions(const js::Node *options, Declarations &declared)
    {
        const js::Constants &constants = m_scripts.constants();
        const auto option = [&](QStringView name) { return m_scripts.valueOf(constants.propertyOf(options, name)); };
        constexpr std::pair<QStringView, MemberSort> lists[] = {
            {u"components", MemberSort::Component}, {u"filters", MemberSort::Filter},
            {u"props", MemberSort::Prop},           {u"data", MemberSort::Data},
            {u"asyncData", MemberSort::Data},       {u"computed", MemberSort::Computed},
            {u"methods", MemberSort::Method},       {u"inject", MemberSort::Injection},
            {u"setup", MemberSort::Setup}};
        for (const auto &[name, sort] : lists) {
            const js::Node *const value = option(name);
            addAll(sort, resultOf(value) != nullptr ? resultOf(value) : value);
        }
        if (const js::Node *const prop = constants.propertyOf(option(u"model"), u"prop")) {
            m_members.push_back(
                {MemberSort::Model, constants.stringOf(prop).value_or(QString()), rangeOf(*prop), option(u"model")});
        }
        declared.name = constants.stringOf(option(u"name")).value_or(declared.name);
        if (const js::Node *const base = option(u"extends")) {
            declared.bases.insert(declared.bases.begin(), base);
        }
        const js::Node *const mixins = option(u"mixins");
        for (const js::Node &mixin :
             mixins != nullptr && mixins->is(Kind::ArrayExpression) ? mixins->children() : js::Node::Siblings()) {
            declared.bases.insert(declared.bases.begin(), &mixin);
        }
    }

    /// As vue-class-component and vue-property-decorator read a class.
    void addClass(const js::Node &declaration, Declarations &declared)
    {
        for (const js::Node &part : declaration.children()) {
            if (part.role == Role::Id) {
                declared.name = declared.name.isEmpty() ? toQString(part.text) : declared.name;
            } else if (part.is(Kind::Decorator)) {
                addOptions(argumentOf(*part.firstChild, 0), declared);
            } else if (part.role == Role::SuperClass) {
                addBasesIn(part, declared);
            } else if (part.is(Kind::ClassBody)) {
                for (const js::Node &member : part.children()) {
                    addKeyed(sortOfClassMember(member), member);
                }
            }
        }
    }

    /// `Base`, or `mixins(A, B)`.
    static void addBasesIn(const js::Node &base, Declarations &declared)
    {
        if (!base.is(Kind::CallExpression)) {
            declared.bases.push_back(&base);
        }
        for (const js::Node &mixin :
             js::Node::Siblings(base.is(Kind::CallExpression) ? base.child(Role::Arguments) : nullptr)) {
            declared.bases.push_back(&mixin);
        }
    }

private:
    using Kind = js::Kind;
    using Role = js::Role;

    static constexpr size_t mostLists = 200;

    static MemberSort sortOfClassMember(const js::Node &member)
    {
        const js::Node *const decorator = member.child(Role::Decorators);
        const QString mark = decorator != nullptr ? calleeNameOf(*decorator->firstChild) : QString();
        if (mark.startsWith(u"Prop") || mark.contains(u"Model")) {
            return MemberSort::Prop;
        }
        return !member.is(Kind::MethodDefinition) ? MemberSort::Data
               : member.text == u"method"         ? MemberSort::Method
                                                  : MemberSort::Computed;
    }

    const Scripts &m_scripts;
    std::vector<Member> &m_members;
    std::set<std::pair<const js::Node *, MemberSort>> m_seen;
};

/// What stands for the props in `defineProps([…])`, `defineProps({…})` or `defineProps<…>()`.
const js::Node *propsDefinedBy(const js::Node &call, const js::Tree &tree)
{
    const js::Node *const types = call.child(js::Role::TypeParameters);
    const js::Node *const type = types != nullptr ? types->firstChild : nullptr;
    if (type == nullptr || !type->is(js::Kind::TSTypeReference)) {
        return type != nullptr ? type : argumentOf(call, 0);
    }
    const auto named = std::ranges::find_if(
        tree.bindings, [&](const js::Binding &binding) { return binding.name->text == type->firstChild->text; });
    if (named == tree.bindings.end()) {
        return nullptr;
    }
    const js::Node *const body = named->declaration->child(js::Role::Body);
    return body != nullptr ? body : named->declaration->child(js::Role::TypeAnnotation);
}

} // namespace

const js::Node *definitionWithin(const Scripts &scripts, const js::Node *component)
{
    component = scripts.valueOf(component);
    for (int step = 0; component != nullptr && step < deepestIndirection; ++step) {
        const QString callee = calleeNameOf(*component);
        const bool wraps = component->is(js::Kind::NewExpression) ||
                           isAmong(viewOf(callee),
                                   {u"extend", u"defineComponent", u"defineNuxtComponent", u"createApp", u"component"});
        const js::Node *const inner = wraps ? argumentOf(*component, callee == u"component" ? 1 : 0) : nullptr;
        if (inner == nullptr) {
            break;
        }
        component = scripts.valueOf(inner);
    }
    return component;
}

Declarations declarationsOf(const Scripts &scripts, const js::Node *component)
{
    Declarations declared;
    const js::Node *const definition = definitionWithin(scripts, component);
    if (definition == nullptr) {
        return declared;
    }
    MemberReader reader(scripts, declared.members);
    if (definition->is(js::Kind::ClassDeclaration) || definition->is(js::Kind::ClassExpression)) {
        reader.addClass(*definition, declared);
    } else {
        reader.addOptions(definition, declared);
    }
    if (const js::Node &call = *scripts.valueOf(component); js::methodOf(call) == u"extend") {
        MemberReader::addBasesIn(*call.firstChild->firstChild, declared);
    }
    return declared;
}

std::vector<Member> setupMembersOf(const Scripts &scripts)
{
    std::vector<Member> members;
    const js::Tree *const tree = scripts.setup();
    if (tree == nullptr) {
        return members;
    }
    for (const js::Binding &binding : tree->bindings) {
        if (binding.scope == 0 && binding.sort != js::Binding::Sort::Type) {
            const js::Node *const value = binding.declaration->is(js::Kind::VariableDeclarator)
                                              ? binding.declaration->child(js::Role::Init)
                                              : binding.name;
            members.push_back({MemberSort::Setup, toQString(binding.name->text), rangeOf(*binding.name), value});
        }
    }
    MemberReader reader(scripts, members);
    js::forEachNode(*tree->root, [&](const js::Node &node) {
        if (calleeNameOf(node) == u"defineProps") {
            reader.addAll(MemberSort::Prop, propsDefinedBy(node, *tree));
        }
    });
    return members;
}

std::vector<Member> globalMembersOf(const Scripts &scripts)
{
    std::vector<Member> members;
    scripts.forEachNode([&](const js::Node &node) {
        const QString method = js::methodOf(node);
        const js::Node *const value = method == u"component" || method == u"filter" ? argumentOf(node, 1) : nullptr;
        if (value != nullptr) {
            // In `Vue.component(A.name, A)`, the name stays empty: the component itself has it.
            const js::Node &name = *argumentOf(node, 0);
            const std::optional<QString> given = scripts.constants().stringOf(&name);
            if (given || (method == u"component" && js::keyOf(name) == u"name")) {
                members.push_back({method == u"filter" ? MemberSort::Filter : MemberSort::Component,
                                   given.value_or(QString()), rangeOf(name), value});
            }
        }
        const js::Node *const target =
            node.is(js::Kind::AssignmentExpression) && node.firstChild->is(js::Kind::MemberExpression) ? node.firstChild
                                                                                                       : nullptr;
        const js::Node *const holder =
            target != nullptr && target->firstChild->is(js::Kind::MemberExpression) ? target->firstChild : nullptr;
        if (holder != nullptr && (js::keyOf(*holder) == u"globalProperties" ||
                                  (js::keyOf(*holder) == u"prototype" && scripts.isVue(holder->firstChild)))) {
            members.push_back({MemberSort::Data, js::keyOf(*target).value_or(QString()),
                               rangeOf(*target->child(js::Role::Property)), target->next});
        }
    });
    return members;
}

} // namespace vuescope
