#include "parser/js/values.h"

#include "parser/js/lexer.h"

namespace vuescope::js {
namespace {

/// Constants can refer to one another in a circle.
constexpr int mostSteps = 1000;

const Node *keyNodeOf(const Node &owner)
{
    return owner.child(owner.is(Kind::MemberExpression) ? Role::Property : Role::Key);
}

const Node *initialValueOf(const Binding &binding)
{
    const bool isWhole =
        binding.declaration->is(Kind::VariableDeclarator) && binding.declaration->firstChild == binding.name;
    return isWhole && !binding.isReassigned ? binding.declaration->child(Role::Init) : nullptr;
}

/// What a string is joined from, in order. Empty for any other node.
std::vector<const Node *> operandsOfJoin(const Node &node, const Constants &constants)
{
    std::vector<const Node *> operands;
    if (node.is(Kind::TemplateLiteral) || (node.is(Kind::BinaryExpression) && node.text == u"+")) {
        std::ranges::transform(node.children(), std::back_inserter(operands), [](const Node &part) { return &part; });
        return operands;
    }
    const QString method = methodOf(node);
    const Node *const object = method.isEmpty() ? nullptr : constants.valueOf(node.firstChild->firstChild);
    const Node *const separator = node.child(Role::Arguments);
    if (method == u"trim") {
        operands.push_back(object);
    } else if (method == u"join" && separator != nullptr && object->is(Kind::ArrayExpression)) {
        for (const Node &element : object->children()) {
            operands.insert(operands.end(), {&element, separator});
        }
        operands.resize(std::max<size_t>(operands.size(), 1) - 1);
    }
    return operands;
}

} // namespace

QString methodOf(const Node &call)
{
    const Node *const callee = call.is(Kind::CallExpression) ? call.child(Role::Callee) : nullptr;
    return callee != nullptr && callee->is(Kind::MemberExpression) ? keyOf(*callee).value_or(QString()) : QString();
}

QString stringValueOf(const Node &literal)
{
    TextBuilder value;
    decodeEscapes(literal.is(Kind::Literal) ? literal.text.substr(1, literal.text.size() - 2) : literal.text, value);
    return value.take();
}

std::optional<QString> keyOf(const Node &owner)
{
    const Node *const key = keyNodeOf(owner);
    if (key != nullptr && key->isString()) {
        return stringValueOf(*key);
    }
    return key != nullptr && !owner.has(Node::Computed) ? std::optional(toQString(key->text)) : std::nullopt;
}

Text writtenKeyOf(const Node &owner)
{
    const Node *const key = keyNodeOf(owner);
    if (key != nullptr && key->isString()) {
        return key->text.substr(1, key->text.size() - 2);
    }
    return key != nullptr && !owner.has(Node::Computed) ? key->text : Text();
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

JoinedString Constants::partsOf(const Node *node, ptrdiff_t &budget) const
{
    JoinedString joined;
    for (std::vector<std::pair<const Node *, bool>> waiting{{valueOf(node), false}}; !waiting.empty();) {
        const auto [written, isWithinShared] = waiting.back();
        waiting.pop_back();
        const Node &value = *valueOf(written);
        const bool isShared = isWithinShared || &value != written;
        const std::vector<const Node *> operands = operandsOfJoin(value, *this);
        budget -= 1 + std::ssize(value.text) + std::ssize(operands);
        if (budget < 0) {
            joined.unknown = node;
            break;
        }
        if (written->role == Role::Expressions && joined.substitution == nullptr) {
            joined.substitution = written;
        }
        if (value.isString()) {
            joined.parts.push_back({value.text.substr(1, value.text.size() - 2), value.text.front(), isShared});
        } else if (value.is(Kind::TemplateElement)) {
            joined.parts.push_back({value.text, u'`', isShared});
        } else if (operands.empty() && joined.unknown == nullptr) {
            joined.unknown = written;
        }
        std::for_each(operands.rbegin(), operands.rend(),
                      [&](const Node *operand) { waiting.emplace_back(operand, isShared); });
    }
    return joined;
}

std::optional<QString> Constants::stringOf(const Node *node) const
{
    ptrdiff_t budget = mostSteps;
    const JoinedString joined = node != nullptr ? partsOf(node, budget) : JoinedString();
    if (node == nullptr || joined.unknown != nullptr) {
        return std::nullopt;
    }
    TextBuilder text;
    for (const JoinedString::Part &part : joined.parts) {
        decodeEscapes(part.inside, text);
    }
    return text.take();
}

const Node *Constants::findProperty(const Node *object, QStringView name, int &budget) const
{
    object = valueOf(object);
    const Node *found = nullptr;
    if (object == nullptr || !object->is(Kind::ObjectExpression)) {
        return found;
    }
    for (const Node &entry : object->children()) {
        if (--budget < 0) {
            break;
        }
        const Node *const key = entry.firstChild;
        const bool isOtherName = key != nullptr && key->is(Kind::Identifier) && QStringView(key->text) != name;
        const Node *const value = entry.is(Kind::SpreadElement) ? findProperty(key, name, budget)
                                  : isOtherName                 ? nullptr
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
