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
                            [this] { store(withMissingNames(usersData().value_or(m_inferred), m_inferred)); })),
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
            store(m_text->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n'));
        }
    });
    connect(&inspection, &Inspection::documentChanged, this, [this] {
        const QScopedValueRollback presenting(m_isPresenting, true);
        m_text->setPlainText({});
        m_text->setReadOnly(true);
    });
}

std::optional<QString> SampleEditor::usersData()
{
    if (m_inspection.result() == nullptr) {
        return std::nullopt;
    }
    const Document &document = *m_inspection.document();
    // What was written before the text had a file goes with it.
    if (const std::optional<QString> early = m_preferences.sampleDataFor(document.draftId(), selector());
        early && !document.path().isEmpty()) {
        const QSignalBlocker quiet(m_preferences);
        m_preferences.setSampleDataFor(document.draftId(), selector(), std::nullopt);
        store(early);
    }
    return m_preferences.sampleDataFor(document.path().isEmpty() ? document.draftId() : document.path(), selector());
}

void SampleEditor::store(const std::optional<QString> &json)
{
    if (m_inspection.result() != nullptr) {
        const Document &document = *m_inspection.document();
        m_preferences.setSampleDataFor(document.path().isEmpty() ? document.draftId() : document.path(), selector(),
                                       json);
    }
}

void SampleEditor::present(const QString &inferred)
{
    m_inferred = inferred;
    const std::optional<QString> own = usersData();
    const bool wasOwn = m_reset->isEnabled();
    m_text->setReadOnly(m_inspection.result() == nullptr);
    m_complete->setEnabled(own && problemWithSampleData(*own).isEmpty());
    m_reset->setEnabled(own.has_value());
    if (const QString &json = own ? *own : inferred;
        json != m_text->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n')) {
        const QScopedValueRollback presenting(m_isPresenting, true);
        const int scroll = m_text->verticalScrollBar()->value();
        if (wasOwn && !m_text->document()->isEmpty()) {
            QTextCursor all(m_text->document());
            all.select(QTextCursor::Document);
            all.insertText(json);
        } else {
            m_text->setPlainText(json);
        }
        m_text->verticalScrollBar()->setValue(scroll);
    }
}

} // namespace vuescope
