#include "parser/js/evaluate.h"

#include "parser/js/parse.h"
#include "parser/js/values.h"
#include "parser/text/javascript.h"

#include <QLocale>

#include <cmath>

namespace vuescope::js {
namespace {

using ValueType = Value::Type;

struct NotConstant {};

Value numberValue(double number) { return {ValueType::Number, number}; }
Value truthValue(bool truth) { return {ValueType::Boolean, truth ? 1.0 : 0.0}; }
Value textValue(const QString &text) { return {ValueType::String, 0, text}; }

QString spellNumber(double number)
{
    if (!std::isfinite(number)) {
        return std::isnan(number) ? "NaN" : number < 0 ? "-Infinity" : "Infinity";
    }
    if (number == 0 || (std::abs(number) >= 1e-6 && std::abs(number) < 1e21)) {
        return QString::number(number + 0.0, 'f', QLocale::FloatingPointShortest);
    }
    return QString::number(number, 'e', QLocale::FloatingPointShortest).replace("e-0", "e-");
}

void writeJson(const Value &value, int depth, TextBuilder &out)
{
    if (value.type < ValueType::Array) {
        const bool isNull = value.isNullish() || !std::isfinite(value.number);
        value.type == ValueType::String ? out << Quoted{viewOf(value.text)}
                                        : out << (isNull ? "null" : value.toString());
        return;
    }
    const bool isArray = value.type == ValueType::Array;
    out << (isArray ? u'[' : u'{');
    const size_t start = out.size();
    for (size_t index = 0; index < value.items.size(); ++index) {
        if (isArray || value.items[index].type != ValueType::Undefined) {
            out << (out.size() > start ? u",\n"sv : u"\n"sv) << QString(qsizetype{depth + 1} * 2, u' ');
            if (!isArray) {
                out << Quoted{viewOf(value.keys[static_cast<qsizetype>(index)])} << u": "sv;
            }
            writeJson(value.items[index], depth + 1, out);
        }
    }
    if (out.size() > start) {
        out << u'\n' << QString(qsizetype{depth} * 2, u' ');
    }
    out << (isArray ? u']' : u'}');
}

/// A string or an object is left to Vue, which has the rules for those.
double numberOf(const Value &value)
{
    return value.type >= ValueType::String      ? throw NotConstant()
           : value.type == ValueType::Undefined ? std::nan("")
                                                : value.number;
}

Value ofLiteral(const Node &literal)
{
    const Text text = literal.text;
    if (literal.isString()) {
        return textValue(stringValueOf(literal));
    }
    if (isAsciiLetter(text.front())) {
        return text == u"null" ? Value{ValueType::Null} : truthValue(text == u"true");
    }
    const QString digits = toQString(text).remove(u'_');
    const char16_t base = toAsciiLower(unitAt(text, 1));
    bool isNumber = false;
    const double number = base == u'x' || base == u'o' || base == u'b'
                              ? static_cast<double>(digits.mid(2).toULongLong(&isNumber, base == u'x'   ? 16
                                                                                         : base == u'o' ? 8
                                                                                                        : 2))
                              : digits.toDouble(&isNumber);
    return isNumber && !literal.has(Node::Legacy) ? numberValue(number) : throw NotConstant();
}

Value compare(Text operation, const Value &left, const Value &right)
{
    const bool areTexts = left.type == ValueType::String && right.type == ValueType::String;
    if (operation.ends_with(u"==") && operation.size() == 3 && left.type != right.type) {
        return truthValue(operation.front() == u'!');
    }
    const std::partial_ordering order = areTexts ? viewOf(left.text) <=> viewOf(right.text)
                                        : left.isNullish() || right.isNullish() ? throw NotConstant()
                                                                                : numberOf(left) <=> numberOf(right);
    const bool allowsEqual = operation.ends_with(u'=') && std::is_eq(order);
    return truthValue(operation.front() == u'!' ? !allowsEqual
                                                : allowsEqual || (operation.front() == u'<' && std::is_lt(order)) ||
                                                      (operation.front() == u'>' && std::is_gt(order)));
}

int32_t bitsOf(const Value &value)
{
    const double number = numberOf(value);
    return std::isfinite(number) ? static_cast<int32_t>(static_cast<int64_t>(std::fmod(number, 0x1p32))) : 0;
}

Value ofBinary(Text operation, const Value &left, const Value &right)
{
    if (operation == u"+" && std::max(left.type, right.type) >= ValueType::String) {
        return textValue(left.toString() + right.toString());
    }
    if (operation == u"<<" || operation.starts_with(u">>")) {
        const uint32_t count = static_cast<uint32_t>(bitsOf(right)) % 32;
        return operation == u">>>" ? numberValue(static_cast<uint32_t>(bitsOf(left)) >> count)
                                   : numberValue(operation == u"<<" ? bitsOf(left) << count : bitsOf(left) >> count);
    }
    switch (operation.front()) {
    case u'+': return numberValue(numberOf(left) + numberOf(right));
    case u'-': return numberValue(numberOf(left) - numberOf(right));
    case u'*':
        return numberValue(operation == u"**" ? std::pow(numberOf(left), numberOf(right))
                                              : numberOf(left) * numberOf(right));
    case u'/': return numberValue(numberOf(left) / numberOf(right));
    case u'%': return numberValue(std::fmod(numberOf(left), numberOf(right)));
    case u'&': return numberValue(bitsOf(left) & bitsOf(right));
    case u'|': return numberValue(bitsOf(left) | bitsOf(right));
    case u'^': return numberValue(bitsOf(left) ^ bitsOf(right));
    case u'i': throw NotConstant();
    default: return compare(operation, left, right);
    }
}

Value ofUnary(Text operation, const Value &operand)
{
    constexpr const char *typeNames[] = {"undefined", "object", "boolean", "number", "string", "object", "object"};
    switch (operation.front()) {
    case u'!': return truthValue(!operand.isTruthy());
    case u'-': return numberValue(-numberOf(operand));
    case u'+': return numberValue(numberOf(operand));
    case u'~': return numberValue(~bitsOf(operand));
    case u'v': return {};
    case u't': return textValue(typeNames[static_cast<size_t>(operand.type)]);
    default: throw NotConstant();
    }
}

Value valueAt(const Node &node, int depth);

Value ofObject(const Node &object, int depth)
{
    std::vector<std::pair<QString, const Node *>> entries;
    for (const Node &entry : object.children()) {
        const std::optional<QString> key = entry.is(Kind::Property) ? keyOf(entry) : std::nullopt;
        entries.emplace_back(key && key != u"__proto__" ? *key : throw NotConstant(), entry.child(Role::Value));
    }
    std::vector<const std::pair<QString, const Node *> *> order(entries.size());
    std::ranges::transform(entries, order.begin(), [](const auto &entry) { return &entry; });
    Value value{ValueType::Object};
    forEachObjectKey(
        std::span(order), [](const auto *entry) { return viewOf(entry->first); },
        [&](auto repeats) {
            value.keys << repeats.back()->first;
            value.items.push_back(valueAt(*repeats.back()->second, depth));
        });
    return value;
}

Value valueAt(const Node &node, int depth)
{
    constexpr int deepest = 200;
    if (++depth > deepest) {
        throw NotConstant();
    }
    Value value;
    switch (node.kind) {
    case Kind::Literal: return ofLiteral(node);
    case Kind::Identifier:
        return node.text == u"undefined"  ? value
               : node.text == u"NaN"      ? numberValue(std::nan(""))
               : node.text == u"Infinity" ? numberValue(HUGE_VAL)
                                          : throw NotConstant();
    case Kind::TemplateElement: return textValue(stringValueOf(node));
    case Kind::TemplateLiteral:
        for (const Node &part : node.children()) {
            value.text += valueAt(part, depth).toString();
        }
        return textValue(value.text);
    case Kind::ArrayExpression:
        value.type = ValueType::Array;
        std::ranges::transform(node.children(), std::back_inserter(value.items),
                               [depth](const Node &item) { return valueAt(item, depth); });
        return value;
    case Kind::ObjectExpression: return ofObject(node, depth);
    case Kind::UnaryExpression: return ofUnary(node.text, valueAt(*node.firstChild, depth));
    case Kind::BinaryExpression:
        return ofBinary(node.text, valueAt(*node.firstChild, depth), valueAt(*node.firstChild->next, depth));
    case Kind::LogicalExpression:
        value = valueAt(*node.firstChild, depth);
        return (node.text == u"??" ? value.isNullish() : value.isTruthy() == (node.text == u"&&"))
                   ? valueAt(*node.firstChild->next, depth)
                   : value;
    case Kind::ConditionalExpression:
        return valueAt(*node.child(valueAt(*node.firstChild, depth).isTruthy() ? Role::Consequent : Role::Alternate),
                       depth);
    default: throw NotConstant();
    }
}

} // namespace

bool Value::isTruthy() const { return type >= Type::Array || !text.isEmpty() || (number != 0 && !std::isnan(number)); }

QString Value::toString() const
{
    QStringList parts;
    switch (type) {
    case Type::Undefined: return "undefined";
    case Type::Null: return "null";
    case Type::Boolean: return isTruthy() ? "true" : "false";
    case Type::Number: return spellNumber(number);
    case Type::String: return text;
    case Type::Object: return "[object Object]";
    case Type::Array: break;
    }
    std::ranges::transform(items, std::back_inserter(parts),
                           [](const Value &item) { return item.isNullish() ? QString() : item.toString(); });
    return parts.join(u',');
}

QString Value::toDisplayString() const
{
    if (type < Type::Array) {
        return isNullish() ? QString() : toString();
    }
    TextBuilder json;
    writeJson(*this, 0, json);
    return json.take();
}

std::optional<Value> evaluate(Text code)
try {
    Arena arena;
    const Tree tree = parse(code, {.goal = Goal::Expression, .onlyJudges = true}, arena);
    return tree.error ? std::nullopt : std::optional(valueAt(*tree.root->firstChild, 0));
} catch (const NotConstant &) {
    return std::nullopt;
}

} // namespace vuescope::js
