#include "app/widgets/parts.h"

#include "app/widgets/edit_handlers.h"
#include "app/widgets/icons.h"
#include "app/widgets/plain_text.h"
#include "app/widgets/prose.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QCache>
#include <QComboBox>
#include <QFile>
#include <QFontDatabase>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QRegularExpression>
#include <QStaticText>
#include <QToolButton>
#include <QtMath>

namespace vuescope {

void fillMenu(QMenu *menu, const QList<QAction *> &actions)
{
    for (QAction *const action : actions) {
        if (action != nullptr) {
            menu->addAction(action);
        } else {
            menu->addSeparator();
        }
    }
}

void popUpMenu(const QList<QAction *> &actions, QPoint globalPosition, QWidget *parent)
{
    auto *const menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillMenu(menu, actions);
    menu->popup(globalPosition);
}

void offerMenu(QAbstractScrollArea *view, const std::function<QList<QAction *>()> &actions)
{
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(view, &QWidget::customContextMenuRequested, view, [view, actions](QPoint point) {
        popUpMenu(actions(), view->viewport()->mapToGlobal(point), view);
    });
}

void bringToFront(QWidget *pane)
{
    pane->parentWidget()->show();
    pane->parentWidget()->raise();
}

QToolButton *makeButton(QAction *action)
{
    auto *const button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setAccessibleName(action->iconText());
    return button;
}

QLineEdit *makeField(const char *name, const QString &placeholder)
{
    auto *const field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->setClearButtonEnabled(true);
    return field;
}

void findsThrough(QWidget *pane, QLineEdit *field)
{
    for (const EditCommand command : {EditCommand::Find, EditCommand::FindNext, EditCommand::FindPrevious}) {
        setEditHandler(pane, command, [field] {
            field->setFocus();
            field->selectAll();
        });
    }
}

QComboBox *makeChoice(const char *name, const QString &accessibleName, const QStringList &items)
{
    auto *const choice = new QComboBox;
    choice->setObjectName(name);
    choice->setAccessibleName(accessibleName);
    choice->setToolTip(plainToolTip(accessibleName));
    choice->addItems(items);
    return choice;
}

QHBoxLayout *makeRow(std::initializer_list<QWidget *> widgets)
{
    auto *const row = new QHBoxLayout;
    row->setContentsMargins(4, 3, 4, 3);
    row->setSpacing(4);
    for (QWidget *const widget : widgets) {
        widget != nullptr ? row->addWidget(widget) : row->addStretch();
    }
    return row;
}

QVBoxLayout *makeColumn(QWidget *pane)
{
    auto *const column = new QVBoxLayout(pane);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

QFont codeFont(int zoom)
{
    static const QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    QFont font = fixed;
    font.setPointSizeF(QApplication::font().pointSizeF() + zoom);
    // No ligatures, which would hide characters, and much less work. Scripts that need shaping still get it.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

int drawElided(QPainter &painter, const QRect &room, const QString &text, bool centred)
{
    // Shaping is most of the cost of text, and rows keep most of their words from one key to the next.
    static QCache<std::pair<QString, int>, QStaticText> shaped(2000);
    const auto shape = [&](const QString &words, int width) {
        const std::pair key(words + painter.font().key(), width);
        if (!shaped.contains(key)) {
            auto *const line =
                new QStaticText(width == 0 ? words : painter.fontMetrics().elidedText(words, Qt::ElideRight, width));
            line->setTextFormat(Qt::PlainText);
            line->prepare(painter.transform(), painter.font());
            shaped.insert(key, line);
        }
        return *shaped[key];
    };
    const QStaticText whole = shape(text, 0);
    const int width = qCeil(whole.size().width());
    const QPoint corner(room.left() + (centred ? std::max(0, room.width() - width) / 2 : 0),
                        room.top() + (room.height() - qRound(whole.size().height())) / 2);
    painter.drawStaticText(corner, width <= room.width() ? whole : shape(text, std::max(1, room.width())));
    return width;
}

void paintEmptyState(QAbstractScrollArea &view, const QString &text)
{
    QPainter painter(view.viewport());
    QFont font = QApplication::font();
    font.setPointSizeF(view.font().pointSizeF());
    painter.setFont(font);
    painter.setPen(view.palette().color(QPalette::PlaceholderText));
    painter.drawText(view.viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     withoutCodeMarks(text));
}

} // namespace vuescope
