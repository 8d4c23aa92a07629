#include "app/window/status_bar.h"

#include "app/options/reading_text.h"
#include "app/widgets/plain_text.h"
#include "parser/describe/summary.h"

namespace vuescope {

StatusBar::StatusBar(EditorTabs &tabs, Inspection &inspection)
    : m_tabs(tabs), m_inspection(inspection), m_path(new ElidedLabel(Qt::ElideLeft)),
      m_caret(addField("caretPlace", tr("Line %1, column %2, offset %3").arg("0000", "000", "000000"))),
      m_reading(addField("reading", {})), m_form(addField("encoding", "UTF-8 BOM · CRLF")),
      m_time(addField("parseTime", tr("Parsed in %1 ms").arg("000.00")))
{
    setSizeGripEnabled(false);
    m_path->setObjectName("nodePath");
    m_path->setContentsMargins(4, 0, 0, 0);
    addWidget(m_path, 1);
    connect(&tabs, &EditorTabs::editorChanged, this, &StatusBar::followEditor);
    connect(&inspection, &Inspection::selectionChanged, this, &StatusBar::showPath);
    connect(&inspection, &Inspection::analysisChanged, this, &StatusBar::showResult);
    connect(&inspection, &Inspection::laggingChanged, this, [this](bool lagging) {
        if (lagging) {
            m_time->setText(tr("Analysing…"));
        }
    });
    followEditor();
}

/// Its width is fixed, so that a new text does not lay the window out again.
ElidedLabel *StatusBar::addField(const char *name, const QString &widestText)
{
    auto *const field = new ElidedLabel;
    field->setObjectName(name);
    field->setAlignment(Qt::AlignCenter);
    field->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    field->setFixedSize(fontMetrics().horizontalAdvance(widestText) + 12, fontMetrics().height() + 2);
    addPermanentWidget(field);
    return field;
}

void StatusBar::showNotice(const QString &text)
{
    constexpr int shownForMilliseconds = 6000;
    showMessage(text, shownForMilliseconds);
}

void StatusBar::followEditor()
{
    disconnect(m_caretTracking);
    disconnect(m_formTracking);
    if (const Editor *const editor = m_tabs.editor()) {
        m_caretTracking = connect(editor, &Editor::cursorPositionChanged, this, &StatusBar::showCaret);
        m_formTracking = connect(&editor->source().buffer(), &TextBuffer::formChanged, this, &StatusBar::showForm);
    }
    showCaret();
    showForm();
}

void StatusBar::showForm()
{
    if (m_tabs.editor() == nullptr) {
        m_form->clear();
        return;
    }
    static const QHash<QString, QString> endingNames{{"\n", "LF"}, {"\r", "CR"}, {"\r\n", "CRLF"}};
    const TextBuffer &buffer = m_tabs.editor()->source().buffer();
    const QString mark = buffer.encoding().hasByteOrderMark ? " BOM" : "";
    m_form->setText(buffer.encoding().name() + mark + " · " + endingNames[buffer.lineEnding()]);
}

void StatusBar::showCaret()
{
    const Editor *const editor = m_tabs.editor();
    m_caret->setText(editor == nullptr ? QString()
                                       : tr("Line %1, column %2, offset %3")
                                             .arg(editor->textCursor().blockNumber() + 1)
                                             .arg(editor->textCursor().positionInBlock() + 1)
                                             .arg(editor->caret()));
}

void StatusBar::showPath()
{
    constexpr size_t mostLevels = 40;
    const Selection &selection = m_inspection.selection();
    QStringList names;
    for (const OutlineEntry &entry : std::span(selection.path).last(std::min(selection.path.size(), mostLevels))) {
        // A later branch hangs from the first in the tree, but stands beside it in the source.
        if (entry.edge == OutlineEntry::Edge::Branch && !names.isEmpty()) {
            names.removeLast();
        }
        names << (entry.node->asElement() != nullptr ? shortName(*entry.node).mid(1).chopped(1)
                                                     : shortName(*entry.node));
    }
    if (selection.attribute != nullptr) {
        names << toQString(selection.attribute->name.substr(0, 60));
    }
    m_path->setText(names.join(" › "));
}

void StatusBar::showResult()
{
    const FileAnalysisPtr &file = m_inspection.file();
    if (file == nullptr) {
        m_reading->setText({});
        m_time->setText({});
        return;
    }
    const Document &document = *m_inspection.document();
    if (const QString reading = readingInBrief(document); reading != m_reading->text()) {
        m_reading->setText(reading);
        m_reading->setFixedWidth(fontMetrics().horizontalAdvance(reading) + 12);
    }
    m_reading->setToolTip(plainToolTip(findingsFor(document, {}).join(u'\n')));
    m_time->setText(tr("Parsed in %1 ms")
                        .arg(std::chrono::duration<double, std::milli>(document.analysisTime()).count(), 0, 'f', 2));
}

} // namespace vuescope
