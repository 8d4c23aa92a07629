#include "parser/vue3/scan/builder.h"

namespace vuescope::vue3 {
namespace {

/// What stands before and after the first `in` or `of` that has white space on both sides.
std::optional<std::pair<Text, Text>> splitAtKeyword(Text text)
{
    for (size_t gap = 0; (gap = skipWhile(text, gap, std::not_fn(isSpace))) < text.size();) {
        const size_t word = skipWhile(text, gap, isSpace);
        const Text rest = text.substr(word);
        if ((rest.starts_with(u"in") || rest.starts_with(u"of")) && isSpace(unitAt(rest, 2)) &&
            !trimmed(rest.substr(2)).empty()) {
            return std::pair(text.substr(0, gap), rest.substr(skipWhile(rest, 2, isSpace)));
        }
        gap = word;
    }
    return std::nullopt;
}

/// Vue takes up to two parts off the end, as long as they close no pattern.
std::array<Text, 3> splitAliases(Text aliases)
{
    const auto commaBefore = [aliases](size_t end) {
        const size_t mark = aliases.substr(0, end).find_last_of(u",}]");
        return unitAt(aliases, mark) == u',' ? mark : notFound;
    };
    const size_t last = commaBefore(aliases.size());
    if (last == notFound) {
        return {aliases};
    }
    const size_t first = commaBefore(last);
    if (first == notFound) {
        return {trimmed(aliases.substr(0, last)), trimmed(aliases.substr(last + 1))};
    }
    return {trimmed(aliases.substr(0, first)), trimmed(aliases.substr(first + 1, last - first - 1)),
            trimmed(aliases.substr(last + 1))};
}

} // namespace

const ForClause *readForClause(Builder &builder, Arena &arena, const Expression &whole)
{
    const Text text = whole.content;
    const auto sides = splitAtKeyword(text);
    if (!sides) {
        return nullptr;
    }
    // Vue finds each part's place by searching for its text, which can hit an earlier twin.
    const auto make = [&](Text part, size_t offset, Expression::Mode mode) {
        const int start = whole.span.start + static_cast<int>(offset);
        return builder.makeExpression(part, {start, start + lengthOf(part)}, mode);
    };
    auto *const clause = arena.create<ForClause>();
    clause->source =
        make(trimmed(sides->second), text.find(sides->second, sides->first.size()), Expression::Mode::Value);

    Text aliases = trimmed(sides->first);
    aliases.remove_prefix(aliases.starts_with(u'(') ? 1 : 0);
    aliases.remove_suffix(aliases.ends_with(u')') ? 1 : 0);
    aliases = trimmed(aliases);
    size_t offset = sides->first.find(aliases);
    const std::array<Text, 3> parts = splitAliases(aliases);
    for (size_t index = 0; index < parts.size(); ++index) {
        if (!parts[index].empty()) {
            offset = index == 0 ? offset : text.find(parts[index], offset);
            clause->aliases[index] = make(parts[index], offset, Expression::Mode::Parameters);
            offset += parts[index].size();
        }
    }
    return clause;
}

} // namespace vuescope::vue3
