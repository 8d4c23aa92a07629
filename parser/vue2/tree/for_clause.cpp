#include "parser/vue2/tree/for_clause.h"

namespace vuescope::vue2 {
namespace {

/// The index of the first `in` or `of` with white space on both sides.
size_t findKeyword(Text value)
{
    for (size_t at = 1; at + 2 < value.size(); ++at) {
        if (isSpace(value[at - 1]) && isSpace(value[at + 2]) &&
            (value.substr(at, 2) == u"in" || value.substr(at, 2) == u"of")) {
            return at;
        }
    }
    return notFound;
}

/// The last comma before `end`, unless a destructuring pattern closes in between.
size_t findLastComma(Text variables, size_t end)
{
    const size_t at = variables.substr(0, end).find_last_of(u",}]");
    return unitAt(variables, at) == u',' ? at : notFound;
}

} // namespace

std::optional<ForClause> parseForClause(Text value)
{
    const size_t keyword = findKeyword(value);
    if (keyword == notFound) {
        return std::nullopt;
    }
    Text variables = trimmed(value.substr(0, keyword));
    variables.remove_prefix(variables.starts_with(u'(') ? 1 : 0);
    variables.remove_suffix(variables.ends_with(u')') ? 1 : 0);

    ForClause clause{trimmed(value.substr(keyword + 2)), variables, std::nullopt, std::nullopt};
    const size_t last = findLastComma(variables, variables.size());
    if (last == notFound) {
        return clause;
    }
    const size_t first = std::min(findLastComma(variables, last), last);
    clause.alias = trimmed(variables.substr(0, first));
    clause.iterator1 = trimmed(variables.substr(first + 1, first < last ? last - first - 1 : notFound));
    if (first < last && last + 1 < variables.size()) {
        clause.iterator2 = trimmed(variables.substr(last + 1));
    }
    return clause;
}

} // namespace vuescope::vue2
