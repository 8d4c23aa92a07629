#include "app/preview/sample_editor.h"

#include "app/widgets/actions.h"
#include "app/widgets/parts.h"
#include "parser/run/sample/sample_data.h"

#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace vuescope {

SampleEditor::SampleEditor(Inspection &inspection, Preferences &preferences)
    : m_inspection(inspection), m_preferences(preferences), m_text(new QPlainTextEdit),
      m_complete(makeAction(this, ActionId::CompleteSampleData, tr("Add Missing"),
                            [this] { store(withMissingNames(text(), m_inferred)); })),
      m_reset(makeAction(this, ActionId::ResetSampleData, tr("Reset"), [this] { store(std::nullopt); }))
{
    m_text->setObjectName("sampleData");
    m_text->setAccessibleName(tr("Sample data, as JSON"));
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setTabChangesFocus(true);
    m_complete->setToolTip(tr("Add the names that the template reads and your data lacks."));
    m_reset->setToolTip(tr("Drop your data, and follow the template again. Undo brings it back."));
    QVBoxLayout *const column = makeColumn(this);
    column->addWidget(m_text, 1);
    column->addLayout(makeRow({nullptr, makeButton(m_complete), makeButton(m_reset)}));

    const auto zoom = [this] { m_text->setFont(codeFont(m_preferences.zoom())); };
    connect(&preferences, &Preferences::zoomChanged, this, zoom);
    zoom();
    connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
        if (!m_isPresenting) {
            store(text());
        }
    });
    connect(&inspection, &Inspection::documentChanged, this, [this] { present({}); });
}

QString SampleEditor::text() const { return m_text->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n'); }

SampleEditor::Key SampleEditor::currentKey() const
{
    if (m_inspection.result() == nullptr) {
        return {};
    }
    const QString &selector = m_inspection.result()->source.selector();
    const auto namesakes =
        std::ranges::count(std::span(m_inspection.file()->templates).first(m_inspection.templateIndex()), selector,
                           [](const AnalyzedTemplate &entry) { return entry.view->source.selector(); });
    const Document &document = *m_inspection.document();
    return {document.path().isEmpty() ? document.draftId() : document.path(),
            namesakes == 0 ? selector : selector + u' ' + QString::number(namesakes + 1)};
}

std::optional<QString> SampleEditor::usersData()
{
    const auto [file, name] = currentKey();
    if (file.isEmpty()) {
        return std::nullopt;
    }
    // What was written before the text had a file goes with it.
    const QString &draft = m_inspection.document()->draftId();
    if (const std::optional<QString> early = m_preferences.sampleDataFor(draft, name); early && file != draft) {
        const QSignalBlocker quiet(m_preferences);
        m_preferences.setSampleDataFor(draft, name, std::nullopt);
        m_preferences.setSampleDataFor(file, name, early);
    }
    return m_preferences.sampleDataFor(file, name);
}

void SampleEditor::store(const std::optional<QString> &json)
{
    if (!m_shown.first.isEmpty()) {
        m_complete->setEnabled(false);
        m_preferences.setSampleDataFor(m_shown.first, m_shown.second, json);
    }
}

void SampleEditor::present(const QString &inferred)
{
    const std::optional<QString> own = usersData();
    const bool isOther = std::exchange(m_shown, currentKey()) != currentKey();
    m_inferred = inferred;
    m_text->setReadOnly(m_shown.first.isEmpty());
    m_complete->setEnabled(own && !inferred.isEmpty() && problemWithSampleData(*own).isEmpty());
    m_reset->setEnabled(own.has_value());

    const QScopedValueRollback presenting(m_isPresenting, true);
    const QString &json = own ? *own : inferred;
    const int scroll = isOther ? 0 : m_text->verticalScrollBar()->value();
    if (isOther || (!m_keepsHistory && json != text())) {
        m_text->setPlainText(json);
    } else if (json != text()) {
        QTextCursor all(m_text->document());
        all.select(QTextCursor::Document);
        all.insertText(json);
    }
    m_keepsHistory = own || (m_keepsHistory && !isOther);
    m_text->verticalScrollBar()->setValue(scroll);
}

} // namespace vuescope
