#include "parser/vue3/transform/workshop.h"

#include "parser/text/javascript.h"

#include <charconv>

namespace vuescope::vue3 {
namespace {

bool hasKey(const Object &object)
{
    return std::ranges::any_of(object.properties,
                               [](const Property &property) { return property.key->isLiteral(u"key"); });
}

template <typename T> void prepend(Arena &arena, ArenaList<T> &list, const T &entry)
{
    list.append(arena, entry);
    std::rotate(list.begin(), list.end() - 1, list.end());
}

bool isCallOf(const Piece *piece, Helper callee)
{
    return piece != nullptr && piece->kind == Piece::Kind::Call && piece->as<Call>()->callee == callee;
}

/// Where props stand within the calls that normalise them, and where the guard around them does, if there is one.
std::pair<Piece **, Piece **> withinNormalizers(Piece **props)
{
    props = isCallOf(*props, Helper::NormalizeProps) ? (*props)->as<Call>()->arguments.begin() : props;
    return {isCallOf(*props, Helper::GuardReactiveProps) ? (*props)->as<Call>()->arguments.begin() : props, props};
}

} // namespace

Snippet *Workshop::number(int value, Constancy constancy)
{
    std::array<char, 12> digits{};
    char *const end = std::to_chars(digits.begin(), digits.end(), value).ptr;
    auto *const units = arena.allocate<char16_t>(static_cast<size_t>(end - digits.data()));
    return snippet(textBetween(units, std::copy(digits.data(), end, units)), Snippet::Form::Simple, constancy);
}

Snippet *Workshop::wrapped(Text before, const Snippet &inner, Text after)
{
    Snippet *const outer =
        snippet(arena.join({before, spelling(inner), after}), Snippet::Form::Compound, inner.constancy);
    outer->outerScope = outerScopeOf(&inner);
    outer->owner = inner.owner;
    return outer;
}

Call *Workshop::call(Helper callee, std::initializer_list<Piece *> arguments)
{
    auto *const made = make<Call>();
    made->callee = use(callee);
    made->arguments.assign(arena, arguments);
    return made;
}

Object *Workshop::object(std::span<const Property> properties)
{
    auto *const made = make<Object>();
    made->properties.assign(arena, properties);
    return made;
}

Array *Workshop::array(std::span<Piece *const> elements)
{
    auto *const made = make<Array>();
    made->elements.assign(arena, elements);
    return made;
}

Function *Workshop::function(Piece *parameter, Piece *result)
{
    auto *const made = make<Function>();
    made->parameters.assign(arena, {&parameter, parameter != nullptr ? 1U : 0U});
    made->result = result;
    return made;
}

Conditional *Workshop::conditional(const Snippet *test, Piece *consequent, Piece *alternate)
{
    auto *const made = make<Conditional>();
    made->test = test;
    made->consequent = consequent;
    made->alternate = alternate;
    return made;
}

Cache *Workshop::cached(Piece *value)
{
    auto *const made = make<Cache>();
    made->index = cacheSize++;
    made->value = value;
    return made;
}

VNode *Workshop::fragment(Piece *props, Piece *children, int flags)
{
    auto *const made = make<VNode>();
    made->type = snippet(nameOf(use(Helper::Fragment)));
    made->props = props;
    made->children = children;
    made->patchFlags = static_cast<int16_t>(flags);
    made->isBlock = true;
    enlist(*made);
    return made;
}

void Workshop::enlist(const VNode &vnode)
{
    if (vnode.isBlock) {
        use(Helper::OpenBlock);
    }
    use(vnode.helper());
}

void Workshop::makeBlock(VNode &vnode)
{
    if (!vnode.isBlock) {
        program.helpers.remove(vnode.helper());
        vnode.isBlock = true;
        enlist(vnode);
    }
}

void Workshop::addKey(Piece *code, Snippet *key, const Element &blamed)
{
    if (Call *const outlet = code != nullptr ? code->as<Call>() : nullptr) {
        // The key is the sixth argument, unless the outlet has one among its props.
        ArenaList<Piece *> &arguments = outlet->arguments;
        const Piece *const props = arguments.size() > 2 ? *withinNormalizers(&arguments[2]).first : nullptr;
        if (props == nullptr || props->kind != Piece::Kind::Object || !hasKey(*props->as<Object>())) {
            while (arguments.size() < 6) {
                arguments.append(arena, snippet(arguments.size() == 2 ? u"{}"sv : u"undefined"sv));
            }
            arguments[5] = key;
        }
        return;
    }
    VNode *const vnode = code != nullptr ? code->as<VNode>() : nullptr;
    if (vnode == nullptr) {
        reportThrow(blamed);
        return;
    }
    const Property property{literal(u"key"), key, key->owner};
    const auto [props, guard] = withinNormalizers(&vnode->props);
    Call *const merge = isCallOf(*props, Helper::MergeProps) ? (*props)->as<Call>() : nullptr;
    if (*props == nullptr) {
        *props = object({property});
    } else if (auto *const first = (merge != nullptr ? merge->arguments[0] : *props)->as<Object>()) {
        if (!hasKey(*first)) {
            prepend(arena, first->properties, property);
        }
    } else if (merge != nullptr) {
        prepend<Piece *>(arena, merge->arguments, object({property}));
    } else {
        *guard = call(Helper::MergeProps, {object({property}), *props});
    }
}

Item *Workshop::item(NodeType type, Node &node)
{
    auto *const made = make<Item>();
    made->type = type;
    made->node = &node;
    made->id = type == node.type ? node.id : static_cast<NodeId>(context.tree.nodeCount++);
    return made;
}

void Workshop::reportThrow(const Element &element)
{
    context.report(Code::CompilerThrows, -1, openingOf(element), context.source.text(element.startTag()));
}

void Workshop::requireCode(const Array &children)
{
    for (const Piece *const child : children.elements) {
        const Item &each = *static_cast<const Item *>(child);
        if (const Attribute *const slot = each.code == nullptr && each.type == NodeType::Element
                                              ? each.element()->find(DirectiveKind::Slot)
                                              : nullptr) {
            context.report(Code::StraySlotTemplate, -1, slot->nameSpan(), slot->name);
        }
    }
}

Text Workshop::camelize(Text name)
{
    if (!name.contains(u'-')) {
        return name;
    }
    auto *const units = arena.allocate<char16_t>(name.size());
    return textBetween(units, writeCamelized(name, units));
}

Text Workshop::quoted(Text text)
{
    scratch.clear();
    return arena.keep((scratch << Quoted{text}).view());
}

Constancy constancyOf(const Piece &piece)
{
    if (const auto *const code = piece.as<Snippet>()) {
        return code->constancy;
    }
    const Item &item = *piece.as<Item>();
    if (item.type == NodeType::Interpolation) {
        return item.expression->constancy;
    }
    Constancy least = Constancy::Stringifiable;
    for (size_t index = 0; index < item.childCount(); ++index) {
        least = std::min(least, constancyOf(item.child(index)));
    }
    return least;
}

bool isBlankText(const Item &item)
{
    return item.type == NodeType::TextCall ? isBlankText(item.child(0))
                                           : item.type == NodeType::Characters && item.leaf().isBlank;
}

Attribute *findProp(const Element &element, Text name, bool mayBeEmpty)
{
    for (Attribute &attribute : element.attributes) {
        const Directive *const binding = attribute.is(DirectiveKind::Bind) ? attribute.directive : nullptr;
        if (binding != nullptr
                ? binding->key != nullptr && binding->key->isLiteral(name) && (mayBeEmpty || binding->value != nullptr)
                : attribute.isPlain && isSameWord(attribute.name, name) && (mayBeEmpty || attribute.hasValue)) {
            return &attribute;
        }
    }
    return nullptr;
}

Text assetVariable(Arena &arena, Text prefix, Text name)
{
    constexpr size_t longestNumber = 5;
    const bool isPlain = findFirst(name.data(), endOf(name), [](auto lanes) {
                             return either(!either(isAsciiNamePart(lanes), lanes.anyOf(u'-')), lanes.anyOf(u'$'));
                         }) == endOf(name);
    auto *const units = arena.allocate<char16_t>(prefix.size() + name.size() * (isPlain ? 1 : longestNumber));
    char16_t *end = copyText(prefix, units);
    if (isPlain) [[likely]] {
        return textBetween(units, std::ranges::replace_copy(name, end, u'-', u'_').out);
    }
    for (const char16_t unit : name) {
        if (isWordCharacter(unit) || unit == u'-') {
            *end++ = unit == u'-' ? u'_' : unit;
        } else {
            end = std::ranges::copy(viewOf(QString::number(unit)), end).out;
        }
    }
    return textBetween(units, end);
}

} // namespace vuescope::vue3
