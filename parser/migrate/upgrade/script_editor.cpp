#include "parser/migrate/upgrade/script_editor.h"

#include "parser/source/file_layout.h"
#include "parser/source/quoted_text.h"

namespace vuescope {

QString ScriptEditor::quoted(const QString &text) const
{
    int balance = 0;
    if (m_component.options != nullptr) {
        js::forEachNode(*m_component.options, [&](const js::Node &node) {
            balance += !node.isString() ? 0 : node.text.front() == u'"' ? 1 : -1;
        });
    }
    const char16_t quote = balance > 0 ? u'"' : u'\'';
    return quote + spellInside({{}, quote}, viewOf(text)) + quote;
}

QString ScriptEditor::gapBefore(const js::Node &entry) const
{
    const QString indentation = indentationAt(m_file, entry.range.start);
    return lineStartAt(m_file, entry.range.start) + indentation.size() == entry.range.start
               ? lineEndingOf(m_file) + indentation
               : " ";
}

void ScriptEditor::addOption(const QString &code)
{
    const js::Node &options = *m_component.options;
    const js::Node *const previous = m_component.option(m_component.option(u"props") != nullptr ? u"props" : u"name");
    if (previous != nullptr) {
        replace({previous->range.end, previous->range.end}, u',' + gapBefore(*previous) + code);
    } else if (const js::Node *const first = options.firstChild) {
        replace({first->range.start, first->range.start}, code + u',' + gapBefore(*first));
    } else {
        replace({options.range.start + 1, options.range.start + 1}, u' ' + code + u' ');
    }
}

void ScriptEditor::addEntries(const js::Node &list, const QStringList &entries)
{
    const js::Node *last = list.firstChild;
    while (last != nullptr && last->next != nullptr) {
        last = last->next;
    }
    const QString separator = u',' + (last != nullptr ? gapBefore(*last) : " ");
    const int at = last != nullptr ? last->range.end : list.range.start + 1;
    m_refused = m_refused || (last != nullptr && last->has(js::Node::Parenthesized));
    replace({at, at}, (last != nullptr ? separator : QString()) + entries.join(separator));
}

void ScriptEditor::removeEntry(const js::Node &entry)
{
    const Text file = viewOf(m_file);
    const size_t next = skipWhile(file, static_cast<size_t>(entry.range.end), isSpace);
    int start = entry.range.start;
    while (isSpace(file[static_cast<size_t>(start) - 1])) {
        --start;
    }
    // After a line comment, the break must stay.
    const bool followsComment = textIn(file, Range{lineStartAt(m_file, start), start}).contains(u"//");
    replace({followsComment ? entry.range.start : start,
             unitAt(file, next) == u',' ? static_cast<int>(next) + 1 : entry.range.end},
            {});
}

void ScriptEditor::renameKey(const js::Node &property, const QString &name)
{
    const js::Node &key = *property.child(js::Role::Key);
    const int quote = int{key.isString()};
    replace({key.range.start + quote, key.range.end - quote},
            property.has(js::Node::Shorthand) ? name + ": " + toQString(key.text) : name);
}

void ScriptEditor::replace(const MemberUse &use, CodeRange range, const QString &code)
{
    if (use.view == nullptr) {
        replace(use.rangeOf(range), code);
        return;
    }
    SourceEditor editor(use.view->source);
    editor.replace(use.code->spanOf(range), code);
    add(editor);
}

void ScriptEditor::append(const MemberUse &use, CodeRange range, const QString &code)
{
    const CodeRange last{range.end - 1, range.end};
    replace(use, last,
            toQString(use.view != nullptr ? textIn(use.code->piece.code, last) : textIn(m_file, last)) + code);
}

void ScriptEditor::rename(const MemberUse &use, const QString &name)
{
    const bool isShorthand = use.parent != nullptr && use.parent->has(js::Node::Shorthand);
    const QString old = toQString(use.name->text);
    replace(use, use.name->range, !isShorthand ? name : use.view != nullptr ? old + ": " + name : name + ": " + old);
}

void ScriptEditor::add(SourceEditor &editor)
{
    const std::optional<std::vector<Edit>> edits = editor.take();
    m_refused = m_refused || !edits;
    if (edits) {
        m_edits.insert(m_edits.end(), edits->begin(), edits->end());
    }
}

std::optional<std::vector<Edit>> ScriptEditor::take()
{
    std::ranges::stable_sort(m_edits, {}, &Edit::range);
    m_edits.erase(std::ranges::unique(m_edits).begin(), m_edits.end());
    const bool overlap = std::ranges::adjacent_find(m_edits, [](const Edit &a, const Edit &b) {
                             return a.range.end > b.range.start;
                         }) != m_edits.end();
    return m_refused || overlap ? std::nullopt : std::optional(std::move(m_edits));
}

} // namespace vuescope
