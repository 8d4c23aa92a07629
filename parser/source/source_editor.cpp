#include "parser/source/source_editor.h"

#include "parser/source/file_layout.h"
#include "parser/source/quoted_text.h"
#include "parser/text/search.h"
#include <ranges>

namespace vuescope {
namespace {

bool separatesPugAttributes(char16_t unit) { return isSpace(unit) || unit == u','; }

int skipBack(Text file, int position)
{
    while (position > 0 && separatesPugAttributes(file[static_cast<size_t>(position) - 1])) {
        --position;
    }
    return position;
}

int skipOn(Text file, int position)
{
    return static_cast<int>(skipWhile(file, static_cast<size_t>(position), separatesPugAttributes));
}

char16_t unitIn(const Template &source, int position)
{
    return unitAt(viewOf(source.file()), static_cast<size_t>(position));
}

} // namespace

bool SourceEditor::isPugTag(Span startTag) const
{
    return m_source.isPug() && unitIn(m_source, m_source.toFile({startTag.start, startTag.start + 1}).start) != u'<';
}

void SourceEditor::add(Range range, const QString &text)
{
    m_refused = m_refused || m_source.hasMaskedText(range);
    m_edits.push_back({range, text});
}

QString SourceEditor::spell(Span span, const QString &markup)
{
    const Range range = m_source.toFile(span);
    if (const Quoting *const quoting = m_source.quotingAround(range)) {
        return spellInside(*quoting, viewOf(markup));
    }
    if (m_source.isPug()) {
        const bool meansMoreToPug =
            markup.contains(u'\n') || markup.contains(u"#{") || markup.contains(u"!{") || markup.contains(u"#[");
        m_refused = m_refused || meansMoreToPug || textIn(m_source.file(), range) != m_source.text(span);
    }
    m_refused = m_refused || m_source.host() == Template::Host::String;
    return markup;
}

void SourceEditor::replace(Span span, const QString &markup) { add(m_source.toFile(span), spell(span, markup)); }

void SourceEditor::surround(const QString &before, Span span, const QString &after)
{
    const Range range = m_source.toFile(span);
    add(range, spell(span, before) + written(range) + spell(span, after));
}

void SourceEditor::append(Span span, const QString &markup)
{
    const Span last{span.end - 1, span.end};
    const int position = m_source.toFile(last).end;
    add({position, position}, spell(last, markup));
}

void SourceEditor::replaceCode(Span span, Text was, const QString &code)
{
    const Quoting *const quoting = m_source.quotingAround(m_source.toFile(span));
    const bool isEscapedForUs = quoting != nullptr && quoting->escapesMarkup;
    // Lines would lose the indentation that the template has lost.
    m_refused = m_refused || was.contains(u'\n') || (!isEscapedForUs && m_source.text(span) != was);
    replace(span, isEscapedForUs ? QString(code).replace(u'&', "&amp;") : code);
}

void SourceEditor::addAttribute(Span startTag, Span previous, const QString &name, const QString &value)
{
    const Span last{previous.end - 1, previous.end};
    if (!isPugTag(startTag)) {
        add(m_source.toFile(last), written(m_source.toFile(last)) + u' ' + newAttribute(startTag, name, value));
        return;
    }
    const QString attribute = newAttribute(startTag, name, value);
    Range range = m_source.toFile(last);
    if (previous.start > startTag.start + 1) {
        add(range, written(range) + u' ' + attribute);
        return;
    }
    // After the tag's classes and id, in its parentheses or in new ones.
    const auto continuesHead = [this](int at) {
        const char16_t unit = unitIn(m_source, at);
        return isWordCharacter(unit) || unit == u'-' || unit == u'#' ||
               (unit == u'.' && !isSpace(unitIn(m_source, at + 1)));
    };
    while (continuesHead(range.end)) {
        ++range.end;
    }
    if (unitIn(m_source, range.end) != u'(') {
        add({range.end - 1, range.end}, written({range.end - 1, range.end}) + u'(' + attribute + u')');
        return;
    }
    const char16_t next = unitIn(m_source, skipOn(viewOf(m_source.file()), range.end + 1));
    const bool needsComma = next == u'.' || next == u'[' || next == u'(';
    const bool isSpaced = next == u')' || isSpace(unitIn(m_source, range.end + 1));
    add({range.end, range.end + 1}, u'(' + attribute + (needsComma ? "," : "") + (isSpaced ? "" : " "));
}

void SourceEditor::removeAttributes(Span startTag, std::span<const Span> all, std::span<const Span> removed,
                                    bool keepsList)
{
    if (isPugTag(startTag)) {
        removeFromPugTag(all, removed, keepsList);
        return;
    }
    for (const Span attribute : removed) {
        // With the white space before it.
        const int kept = startTag.start + lengthOf(trimmed(m_source.text({startTag.start, attribute.start})));
        const bool nameFollows =
            !isSpace(unitAt(m_source.text(), static_cast<size_t>(attribute.end))) && attribute != all.back();
        const QString gap = spell({kept - 1, attribute.end}, nameFollows ? " " : "");
        add({m_source.toFile({kept - 1, kept}).end, m_source.toFile(attribute).end}, gap);
    }
}

void SourceEditor::removeFromPugTag(std::span<const Span> all, std::span<const Span> removed, bool keepsList)
{
    const Text file = viewOf(m_source.file());
    std::vector<Range> runs;
    for (const Span attribute : removed) {
        const Range range = m_source.toFile(attribute);
        const bool isQuoted = isQuote(unitIn(m_source, range.start - 1));
        m_refused =
            m_refused || isQuoted || all.empty() || unitIn(m_source, range.start) != m_source.text(attribute).front();
        if (!runs.empty() && skipOn(file, runs.back().end) == range.start) {
            runs.back().end = range.end;
        } else {
            runs.push_back(range);
        }
    }
    for (const Range run : runs) {
        const Range wide{skipBack(file, run.start), skipOn(file, run.end)};
        const bool isFirst = unitIn(m_source, wide.start - 1) == u'(';
        if (isFirst && unitIn(m_source, wide.end) == u')') {
            add(keepsList ? Range{run.start, wide.end} : Range{wide.start - 1, wide.end + 1}, {});
        } else {
            add(isFirst ? Range{run.start, wide.end} : Range{wide.start, run.end}, {});
        }
    }
}

QString SourceEditor::newAttribute(Span startTag, const QString &name, const std::optional<QString> &value)
{
    const QStringView text = isPugTag(startTag) || m_source.isPug()
                                 ? QStringView(textIn(m_source.file(), m_source.range()))
                                 : QStringView(m_source.text());
    const bool prefersSingle = text.count(u"='") > text.count(u"=\"");
    const char16_t quote = (value && value->contains(u'"') && !value->contains(u'\'')) ||
                                   (prefersSingle && !(value && value->contains(u'\'')))
                               ? u'\''
                               : u'"';
    if (!value) {
        return isPugTag(startTag) ? name : spell({startTag.start, startTag.start + 1}, name);
    }
    if (isPugTag(startTag)) {
        return name + u'=' + quote + spellInside({{}, quote}, viewOf(*value)) + quote;
    }
    return spell({startTag.start, startTag.start + 1},
                 name + u'=' + quote + QString(*value).replace(quote, quote == u'"' ? "&quot;" : "&#39;") + quote);
}

QString SourceEditor::withAssignment(Span startTag, const QString &name, Span assignment)
{
    return newAttribute(startTag, name) + (assignment.isEmpty() ? QString() : copyOf(assignment));
}

QString SourceEditor::slotDirective(const QString &name) const
{
    return (findText(m_source.text(), u"v-slot:") != notFound ? "v-slot:" : "#") + name;
}

void SourceEditor::insertAttribute(Span startTag, Span next, const QString &attribute)
{
    const QString &file = m_source.file();
    const int start = m_source.toFile(next).start;
    const int line = lineStartAt(file, start);
    const bool hasCommas = isPugTag(startTag) && (unitIn(m_source, m_source.toFile(next).end) == u',' ||
                                                  written({skipBack(viewOf(file), start), start}).contains(u','));
    const bool startsLine = line + indentationAt(file, start).size() == start;
    const QString gap = startsLine ? lineEndingOf(file) + indentationAt(file, start) : " ";
    const int from = startsLine ? line : start;
    add({from, start + 1},
        written({from, start}) + attribute + (hasCommas ? "," : "") + gap + written({start, start + 1}));
}

std::optional<Range> SourceEditor::linesOf(Span content) const
{
    const QString &file = m_source.file();
    const Range first = m_source.toFile({content.start, content.start + 1});
    Range lines{lineStartAt(file, first.start), std::max(first.end, m_source.toFile(content).end)};
    const Quoting *const quoting = m_source.quotingAround({first.start, lines.end});
    const Text upToEnd = m_source.text({0, content.end});
    const bool keepsSpace =
        upToEnd.rfind(u"<pre") + 1 > upToEnd.substr(0, static_cast<size_t>(content.start)).rfind(u"</pre") + 1 ||
        findText(m_source.text(content), u"<textarea") != notFound;
    const QString indentation = indentationAt(file, first.start);
    if (lines.start + indentation.size() != first.start) {
        return std::nullopt;
    }
    if (isPugTag(content)) {
        // All deeper lines that follow are the element's too.
        lines.end = lineEndAt(file, first.start +
                                        static_cast<int>(trimmed(textIn(file, Range{first.start, lines.end})).size()));
        for (int next = lines.end; (next = static_cast<int>(skipWhile(viewOf(file), static_cast<size_t>(next),
                                                                      isSpace))) < m_source.range().end &&
                                   indentationAt(file, next).size() > indentation.size();) {
            next = lines.end = lineEndAt(file, next);
        }
        return lines;
    }
    const bool mayBreak = !m_source.isPug() &&
                          (m_source.host() != Template::Host::String || (quoting != nullptr && quoting->quote == u'`'));
    return mayBreak && !keepsSpace && trimmed(textIn(file, Range{lines.end, lineEndAt(file, lines.end)})).empty()
               ? std::optional(lines)
               : std::nullopt;
}

/// For each line after the first.
void SourceEditor::shiftLines(Range lines, const QString &added, int removed)
{
    const QString &file = m_source.file();
    auto taken = m_edits | std::views::transform(&Edit::range) | std::ranges::to<std::vector<Range>>();
    std::ranges::sort(taken);
    for (auto at = static_cast<int>(file.indexOf(u'\n', lines.start)) + 1; at > 0 && at < lines.end;
         at = static_cast<int>(file.indexOf(u'\n', at)) + 1) {
        const auto after = std::ranges::upper_bound(taken, at, {}, &Range::start);
        const auto indentation = static_cast<int>(indentationAt(file, at).size());
        if (at + indentation < lineEndAt(file, at) && (after == taken.begin() || std::prev(after)->end <= at)) {
            add({at, at + std::min(removed, indentation)}, added);
        }
    }
}

void SourceEditor::wrap(Span content, const QString &tag, const QStringList &attributes, bool indents)
{
    const Span first{content.start, content.start + 1};
    const Range start = m_source.toFile(first);
    const QString &file = m_source.file();
    const bool isPug = isPugTag(content);
    const QString list = attributes.join(u' ');
    const QString opening = isPug ? tag + (list.isEmpty() ? QString() : u'(' + list + u')')
                                  : spell(first, u'<' + tag + (list.isEmpty() ? "" : " ")) + list + spell(first, ">");
    const std::optional<Range> lines = linesOf(content);
    if (!lines || (isPug && !indents)) {
        // In Pug a colon nests one element, and nothing has to be indented anew.
        m_refused = m_refused || (isPug && m_source.toFile(content).end > lineEndAt(file, start.start) && indents);
        add(start, opening + (isPug ? ": " : "") + written(start));
        if (!isPug) {
            surround({}, {content.end - 1, content.end}, "</" + tag + u'>');
        }
        return;
    }
    const QString margin = indentationAt(file, start.start);
    const QString step = indents ? indentationStepAt(file, start.start) : QString();
    const QString newLine = lineEndingOf(file) + margin;
    if (indents) {
        shiftLines(*lines, step, 0);
    }
    add({lines->start, start.end}, margin + opening + newLine + step + written(start));
    if (!isPug) {
        add({lines->end - 1, lines->end}, written({lines->end - 1, lines->end}) + newLine + "</" + tag + u'>');
    }
}

void SourceEditor::unwrap(Span element, Span content)
{
    const QString &file = m_source.file();
    const Span inner = m_source.spanOf(trimmed(m_source.text(content)));
    const std::optional<Range> lines = linesOf(element);
    const Range kept = inner.isEmpty() ? Range() : m_source.toFile(inner);
    const int firstLine = lineStartAt(file, kept.start);
    if (lines && inner.isEmpty()) {
        add({lines->start - static_cast<int>(lines->start > 0 ? lineEndingOf(file).size() : 0), lines->end}, {});
    } else if (lines && firstLine > lines->start && (isPugTag(element) || lineEndAt(file, kept.end) < lines->end)) {
        const auto deeper =
            static_cast<int>(indentationAt(file, kept.start).size() - indentationAt(file, lines->start).size());
        const int end = isPugTag(element) ? lines->end : kept.end;
        shiftLines({firstLine, end}, {}, std::max(deeper, 0));
        add({lines->start, firstLine + std::max(deeper, 0)}, {});
        if (end < lines->end) {
            add({end, lines->end}, {});
        }
    } else {
        m_refused = m_refused || isPugTag(element);
        replace({element.start, content.start}, {});
        if (content.end < element.end) {
            replace({content.end, element.end}, {});
        }
    }
}

void SourceEditor::moveAfter(Span element, Span anchor)
{
    const std::optional<Range> moved = linesOf(element);
    const std::optional<Range> before = linesOf(anchor);
    if (!moved || !before) {
        refuse();
        return;
    }
    const QString ending = lineEndingOf(m_source.file());
    add({before->end - 1, before->end}, written({before->end - 1, before->end}) + ending + written(*moved));
    add({moved->start - static_cast<int>(ending.size()), moved->end}, {});
}

void SourceEditor::renameTag(Span element, Span content, Text tag, const QString &name)
{
    replace({element.start + 1, element.start + 1 + lengthOf(tag)}, name);
    if (!isPugTag(element) && element.end > content.end) {
        replace({content.end + 2, content.end + 2 + lengthOf(tag)}, name);
    }
}

std::optional<std::vector<Edit>> SourceEditor::take()
{
    std::ranges::stable_sort(m_edits, {}, &Edit::range);
    return m_refused ? std::nullopt : std::optional(std::move(m_edits));
}

} // namespace vuescope
