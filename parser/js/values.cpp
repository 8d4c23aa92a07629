#include "parser/js/values.h"

#include "parser/js/lexer.h"

namespace vuescope::js {
namespace {

/// Constants can refer to one another in a circle, or double a string at each step.
constexpr int mostSteps = 1000;

const Node *initialValueOf(const Binding &binding)
{
    const bool isWhole =
        binding.declaration->is(Kind::VariableDeclarator) && binding.declaration->firstChild == binding.name;
    return isWhole && !binding.isReassigned ? binding.declaration->child(Role::Init) : nullptr;
}

} // namespace

QString stringValueOf(const Node &literal)
{
    TextBuilder value;
    decodeEscapes(literal.is(Kind::Literal) ? literal.text.substr(1, literal.text.size() - 2) : literal.text, value);
    return value.take();
}

std::optional<QString> keyOf(const Node &owner)
{
    const Node *const key = owner.child(owner.is(Kind::MemberExpression) ? Role::Property : Role::Key);
    if (key != nullptr && key->isString()) {
        return stringValueOf(*key);
    }
    return key != nullptr && !owner.has(Node::Computed) ? std::optional(toQString(key->text)) : std::nullopt;
}

Constants::Constants(std::span<const Tree> trees)
{
    QHash<QStringView, const Node *> shared;
    for (const Tree &tree : trees) {
        for (const Binding &binding : tree.bindings) {
            if (binding.scope == 0) {
                shared.insert(binding.name->text, initialValueOf(binding));
            }
        }
    }
    for (const Tree &tree : trees) {
        for (const Node *const name : tree.names) {
            const Binding *const binding = tree.bindingOf(*name);
            if (const Node *const value = binding != nullptr ? initialValueOf(*binding) : shared.value(name->text)) {
                m_values.insert(name, value);
            }
        }
    }
}

const Node *Constants::valueOf(const Node *node) const
{
    for (int steps = 0; node != nullptr && steps < mostSteps; ++steps) {
        const bool isAssertion = node->kind >= Kind::TSAsExpression && node->kind <= Kind::TSTypeAssertion;
        const Node *const inner = isAssertion ? node->child(Role::Expression) : m_values.value(node);
        if (inner == nullptr) {
            break;
        }
        node = inner;
    }
    return node;
}

bool Constants::appendString(const Node *node, QString &text, int &budget) const
{
    node = valueOf(node);
    if (node == nullptr || --budget < 0) {
        return false;
    }
    if (node->isString() || node->is(Kind::TemplateElement)) {
        text += stringValueOf(*node);
        return true;
    }
    const bool joins = node->is(Kind::TemplateLiteral) || (node->is(Kind::BinaryExpression) && node->text == u"+");
    return joins &&
           std::ranges::all_of(node->children(), [&](const Node &part) { return appendString(&part, text, budget); });
}

std::optional<QString> Constants::stringOf(const Node *node) const
{
    QString text;
    int budget = mostSteps;
    return appendString(node, text, budget) ? std::optional(text) : std::nullopt;
}

const Node *Constants::findProperty(const Node *object, QStringView name, int &budget) const
{
    object = valueOf(object);
    const Node *found = nullptr;
    if (object == nullptr || !object->is(Kind::ObjectExpression) || --budget < 0) {
        return found;
    }
    for (const Node &entry : object->children()) {
        const Node *const value = entry.is(Kind::SpreadElement) ? findProperty(entry.firstChild, name, budget)
                                  : keyOf(entry) == name        ? entry.child(Role::Value)
                                                                : nullptr;
        found = value != nullptr ? value : found;
    }
    return found;
}

const Node *Constants::propertyOf(const Node *object, QStringView name) const
{
    int budget = mostSteps;
    return valueOf(findProperty(object, name, budget));
}

} // namespace vuescope::js
