#include "parser/migrate/upgrade/steps.h"

namespace vuescope::upgrade {

bool hasSuffixRule(const Case &at)
{
    const Text file = viewOf(at.file.text);
    const auto start = static_cast<size_t>(at.finding.range.end);
    const Text rest = file.substr(start, file.find(u"</style", start) - start);
    // Without braces, as in Stylus, all that follows is taken for the rule's own.
    const bool hasBraces = unitAt(rest, rest.find_first_of(u"{;&")) == u'{';
    for (size_t index = 0, depth = 0; index < rest.size(); ++index) {
        const char16_t next = unitAt(rest, index + 1);
        if (rest[index] == u'&' && depth <= 1 && (next == u'-' || next == u'_' || QChar(next).isLetterOrNumber())) {
            return true;
        }
        depth += size_t{rest[index] == u'{'};
        if (hasBraces && rest[index] == u'}') {
            if (depth <= 1) {
                break;
            }
            --depth;
        }
    }
    return false;
}

Upgrade wrapDeepSelector(const Case &at)
{
    const Text file = viewOf(at.file.text);
    const size_t start =
        skipWhile(file, static_cast<size_t>(at.finding.range.end), [](char16_t c) { return c == u' ' || c == u'\t'; });
    // The selector ends at a comma outside brackets, at its block, or with its line.
    size_t end = start;
    for (int depth = 0; end < file.size() && !isLineTerminator(file[end]) && file[end] != u'<' &&
                        (depth > 0 || (file[end] != u',' && file[end] != u'{'));
         ++end) {
        depth += file[end] == u'(' || file[end] == u'[' ? 1 : file[end] == u')' || file[end] == u']' ? -1 : 0;
    }
    const QString rest = toQString(trimmed(file.substr(start, end - start)));
    const bool isOnItsOwn = rest.isEmpty() && unitAt(file, end) != u'{' && !isLineTerminator(unitAt(file, end));
    if (isOnItsOwn || rest.endsWith(u'#') || rest.endsWith(u'@') || rest.contains(u'&') || rest.contains(u"deep") ||
        rest.contains(u">>>") || rest.contains(u"//") || rest.contains(u"/*")) {
        return none(Case::tr("The rest of the selector cannot go into `:deep()` as it is."));
    }
    const char16_t before = unitAt(file, static_cast<size_t>(at.finding.range.start) - 1);
    const bool needsSpace = !isSpace(before) && before != u'>' && before != u'{' && before != u',' && before != u'}';
    return from(changeTo(":deep()"),
                {{{at.finding.range.start,
                   rest.isEmpty() ? at.finding.range.end : static_cast<int>(start) + static_cast<int>(rest.size())},
                  (needsSpace ? " :deep(" : ":deep(") + rest + u')'}});
}

} // namespace vuescope::upgrade
