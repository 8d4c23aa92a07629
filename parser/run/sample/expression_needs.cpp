#include "parser/run/sample/expression_needs.h"

#include "parser/js/values.h"
#include "parser/view/dialect.h"

#include <QScopedValueRollback>

namespace vuescope::sample {
namespace {

using js::Kind;
using js::Role;
using Type = Need::Type;
using Values = ExpressionNeeds::Values;

/// `a + b + c …` is as deep as it is long. What lies below this gets no data.
constexpr int deepestExpression = 200;

Values eitherOf(Values first, const Values &second)
{
    constexpr qsizetype most = 8;
    first.append(second.data(), std::clamp<qsizetype>(most - first.size(), 0, second.size()));
    return first;
}

Values requiring(Values values, Type type)
{
    std::ranges::for_each(values, [type](Need *need) { need->require(type); });
    return values;
}

} // namespace

Values ExpressionNeeds::read(const js::Node *node)
{
    const QScopedValueRollback deeper(m_depth, m_depth + 1);
    return node != nullptr && m_depth < deepestExpression ? readWithin(*node) : Values();
}

Values ExpressionNeeds::read(const js::Node *node, Type type) { return requiring(read(node), type); }

Values ExpressionNeeds::readWithin(const js::Node &node)
{
    switch (node.kind) {
    case Kind::Identifier: return node.namesVariable() ? readName(node.text) : Values();
    case Kind::ThisExpression: return {&m_needs.root()};
    case Kind::MemberExpression: return readMember(node);
    case Kind::CallExpression: return readCall(node);
    case Kind::ChainExpression:
    case Kind::TSAsExpression:
    case Kind::TSSatisfiesExpression:
    case Kind::TSNonNullExpression: return read(node.firstChild);
    case Kind::ConditionalExpression: {
        readCondition(node.firstChild);
        const Values first = read(node.child(Role::Consequent));
        return eitherOf(first, read(node.child(Role::Alternate)));
    }
    case Kind::LogicalExpression: {
        const Values first = node.text == u"&&" ? (readCondition(node.firstChild), Values()) : read(node.firstChild);
        return eitherOf(first, read(node.child(Role::Right)));
    }
    // A function is only handed on, and does not run while the template renders.
    case Kind::ArrowFunctionExpression:
    case Kind::FunctionExpression: return {};
    default: readOperands(node); return {};
    }
}

namespace {

/// What `node` asks of one part, where `other` is the part beside it.
Type typeBeside(const js::Node &node, const js::Node &other, bool isOperator)
{
    const bool counts = isOperator && isAmong(node.text, {u"-", u"*", u"/", u"%", u"**", u"<", u">", u"<=", u">="});
    if (counts || (node.text == u"+" && other.is(Kind::Literal) && isDigit(other.text.front()))) {
        return Type::Number;
    }
    return node.is(Kind::Property) || isOperator ? Type::Any : Type::Characters;
}

} // namespace

void ExpressionNeeds::readOperands(const js::Node &node)
{
    if (node.is(Kind::UnaryExpression) && node.text == u"!") {
        read(node.firstChild, Type::Flag);
        return;
    }
    const bool isOperator = node.is(Kind::BinaryExpression) || node.is(Kind::UnaryExpression);
    const auto typeOfOperand = [&](const js::Node &part) {
        const js::Node &other = &part == node.firstChild && part.next != nullptr ? *part.next : *node.firstChild;
        return typeBeside(node, other, isOperator);
    };
    for (const js::Node &part : node.children()) {
        if (part.is(Kind::SpreadElement)) {
            read(part.firstChild, node.is(Kind::ObjectExpression) ? Type::Object : Type::List);
        } else if (isOperator && part.role == Role::Right && (node.text == u"in" || node.text == u"instanceof")) {
            read(&part, node.text == u"in" ? Type::Object : Type::Function);
        } else {
            read(&part, typeOfOperand(part));
        }
    }
}

Values ExpressionNeeds::readName(Text name)
{
    const auto declared =
        std::find_if(m_scope.rbegin(), m_scope.rend(), [name](const auto &each) { return each.first == name; });
    if (declared != m_scope.rend()) {
        return declared->second;
    }
    // The real instance has these, and they are of use as they are.
    const bool isVues = name.starts_with(u'$') && isAmong(name, {u"$slots", u"$scopedSlots", u"$attrs", u"$listeners",
                                                                 u"$emit", u"$event", u"$forceUpdate", u"$nextTick"});
    return isVues || m_view.dialect().isGlobal(name, {}) ? Values()
                                                         : Values{&m_needs.memberOf(m_needs.root(), toQString(name))};
}

Values ExpressionNeeds::membersOf(const Values &owners, const QString &name)
{
    Values members;
    for (Need *const owner : owners) {
        members << &m_needs.memberOf(*owner, name);
    }
    return members;
}

Values ExpressionNeeds::itemsOf(const Values &lists)
{
    Values items;
    for (Need *const list : lists) {
        items << &m_needs.itemOf(*list);
    }
    return items;
}

Values ExpressionNeeds::readMember(const js::Node &node)
{
    const Values owners = read(node.firstChild);
    const js::Node &property = *node.child(Role::Property);
    if (const std::optional<QString> name = js::keyOf(node);
        name && (!node.has(js::Node::Computed) || property.isString())) {
        return *name == u"length" ? (requiring(owners, Type::List), Values()) : membersOf(owners, *name);
    }
    const Values keys = read(&property);
    for (Need *const owner : owners) {
        owner->keys.insert(owner->keys.end(), keys.begin(), keys.end());
    }
    return itemsOf(requiring(owners, keys.isEmpty() ? Type::List : Type::Object));
}

/// Nothing unless it is a method of arrays, strings or numbers.
std::optional<Values> ExpressionNeeds::readBuiltInCall(const js::Node &call, const Values &owners,
                                                       const QString &method)
{
    const bool ofText = isAmong(viewOf(method), {u"charAt", u"endsWith", u"match", u"padEnd", u"padStart", u"repeat",
                                                 u"replace", u"replaceAll", u"split", u"startsWith", u"substr",
                                                 u"substring", u"toLowerCase", u"toString", u"toUpperCase", u"trim"});
    const bool ofNumber = isAmong(viewOf(method), {u"toFixed", u"toLocaleString", u"toPrecision"});
    const bool keepsItems =
        isAmong(viewOf(method), {u"concat", u"filter", u"reverse", u"slice", u"sort", u"toReversed", u"toSorted"});
    const bool givesItem = isAmong(viewOf(method), {u"at", u"find", u"findLast"});
    if (!ofText && !ofNumber && !keepsItems && !givesItem &&
        !isAmong(viewOf(method),
                 {u"every", u"findIndex", u"flatMap", u"includes", u"indexOf", u"join", u"map", u"reduce", u"some"})) {
        return std::nullopt;
    }
    for (Need *const owner : owners) {
        owner->require(ofText ? Type::Characters : ofNumber ? Type::Number : Type::List);
        owner->isText = owner->isText || (ofText && method != u"toString");
    }
    for (const js::Node &argument : js::Node::Siblings(call.child(Role::Arguments))) {
        const size_t outside = scopeSize();
        if (argument.is(Kind::ArrowFunctionExpression)) {
            declare(&argument, itemsOf(owners));
            isAmong(viewOf(method), {u"every", u"filter", u"find", u"findIndex", u"findLast", u"some"})
                ? readCondition(argument.child(Role::Body))
                : read(argument.child(Role::Body));
        } else {
            read(&argument, isAmong(viewOf(method), {u"every", u"filter", u"find", u"findIndex", u"map", u"some"})
                                ? Type::Function
                                : Type::Any);
        }
        leaveScope(outside);
    }
    return keepsItems ? owners : givesItem ? itemsOf(owners) : Values();
}

Values ExpressionNeeds::readCall(const js::Node &node)
{
    const js::Node &callee = *node.firstChild;
    const QString method = js::methodOf(node);
    const Values owners = !method.isEmpty() ? read(callee.firstChild) : Values();
    const bool isOfObject = !method.isEmpty() && callee.firstChild->isName(u"Object");
    if (const std::optional<Values> result = readBuiltInCall(node, owners, method)) {
        return *result;
    }
    const bool isOfMath = !method.isEmpty() && callee.firstChild->isName(u"Math");
    for (const js::Node &argument : js::Node::Siblings(node.child(Role::Arguments))) {
        argument.is(Kind::SpreadElement) ? read(argument.firstChild, Type::List)
                                         : read(&argument, isOfObject ? Type::Object
                                                           : isOfMath ? Type::Number
                                                                      : Type::Any);
    }
    Values results;
    for (Need *const function : method.isEmpty()              ? read(&callee)
                                : method == u"hasOwnProperty" ? Values()
                                                              : membersOf(owners, method)) {
        results << &m_needs.resultOf(*function);
    }
    return results;
}

void ExpressionNeeds::readComparison(const js::Node &node, bool outcome)
{
    const bool isReversed = node.firstChild->is(Kind::Literal);
    const js::Node *const literal = node.child(isReversed ? Role::Left : Role::Right);
    read(literal);
    for (Need *const need : read(node.child(isReversed ? Role::Right : Role::Left))) {
        if (literal->is(Kind::Literal) && node.text.starts_with(u'=') == outcome && !need->wanted && !need->isTruthy) {
            need->wanted = js::evaluate(literal->text);
        }
    }
}

Values ExpressionNeeds::readCondition(const js::Node *node, bool outcome)
{
    const QScopedValueRollback deeper(m_depth, m_depth + 1);
    if (node == nullptr || m_depth >= deepestExpression) {
        return {};
    }
    if (node->is(Kind::UnaryExpression) && node->text == u"!") {
        readCondition(node->firstChild, !outcome);
    } else if (node->is(Kind::LogicalExpression)) {
        readCondition(node->firstChild, outcome);
        readCondition(node->child(Role::Right), outcome);
    } else if (node->is(Kind::BinaryExpression) && isAmong(node->text, {u"==", u"===", u"!=", u"!=="})) {
        readComparison(*node, outcome);
    } else {
        for (Need *const need : read(node, Type::Flag)) {
            need->isTruthy = need->isTruthy.value_or(outcome);
        }
    }
    return {};
}

void ExpressionNeeds::readClasses(const js::Node *node)
{
    const bool isObject = node->is(Kind::ObjectExpression);
    if (!isObject && !node->is(Kind::ArrayExpression)) {
        read(node, Type::Characters);
        return;
    }
    for (const js::Node &part : node->children()) {
        if (part.is(Kind::Property)) {
            read(part.child(Role::Key), Type::Characters);
            readCondition(part.child(Role::Value));
        } else if (part.is(Kind::SpreadElement)) {
            read(part.firstChild, isObject ? Type::Object : Type::List);
        } else {
            readClasses(&part);
        }
    }
}

void ExpressionNeeds::readStyle(const js::Node *node)
{
    if (!node->is(Kind::ArrayExpression)) {
        read(node, Type::Style);
        return;
    }
    for (const js::Node &part : node->children()) {
        part.is(Kind::SpreadElement) ? void(read(part.firstChild, Type::List)) : readStyle(&part);
    }
}

Values ExpressionNeeds::readItems(const js::Node *node) { return itemsOf(read(node, Type::List)); }

void ExpressionNeeds::bind(const js::Node &pattern, const Values &values)
{
    if (pattern.is(Kind::Identifier)) {
        for (Need *const need : values) {
            need->alias = need->alias.isEmpty() ? toQString(pattern.text) : need->alias;
        }
        m_scope.emplace_back(pattern.text, values);
    } else if (pattern.is(Kind::AssignmentPattern) || pattern.is(Kind::RestElement)) {
        bind(*pattern.firstChild, values);
    } else if (pattern.is(Kind::Property)) {
        const std::optional<QString> key = js::keyOf(pattern);
        bind(*pattern.child(Role::Value), key ? membersOf(values, *key) : Values());
    } else if (pattern.is(Kind::ObjectPattern) || pattern.is(Kind::ArrayPattern)) {
        const Values parts =
            pattern.is(Kind::ArrayPattern) ? itemsOf(requiring(values, Type::List)) : requiring(values, Type::Object);
        for (const js::Node &part : pattern.children()) {
            bind(part, parts);
        }
    }
}

void ExpressionNeeds::declare(const js::Node *parameters, const Values &values)
{
    for (bool isFirst = true; const js::Node &parameter : parameters->children()) {
        if (parameter.role == Role::Params) {
            bind(parameter, std::exchange(isFirst, false) ? values : Values());
        }
    }
}

} // namespace vuescope::sample
