#include "parser/vue2/scan/tag_traits.h"

#include "parser/text/search.h"
#include "parser/text/word_table.h"

namespace vuescope::vue2 {
namespace {

constexpr auto tagTable = [] {
    using enum TagTraits::Trait;
    WordTable<uint16_t, 255> table;
    table.mark(Html, u"a abbr address area article aside audio b base bdi bdo blockquote body br button canvas caption "
                     u"cite code col colgroup content data datalist dd del details dfn dialog div dl dt element em "
                     u"embed fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html i "
                     u"iframe img input ins kbd label legend li link main map mark menu menuitem meta meter nav "
                     u"noscript object ol optgroup option output p param picture pre progress q rp rt rtc ruby s samp "
                     u"script section select shadow small source span strong style sub summary sup table tbody td "
                     u"template textarea tfoot th thead time title tr track u ul var video wbr");
    table.mark(Svg, u"animate circle clippath cursor defs desc ellipse filter font-face foreignobject g glyph image "
                    u"line marker mask missing-glyph path pattern polygon polyline rect svg switch symbol text "
                    u"textpath tspan use view");
    table.mark(Void, u"area base br col embed frame hr img input isindex keygen link meta param source track wbr");
    // Vue lists `options`, not `option`.
    table.mark(ClosedBySibling, u"colgroup dd dt li options p source td tfoot th thead tr");
    table.mark(ClosesParagraph,
               u"address article aside base blockquote body caption col colgroup dd details dialog div "
               u"dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr "
               u"html legend li menuitem meta optgroup option param rp rt source style summary tbody "
               u"td tfoot th thead title tr track");
    table.mark(RawText, u"script style textarea");
    table.mark(IgnoresFirstNewline, u"pre textarea");
    table.mark(BuiltIn, u"component slot");
    table.mark(HasValueProperty, u"input option progress select textarea");
    table.mark(Paragraph, u"p");
    table.mark(Pre, u"pre");
    table.mark(TemplateTag, u"template");
    table.mark(Slot, u"slot");
    table.mark(Input, u"input");
    table.mark(ScriptOrStyle, u"script style");
    table.mark(Math, u"math");
    return table;
}();

constexpr uint16_t caseInsensitiveTraits =
    TagTraits::Svg | TagTraits::RawText | TagTraits::IgnoresFirstNewline | TagTraits::BuiltIn;
constexpr size_t longestCaseInsensitiveName = u"foreignobject"sv.size();
/// The only character outside ASCII whose lower case is inside it.
constexpr char16_t kelvinSign = 0x212A;

} // namespace

TagTraits::TagTraits(Text name) : m_traits(tagTable.find(name))
{
    const auto mayChangeCase = [](auto lanes) { return either(lanes.within(u'A', u'Z'), lanes.anyOf(kelvinSign)); };
    if (m_traits == 0 && name.size() <= longestCaseInsensitiveName &&
        findFirst(name.data(), endOf(name), mayChangeCase) != endOf(name)) {
        std::array<char16_t, longestCaseInsensitiveName> lowerCase{};
        std::ranges::transform(name, lowerCase.begin(),
                               [](char16_t c) { return c == kelvinSign ? u'k' : toAsciiLower(c); });
        m_traits = tagTable.find({lowerCase.data(), name.size()}) & caseInsensitiveTraits;
    }
}

} // namespace vuescope::vue2
