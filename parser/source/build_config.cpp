#include "parser/source/build_config.h"

#include "parser/source/scripts.h"

#include <QJsonArray>

namespace vuescope {
namespace {

class ConfigReader {
public:
    explicit ConfigReader(const Scripts &scripts) : m_constants(scripts.constants())
    {
        scripts.forEachNode([this](const js::Node &node) { visit(node); });
        found.computed.removeDuplicates();
    }

    ConfiguredOptions found;

private:
    using Kind = js::Kind;

    static bool namesOptions(const js::Node &node)
    {
        return node.is(Kind::MemberExpression) ? js::keyOf(node) == u"compilerOptions"
                                               : node.isName(u"compilerOptions");
    }

    void visit(const js::Node &node)
    {
        m_isConditional = node.range.start < m_conditionEnd;
        const QString callee = calleeNameOf(node);
        if (isCondition(node)) {
            m_conditionEnd = std::max(m_conditionEnd, node.range.end);
        } else if (callee.contains(u"merge", Qt::CaseInsensitive)) {
            m_mergeEnd = std::max(m_mergeEnd, node.range.end);
        } else if (callee == u"assign" && argumentOf(node, 0) != nullptr && namesOptions(*argumentOf(node, 0))) {
            readObject(node);
        } else if (node.is(Kind::Property) && js::keyOf(node) == u"compilerOptions" &&
                   !node.child(js::Role::Value)->has(js::Node::Declares)) {
            replaceWith(*node.child(js::Role::Value));
        } else if (node.is(Kind::AssignmentExpression) && node.firstChild->is(Kind::MemberExpression)) {
            const js::Node &target = *node.firstChild;
            if (namesOptions(target)) {
                replaceWith(*target.next);
            } else if (namesOptions(*m_constants.valueOf(target.firstChild)) || namesOptions(*target.firstChild)) {
                set(js::keyOf(target).value_or(QString()), target.next);
            }
        }
    }

    /// A test of the loader's own rule or options only finds the place to write to.
    static bool isCondition(const js::Node &node)
    {
        if (!node.is(Kind::IfStatement) && !node.is(Kind::ConditionalExpression) && !node.is(Kind::LogicalExpression) &&
            !node.is(Kind::SwitchStatement)) {
            return false;
        }
        bool findsLoader = false;
        const js::Node &test = *node.firstChild;
        if (test.range.length() < longestTest && node.is(Kind::IfStatement)) {
            js::forEachNode(test, [&](const js::Node &part) {
                findsLoader =
                    findsLoader || part.isName(u"compilerOptions") || part.isName(u"loader") || part.isName(u"options");
            });
        }
        return !findsLoader;
    }

    void replaceWith(const js::Node &value)
    {
        const bool keepsEarlier = readObject(value);
        found.replacesLoaders =
            found.replacesLoaders || (!keepsEarlier && !m_isConditional && value.range.start >= m_mergeEnd);
    }

    /// Returns whether the object takes in the earlier options, or may do so.
    bool readObject(const js::Node &written)
    {
        const js::Node &value = *m_constants.valueOf(&written);
        if (namesOptions(value) || (value.is(Kind::LogicalExpression) && namesOptions(*value.firstChild)) ||
            ++m_objects > mostObjects) {
            return true;
        }
        const bool isMerge = calleeNameOf(value) == u"assign";
        if (!isMerge && !value.is(Kind::ObjectExpression)) {
            found.computed << "compilerOptions";
            return true;
        }
        bool keepsEarlier = false;
        for (const js::Node &entry : js::Node::Siblings(isMerge ? argumentOf(value, 0) : value.firstChild)) {
            if (isMerge || entry.is(Kind::SpreadElement)) {
                keepsEarlier = readObject(entry.is(Kind::SpreadElement) ? *entry.firstChild : entry) || keepsEarlier;
            } else {
                set(js::keyOf(entry).value_or(QString()), entry.child(js::Role::Value));
            }
        }
        return keepsEarlier;
    }

    QJsonValue literalOf(const js::Node &value) const
    {
        if (value.is(Kind::Literal) && (value.text == u"true" || value.text == u"false")) {
            return value.text == u"true";
        }
        if (value.is(Kind::ArrayExpression) && value.firstChild != nullptr) {
            const std::optional<QString> open = m_constants.stringOf(value.firstChild);
            const std::optional<QString> close = m_constants.stringOf(value.firstChild->next);
            return open && close ? QJsonValue(QJsonArray{*open, *close}) : QJsonValue();
        }
        const std::optional<QString> text = m_constants.stringOf(&value);
        return text ? QJsonValue(*text) : QJsonValue();
    }

    void set(const QString &name, const js::Node *written)
    {
        if (!isAmong(viewOf(name), {u"whitespace", u"preserveWhitespace", u"comments", u"delimiters", u"hoistStatic",
                                    u"cacheHandlers", u"isCustomElement"}) ||
            written == nullptr) {
            return;
        }
        const QJsonValue value = m_isConditional ? QJsonValue() : literalOf(*m_constants.valueOf(written));
        if (value.isNull()) {
            found.values.remove(name);
            found.computed << name;
        } else {
            found.values.insert(name, value);
            found.computed.removeAll(name);
        }
    }

    static constexpr int longestTest = 500;
    /// Constants can spread one another in a circle.
    static constexpr int mostObjects = 200;

    const js::Constants &m_constants;
    int m_conditionEnd = 0;
    int m_mergeEnd = 0;
    int m_objects = 0;
    bool m_isConditional = false;
};

} // namespace

ConfiguredOptions readBuildConfig(const QString &file, const QString &language)
{
    return file.contains(u"compilerOptions") ? ConfigReader(Scripts(file, {Block(file, language)})).found
                                             : ConfiguredOptions();
}

} // namespace vuescope
