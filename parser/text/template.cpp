#include "parser/text/template.h"

#include "parser/text/search.h"
#include "parser/text/text_builder.h"

namespace vuescope {
namespace {

/// The indentation that a build strips from each line, or nothing where it leaves the block untouched.
std::optional<size_t> commonIndent(Text block)
{
    if (!isSpace(unitAt(block, 0))) {
        return std::nullopt;
    }
    char16_t indentUnit = 0;
    size_t indent = block.size();
    const char16_t *const end = endOf(block);
    for (const char16_t *start = block.data(); start < end;) {
        const Text line = textBetween(start, findAnyAhead(start, end, u'\n'));
        start = endOf(line) == end ? end : endOf(line) + 1;
        if (skipSpace(line.data(), endOf(line)) == endOf(line)) {
            continue;
        }
        if (indentUnit == 0) {
            indentUnit = line.front();
            if (indentUnit != u' ' && indentUnit != u'\t') {
                return std::nullopt;
            }
        }
        indent = skipWhile(line.substr(0, indent), 0, [&](char16_t c) { return c == indentUnit; });
    }
    return indent;
}

} // namespace

Template::Template(const QString &file) : Template(file, {0, static_cast<int>(file.size())}, Host::File) {}

Template::Template(QString file, Range content, Host host) : m_file(std::move(file)), m_range(content), m_host(host)
{
    setText(textIn(m_file, content));
}

Template Template::inComponent(const QString &file, Range content)
{
    const std::optional<size_t> indent = commonIndent(textIn(file, content));
    return indent ? withoutIndent(file, content, *indent) : Template(file, content, Host::ComponentBlock);
}

Template Template::asWritten(const QString &file, Range content)
{
    Template result(file, content, Host::ComponentBlock);
    result.m_isReadInPlace = true;
    return result;
}

Template Template::withoutIndent(const QString &file, Range content, size_t indent)
{
    Template result(file, content, Host::ComponentBlock);
    result.rewriteLines(indent);
    return result;
}

void Template::keepEdges()
{
    m_text = {m_text.data() + m_untrimmed.start, static_cast<size_t>(m_untrimmed.length())};
    m_untrimmed = {0, lengthOf(m_text)};
}

Template Template::inPage(const QString &file, Range content, Host host, const QString &selector)
{
    Template result(file, content, host);
    result.m_selector = selector;
    if (containsAny(textIn(file, content), u'\r')) {
        result.rewriteLines(0);
        std::replace(result.m_rewritten.begin(), result.m_rewritten.end(), u'\r', u'\n');
        result.setText(viewOf(result.m_rewritten));
    }
    return result;
}

Template Template::derived(const QString &file, Range content, Host host, DerivedText &derived, const QString &selector)
{
    Template result(file, content, host);
    result.m_selector = selector;
    result.m_isVerbatim = false;
    result.adopt(derived);
    return result;
}

Template Template::rewritten(DerivedText &derived) const
{
    OffsetMap whole;
    whole.addCopy(m_range.length(), m_range.start);
    const OffsetMap &onward = m_origins.isEmpty() ? whole : m_origins;
    derived.origins = derived.origins.followedBy(onward);
    for (Quoting &quoting : derived.quotings) {
        // By way of the quotes, since the inside may be empty.
        quoting.inside = {onward.originOf(quoting.inside.start - 1).end, onward.originOf(quoting.inside.end).start};
    }
    return Template::derived(m_file, m_range, m_host, derived, m_selector);
}

void Template::adopt(DerivedText &derived)
{
    m_rewritten = derived.text.take();
    m_origins = std::move(derived.origins);
    m_origins.finish();
    m_quotings = std::move(derived.quotings);
    std::ranges::sort(m_quotings, {}, [](const Quoting &quoting) { return quoting.inside.start; });
    setText(viewOf(m_rewritten));
}

const Quoting *Template::quotingAround(Range range) const
{
    const auto next = std::ranges::upper_bound(m_quotings, range.start, {},
                                               [](const Quoting &quoting) { return quoting.inside.start; });
    return next != m_quotings.begin() && range.end <= (next - 1)->inside.end ? &*(next - 1) : nullptr;
}

void Template::setText(Text untrimmed)
{
    m_text = trimmed(untrimmed);
    m_untrimmed = spanOf(untrimmed);
}

/// Strips `indent` units from each line, and turns CRLF into LF.
void Template::rewriteLines(size_t indent)
{
    Text rest = textIn(m_file, m_range);
    DerivedText out(viewOf(m_file), rest.size());
    while (!rest.empty()) {
        Text line = textBetween(rest.data(), findAnyAhead(rest.data(), endOf(rest), u'\n'));
        const Text lineFeed = rest.substr(line.size(), 1);
        rest.remove_prefix(line.size() + lineFeed.size());
        if (!lineFeed.empty() && line.ends_with(u'\r')) {
            line.remove_suffix(1);
        }
        out.copy(line.substr(std::min(indent, line.size())));
        out.copy(lineFeed);
    }
    adopt(out);
}

int Template::positionOf(int offset) const
{
    if (offset >= m_untrimmed.end) {
        return m_range.end;
    }
    offset = std::max(0, offset - m_untrimmed.start);
    return m_origins.isEmpty() ? m_range.start + offset : m_origins.originOf(offset).start;
}

int Template::positionAfter(int offset) const
{
    offset = std::min(offset, m_untrimmed.end) - m_untrimmed.start;
    if (offset <= 0) {
        return m_range.start;
    }
    return m_origins.isEmpty() ? m_range.start + offset : m_origins.originOf(offset - 1).end;
}

Range Template::toFile(Span span) const
{
    const int start = std::max(span.start, m_untrimmed.start) - m_untrimmed.start;
    const int end = std::min(span.end, m_untrimmed.end) - m_untrimmed.start;
    if (end <= start) {
        const int position = positionOf(span.start);
        return {position, position};
    }
    if (m_origins.isEmpty()) {
        return {m_range.start + start, m_range.start + end};
    }
    const OffsetMap::Stretch origin = m_origins.originOf({start, end});
    // What was made up is shown at the character that it was put before, or else after.
    const int last = std::min(std::max(origin.end, origin.start + 1), m_range.end);
    return {std::max(m_range.start, std::min(origin.start, last - 1)), last};
}

Range Template::toFileWithMargins(Span span) const
{
    return m_isVerbatim ? Range{positionAfter(span.start), positionOf(span.end)} : toFile(span);
}

int Template::offsetAt(int position) const
{
    return m_untrimmed.start + (m_origins.isEmpty() ? std::clamp(position - m_range.start, 0, m_untrimmed.length())
                                                    : m_origins.offsetAt(position));
}

} // namespace vuescope
