#include "parser/js/parse.h"
#include "parser/migrate/fix/site.h"
#include "parser/text/javascript.h"
#include "parser/vue2/tree/directive_name.h"
#include "parser/vue2/tree/filters.h"
#include "parser/vue2/tree/interpolation.h"

namespace vuescope::vue2 {
namespace {

using Kind = DirectiveName::Kind;

/// Each finding searches its whole tag or name. Past this length, which nobody writes, no fix is offered.
constexpr size_t longestList = 200;

/// Whether another attribute of the element is a directive that `matches`.
template <typename Predicate> bool hasOtherDirective(const FixSite &site, Predicate matches)
{

    Arena arena;
    return site.element.attributes.size() > longestList ||
           std::ranges::any_of(site.element.attributes, [&](const Attribute &other) {
               return &other != site.attribute && other.isDirective() && matches(DirectiveName(other.name, arena));
           });
}

/// The name that means the same key in both versions. 46 has none, because `.delete` also matches Backspace.
QString keyName(int code, Text event)
{
    constexpr std::pair<int, const char *> names[] = {
        {8, "backspace"}, {9, "tab"},   {13, "enter"}, {27, "esc"}, {32, "space"}, {33, "page-up"}, {34, "page-down"},
        {35, "end"},      {36, "home"}, {37, "left"},  {38, "up"},  {39, "right"}, {40, "down"},    {45, "insert"}};
    // A keypress reports characters, whose codes agree with those of keys only for Enter and Space.
    if (event != u"keydown" && event != u"keyup" && !(event == u"keypress" && (code == 13 || code == 32))) {
        return {};
    }
    constexpr int firstFunctionKey = 112;
    if (code >= firstFunctionKey && code < firstFunctionKey + 12) {
        return QStringLiteral("f%1").arg(code - firstFunctionKey + 1);
    }
    const auto *const known = std::ranges::find(names, code, &std::pair<int, const char *>::first);
    return known != std::end(names) ? known->second : QString();
}

/// Whether text could be typed into the element: it is a field, or we cannot tell what it will be or hold.
bool mayTakeText(const Element &element)
{
    // A script needs a way to the element to make an editor of it.
    const auto opensItUp = [](const Attribute &attribute) {
        constexpr Text harmless[] = {u"v-if",   u"v-else", u"v-else-if", u"v-for",
                                     u"v-show", u"v-text", u"v-once",    u"v-cloak"};
        const Text name = attribute.name;
        const bool unknownDirective = name.starts_with(u"v-") && !name.starts_with(u"v-on:") &&
                                      !name.starts_with(u"v-bind:") && !std::ranges::contains(harmless, name);
        const QString plain = hyphenated(name).section(u':', -1).section(u'.', 0, 0).remove(u'-');
        return unknownDirective || attribute.hasDynamicArgument ||
               isAmong(viewOf(plain), {u"contenteditable", u"innerhtml", u"is", u"ref", u"id"});
    };
    return !element.traits.isReserved() || element.traits.is(TagTraits::Input | TagTraits::RawText) ||
           element.tag == u"select" || std::ranges::any_of(element.attributes, opensItUp);
}

/// While an input method composes, a keydown has the key's name and yet the code 229. It bubbles up from the field.
bool maySeeComposition(const FixSite &site)
{
    const Tree &tree = site.analysis.tree();
    const std::span<Element *const> following =
        std::span(tree.written).subspan(static_cast<size_t>(site.element.writtenIndex));
    for (size_t index = 0;
         index < following.size() && (index == 0 || following[index]->writtenParent >= site.element.writtenIndex);
         ++index) {
        if (index > longestList || mayTakeText(*following[index])) {
            return true;
        }
    }
    return false;
}

/// Whether the code can be the value of a property, with more code after it on its line.
bool isOneValue(Text code)
{
    Arena arena;
    const js::Tree tree = js::parse(code, {.goal = js::Goal::Expression}, arena);
    const js::Node *const value = tree.root->firstChild;
    const bool isBare =
        !tree.error && (!value->is(js::Kind::SequenceExpression) || value->has(js::Node::Parenthesized));
    return isBare && code.substr(static_cast<size_t>(value->range.end)).find_first_not_of(u") ") == notFound;
}

/// `a-{{ b }}` as `'a-' + b`, or nothing where that is not surely the same.
std::optional<QString> asExpression(Text value, char16_t attributeQuote, const Options &options)
{
    const QChar quote = attributeQuote == u'\'' ? u'"' : u'\'';
    QStringList terms;
    bool safe = true;
    const char16_t *literalStart = value.data();
    const auto addLiteralUpTo = [&](const char16_t *end) {
        const Text literal = textBetween(literalStart, end);
        safe = safe && literal.find_first_of(u"\"'\\\n\r\u2028\u2029") == notFound;
        // Two values in a row need a string between them, or numbers would be added.
        if (!literal.empty() || (!terms.isEmpty() && end != endOf(value))) {
            terms << quote + toQString(literal) + quote;
        }
    };
    InterpolationFinder finder(value, options);
    while (const std::optional<Interpolation> found = finder.next()) {
        const Text code = trimmed(found->inner);
        const std::vector<Text> parts = splitAtFilters(code);
        safe = safe && isOneValue(parts.front());
        if (found->whole == value) {
            return safe ? std::optional(toQString(code)) : std::nullopt;
        }
        addLiteralUpTo(found->whole.data());
        safe = safe && parts.size() == 1;
        const bool isPath =
            std::ranges::all_of(code, [](char16_t c) { return isWordCharacter(c) || c == u'.' || c == u'$'; });
        terms << (isPath ? toQString(code) : u'(' + toQString(code) + u')');
        literalStart = endOf(found->whole);
    }
    addLiteralUpTo(endOf(value));
    return safe && isQuote(attributeQuote) ? std::optional(terms.join(" + ")) : std::nullopt;
}

} // namespace

std::optional<Fix> expandSync(const FixSite &site)
{
    Arena arena;
    const Attribute &attribute = *site.attribute;
    const DirectiveName directive(attribute.name, arena);
    const Text prop = directive.argument.value_or(Text());
    const Text target = trimmed(attribute.value);
    const QString event = "update:" + toQString(prop);
    const bool oneWord = isAsciiLower(unitAt(prop, 0)) &&
                         std::ranges::all_of(prop, [](char16_t c) { return isAsciiLower(c) || isDigit(c); });
    // Without `.sync`, names such as `key` and `class` would get their special meaning.
    const Known known = knownName(prop);
    const bool ordinary = known == Known::Other || known == Known::Name || known == Known::Type ||
                          known == Known::Value || known == Known::Scope;
    const auto clashes = [&](const DirectiveName &other) {
        return (other.kind == Kind::Bind && other.argument == prop) ||
               (other.kind == Kind::On && other.argument == viewOf(event));
    };
    if (!oneWord || !ordinary || directive.dynamic || directive.modifiers.size() != 1 ||
        !attribute.name.ends_with(u".sync") || !js::isPlainIdentifier(target) || target == u"$event" ||
        site.element.traits.isReserved() || site.element.isSlot() || hasOtherDirective(site, clashes)) {
        return std::nullopt;
    }
    const Span modifier{attribute.nameSpan().end - lengthOf(u".sync"), attribute.nameSpan().end};
    const QString listener = (attribute.name.front() == u':' ? "@" : "v-on:") + event;
    SourceEditor editor = site.editor();
    editor.replace(modifier, {});
    editor.addAttribute(site.element.startTag(), attribute.span, listener, toQString(target) + " = $event");
    return fixFrom(FixSite::tr("Change to `:%1` with `%2`").arg(prop, listener), editor);
}

std::optional<Fix> nameKeyCode(const FixSite &site)
{
    if (site.attribute->name.size() > longestList) {
        return std::nullopt;
    }
    Arena arena;
    const DirectiveName directive(site.attribute->name, arena);
    const QString name = directive.dynamic
                             ? QString()
                             : keyName(site.diagnostic.arguments[0].toInt(), directive.argument.value_or(Text()));
    const auto clashes = [&](const DirectiveName &other) {
        return other.argument == directive.argument && other.has(viewOf(name));
    };
    // A component's own `keyup` event need not carry a keyboard event with a `key`.
    const bool nativeEvent = (site.element.traits.isReserved() && site.element.anySpelling(Known::Is) == nullptr) ||
                             directive.has(u"native");
    const bool composes = directive.argument == u"keydown" && maySeeComposition(site);
    if (name.isEmpty() || !nativeEvent || composes || hasOtherDirective(site, clashes)) {
        return std::nullopt;
    }
    SourceEditor editor = site.editor();
    const int start = site.source().offsetAt(site.diagnostic.range.start);
    editor.replace({start, start + static_cast<int>(site.diagnostic.arguments[0].size())}, name);
    return fixFrom(FixSite::tr("Change to `%1`").arg(u'.' + name), editor);
}

std::optional<Fix> addTransitionGroupTag(const FixSite &site)
{
    // An object or a computed name may supply the tag.
    if (site.element.hasAttribute(Known::VBind) || site.element.has(FactKind::DynamicAttr, FactKind::Component)) {
        return std::nullopt;
    }
    SourceEditor editor = site.editor();
    editor.addAttribute(site.element.startTag(), site.source().spanOf(site.element.tag), "tag", "span");
    return fixFrom(FixSite::tr("Add `%1`").arg("tag=\"span\""), editor);
}

std::optional<Fix> bindInterpolatedAttribute(const FixSite &site)
{
    if (site.attribute == nullptr) {
        return std::nullopt;
    }
    const Attribute &attribute = *site.attribute;
    const auto clashes = [&](const DirectiveName &other) {
        return other.kind == Kind::Bind && other.argument == attribute.name;
    };
    const char16_t quote = site.source().text()[static_cast<size_t>(attribute.valueSpan.start) - 1];
    const bool plainValue = attribute.value == site.source().text(attribute.valueSpan);
    const std::optional<QString> code =
        plainValue ? asExpression(attribute.value, quote, site.analysis.options) : std::nullopt;
    // A dot in the name would become a modifier.
    if (!code || attribute.name.find_first_of(u".[") != notFound || hasOtherDirective(site, clashes)) {
        return std::nullopt;
    }
    SourceEditor editor = site.editor();
    editor.surround(":", attribute.nameSpan(), {});
    editor.replace(attribute.valueSpan, *code);
    return fixFrom(FixSite::tr("Change to `%1`").arg(u':' + toQString(attribute.name)), editor);
}

} // namespace vuescope::vue2
