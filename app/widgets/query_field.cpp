#include "app/widgets/query_field.h"

#include "app/widgets/colors.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>

namespace vuescope {

QueryField::QueryField(const char *name)
    : m_mode(makeChoice("queryMode", tr("How to search"), {tr("Text"), tr("Selector")})),
      m_field(makeField("queryText", tr("Find nodes"))), m_problem(makePlainLabel()), m_row(makeRow({m_mode, m_field}))
{
    setObjectName(name);
    m_problem->setObjectName("queryProblem");
    m_problem->setWordWrap(true);
    m_problem->setContentsMargins(6, 0, 6, 4);
    m_problem->hide();
    QVBoxLayout *const column = makeColumn(this);
    column->addLayout(m_row);
    column->addWidget(m_problem);
    setFocusProxy(m_field);
    m_field->installEventFilter(this);
    connect(m_field, &QLineEdit::textChanged, this, &QueryField::onEdited);
    connect(m_mode, &QComboBox::currentIndexChanged, this, &QueryField::onEdited);
    connect(m_field, &QLineEdit::returnPressed, this, &QueryField::submitted);
}

/// Esc clears the text, before it may mean anything to the window.
bool QueryField::eventFilter(QObject * /*field*/, QEvent *event)
{
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || static_cast<QKeyEvent *>(event)->key() != Qt::Key_Escape || m_field->text().isEmpty()) {
        return false;
    }
    if (event->type() == QEvent::KeyPress) {
        m_field->clear();
    }
    event->accept();
    return true;
}

QueryText QueryField::query() const { return {m_field->text(), m_mode->currentIndex() == 1}; }

void QueryField::setQuery(const QueryText &query)
{
    m_mode->setCurrentIndex(query.isSelector ? 1 : 0);
    m_field->setText(query.text);
}

void QueryField::focusAndSelect()
{
    m_field->setFocus();
    m_field->selectAll();
}

void QueryField::addControl(QWidget *control) { m_row->addWidget(control); }

void QueryField::onEdited()
{
    const QueryText typed = query();
    m_field->setPlaceholderText(typed.isSelector ? "el-table > template[slot-scope]" : tr("Find nodes"));
    const bool bad = typed.isSelector && !typed.text.trimmed().isEmpty() && !typed.parsed();
    const bool inWrongMode = !typed.isSelector && typed.text.contains(QRegularExpression(R"(\[|:not\(|\s>\s)")) &&
                             QueryText{typed.text, true}.parsed();
    if (bad) {
        const auto error = parseSelector(typed.text).error();
        m_problem->setText(tr("Column %1: %2").arg(error.position + 1).arg(error.message));
    } else if (inWrongMode) {
        m_problem->setText(tr("This is searched for as text. To use it as a selector, choose Selector."));
    }
    QPalette tone;
    tone.setColor(QPalette::WindowText, bad ? colors().error : colors().warning);
    m_problem->setPalette(tone);
    m_problem->setVisible(bad || inWrongMode);
    Q_EMIT edited();
}

} // namespace vuescope
