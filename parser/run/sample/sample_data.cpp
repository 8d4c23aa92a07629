#include "parser/run/sample/sample_data.h"

#include "parser/js/syntax_checker.h"
#include "parser/run/sample/defaults.h"
#include "parser/run/sample/expression_needs.h"
#include "parser/view/json_writer.h"

#include "parser/view/dialect.h"

#include <QScopedValueRollback>

#include <cmath>

namespace vuescope {
namespace sample {
namespace {

using js::Value;

Value textValue(const QString &text) { return {.type = Value::Type::String, .text = text}; }

/// Makes up a value for each need.
class Inventor {
public:
    explicit Inventor(int items) : m_items(items) {}
    /// `given` is the script's own value, or null. `number` tells a list's items apart, and is 0 outside lists.
    Value valueFor(const Need &need, const Value *given, int number)
    {
        const QScopedValueRollback deeper(m_depth, m_depth + 1);
        const Need::Type type = typeOf(need);
        if (m_depth > deepestValue || --m_valuesLeft < 0) {
            return {};
        }
        if (type == Need::Type::List || type == Need::Type::Object) {
            const bool isRange = given != nullptr && given->type == Value::Type::Number && need.members.empty() &&
                                 need.item != nullptr && need.item->type < Need::Type::Function;
            const bool hasLength = given != nullptr && given->type == Value::Type::String && need.item == nullptr &&
                                   need.members.empty() && type == Need::Type::List;
            return isRange || hasLength       ? *given
                   : type == Need::Type::List ? listFor(need, given)
                                              : objectFor(need, given, number);
        }
        const bool fits =
            given != nullptr && !given->isNullish() && (!need.isText || given->type == Value::Type::String);
        return fits ? *given : plainValueFor(need, number);
    }

    void addMember(Value &object, const Need &member, const Value *given, int number)
    {
        const bool isMethod = member.type == Need::Type::Function;
        // A method that is only shown needs no result.
        const bool hasResult = isMethod && member.result != nullptr && member.result->type != Need::Type::Any &&
                               member.result->type != Need::Type::Characters;
        const Value value = !isMethod   ? valueFor(member, given, number)
                            : hasResult ? valueFor(*member.result, nullptr, number)
                                        : Value();
        put(object, isMethod ? member.name + "()" : member.name, value);
    }

private:
    static constexpr int deepestValue = 24;
    static constexpr int mostValues = 50'000;

    static Need::Type typeOf(const Need &need)
    {
        // Only its length makes it look like a list.
        const bool isMeasuredText = need.isShown && need.type == Need::Type::List && need.item == nullptr;
        if ((need.isText || isMeasuredText) && need.members.empty()) {
            return Need::Type::Characters;
        }
        // A list has no place for members, and a loop goes over an object as well.
        const bool hasNumberKeys =
            std::ranges::any_of(need.keys, [](const Need *key) { return key->type == Need::Type::Number; });
        return !need.members.empty() ? Need::Type::Object : hasNumberKeys ? Need::Type::List : need.type;
    }

    static void put(Value &object, const QString &key, const Value &value)
    {
        if (const qsizetype index = object.keys.size() < 1000 ? object.keys.indexOf(key) : -1; index >= 0) {
            object.items[static_cast<size_t>(index)] = value;
        } else {
            object.keys << key;
            object.items.push_back(value);
        }
    }

    static Value plainValueFor(const Need &need, int number)
    {
        if (need.wanted && number <= 1 && (!need.isText || need.wanted->type == Value::Type::String)) {
            return *need.wanted;
        }
        if (need.type == Need::Type::Number) {
            return {.type = Value::Type::Number,
                    .number = static_cast<double>(need.isTruthy == false ? 0 : std::max(number, 1))};
        }
        if (need.type == Need::Type::Flag) {
            return {.type = Value::Type::Boolean, .number = need.isTruthy.value_or(false) ? 1.0 : 0.0};
        }
        if (need.type == Need::Type::Style) {
            return {.type = Value::Type::Object};
        }
        const QString &name = need.alias.isEmpty() ? need.name : need.alias;
        return textValue(need.isTruthy == false ? QString()
                         : number > 0           ? name + u'-' + QString::number(number)
                                                : name);
    }

