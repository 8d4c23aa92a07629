#include "parser/source/scripts.h"

namespace vuescope {
namespace {

using js::Kind;
using js::Role;

/// Constants can refer to one another in a circle.
constexpr int longestChain = 50;

/// `vue`, or an address that ends like `/vue.esm.browser.js` or `/vue@2`.
bool namesVuePackage(const QString &module)
{
    const Text last = viewOf(module).substr(viewOf(module).rfind(u'/') + 1);
    return last == u"vue" || last.starts_with(u"vue.") || last.starts_with(u"vue@");
}

QString wordOrString(const js::Node &name) { return name.isString() ? js::stringValueOf(name) : toQString(name.text); }

QString sourceOf(const js::Node &statement)
{
    const js::Node *const source = statement.child(Role::Source);
    return source != nullptr && source->isString() ? js::stringValueOf(*source) : QString();
}

/// What `module.exports = …` assigns, or null.
const js::Node *commonExportIn(const js::Node &statement)
{
    const js::Node *const assignment = statement.is(Kind::ExpressionStatement) ? statement.firstChild : nullptr;
    const js::Node *const target =
        assignment != nullptr && assignment->is(Kind::AssignmentExpression) ? assignment->firstChild : nullptr;
    const bool isExport = target != nullptr && target->is(Kind::MemberExpression) &&
                          target->firstChild->isName(u"module") && js::keyOf(*target) == u"exports";
    return isExport ? assignment->child(Role::Right) : nullptr;
}

/// The value of the variable, function or class that `declaration` gives that name, or null.
const js::Node *declaredAs(const js::Node &declaration, const QString &name)
{
    const js::Node *const id = declaration.child(Role::Id);
    if (id != nullptr) {
        return id->isName(viewOf(name))
                   ? (declaration.is(Kind::VariableDeclarator) ? declaration.child(Role::Init) : &declaration)
                   : nullptr;
    }
    for (const js::Node &part : declaration.children()) {
        if (const js::Node *const value = part.role == Role::Declarations ? declaredAs(part, name) : nullptr) {
            return value;
        }
    }
    return nullptr;
}

void searchExport(const js::Node &statement, const QString &name, Scripts::Export &found)
{
    if (statement.is(Kind::ExportAllDeclaration) && statement.child(Role::Exported) == nullptr && name != u"default") {
        found.candidates.push_back({sourceOf(statement), name});
    }
    const js::Node *value = nullptr;
    if (name == u"default") {
        value = statement.is(Kind::ExportDefaultDeclaration) ? statement.child(Role::Declaration)
                                                             : commonExportIn(statement);
    }
    for (const js::Node &part :
         statement.is(Kind::ExportNamedDeclaration) ? statement.children() : js::Node::Siblings()) {
        const js::Node *const exported = part.is(Kind::ExportSpecifier) ? part.child(Role::Exported) : nullptr;
        if (part.role == Role::Declaration) {
            value = declaredAs(part, name);
        } else if (exported != nullptr && wordOrString(*exported) == name && sourceOf(statement).isEmpty()) {
            value = part.firstChild;
        } else if (exported != nullptr && wordOrString(*exported) == name) {
            found.candidates.insert(found.candidates.begin(), {sourceOf(statement), wordOrString(*part.firstChild)});
        }
    }
    found.value = value != nullptr ? value : found.value;
}

QString importedName(const js::Node &specifier)
{
    if (specifier.is(Kind::ImportSpecifier)) {
        return wordOrString(*specifier.firstChild);
    }
    return specifier.is(Kind::ImportDefaultSpecifier) ? "default" : "*";
}

} // namespace

const js::Node *resultOf(const js::Node *function)
{
    const js::Node *const body = function != nullptr && function->isFunction() ? function->child(Role::Body) : nullptr;
    if (body == nullptr || !body->is(Kind::BlockStatement)) {
        return body;
    }
    const js::Node *statement = body->firstChild;
    while (statement != nullptr && !statement->is(Kind::ReturnStatement)) {
        statement = statement->next;
    }
    return statement != nullptr ? statement->firstChild : nullptr;
}

const js::Node *argumentOf(const js::Node &call, int index)
{
    const js::Node *argument = call.child(Role::Arguments);
    for (; argument != nullptr && index > 0; --index) {
        argument = argument->next;
    }
    return argument;
}

QString calleeNameOf(const js::Node &call)
{
    return call.is(Kind::CallExpression) && call.firstChild->is(Kind::Identifier) ? toQString(call.firstChild->text)
                                                                                  : js::methodOf(call);
}

Scripts::Scripts(const QString &file, const std::vector<Block> &blocks)
    : m_trees(parseAll(file, blocks)), m_constants(m_trees)
{
    for (size_t index = 0; const Block &block : blocks) {
        if (block.isScript()) {
            m_setup = block.attribute(u"setup") != nullptr ? &m_trees[index] : m_setup;
            noteDeclarations(m_trees[index++]);
        }
    }
}

std::vector<js::Tree> Scripts::parseAll(const QString &file, const std::vector<Block> &blocks)
{
    std::vector<js::Tree> trees;
    for (const Block &block : blocks) {
        if (block.isScript()) {
            trees.push_back(block.parseScript(file, m_arena));
        }
    }
    return trees;
}

void Scripts::noteDeclarations(const js::Tree &tree)
{
    for (const js::Node *const name : tree.names) {
        const js::Binding *const binding = tree.bindingOf(*name);
        using Sort = js::Binding::Sort;
        if (binding != nullptr &&
            (binding->sort == Sort::Import || binding->sort == Sort::Function || binding->sort == Sort::Class)) {
            m_bindings.insert(name, binding);
        }
    }
    for (const js::Node &statement : tree.root->children()) {
        const QString module = statement.is(Kind::ImportDeclaration) ? sourceOf(statement) : QString();
        for (const js::Node &specifier : module.isEmpty() ? js::Node::Siblings() : statement.children()) {
            const js::Node *const local = specifier.child(Role::Local);
            if (local == nullptr) {
                continue;
            }
            const bool isDefault = specifier.is(Kind::ImportDefaultSpecifier);
            m_imports.insert(local, {module, importedName(specifier)});
            if (isDefault && namesVuePackage(module)) {
                m_namesOfVue.insert(local->text);
            }
        }
    }
}

const js::Node *Scripts::valueOf(const js::Node *node) const
{
    node = m_constants.valueOf(node);
    const js::Binding *const binding = m_bindings.value(node);
    return binding != nullptr && binding->sort != js::Binding::Sort::Import ? binding->declaration : node;
}

bool Scripts::isNameOfVue(const js::Node &node) const
{
    return node.is(Kind::Identifier) && m_namesOfVue.contains(node.text);
}

bool Scripts::isVue(const js::Node *node) const
{
    for (int step = 0; node != nullptr && step < longestChain; ++step) {
        if (isNameOfVue(*node) || isNameOfVue(*m_constants.valueOf(node))) {
            return true;
        }
        node = m_constants.valueOf(node);
        if (const QString method = js::methodOf(*node); method == u"extend" || method == u"component") {
            node = node->child(Role::Callee)->child(Role::Object);
        } else if (node->is(Kind::CallExpression)) {
            return node->firstChild->isName(u"require") && m_constants.stringOf(node->child(Role::Arguments)) == u"vue";
        } else {
            return node->is(Kind::MemberExpression) && js::keyOf(*node) == u"Vue";
        }
    }
    return false;
}

std::optional<Import> Scripts::loadedBy(const js::Node &node) const
{
    const bool isRequire = node.is(Kind::CallExpression) && node.firstChild->isName(u"require");
    const js::Node *specifier = isRequire                         ? argumentOf(node, 0)
                                : node.is(Kind::ImportExpression) ? node.firstChild
                                                                  : nullptr;
    // webpack's `require(['./a'], resolve)`.
    specifier = specifier != nullptr && specifier->is(Kind::ArrayExpression) ? specifier->firstChild : specifier;
    const std::optional<QString> module = m_constants.stringOf(specifier);
    return module ? std::optional(Import{*module, "default"}) : std::nullopt;
}

std::optional<Import> Scripts::importOf(const js::Node *node) const
{
    QString member;
    for (int step = 0; (node = valueOf(node)) != nullptr && step < longestChain; ++step) {
        const js::Binding *const binding = m_bindings.value(node);
        std::optional<Import> found =
            binding != nullptr && m_imports.contains(binding->name) ? m_imports[binding->name] : loadedBy(*node);
        if (found) {
            found->name = member.isEmpty() ? found->name : member;
            return found;
        }
        if (node->is(Kind::MemberExpression) && member.isEmpty()) {
            member = js::keyOf(*node).value_or(QString());
            node = node->firstChild;
        } else if (const QString callee = calleeNameOf(*node); callee == u"defineAsyncComponent" || callee == u"then") {
            node = callee == u"then" ? node->firstChild->firstChild : argumentOf(*node, 0);
        } else {
            node = resultOf(node);
        }
    }
    return std::nullopt;
}

Scripts::Export Scripts::exportNamed(const QString &name) const
{
    Export found;
    for (const js::Tree &tree : m_trees) {
        for (const js::Node &statement : tree.root->children()) {
            searchExport(statement, name, found);
        }
    }
    return found;
}

} // namespace vuescope
