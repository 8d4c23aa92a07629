#include "parser/source/source_editor.h"

#include "parser/source/quoted_text.h"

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
    m_refused = m_refused || was.find(u'\n') != notFound || (!isEscapedForUs && m_source.text(span) != was);
    replace(span, isEscapedForUs ? QString(code).replace(u'&', "&amp;") : code);
}

void SourceEditor::addAttribute(Span startTag, Span previous, const QString &name, const QString &value)
{
    const Span last{previous.end - 1, previous.end};
    if (!isPugTag(startTag)) {
        surround({}, last, u' ' + name + "=\"" + value + u'"');
        return;
    }
    const QString attribute = name + "=\"" + spellInside({}, viewOf(value)) + u'"';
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

void SourceEditor::wrapInTemplate(Span element, const QString &name, Span assignment)
{
    const Span first{element.start, element.start + 1};
    const Range start = m_source.toFile(first);
    if (isPugTag(element)) {
        // With a colon, nothing has to be indented anew.
        add(start, "template(" + name + written(m_source.toFile(assignment)) + "): " + written(start));
        return;
    }
    const bool keepsSpelling = m_source.host() != Template::Host::String && !m_source.isPug();
    const QString value = keepsSpelling ? written(m_source.toFile(assignment)) : toQString(m_source.text(assignment));
    surround("<template " + name + value + u'>', first, {});
    surround({}, {element.end - 1, element.end}, "</template>");
}

std::optional<std::vector<Edit>> SourceEditor::take()
{
    std::ranges::stable_sort(m_edits, {}, &Edit::range);
    return m_refused ? std::nullopt : std::optional(std::move(m_edits));
}

} // namespace vuescope
