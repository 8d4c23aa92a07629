#include "parser/source/template.h"

#include "parser/text/search.h"

#include <ranges>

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
        const Text line = textBetween(start, findAny(start, end, u'\n'));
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
    Template result(file, content, Host::ComponentBlock);
    if (const std::optional<size_t> indent = commonIndent(textIn(file, content))) {
        result.rewriteLines(*indent);
    }
    return result;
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

void Template::setText(Text untrimmed)
{
    m_text = trimmed(untrimmed);
    m_untrimmed = spanOf(untrimmed);
}

/// Strips `indent` units from each line, and turns CRLF into LF.
void Template::rewriteLines(size_t indent)
{
    Text rest = textIn(m_file, m_range);
    TextBuilder out(rest.size());
    const auto keep = [&](Text piece) {
        const Anchor anchor{static_cast<int>(out.size()), static_cast<int>(piece.data() - viewOf(m_file).data())};
        if (m_anchors.empty() ||
            anchor.position - anchor.offset != m_anchors.back().position - m_anchors.back().offset) {
            m_anchors.push_back(anchor);
        }
        out << piece;
    };
    while (!rest.empty()) {
        Text line = textBetween(rest.data(), findAny(rest.data(), endOf(rest), u'\n'));
        const Text lineFeed = rest.substr(line.size(), 1);
        rest.remove_prefix(line.size() + lineFeed.size());
        if (!lineFeed.empty() && line.ends_with(u'\r')) {
            line.remove_suffix(1);
        }
        keep(line.substr(std::min(indent, line.size())));
        keep(lineFeed);
    }
    m_rewritten = out.take();
    setText(viewOf(m_rewritten));
}

int Template::positionOf(int offset) const
{
    if (offset >= m_untrimmed.end) {
        return m_range.end;
    }
    offset = std::max(0, offset - m_untrimmed.start);
    if (m_anchors.empty()) {
        return m_range.start + offset;
    }
    const Anchor &anchor = *(std::ranges::upper_bound(m_anchors, offset, {}, &Anchor::offset) - 1);
    return anchor.position + offset - anchor.offset;
}

int Template::positionAfter(int offset) const
{
    return offset > m_untrimmed.start ? positionOf(std::min(offset, m_untrimmed.end) - 1) + 1 : m_range.start;
}

Range Template::toFile(Span span) const
{
    const int start = positionOf(span.start);
    return {start, std::max(start, positionAfter(span.end))};
}

Range Template::toFileWithMargins(Span span) const { return {positionAfter(span.start), positionOf(span.end)}; }

int Template::offsetAt(int position) const
{
    const auto offsets = std::views::iota(m_untrimmed.start, m_untrimmed.end);
    const auto before =
        std::ranges::partition_point(offsets, [&](int offset) { return positionOf(offset) < position; });
    return m_untrimmed.start + static_cast<int>(before - offsets.begin());
}

ValueLocator::ValueLocator(const Template &source, Text value, Span raw, EntitySet entities)
    : m_value(value), m_raw(raw)
{
    if (isViewInto(value, source.text())) {
        m_raw = source.spanOf(value);
        return;
    }
    TextBuilder decoded;
    std::vector<int> origins;
    decodeEntities(source.text(raw), entities, decoded, &origins);
    // What condensing removed is white space that has no partner in the value.
    for (size_t i = 0; i < decoded.size() && m_origins.size() < value.size(); ++i) {
        const char16_t unit = decoded.view()[i];
        const char16_t wanted = value[m_origins.size()];
        if (unit == wanted || (wanted == u' ' && isSpace(unit))) {
            m_origins.push_back(origins[i]);
        }
    }
    m_origins.resize(value.size() + 1, raw.length());
}

Span ValueLocator::locate(Text piece) const
{
    if (!isViewInto(piece, m_value)) {
        return m_raw;
    }
    const auto place = [&](const char16_t *unit) {
        const auto index = static_cast<size_t>(unit - m_value.data());
        return m_raw.start + (m_origins.empty() ? static_cast<int>(index) : m_origins[index]);
    };
    return {place(piece.data()), place(endOf(piece))};
}

} // namespace vuescope
