#include "parser/view/field_sink.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QVariant>

#include <algorithm>
#include <array>
#include <charconv>

namespace vuescope {

void FieldSink::range(Text name, Range place)
{
    field(name, Shape::Array, [&] {
        number(place.start);
        number(place.end);
    });
}

void FieldSink::members(const QJsonObject &object)
{
    for (auto member = object.begin(); member != object.end(); ++member) {
        key(viewOf(member.key()));
        json(member.value());
    }
}

void FieldSink::json(const QJsonValue &value)
{
    if (value.isObject()) {
        nest(Shape::Object, [&] { members(value.toObject()); });
    } else if (value.isArray()) {
        const QJsonArray array = value.toArray();
        nest(Shape::Array, [&] {
            for (const QJsonValueConstRef item : array) {
                json(item);
            }
        });
    } else if (value.isString()) {
        string(viewOf(value.toString()));
    } else {
        literal(viewOf(value.isBool() || value.isDouble() ? value.toVariant().toString() : QStringLiteral("null")));
    }
}

void FieldSink::number(qint64 value)
{
    std::array<char, 24> digits{};
    char *const end = std::to_chars(digits.begin(), digits.end(), value).ptr;
    std::array<char16_t, 24> units{};
    literal(textBetween(units.data(), std::copy(digits.data(), end, units.data())));
}

void FieldSink::field(Text name, Text value)
{
    key(name);
    string(value);
}

void FieldSink::field(Text name, qint64 value)
{
    key(name);
    number(value);
}

void FieldSink::flag(Text name, bool value)
{
    key(name);
    boolean(value);
}

} // namespace vuescope
