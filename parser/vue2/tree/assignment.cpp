#include "parser/vue2/tree/assignment.h"

namespace vuescope::vue2 {
namespace {

struct Brackets {
    size_t open = 0;
    size_t close = 0;
};

/// The last outermost pair of brackets. Like Vue, this skips the first unit and knows no escapes in strings.
Brackets findLastSubscript(Text target)
{
    Brackets last;
    int depth = 0;
    for (size_t at = 1; at < target.size(); ++at) {
        if (isQuote(target[at])) {
            at = std::min(target.find(target[at], at + 1), target.size());
        } else if (target[at] == u'[') {
            last.open = depth == 0 ? at : last.open;
            ++depth;
        } else if (target[at] == u']' && depth > 0) {
            --depth;
            last.close = depth == 0 ? at : last.close;
        }
    }
    return last;
}

} // namespace

TextBuilder &operator<<(TextBuilder &out, Assignment assignment)
{
    const Text target = trimmed(assignment.target);
    if (target.ends_with(u']') && target.contains(u'[')) {
        const auto [open, close] = findLastSubscript(target);
        out << u"$set("sv << target.substr(0, open) << u", "sv
            << target.substr(open + 1, close > open ? close - open - 1 : 0);
    } else if (const size_t dot = target.rfind(u'.'); dot != notFound) {
        out << u"$set("sv << target.substr(0, dot) << u", \""sv << target.substr(dot + 1) << u'"';
    } else {
        return out << assignment.target << u'=' << assignment.value;
    }
    return out << u", "sv << assignment.value << u')';
}

} // namespace vuescope::vue2
