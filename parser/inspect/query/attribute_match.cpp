#include "parser/inspect/query/attribute_match.h"

#include "parser/text/javascript.h"

#include <QStringList>

namespace vuescope {
namespace {

/// A name with the long form of a directive turned into its shorthand.
struct ShortName {
    /// `:`, `@`, `#`, or 0 for any other name.
    char16_t sign = 0;
    Text rest;

    explicit ShortName(Text name) : rest(name)
    {
        constexpr std::pair<Text, char16_t> longhands[] = {{u"v-bind:", u':'}, {u"v-on:", u'@'}, {u"v-slot:", u'#'}};
        for (const auto &[longhand, shorthand] : longhands) {
            if (name.starts_with(longhand) || name.starts_with(shorthand)) {
                sign = shorthand;
                rest.remove_prefix(name.starts_with(shorthand) ? 1 : longhand.size());
            }
        }
    }
};

/// Shorthands equal their long forms, and a directive matches with further modifiers or an argument.
bool namesAttribute(Text wantedName, Text writtenName)
{
    const ShortName wanted(wantedName);
    const ShortName written(writtenName);
    if (wantedName == u"v-slot") {
        return writtenName == wantedName || written.sign == u'#';
    }
    if (written.sign != wanted.sign || !written.rest.starts_with(wanted.rest)) {
        return false;
    }
    const Text more = written.rest.substr(wanted.rest.size());
    const bool wantsAnyArgument = wanted.sign != 0 && wanted.rest.empty();
    const bool addsModifier = more.starts_with(u'.');
    const bool addsArgument = written.sign == 0 && more.starts_with(u':');
    return more.empty() || wantsAnyArgument || (isDirectiveName(writtenName) && (addsModifier || addsArgument));
}

/// A component takes a prop in either spelling. That does not go for an event, a slot or a computed name.
bool namesProp(Text wantedName, Text writtenName)
{
    const bool isProp =
        (ShortName(writtenName).sign == u':' || !isDirectiveName(writtenName)) && !writtenName.contains(u'[');
    const bool mayDiffer =
        std::ranges::any_of(writtenName, isAsciiUpper) || std::ranges::any_of(wantedName, isAsciiUpper);
    return isProp && mayDiffer && namesAttribute(viewOf(hyphenated(wantedName)), viewOf(hyphenated(writtenName)));
}

bool hasValue(const Selector::Test &test, Text value)
{
    const Text wanted = viewOf(test.value);
    switch (test.comparison) {
    case u'=': return value == wanted;
    case u'^': return value.starts_with(wanted);
    case u'$': return value.ends_with(wanted);
    case u'*': return value.contains(wanted);
    case u'|': return value.starts_with(wanted) && (value.size() == wanted.size() || value[wanted.size()] == u'-');
    case u'~': return toQString(value).simplified().split(u' ').contains(test.value);
    default: return true;
    }
}

} // namespace

bool passesAttributeTest(const Selector::Test &test, const WrittenAttribute &attribute, bool isOnComponent)
{
    return (namesAttribute(viewOf(test.name), attribute.name) ||
            (isOnComponent && namesProp(viewOf(test.name), attribute.name))) &&
           hasValue(test, attribute.value);
}

} // namespace vuescope
