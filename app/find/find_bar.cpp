#include "app/find/find_bar.h"

#include "app/widgets/edit_handlers.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QToolButton>

namespace vuescope {

FindBar::FindBar()
    : m_needle(makeField("findText", tr("Find"))), m_replacement(makeField("replaceText", tr("Replace with"))),
      m_replaceRow(new QWidget), m_count(makePlainLabel()), m_error(makePlainLabel()),
      m_matchCase(makeAction(this, ActionId::MatchCase, tr("Match case"))),
      m_usePattern(makeAction(this, ActionId::UsePattern, tr("Regular expression")))
{
    setObjectName("findBar");
    m_count->setObjectName("findCount");
    m_error->setObjectName("findError");
    m_error->setWordWrap(true);
    m_error->setContentsMargins(6, 0, 6, 3);
    m_error->hide();
    for (QAction *const option : {m_matchCase, m_usePattern}) {
        option->setCheckable(true);
        connect(option, &QAction::toggled, this, &FindBar::search);
    }
    QVBoxLayout *const column = makeColumn(this);
    column->addLayout(makeRow(
        {m_needle, m_count, makeButton(makeAction(this, ActionId::Up, tr("Previous match"), [this] { jump(false); })),
         makeButton(makeAction(this, ActionId::Down, tr("Next match"), [this] { jump(true); })),
         makeButton(m_matchCase), makeButton(m_usePattern),
         makeButton(makeAction(this, ActionId::Dismiss, tr("Close"), [this] { dismiss(); }))}));
    m_replaceRow->setLayout(makeRow(
        {m_replacement, makeButton(makeAction(this, ActionId::ReplaceOne, tr("Replace"), [this] { replaceCurrent(); })),
         makeButton(makeAction(this, ActionId::ReplaceAll, tr("Replace All"), [this] { replaceAll(); }))}));
    column->addWidget(m_replaceRow);
    column->addWidget(m_error);
    m_replaceRow->hide();
    setTabOrder(m_needle, m_replacement);
    hide();

    connect(m_needle, &QLineEdit::textEdited, this, [this] {
        search();
        whenFound([this] { selectNear(true, true); });
    });
    connect(m_needle, &QLineEdit::returnPressed, this,
            [this] { jump(!QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)); });
    connect(m_replacement, &QLineEdit::returnPressed, this, &FindBar::replaceCurrent);
    setEditHandler(this, EditCommand::Find, [this] { open(false); });
    setEditHandler(this, EditCommand::FindNext, [this] { jump(true); });
    setEditHandler(this, EditCommand::FindPrevious, [this] { jump(false); });

    m_slow.setSingleShot(true);
    m_slow.setInterval(std::chrono::milliseconds(200));
    connect(&m_slow, &QTimer::timeout, this, [this] { m_count->setText(tr("Searching…")); });
    connect(&m_job, &Job::failed, this, [this](const QString &reason) { m_found = {.error = reason}; });
    connect(&m_job, &Job::progressed, this, [this] {
        while (!isBusy() && hasTarget() && !m_waiting.isEmpty()) {
            m_waiting.takeFirst()();
        }
        showCount();
    });
}

FindBar *FindBar::serving(std::initializer_list<Findable *> views)
{
    auto *const bar = new FindBar;
    for (Findable *const view : views) {
        for (const EditCommand command : {EditCommand::Find, EditCommand::FindNext, EditCommand::FindPrevious}) {
            setEditHandler(view->asWidget(), command, [bar, view, command] {
                bar->setTarget(view);
                editHandlerFor(bar, command)();
            });
        }
    }
    return bar;
}

void FindBar::setTarget(Findable *target)
{
    if (hasTarget() && target == m_target) {
        return;
    }
    if (hasTarget()) {
        m_target->markFound({});
    }
    m_target = target;
    m_targetWidget = target != nullptr ? target->asWidget() : nullptr;
    m_watch = std::make_unique<QObject>();
    if (hasTarget()) {
        target->watchText(m_watch.get(), [this] { search(); });
    }
    search();
}

