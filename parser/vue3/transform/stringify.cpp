#include "parser/js/evaluate.h"
#include "parser/text/javascript.h"
#include "parser/vue3/transform/static_content.h"
#include "parser/vue3/tree/tags.h"

namespace vuescope::vue3 {
namespace {

/// What a run needs of either to be worth a string.
constexpr int enoughNodes = 20;
constexpr int enoughElementsWithProps = 5;

struct Weight {
    int nodes = 0;
    int elementsWithProps = 0;
};

bool isPresent(const Attribute &attribute) { return attribute.directive == nullptr || !attribute.directive->isTaken; }

bool canBeWritten(const Attribute &attribute, const Element &element, const Options &options)
{
    if (!attribute.is(DirectiveKind::Bind)) {
        return attribute.directive != nullptr || isKnownAttribute(attribute.name, element.ns);
    }
    const Snippet &key = *attribute.directive->key;
    const Snippet &value = *attribute.directive->value;
    // An option's value may be of any type, which only a property keeps.
    const bool isOptionValue = element.tag == u"option" && element.ns == Namespace::Html && key.text == u"value";
    return key.isLiteral() && isKnownAttribute(key.text, element.ns) && value.form == Snippet::Form::Simple &&
           value.constancy == Constancy::Stringifiable && !isOptionValue &&
           !(isBooleanAttribute(key.text) && options.isCustomElement(element.tag));
}

/// False where the item cannot be a part of a string.
bool weigh(const Item &item, const Options &options, Weight &weight)
{
    ++weight.nodes;
    const Element *const element = item.element();
    if (element == nullptr) {
        return true;
    }
    weight.elementsWithProps += int{std::ranges::any_of(element->attributes, isPresent)};
    return std::ranges::all_of(element->attributes,
                               [&](const Attribute &each) { return canBeWritten(each, *element, options); }) &&
           std::ranges::all_of(item.children->elements,
                               [&](const Piece *child) { return weigh(*child->as<Item>(), options, weight); });
}

QString classesOf(const js::Value &value)
{
    QStringList names;
    for (size_t index = 0; index < value.items.size(); ++index) {
        names << (value.type == js::Value::Type::Array ? classesOf(value.items[index])
                  : value.items[index].isTruthy()      ? value.keys[static_cast<qsizetype>(index)]
                                                       : QString());
    }
    names.removeAll(QString());
    return toQString(trimmed(viewOf(value.type == js::Value::Type::String ? value.text : names.join(u' '))));
}

/// Nothing for an array of styles.
std::optional<QString> stylesOf(const js::Value &value)
{
    QString css = value.type == js::Value::Type::String ? value.text : QString();
    for (qsizetype index = 0; index < value.keys.size(); ++index) {
        const js::Value &item = value.items[static_cast<size_t>(index)];
        const QString name =
            value.keys[index].startsWith(u"--") ? value.keys[index] : hyphenated(viewOf(value.keys[index]));
        if (item.type == js::Value::Type::String || item.type == js::Value::Type::Number) {
            const bool isVendors = name.startsWith(u"webkit-") || name.startsWith(u"moz-") || name.startsWith(u"ms-");
            css += (isVendors ? "-" : "") + name + u':' + item.toString() + u';';
        }
    }
    return value.type != js::Value::Type::Array ? std::optional(css) : std::nullopt;
}

class StaticHtml {
public:
    explicit StaticHtml(const Options &options) : m_options(options) {}

    void write(const Item &item)
    {
        if (const Element *const element = item.element()) {
            writeElement(item, *element);
        } else if (item.type == NodeType::Comment) {
            out << u"<!--"sv;
            writeEscaped(item.leaf().content);
            out << u"-->"sv;
        } else if (item.type == NodeType::Characters) {
            writeEscaped(item.leaf().content);
        } else if (item.type == NodeType::Interpolation) {
            writeEscaped(viewOf(evaluate(*item.expression).toDisplayString()));
        } else {
            std::ranges::for_each(item.children->elements, [this](const Piece *part) { write(*part->as<Item>()); });
        }
    }

    TextBuilder out;
    /// False where a constant is more than literals and operators.
    bool isComplete = true;

private:
    js::Value evaluate(const Snippet &code)
    {
        const std::optional<js::Value> value =
            code.form == Snippet::Form::Simple ? js::evaluate(code.text) : std::nullopt;
        isComplete = isComplete && value;
        return value.value_or(js::Value());
    }

