#include "parser/source/component_sites.h"

#include "parser/text/word_table.h"

#include <map>

namespace vuescope {
namespace {

enum OptionOwner : uint8_t { VueOption = 1, ForeignOption = 2 };

unsigned ownersOfKeysIn(const js::Node &object)
{
    static constexpr auto owners = [] {
        WordTable<uint8_t, 128> table;
        table.mark(VueOption, u"props data methods computed watch components directives filters mixins el setup emits "
                              u"inject provide delimiters "
                              u"inheritAttrs beforeCreate created beforeMount mounted beforeUpdate updated activated "
                              u"beforeDestroy destroyed unmounted");
        // Angular, AngularJS, Knockout, Backbone, Kendo and html-webpack-plugin.
        table.mark(
            ForeignOption,
            u"selector templateUrl styleUrls controller controllerAs bindings restrict scope link transclude viewModel "
            u"tagName initialize dataSource filename chunks entry");
        return table;
    }();
    unsigned found = 0;
    for (const js::Node &entry : object.children()) {
        found |= entry.is(js::Kind::Property) ? owners.find(js::writtenKeyOf(entry)) : 0U;
    }
    return found;
}

class SiteFinder {
public:
    explicit SiteFinder(const Scripts &scripts) : m_scripts(scripts), m_constants(scripts.constants()) {}

    std::vector<ComponentSite> run()
    {
        m_scripts.forEachNode([this](const js::Node &node) { visit(node); });
        add(m_scripts.exportNamed("default").value, {}, false);

        std::vector<ComponentSite> sites;
        for (auto &[position, site] : m_sites) {
            if (site.isCertain ||
                (!m_foreign.contains(site.options) && (ownersOfKeysIn(*site.options) & ForeignOption) == 0)) {
                site.name = m_constants.stringOf(m_constants.propertyOf(site.options, u"name"))
                                .value_or(site.name.isEmpty() ? m_variables.value(site.options) : site.name);
                sites.push_back(site);
            }
        }
        return sites;
    }

private:
    using Kind = js::Kind;
    using Role = js::Role;

    void add(const js::Node *node, const QString &name, bool isCertain)
    {
        node = m_constants.valueOf(node);
        if (node != nullptr && node->is(Kind::ObjectExpression)) {
            ComponentSite &site = m_sites[node->range.start];
            site = {node, site.name.isEmpty() ? name : site.name, site.isCertain || isCertain};
        }
    }

    void visit(const js::Node &node)
    {
        switch (node.kind) {
        case Kind::NewExpression:
            m_scripts.isVue(node.firstChild) ? add(argumentOf(node, 0), {}, true) : disown(argumentOf(node, 0));
            break;
        case Kind::CallExpression: visitCall(node); break;
        case Kind::ClassDeclaration: visitClass(node); break;
        case Kind::VariableDeclarator: visitVariable(node); break;
        case Kind::Property: visitProperty(node); break;
        case Kind::ObjectExpression:
            if ((ownersOfKeysIn(node) & VueOption) != 0) {
                add(&node, {}, false);
            }
            break;
        default: break;
        }
    }

    void disown(const js::Node *node) { m_foreign.insert(m_constants.valueOf(node)); }

    void visitCall(const js::Node &call)
    {
        const Text callee =
            call.firstChild->is(Kind::MemberExpression) ? js::writtenKeyOf(*call.firstChild) : call.firstChild->text;
        if (!isAmong(callee, {u"component", u"defineComponent", u"createApp", u"extend"})) {
            return;
        }
        const bool isOnVue =
            call.firstChild->is(Kind::MemberExpression) && m_scripts.isVue(call.firstChild->firstChild);
        if (callee == u"component") {
            add(argumentOf(call, 1), m_constants.stringOf(argumentOf(call, 0)).value_or(QString()), isOnVue);
        } else if (callee == u"defineComponent" || callee == u"createApp" || (callee == u"extend" && isOnVue)) {
            add(argumentOf(call, 0), {}, true);
        } else if (callee == u"extend" && call.firstChild->is(Kind::MemberExpression) &&
                   call.firstChild->firstChild->isName(u"Ractive")) {
            disown(argumentOf(call, 0));
        }
    }

    void visitClass(const js::Node &declaration)
    {
        for (const js::Node &part : declaration.children()) {
            if (part.is(Kind::Decorator) && calleeNameOf(*part.firstChild) == u"Component") {
                const std::optional<Import> from = m_scripts.importOf(part.firstChild->firstChild);
                const js::Node *const options = argumentOf(*part.firstChild, 0);
                const js::Node *const id = declaration.child(Role::Id);
                from && from->module.startsWith(u"@angular/")
                    ? disown(options)
                    : add(options, id != nullptr ? toQString(id->text) : QString(),
                          from && from->module.contains(u"vue"));
            }
        }
    }

    void visitVariable(const js::Node &declarator)
    {
        const js::Node *value = declarator.child(Role::Init);
        if (value != nullptr && (value->is(Kind::CallExpression) || value->is(Kind::NewExpression))) {
            value = argumentOf(*value, 0);
        }
        if (value != nullptr && value->is(Kind::ObjectExpression) && declarator.firstChild->is(Kind::Identifier)) {
            m_variables.insert(value, toQString(declarator.firstChild->text));
        }
    }

    /// An entry of `components`, or the `component` of a route.
    void visitProperty(const js::Node &property)
    {
        const Text key = js::writtenKeyOf(property);
        const js::Node *const value =
            key.starts_with(u"component") ? m_constants.valueOf(property.child(Role::Value)) : nullptr;
        if (key == u"component") {
            add(value, {}, false);
        } else if (key == u"components" && value != nullptr && value->is(Kind::ObjectExpression) &&
                   m_registries.insert(value).second) {
            for (const js::Node &entry : value->children()) {
                add(entry.child(Role::Value), js::keyOf(entry).value_or(QString()), false);
            }
        }
    }

    const Scripts &m_scripts;
    const js::Constants &m_constants;
    /// By position.
    std::map<int, ComponentSite> m_sites;
    std::unordered_set<const js::Node *> m_foreign;
    std::unordered_set<const js::Node *> m_registries;
    QHash<const js::Node *, QString> m_variables;
};

} // namespace

std::vector<ComponentSite> findComponentSites(const Scripts &scripts) { return SiteFinder(scripts).run(); }

const js::Node *componentOwning(const Scripts &scripts, Range owner)
{
    if (owner.isEmpty()) {
        return scripts.exportNamed("default").value;
    }
    const std::vector<ComponentSite> sites = findComponentSites(scripts);
    const auto site = std::ranges::find(sites, owner, [](const ComponentSite &each) { return rangeOf(*each.options); });
    return site != sites.end() ? site->options : nullptr;
}

OwnOptions ownOptionsIn(const Scripts &scripts, const js::Node *options)
{
    const js::Constants &constants = scripts.constants();
    OwnOptions own;
    for (const js::Node *const holder : {options, constants.propertyOf(options, u"compilerOptions")}) {
        const js::Node *const comments = constants.propertyOf(holder, u"comments");
        own.comments = own.comments || (comments != nullptr && comments->text == u"true");
        const js::Node *const pair = constants.propertyOf(holder, u"delimiters");
        if (pair != nullptr && pair->is(js::Kind::ArrayExpression) && pair->firstChild != nullptr) {
            const Delimiters given{constants.stringOf(pair->firstChild).value_or(QString()),
                                   constants.stringOf(pair->firstChild->next).value_or(QString())};
            own.delimiters = given.open.isEmpty() || given.close.isEmpty() ? own.delimiters : given;
        }
    }
    return own;
}

} // namespace vuescope