void FindBar::open(bool withReplace)
{
    if (!hasTarget()) {
        return;
    }
    if (const QString selected =
            m_target->findableText().mid(m_target->selection().start, m_target->selection().length());
        !selected.isEmpty() && std::ranges::none_of(viewOf(selected), isLineTerminator)) {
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
    if (hasTarget()) {
        m_targetWidget->setFocus();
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

void FindBar::search()
{
    // They were meant for another text or another search.
    m_waiting.clear();
    m_outcome.clear();
    m_job.cancel();
    if (!isHidden() && hasTarget() && !m_needle->text().isEmpty()) {
        run(std::nullopt, [](const TextMatches &) {});
    } else if (hasTarget() && (!isHidden() || !m_found.ranges.empty())) {
        m_found = {};
        m_target->markFound({});
        showCount();
    }
}

void FindBar::run(const std::optional<QString> &replacement, const std::function<void(const TextMatches &)> &use)
{
    const TextSearch wanted{m_needle->text(), m_usePattern->isChecked(), m_matchCase->isChecked(), replacement,
                            m_target->lineEnding()};
    m_slow.start();
    m_job.start([this, wanted, use, text = m_target->findableText()](Job::Run &run) {
        return [this, use, found = findAll(text, wanted, run.cancelled())] {
            m_found = {found.ranges, {}, found.error};
            if (hasTarget()) {
                m_target->markFound(found.ranges);
                use(found);
            }
        };
    });
}

void FindBar::whenFound(const std::function<void()> &command)
{
    if (isBusy()) {
        m_waiting << command;
    } else if (hasTarget() && !m_needle->text().isEmpty()) {
        command();
        showCount();
    }
}

void FindBar::showCount()
{
    if (isBusy() || !hasTarget()) {
        return;
    }
    m_slow.stop();
    m_error->setText(m_found.error);
    m_error->setVisible(!m_found.error.isEmpty());
    const std::vector<Range> &found = m_found.ranges;
    const auto current = std::ranges::find(found, m_target->selection());
    if (!m_outcome.isEmpty() || m_needle->text().isEmpty() || !m_found.error.isEmpty()) {
        m_count->setText(m_outcome);
    } else if (current != found.end()) {
        m_count->setText(tr("%1 of %2").arg(current - found.begin() + 1).arg(found.size()));
    } else {
        m_count->setText(tr("%n match(es)", nullptr, static_cast<int>(found.size())));
    }
}

void FindBar::jump(bool forwards)
{
    if (isHidden()) {
        show();
        search();
    }
    whenFound([this, forwards] { selectNear(forwards, false); });
}

/// `mayStay`: a match that starts where the selection does will do.
void FindBar::selectNear(bool forwards, bool mayStay)
{
    const std::vector<Range> &found = m_found.ranges;
    if (found.empty()) {
        return;
    }
    m_outcome.clear();
    const Range selected = m_target->selection();
    const int from = forwards && !mayStay ? selected.end : selected.start;
    auto next = std::ranges::lower_bound(found, from, {}, &Range::start);
    // An empty match ends where it starts.
    next += forwards && !mayStay && next != found.end() && *next == selected ? 1 : 0;
    m_target->select(forwards ? (next != found.end() ? *next : found.front())
                              : (next != found.begin() ? *(next - 1) : found.back()));
}

void FindBar::apply(const std::vector<Edit> &edits)
{
    const QList<std::function<void()>> waiting = m_waiting;
    m_target->replace(edits);
    m_waiting = waiting;
}

void FindBar::replaceCurrent()
{
    whenFound([this] {
        run(m_replacement->text(), [this](const TextMatches &found) {
            if (const auto edit = std::ranges::find(found.edits, m_target->selection(), &Edit::range);
                edit != found.edits.end()) {
                apply({*edit});
                const int end = edit->range.start + static_cast<int>(edit->text.size());
                m_target->select({end, end});
            }
            m_waiting.prepend([this] { selectNear(true, false); });
        });
    });
}

void FindBar::replaceAll()
{
    whenFound([this] {
        run(m_replacement->text(), [this](const TextMatches &found) {
            if (found.error.isEmpty()) {
                apply(found.edits);
                m_outcome = tr("%n replaced", nullptr, static_cast<int>(found.edits.size()));
            }
        });
    });
}

} // namespace vuescope
