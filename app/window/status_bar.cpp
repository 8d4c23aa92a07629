#include "app/window/status_bar.h"

#include "app/options/reading_text.h"
#include "app/widgets/plain_text.h"
#include "app/widgets/prose.h"
#include "parser/text/sentence.h"

namespace vuescope {
namespace {

/// The selection as the names on the way to it, in the order in which they nest in the source.
QStringList namesOnTheWay(const ViewState &state)
{
    constexpr size_t mostLevels = 40;
    const Selection &selection = state.selection();
    QStringList names;
    for (const Child &child : std::span(selection.path).last(std::min(selection.path.size(), mostLevels))) {
        // A later branch hangs from the first in the tree, but stands beside it in the source.
        if (child.place == Child::Place::Beside && !names.isEmpty()) {
            names.removeLast();
        }
        const NodeShape shape = state.view()->shapeOf(child.node);
        const bool hasTag = shape.isElement() && !shape.name.empty();
        // Vue 3's root is on the way to everything.
        if (hasTag || child.node != state.view()->root() || selection.path.size() == 1) {
            names << (hasTag ? excerpt(shape.name) : state.view()->shortNameOf(child.node));
        }
    }
    if (selection.attribute) {
        names << excerpt(selection.attribute->name);
    }
    return names;
}

QString remarkOnSelectedCode(const ViewState &state)
{
    return state.selection().code.empty() ? QString() : state.expressions()->remarkOn(state.selection().innermost());
}

QString nameOfLineEnding(const QString &ending) { return ending == u"\n" ? "LF" : ending == u"\r" ? "CR" : "CRLF"; }

} // namespace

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
    showMessage(withoutCodeMarks(text), shownForMilliseconds);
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
    const TextBuffer &buffer = m_tabs.editor()->source().buffer();
    const QString mark = buffer.encoding().hasByteOrderMark ? " BOM" : "";
    m_form->setText(buffer.encoding().name() + mark + " · " + nameOfLineEnding(buffer.lineEnding()));
}

void StatusBar::showCaret()
{
    const Editor *const editor = m_tabs.editor();
    if (editor == nullptr) {
        m_caret->clear();
        return;
    }
    const QTextCursor cursor = editor->textCursor();
    m_caret->setText(tr("Line %1, column %2, offset %3")
                         .arg(cursor.blockNumber() + 1)
                         .arg(editor->caret() - editor->source().buffer().rangeOf(cursor.block()).start + 1)
                         .arg(editor->caret()));
}

void StatusBar::showPath()
{
    const QString path = namesOnTheWay(m_inspection.shown()).join(" › ");
    const QString remark = remarkOnSelectedCode(m_inspection.shown());
    m_path->setText(remark.isEmpty() ? path : path + "     " + withoutCodeMarks(remark));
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
    const std::chrono::duration<double, std::milli> milliseconds = document.analysisTime();
    m_time->setText(tr("Parsed in %1 ms").arg(milliseconds.count(), 0, 'f', 2));
}

} // namespace vuescope
