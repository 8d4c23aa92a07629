#include "parser/migrate/own_components.h"

#include "parser/source/component_sites.h"
#include "parser/text/javascript.h"
#include "parser/text/search.h"
#include <climits>

namespace vuescope {
namespace {

using js::Kind;

/// Calls `visit` with each node and the two around it. Below a node for which it returns false, nothing is visited.
template <typename Visit> void forEachWithParents(const js::Node &root, Visit visit)
{
    struct Parents {
        const js::Node *parent;
        const js::Node *grandparent;
    };
    js::walk<const js::Node>(visit(root, nullptr, nullptr) ? root.firstChild : nullptr, Parents{&root, nullptr},
                             [&](const js::Node &node, Parents &around) {
                                 const auto [parent, grandparent] = std::exchange(around, {&node, around.parent});
                                 return visit(node, parent, grandparent);
                             });
}

/// Many an object has a key named `data` or `props`, and is no component.
bool hasCode(const js::Node &options)
{
    return std::ranges::any_of(options.children(), [](const js::Node &entry) {
        return entry.is(Kind::Property) && isAmong(js::writtenKeyOf(entry), {u"template", u"render", u"el", u"methods",
                                                                             u"computed", u"mounted", u"created"});
    });
}

/// The `a` of `this.a`, or null.
const js::Node *memberOfThis(const js::Node &node)
{
    const bool isOne =
        node.is(Kind::MemberExpression) && !node.has(js::Node::Computed) && node.firstChild->is(Kind::ThisExpression);
    return isOne ? node.child(js::Role::Property) : nullptr;
}

} // namespace

const js::Node *MemberUse::calledWith() const
{
    const js::Node *const first =
        parent != nullptr && access->role == js::Role::Callee ? argumentOf(*parent, 0) : nullptr;
    return first != nullptr && first->isString() ? first : nullptr;
}

const js::Node *OwnComponent::option(QStringView name) const
{
    for (const js::Node &entry : options != nullptr ? options->children() : js::Node::Siblings()) {
        if (entry.is(Kind::Property) && QStringView(js::writtenKeyOf(entry)) == name) {
            return &entry;
        }
    }
    return nullptr;
}

const Member *OwnComponent::member(const QString &name) const
{
    const auto found = std::ranges::find_if(declared.members, [&](const Member &each) {
        return each.isVariable() &&
               (each.name == name || (each.name.contains(u'-') && camelized(viewOf(each.name)) == name));
    });
    return found != declared.members.end() ? &*found : nullptr;
}

bool OwnComponent::emits(QStringView event) const
{
    return std::ranges::any_of(uses, [event](const MemberUse &use) {
        return use.name->text == u"$emit" && use.calledWith() != nullptr &&
               js::stringValueOf(*use.calledWith()) == event;
    });
}

void OwnComponents::addThoseOfScripts(const js::Node *exported, FileKind kind)
{
    QSet<const js::Node *> valuesOfOptions;
    const auto add = [&](const js::Node *options) {
        m_components.push_back({options, declarationsOf(scripts(), options)});
        for (const js::Node &option : options->children()) {
            valuesOfOptions << option.child(js::Role::Value);
        }
    };
    for (const ComponentSite &site : findComponentSites(scripts())) {
        if (site.isCertain || site.options == exported ||
            (!valuesOfOptions.contains(site.options) && hasCode(*site.options))) {
            add(site.options);
        }
    }
    // Whatever a single-file component hands its options to, the result is a component.
    if (kind == FileKind::Component && exported != nullptr && exported->is(Kind::ObjectExpression) &&
        !std::ranges::contains(m_components, exported, &OwnComponent::options)) {
        add(exported);
    }
}

bool OwnComponents::mayHaveWantedUses(Text code, const OwnComponent &component) const
{
    return m_wanted == Uses::All || (!component.declared.bases.empty() && findText(code, u"value") != notFound) ||
           findText(code, u"$emit") != notFound || findText(code, u"$slots") != notFound;
}

OwnComponents::OwnComponents(const FileAnalysis &file, Uses wanted) : m_wanted(wanted), m_scripts(file.scripts())
{
    const js::Node *const exported = definitionWithin(scripts(), scripts().exportNamed("default").value);
    addThoseOfScripts(exported, file.kind);
    std::map<Range, size_t> byOptions;
    for (size_t index = 0; index < m_components.size(); ++index) {
        byOptions[rangeOf(*m_components[index].options)] = index;
    }
    for (const AnalyzedTemplate &entry : file.templates) {
        const bool isBlock =
            entry.owner.isEmpty() && entry.view->source.host() != Template::Host::String && exported != nullptr;
        const auto known = byOptions.find(isBlock ? rangeOf(*exported) : entry.owner);
        const bool isNew = known == byOptions.end() || m_components[known->second].view != nullptr;
        OwnComponent &component = isNew ? m_components.emplace_back() : m_components[known->second];
        if (isNew && isBlock) {
            component.declared = declarationsOf(scripts(), exported);
        }
        component.view = entry.view.get();
        if (!mayHaveWantedUses(entry.view->source.text(), component)) {
            continue;
        }
        NameResolver &resolver = *m_resolvers.emplace_back(std::make_unique<NameResolver>(*entry.view));
        for (const Child &top : entry.view->childrenOf(NodeId::None)) {
            findUsesIn(*entry.view, top.node, resolver, component);
        }
    }
    for (OwnComponent &component : m_components) {
        if (component.options != nullptr &&
            mayHaveWantedUses(textIn(file.text, rangeOf(*component.options)), component)) {
            findUsesInScript(component);
        }
    }
}

void OwnComponents::findUsesIn(const View &view, NodeId node, NameResolver &resolver, OwnComponent &component)
{
    for (const CodeHolder &holder : view.hasCode(node) ? view.codeIn(node) : std::vector<CodeHolder>()) {
        for (const EmbeddedCode &piece : holder.pieces) {
            if (!mayHaveWantedUses(piece.code, component)) {
                continue;
            }
            const ParsedCode &code = resolver.parsed(piece);
            forEachWithParents(
                *code.tree.root, [&](const js::Node &each, const js::Node *parent, const js::Node *grandparent) {
                    const bool isFree = each.is(Kind::Identifier) && each.has(js::Node::Reads | js::Node::Writes) &&
                                        resolver.meaningOf(node, code, each.text, each.binding) == Meaning();
                    if (const js::Node *const name = isFree ? &each : memberOfThis(each)) {
                        component.uses.push_back({name, &each, parent, grandparent, &view, &code});
                    }
                    return piece.form != EmbeddedCode::Form::FilterName;
                });
        }
    }
    for (const Child &child : view.childrenOf(node)) {
        findUsesIn(view, child.node, resolver, component);
    }
}

void OwnComponents::findUsesInScript(OwnComponent &component)
{
    forEachWithParents(
        *component.options, [&](const js::Node &node, const js::Node *parent, const js::Node *grandparent) {
            if (const js::Node *const name = memberOfThis(node)) {
                component.uses.push_back({name, &node, parent, grandparent});
                return false;
            }
            // `const { a } = this`
            const js::Node *const pattern =
                node.is(Kind::ThisExpression) && parent->is(Kind::VariableDeclarator) ? parent->firstChild : nullptr;
            for (const js::Node &entry :
                 pattern != nullptr && pattern->is(Kind::ObjectPattern) ? pattern->children() : js::Node::Siblings()) {
                component.leaksThis = component.leaksThis || !entry.is(Kind::Property) || entry.has(js::Node::Computed);
                component.uses.push_back({entry.firstChild, entry.firstChild, &entry, pattern});
            }
            const bool isBound = node.is(Kind::ThisExpression) && node.role == js::Role::Arguments &&
                                 isAmong(viewOf(js::methodOf(*parent)), {u"bind", u"call", u"apply"});
            component.leaksThis = component.leaksThis || (node.is(Kind::ThisExpression) && !isBound &&
                                                          (pattern == nullptr || !pattern->is(Kind::ObjectPattern)));
            // A component within the options has a `this` of its own.
            return parent != component.options || js::writtenKeyOf(node) != u"components";
        });
}

const OwnComponent *OwnComponents::at(int position) const
{
    const OwnComponent *found = nullptr;
    int shortest = INT_MAX;
    for (const OwnComponent &component : m_components) {
        for (const Range range : {component.options != nullptr ? rangeOf(*component.options) : Range{-1, -1},
                                  component.view != nullptr ? component.view->source.range() : Range{-1, -1}}) {
            if (range.touches(position) && range.length() < shortest) {
                found = &component;
                shortest = range.length();
            }
        }
    }
    return found;
}

} // namespace vuescope
