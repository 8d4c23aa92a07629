#include "parser/vue2/tree/filters.h"

#include "parser/text/search.h"
#include "parser/text/text_builder.h"

namespace vuescope::vue2 {
namespace {

/// Vue takes a slash for a division only after one of a few characters.
bool startsPattern(Text expression, size_t slash)
{
    const char16_t before = slash == 0 ? u'\0' : unitAt(expression, expression.find_last_not_of(u' ', slash - 1));
    return !isWordCharacter(before) && !u").+-$]"sv.contains(before);
}

bool isLonePipe(Text expression, size_t at)
{
    return expression[at] == u'|' && unitAt(expression, at + 1) != u'|' && unitAt(expression, at - 1) != u'|';
}

bool hasLonePipe(Text expression)
{
    for (size_t at = findText(expression, u"|"); at != notFound; at = findText(expression, u"|", at + 1)) {
        if (isLonePipe(expression, at)) {
            return true;
        }
    }
    return false;
}

} // namespace

std::vector<Text> splitAtFilters(Text expression)
{
    constexpr Text brackets = u"()[]{}";
    std::array<int, 3> depths{};
    std::vector<Text> parts;
    size_t partStart = 0;
    char16_t quote = 0;
    for (size_t at = 0; at < expression.size(); ++at) {
        const char16_t unit = expression[at];
        if (quote != 0) {
            quote = unit == quote && expression[at - 1] != u'\\' ? u'\0' : quote;
        } else if (isQuote(unit) || unit == u'`' || (unit == u'/' && startsPattern(expression, at))) {
            quote = unit;
        } else if (const size_t bracket = brackets.find(unit); bracket != notFound) {
            depths[bracket / 2] += bracket % 2 == 0 ? 1 : -1;
        } else if (isLonePipe(expression, at) && depths == std::array<int, 3>{}) {
            parts.push_back(trimmed(expression.substr(partStart, at - partStart)));
            partStart = at + 1;
        }
    }
    parts.push_back(trimmed(expression.substr(partStart)));
    return parts;
}

Text withFiltersApplied(Text expression, Arena &arena)
{
    if (!hasLonePipe(expression)) {
        return trimmed(expression);
    }
    const std::vector<Text> parts = splitAtFilters(expression);
    if (parts.size() == 1) {
        return parts.front();
    }
    const std::span<const Text> filters = std::span(parts).subspan(1);
    TextBuilder code;
    for (auto filter = filters.rbegin(); filter != filters.rend(); ++filter) {
        code << u"_f(\""sv << filter->substr(0, filter->find(u'(')) << u"\")("sv;
    }
    code << parts.front();
    for (const Text filter : filters) {
        const size_t parenthesis = filter.find(u'(');
        const Text arguments = parenthesis == notFound ? u")" : filter.substr(parenthesis + 1);
        code << (arguments == u")" ? u""sv : u","sv) << arguments;
    }
    return arena.keep(code.view());
}

} // namespace vuescope::vue2