    void writeEscaped(Text text)
    {
        constexpr Text special = u"\"&'<>";
        constexpr Text entities[] = {u"&quot;", u"&amp;", u"&#39;", u"&lt;", u"&gt;"};
        for (const char16_t unit : text) {
            const size_t index = unit <= u'>' ? special.find(unit) : notFound;
            out << (index != notFound ? entities[index] : Text(&unit, 1));
        }
    }

    void writeAttribute(Text name, Text value)
    {
        out << u' ' << name << u"=\""sv;
        writeEscaped(value);
        out << u'"';
    }

    void writeBinding(Text name, const js::Value &value)
    {
        if (value.isNullish() ||
            (isBooleanAttribute(name) && !value.isTruthy() && value.type != js::Value::Type::String)) {
            return;
        }
        const std::optional<QString> text = name == u"class"   ? classesOf(value)
                                            : name == u"style" ? stylesOf(value)
                                                               : value.toString();
        isComplete = isComplete && text;
        writeAttribute(name, viewOf(text.value_or(QString())));
    }

    void writeElement(const Item &item, const Element &element)
    {
        out << u'<' << element.tag;
        const Attribute *content = nullptr;
        for (const Attribute &attribute : element.attributes) {
            if (attribute.directive == nullptr) {
                attribute.hasValue ? writeAttribute(attribute.name, attribute.value)
                                   : void(out << u' ' << attribute.name);
            } else if (attribute.is(DirectiveKind::Bind)) {
                writeBinding(attribute.directive->key->text, evaluate(*attribute.directive->value));
            } else if (attribute.is(DirectiveKind::Html) || attribute.is(DirectiveKind::TextContent)) {
                content = &attribute;
            }
        }
        out << (m_options.scopeId.isEmpty() ? u""sv : u" "sv) << m_options.scopeId << u'>';
        if (content != nullptr) {
            const js::Value value = evaluate(*content->directive->value);
            content->is(DirectiveKind::Html) ? void(out << (value.isNullish() ? QString() : value.toString()))
                                             : writeEscaped(viewOf(value.toDisplayString()));
        }
        std::ranges::for_each(item.children->elements, [this](const Piece *child) { write(*child->as<Item>()); });
        if ((traitsOfTag(element.tag) & VoidTag) == 0) {
            out << u"</"sv << element.tag << u'>';
        }
    }

    const Options &m_options;
};

bool stringify(Workshop &shop, std::span<Piece *const> run)
{
    StaticHtml html(shop.options);
    std::ranges::for_each(run, [&](const Piece *item) { html.write(*item->as<Item>()); });
    if (!html.isComplete) {
        return false;
    }
    Item &first = *run.front()->as<Item>();
    first.code = shop.call(Helper::CreateStaticVNode,
                           {shop.literal(shop.arena.keep(html.out.view())), shop.number(static_cast<int>(run.size()))});
    first.code->as<Call>()->origin = first.element();
    for (const Piece *const item : run) {
        if (Element *const element = item->as<Item>()->element()) {
            element->isStringified = true;
        }
    }
    shop.context.step(Note::Stringified, {first.node->span.start, run.back()->as<Item>()->node->span.end},
                      first.node->id);
    return true;
}

} // namespace

void stringifyRuns(Workshop &shop, Item &owner)
{
    ArenaList<Piece *> &children = owner.children->elements;
    Piece **kept = children.begin();
    for (Piece **start = kept; start != children.end();) {
        Weight weight;
        Piece **const end = std::find_if_not(start, children.end(), [&](const Piece *child) {
            const Item &item = *child->as<Item>();
            // A browser moves a part of a table that stands alone.
            const bool isTablePart =
                item.type == NodeType::Element && (traitsOfTag(item.element()->tag) & TablePart) != 0;
            Weight more = weight;
            const bool joins = item.isStatic && !isTablePart && weigh(item, shop.options, more);
            weight = joins ? more : weight;
            return joins;
        });
        const bool isString = (weight.nodes >= enoughNodes || weight.elementsWithProps >= enoughElementsWithProps) &&
                              stringify(shop, {start, end});
        Piece **const next = std::max(end, start + 1);
        kept = std::copy(start, isString ? start + 1 : next, kept);
        start = next;
    }
    children.truncate(static_cast<size_t>(kept - children.begin()));
}

} // namespace vuescope::vue3
