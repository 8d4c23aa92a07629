#pragma once

#include "app/widgets/actions.h"

#include <QAction>
#include <QBoxLayout>

class QAbstractScrollArea;
class QComboBox;
class QLineEdit;
class QPainter;
class QToolButton;

// Small pieces that every pane builds in the same way.
namespace vuescope {

/// Null entries are separators.
void fillMenu(QMenu *menu, const QList<QAction *> &actions);
void popUpMenu(const QList<QAction *> &actions, QPoint globalPosition, QWidget *parent);
/// Gives a view a context menu.
void offerMenu(QAbstractScrollArea *view, const std::function<QList<QAction *>()> &actions);
/// Opens the dock that holds `pane`, on top of its neighbours.
void bringToFront(QWidget *pane);

QToolButton *makeButton(QAction *action);
QLineEdit *makeField(const char *name, const QString &placeholder);
/// Makes Find, anywhere in `pane`, go to the field that narrows it.
void findsThrough(QWidget *pane, QLineEdit *field);
QComboBox *makeChoice(const char *name, const QString &accessibleName, const QStringList &items);
/// A row of controls above a view. A null entry is a stretch.
QHBoxLayout *makeRow(std::initializer_list<QWidget *> widgets);
/// The layout of a pane: no margins, and no space between its parts.
QVBoxLayout *makeColumn(QWidget *pane);

/// `zoom` is in points.
QFont codeFont(int zoom = 0);
/// Draws one line of text in `room`, shortened to fit, and returns its full width.
int drawElided(QPainter &painter, const QRect &room, const QString &text, bool centred = false);
/// Draws what an empty view has to say in the middle of it.
void paintEmptyState(QAbstractScrollArea &view, const QString &text);

} // namespace vuescope
