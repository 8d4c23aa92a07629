#include "app/editor/completion_popup.h"

#include "app/editor/editor.h"
#include "app/typing/typist.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScreen>

namespace vuescope {

CompletionPopup::CompletionPopup(Editor &editor, Completions completions)
    : QListWidget(&editor), m_editor(editor), m_completions(std::move(completions))
{
    setObjectName("completions");
    setAccessibleName(tr("Completions"));
    setWindowFlags(Qt::Popup);
    setAttribute(Qt::WA_DeleteOnClose);
    setFont(editor.font());
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&editor.source(), &Document::fileChanged, this, &QWidget::close);
    connect(this, &QListWidget::clicked, this, &CompletionPopup::choose);
}

bool CompletionPopup::narrow()
{
    const Range word{m_completions.start, m_editor.caret()};
    const QString typed = toQString(textIn(m_editor.source().text(), word.isEmpty() ? Range() : word));
    QStringList fitting =
        word.end >= word.start ? m_completions.words.filter(typed, Qt::CaseInsensitive) : QStringList();
    std::ranges::stable_sort(fitting, {}, [&](const QString &each) {
        return std::pair(each != typed, !each.startsWith(typed, Qt::CaseInsensitive));
    });
    if (fitting.isEmpty()) {
        close();
        return false;
    }
    clear();
    addItems(fitting);
    setCurrentRow(0);
    const qsizetype longest = std::min<qsizetype>(std::ranges::max(fitting, {}, &QString::size).size(), 60);
    resize(static_cast<int>(longest + 6) * fontMetrics().horizontalAdvance(u'0'),
           std::min(count(), 10) * sizeHintForRow(0) + 2 * frameWidth());
    const QRect start = m_editor.cursorRect(m_editor.source().buffer().cursorFor({word.start, word.start}));
    const QPoint below = m_editor.viewport()->mapToGlobal(start.bottomLeft() + QPoint(-4, 2));
    const bool fitsBelow = below.y() + height() <= m_editor.screen()->availableGeometry().bottom();
    move(fitsBelow ? below : below - QPoint(0, height() + start.height() + 2));
    show();
    return true;
}

void CompletionPopup::choose()
{
    const QString word = currentItem()->text();
    const Range typed{m_completions.start, m_editor.caret()};
    const char16_t next = unitAt(viewOf(m_editor.source().text()), static_cast<size_t>(typed.end));
    const bool addsValue = m_completions.areAttributes && takesValue(word) && next != u'=' && next != u'.';
    const QString text = addsValue ? word + "=\"\"" : word;
    close();
    m_editor.typist().keepTagsAlike(m_editor.textCursor(), [&] { m_editor.replace({{typed, text}}); });
    m_editor.setCaret(typed.start + static_cast<int>(text.size()) - int{addsValue});
    m_editor.typist().expect(addsValue ? "=\"" : "", m_editor.caret());
}

void CompletionPopup::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Tab: choose(); break;
    case Qt::Key_Escape: close(); break;
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown: QListWidget::keyPressEvent(event); break;
    default:
        QApplication::sendEvent(&m_editor, event);
        narrow();
        break;
    }
}

} // namespace vuescope
