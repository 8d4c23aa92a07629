#include "parser/source/mount_targets.h"

namespace vuescope {
namespace {

class MountFinder {
public:
    explicit MountFinder(const Scripts &scripts) : m_scripts(scripts), m_constants(scripts.constants())
    {
        scripts.forEachNode([this](const js::Node &node) { visit(node); });
    }

    MountTargets targets;

private:
    using Kind = js::Kind;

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
        const QString method = js::methodOf(*node);
        const bool isLookup = method == u"getElementById" || method == u"querySelector";
        const QString text = m_constants.stringOf(isLookup ? argumentOf(*node, 0) : node).value_or(QString()).trimmed();
        return method == u"getElementById" && !text.isEmpty() ? u'#' + text : text;
    }

    /// `creation` is the expression that makes the instance.
    void addMount(const js::Node *element, const js::Node &creation)
    {
        if (const QString selector = selectorOf(element); !selector.isEmpty()) {
            targets.mounts.push_back({selector, m_constants.valueOf(argumentOf(creation, 0))});
        }
    }

    void visit(const js::Node &node)
    {
        const QString method = js::methodOf(node);
        const js::Node *const receiver = method.isEmpty() ? nullptr : m_constants.valueOf(node.firstChild->firstChild);
        if (node.is(Kind::NewExpression) && m_scripts.isVue(node.firstChild)) {
            addMount(m_constants.propertyOf(argumentOf(node, 0), u"el"), node);
        } else if (method == u"$mount" || (method == u"mount" && calleeNameOf(*receiver) == u"createApp")) {
            addMount(argumentOf(node, 0), *receiver);
        } else if (node.is(Kind::ObjectExpression)) {
            if (const QString selector = selectorOf(m_constants.propertyOf(&node, u"template"));
                selector.startsWith(u'#')) {
                targets.templates.push_back({selector, &node});
            }
        }
    }

    const Scripts &m_scripts;
    const js::Constants &m_constants;
};

} // namespace

MountTargets findMountTargets(const Scripts &scripts) { return MountFinder(scripts).targets; }

} // namespace vuescope
