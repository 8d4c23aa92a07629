#include "parser/source/mount_targets.h"

#include "parser/js/values.h"

#include <unordered_set>

namespace vuescope {
namespace {

using js::Kind;
using js::Role;

class MountFinder {
public:
    explicit MountFinder(std::span<const js::Tree> scripts) : m_constants(scripts)
    {
        for (const js::Tree &script : scripts) {
            noteImportsOfVue(script);
            js::forEachNode(*script.root, [this](const js::Node &node) { visit(node); });
        }
    }

    MountTargets targets;

private:
    /// The name of the method that `call` calls, or an empty string.
    static QString methodOf(const js::Node &call)
    {
        const js::Node *const callee = call.is(Kind::CallExpression) ? call.child(Role::Callee) : nullptr;
        return callee != nullptr && callee->is(Kind::MemberExpression) ? js::keyOf(*callee).value_or(QString())
                                                                       : QString();
    }

    void noteImportsOfVue(const js::Tree &script)
    {
        for (const js::Node &statement : script.root->children()) {
            const js::Node *const specifier = statement.is(Kind::ImportDeclaration) ? statement.firstChild : nullptr;
            const js::Node *const from = specifier != nullptr ? statement.child(Role::Source) : nullptr;
            if (from != nullptr && from->isString() && specifier->is(Kind::ImportDefaultSpecifier) &&
                namesVuePackage(from->text)) {
                m_namesOfVue.insert(specifier->firstChild->text);
            }
        }
    }

    /// `'vue'`, or an address that ends like `/vue.esm.browser.js` or `/vue@2`.
    static bool namesVuePackage(Text literal)
    {
        const Text last = literal.substr(std::max<size_t>(literal.rfind(u'/') + 1, 1));
        return last.starts_with(u"vue") && u".@'\""sv.find(unitAt(last, 3)) != notFound;
    }

    bool isNameOfVue(const js::Node &node) const
    {
        return node.is(Kind::Identifier) && m_namesOfVue.contains(node.text);
    }

    /// Whether `node` is Vue itself, or a constructor that was made from it.
    bool isVue(const js::Node *node) const
    {
        // Constants can extend one another in a circle.
        constexpr int longestChain = 50;
        for (int step = 0; node != nullptr && step < longestChain; ++step) {
            if (isNameOfVue(*node) || isNameOfVue(*m_constants.valueOf(node))) {
                return true;
            }
            node = m_constants.valueOf(node);
            if (const QString method = methodOf(*node); method == u"extend" || method == u"component") {
                node = node->child(Role::Callee)->child(Role::Object);
            } else if (node->is(Kind::CallExpression)) {
                return node->firstChild->isName(u"require") &&
                       m_constants.stringOf(node->child(Role::Arguments)) == u"vue";
            } else {
                return node->is(Kind::MemberExpression) && js::keyOf(*node) == u"Vue";
            }
        }
        return false;
    }

    /// Reads a string, `document.getElementById(…)`, `document.querySelector(…)` or `document.body`.
    QString selectorOf(const js::Node *node) const
    {
        node = m_constants.valueOf(node);
        if (node == nullptr) {
            return {};
        }
        if (node->is(Kind::MemberExpression) && node->firstChild->isName(u"document")) {
            const std::optional<QString> name = js::keyOf(*node);
            return name == u"body" ? "body" : name == u"documentElement" ? "html" : QString();
        }
        const QString method = methodOf(*node);
        const bool isLookup = method == u"getElementById" || method == u"querySelector";
        const QString text =
            m_constants.stringOf(isLookup ? node->child(Role::Arguments) : node).value_or(QString()).trimmed();
        return method == u"getElementById" && !text.isEmpty() ? u'#' + text : text;
    }

    void addMount(const js::Node *node)
    {
        if (const QString selector = selectorOf(node); !selector.isEmpty()) {
            targets.mounts.push_back(selector);
        }
    }

    void visit(const js::Node &node)
    {
        if (node.is(Kind::NewExpression) && isVue(node.child(Role::Callee))) {
            addMount(m_constants.propertyOf(node.child(Role::Arguments), u"el"));
        } else if (methodOf(node) == u"$mount") {
            addMount(node.child(Role::Arguments));
        } else if (node.is(Kind::Property) && js::keyOf(node) == u"template") {
            if (const QString selector = selectorOf(node.child(Role::Value)); selector.startsWith(u'#')) {
                targets.templates.push_back(selector);
            }
        }
    }

    js::Constants m_constants;
    std::unordered_set<Text> m_namesOfVue{u"Vue"};
};

} // namespace

MountTargets findMountTargets(const QString &file, const std::vector<Block> &scripts)
{
    Arena arena(size_t{1} << 16U);
    std::vector<js::Tree> trees;
    trees.reserve(scripts.size());
    for (const Block &script : scripts) {
        trees.push_back(script.parseScript(file, arena));
    }
    return MountFinder(trees).targets;
}

} // namespace vuescope
