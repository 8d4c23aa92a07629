#include "app/editor/find_bar.h"

#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"

#include <QGuiApplication>
#include <QLineEdit>
#include <QToolButton>

namespace vuescope {

FindBar::FindBar()
    : m_needle(makeField("findText", tr("Find"))), m_replacement(makeField("replaceText", tr("Replace with"))),
      m_replaceRow(new QWidget), m_count(makePlainLabel()),
      m_matchCase(makeAction(this, "match-case", tr("Match case"))),
      m_usePattern(makeAction(this, "use-pattern", tr("Regular expression")))
{
    setObjectName("findBar");
    m_count->setObjectName("findCount");
    for (QAction *const option : {m_matchCase, m_usePattern}) {
        option->setCheckable(true);
        connect(option, &QAction::toggled, this, &FindBar::search);
    }
    QVBoxLayout *const column = makeColumn(this);
    column->addLayout(makeRow(
        {m_needle, m_count, makeButton(makeAction(this, "up", tr("Previous match"), {}, [this] { jump(false); })),
         makeButton(makeAction(this, "down", tr("Next match"), {}, [this] { jump(true); })), makeButton(m_matchCase),
         makeButton(m_usePattern), makeButton(makeAction(this, "dismiss", tr("Close"), {}, [this] { dismiss(); }))}));
    m_replaceRow->setLayout(makeRow(
        {m_replacement, makeButton(makeAction(this, "replace-one", tr("Replace"), {}, [this] { replaceCurrent(); })),
         makeButton(makeAction(this, "replace-all", tr("Replace All"), {}, [this] { replaceAll(); }))}));
    column->addWidget(m_replaceRow);
    setTabOrder(m_needle, m_replacement);
    hide();

    connect(m_needle, &QLineEdit::textEdited, this, [this] {
        search();
        if (m_editor != nullptr) {
            m_editor->setCaret(m_editor->selection().start);
            jump(true);
        }
    });
    connect(m_needle, &QLineEdit::returnPressed, this,
            [this] { jump(!QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)); });
    connect(m_replacement, &QLineEdit::returnPressed, this, &FindBar::replaceCurrent);
}

void FindBar::setEditor(Editor *editor)
{
    if (m_editor != nullptr) {
        m_editor->source().buffer().disconnect(this);
        m_editor->setLayer(Editor::Layer::Found, {});
    }
    m_editor = editor;
    if (editor != nullptr) {
        connect(&editor->source().buffer(), &TextBuffer::changed, this, &FindBar::search);
    }
    search();
}

void FindBar::open(bool withReplace)
{
    if (m_editor == nullptr) {
        return;
    }
    if (const QString selected = m_editor->textCursor().selectedText();
        !selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator)) {
        m_needle->setText(m_usePattern->isChecked() ? QRegularExpression::escape(selected) : selected);
    }
    m_replaceRow->setVisible(withReplace);
    show();
    m_needle->setFocus();
    m_needle->selectAll();
    search();
}

void FindBar::dismiss()
{
    hide();
    search();
    if (m_editor != nullptr) {
        m_editor->setFocus();
    }
}

bool FindBar::event(QEvent *event)
{
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (isKey && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape) {
        event->accept();
        if (event->type() == QEvent::KeyPress) {
            dismiss();
        }
        return true;
    }
    return QWidget::event(event);
}

QRegularExpression FindBar::pattern() const
{
    const QString expression =
        m_usePattern->isChecked() ? m_needle->text() : QRegularExpression::escape(m_needle->text());
    // The prefix lets `$` and `.` treat CRLF as the line ending that it is.
    return QRegularExpression("(*ANYCRLF)" + expression,
                              QRegularExpression::MultilineOption |
                                  (m_matchCase->isChecked() ? QRegularExpression::NoPatternOption
                                                            : QRegularExpression::CaseInsensitiveOption));
}

void FindBar::search()
{
    if (m_editor == nullptr) {
        return;
    }
    std::vector<Range> found;
    if (const QRegularExpression expression = pattern();
        !isHidden() && !m_needle->text().isEmpty() && expression.isValid()) {
        for (const QRegularExpressionMatch &match : expression.globalMatch(m_editor->source().text())) {
            if (match.capturedLength() > 0) {
                found.push_back({static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedEnd())});
            }
        }
    }
    m_editor->setLayer(Editor::Layer::Found, std::move(found));
    if (!isHidden()) {
        showCount();
    }
}

void FindBar::showCount()
{
    const std::vector<Range> &found = m_editor->layer(Editor::Layer::Found);
    const auto current = std::ranges::find(found, m_editor->selection());
    if (const QRegularExpression expression = pattern(); !expression.isValid()) {
        m_count->setText(expression.errorString());
    } else if (current != found.end()) {
        m_count->setText(tr("%1 of %2").arg(current - found.begin() + 1).arg(found.size()));
    } else {
        m_count->setText(m_needle->text().isEmpty() ? QString()
                                                    : tr("%n match(es)", nullptr, static_cast<int>(found.size())));
    }
}

void FindBar::jump(bool forwards)
{
    if (m_editor == nullptr) {
        return;
    }
    if (isHidden()) {
        show();
        search();
    }
    if (const std::vector<Range> &found = m_editor->layer(Editor::Layer::Found); !found.empty()) {
        const auto next = std::ranges::lower_bound(
            found, forwards ? m_editor->selection().end : m_editor->selection().start, {}, &Range::start);
        m_editor->select(forwards ? (next != found.end() ? *next : found.front())
                                  : (next != found.begin() ? *(next - 1) : found.back()));
    }
    showCount();
}

/// In a regular expression's replacement, `\1` stands for what its first group matched.
Edit FindBar::replacementFor(const QRegularExpression &expression, Range match) const
{
    const QString written = m_replacement->text();
    if (!m_usePattern->isChecked() || !written.contains(u'\\')) {
        return {match, written};
    }
    const QRegularExpressionMatch groups = expression.match(
        m_editor->source().text(), match.start, QRegularExpression::NormalMatch,
        QRegularExpression::AnchorAtOffsetMatchOption | QRegularExpression::DontCheckSubjectStringMatchOption);
    Edit edit{match, {}};
    for (qsizetype at = 0; at < written.size(); ++at) {
        const bool namesGroup = written[at] == u'\\' && at + 1 < written.size() && written[at + 1].isDigit();
        edit.text += namesGroup ? groups.captured(written[++at].digitValue()) : written[at];
    }
    return edit;
}

void FindBar::replaceCurrent()
{
    if (m_editor != nullptr &&
        std::ranges::binary_search(m_editor->layer(Editor::Layer::Found), m_editor->selection())) {
        const Edit edit = replacementFor(pattern(), m_editor->selection());
        m_editor->source().buffer().apply({edit});
        m_editor->setCaret(edit.range.start + static_cast<int>(edit.text.size()));
    }
    jump(true);
}

void FindBar::replaceAll()
{
    if (m_editor == nullptr) {
        return;
    }
    const QRegularExpression expression = pattern();
    std::vector<Edit> edits;
    std::ranges::transform(m_editor->layer(Editor::Layer::Found), std::back_inserter(edits),
                           [&](Range match) { return replacementFor(expression, match); });
    m_editor->source().buffer().apply(edits);
    m_count->setText(tr("%n replaced", nullptr, static_cast<int>(edits.size())));
}

} // namespace vuescope