    Value listFor(const Need &need, const Value *given)
    {
        const QScopedValueRollback nested(m_lists, m_lists + 1);
        const Need unused{.name = need.name};
        const Need &item = need.item != nullptr ? *need.item : unused;
        const bool isGiven = given != nullptr && given->type >= Value::Type::Array && !given->items.empty();
        Value list = isGiven ? *given : Value{.type = Value::Type::Array};
        // Fewer in a list within a list, which would otherwise multiply.
        list.items.resize(isGiven ? list.items.size() : static_cast<size_t>(std::max(1, m_items + 1 - m_lists)));
        for (int number = 0; Value &each : list.items) {
            each = valueFor(item, &each, ++number);
        }
        return list;
    }

    Value objectFor(const Need &need, const Value *given, int number)
    {
        Value object =
            given != nullptr && given->type == Value::Type::Object ? *given : Value{.type = Value::Type::Object};
        const auto givenAs = [&](const QString &key) {
            const qsizetype index = given != nullptr ? given->keys.indexOf(key) : -1;
            return index >= 0 ? &given->items[static_cast<size_t>(index)] : nullptr;
        };
        // A computed key may be that of any item of a list.
        for (const Need *const key : need.item != nullptr ? need.keys : std::vector<const Need *>()) {
            for (int each = 0;
                 each <= (need.item->type >= Need::Type::Function ? 3 : 0) && m_valuesLeft > mostValues / 2; ++each) {
                const QString name = plainValueFor(*key, each).toString();
                put(object, name, valueFor(*need.item, givenAs(name), number));
            }
        }
        for (const Need *const member : need.members) {
            addMember(object, *member, givenAs(member->name), number);
        }
        return object;
    }

    int m_items;
    int m_depth = 0;
    int m_lists = 0;
    int m_valuesLeft = mostValues;
};

void write(const Value &value, JsonWriter &json)
{
    if (value.type >= Value::Type::Array) {
        json.nest(value.type == Value::Type::Array ? FieldSink::Shape::Array : FieldSink::Shape::Object, [&] {
            for (qsizetype index = 0; const Value &item : value.items) {
                if (value.type == Value::Type::Object) {
                    json.key(viewOf(value.keys[index++]));
                }
                write(item, json);
            }
        });
    } else if (value.type == Value::Type::String) {
        json.string(viewOf(value.text));
    } else {
        json.literal(value.isNullish() || !std::isfinite(value.number) ? u"null"sv : viewOf(value.toString()));
    }
}

} // namespace
} // namespace sample

SampleData inferSampleData(const FileAnalysis &file, size_t templateIndex, int items)
{
    const AnalyzedTemplate &entry = file.templates[templateIndex];
    ViewPtr view = entry.view;
    if (Options options = view->options; std::exchange(options.showsTransformed, false)) {
        SyntaxChecker checker;
        view = view->dialect().analyze(view->source, options, checker, Stage::Parse, nullptr);
    }
    sample::Needs needs;
    sample::collectNeeds(*view, needs);
    const sample::Defaults defaults = sample::literalDefaultsOf(file, entry);

    SampleData data;
    sample::Inventor inventor(items);
    js::Value object{.type = js::Value::Type::Object};
    std::ranges::stable_partition(needs.root().members,
                                  [](const sample::Need *need) { return need->type != sample::Need::Type::Function; });
    for (const sample::Need *const need : needs.root().members) {
        const auto given = defaults.find(need->name);
        inventor.addMember(object, *need, given != defaults.end() ? &given->second : nullptr, 0);
        if (need->type == sample::Need::Type::Function) {
            data.methods << need->name;
        }
    }
    for (const sample::Need &need : needs.all()) {
        if (need.isTruthy || need.wanted || need.type == sample::Need::Type::Flag ||
            need.type == sample::Need::Type::List) {
            data.switches << need.name << need.name + "()";
        }
    }
    data.switches.removeDuplicates();
    JsonWriter json(JsonWriter::Layout::Indented);
    sample::write(object, json);
    data.json = json.take();
    return data;
}

} // namespace vuescope
