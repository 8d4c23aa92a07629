#include "tests/window/driver.h"

#include "app/find/find_bar.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QToolButton>
#include <QTreeView>

namespace vuescope::test {
namespace {

QString cellsOf(const QModelIndex &index)
{
    QStringList cells;
    for (int column = 0; index.isValid() && column < index.model()->columnCount(index.parent()); ++column) {
        cells << index.siblingAtColumn(column).data().toString();
    }
    return cells.join(u'|');
}

QWidget *keyReceiver(QWidget &window)
{
    QWidget *const focused = QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : &window;
    return QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget() : focused;
}

QModelIndexList shownRows(const QAbstractItemView &view)
{
    const auto *const tree = qobject_cast<const QTreeView *>(&view);
    QModelIndexList shown;
    for (QModelIndex index = view.model()->index(0, 0); index.isValid();
         index = tree != nullptr ? tree->indexBelow(index) : index.siblingAtRow(index.row() + 1)) {
        shown << index;
    }
    return shown;
}

} // namespace

Home::Home()
{
    qputenv("XDG_CONFIG_HOME", path(".config").toUtf8());
    qputenv("XDG_DATA_HOME", path(".data").toUtf8());
    // Qt reads the first of these only once.
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path(".config"));
}

Driver::Driver(const QStringList &paths, bool testsModels) : m_shell(paths)
{
    window().resize(1366, 738);
    for (QAbstractItemView *const each :
         testsModels ? window().findChildren<QAbstractItemView *>() : QList<QAbstractItemView *>()) {
        if (!each->objectName().isEmpty()) {
            new QAbstractItemModelTester(each->model(), each);
        }
    }
    std::ignore = QTest::qWaitForWindowActive(&window());
    settle();
}

void Driver::settle()
{
    const auto settled = [this] {
        return std::ranges::none_of(window().findChildren<FindBar *>(), &FindBar::isBusy) &&
               (workspace().current() == nullptr || (workspace().current()->isSettled() && inspection().isCurrent()));
    };
    if (!QTest::qWaitFor(settled, 60'000)) {
        qFatal("the window does not settle");
    }
    QTest::qWait(1);
    if (QApplication::activeWindow() == nullptr || QApplication::activeWindow()->isHidden()) {
        window().activateWindow();
        std::ignore = QTest::qWaitForWindowActive(&window());
    }
}

void Driver::type(const QString &keys)
{
    for (const QChar key : keys) {
        QTest::sendKeyEvent(QTest::Click, keyReceiver(window()), key == u'\n' ? Qt::Key_Return : Qt::Key_unknown, key,
                            Qt::NoModifier);
        settle();
    }
}

void Driver::press(const QString &shortcut)
{
    const QKeyCombination key = QKeySequence(shortcut)[0];
    QTest::keyClick(keyReceiver(window()), key.key(), key.keyboardModifiers());
    settle();
}

void Driver::trigger(const QString &action)
{
    find<QAction>(action).trigger();
    settle();
}

void Driver::clickButton(const QString &actionNameOrText)
{
    for (QAbstractButton *const button : window().findChildren<QAbstractButton *>()) {
        const QString name = button->actions().isEmpty() ? button->text() : button->actions().front()->objectName();
        if (name == actionNameOrText && !button->visibleRegion().isEmpty()) {
            QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
            settle();
            return;
        }
    }
    qFatal("no button for %s is on screen", qPrintable(actionNameOrText));
}

void Driver::choose(const QString &comboBox, int index, QObject *within)
{
    auto &list = find<QComboBox>(comboBox, within);
    for (int steps = list.count(); list.currentIndex() != index && steps > 0; --steps) {
        QTest::keyClick(&list, list.currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
        settle();
    }
}

void Driver::clickText(const QString &needle, int skip)
{
    const int position = static_cast<int>(text().indexOf(needle)) + skip;
    editor().scrollTo(position);
    const QRect place = editor().cursorRect(editor().source().buffer().cursorFor({position, position}));
    QTest::mouseClick(editor().viewport(), Qt::LeftButton, {}, place.center());
    settle();
}

QStringList Driver::rows(const QString &viewName)
{
    QStringList texts;
    for (const QModelIndex &index : shownRows(view(viewName))) {
        texts << cellsOf(index);
        for (QModelIndex above = index.parent(); above.isValid(); above = above.parent()) {
            texts.back().prepend(u' ');
        }
    }
    return texts;
}

QModelIndex Driver::row(const QString &viewName, const QString &containing)
{
    QModelIndex found;
    const auto isThere = [&] {
        const auto shown = shownRows(view(viewName));
        const auto match =
            std::ranges::find_if(shown, [&](const QModelIndex &index) { return cellsOf(index).contains(containing); });
        found = match != shown.end() ? *match : QModelIndex();
        return found.isValid();
    };
    // Some lists are filled by a worker.
    if (!QTest::qWaitFor(isThere)) {
        qFatal("no row of %s has %s:\n%s", qPrintable(viewName), qPrintable(containing),
               qPrintable(rows(viewName).join(u'\n')));
    }
    return found;
}

QPoint Driver::pointOf(const QString &viewName, const QString &containing)
{
    const QModelIndex index = row(viewName, containing);
    view(viewName).scrollTo(index);
    return view(viewName).visualRect(index).center();
}

void Driver::clickRow(const QString &viewName, const QString &containing)
{
    QTest::mouseClick(view(viewName).viewport(), Qt::LeftButton, {}, pointOf(viewName, containing));
    settle();
}

QString Driver::currentRow(const QString &viewName) { return cellsOf(view(viewName).currentIndex()); }

QStringList Driver::marked(Editor::Layer layer)
{
    QStringList texts;
    for (const Range range : editor().layer(layer)) {
        texts << toQString(textIn(editor().source().text(), range));
    }
    texts.removeAll(QString());
    return texts;
}

void Driver::willAnswer(QMessageBox::StandardButton button)
{
    asked.clear();
    auto *const poll = new QTimer(&window());
    QObject::connect(poll, &QTimer::timeout, poll, [this, poll, button] {
        if (auto *const box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget())) {
            asked = box->textFormat() == Qt::PlainText ? box->text() : QString();
            poll->stop();
            box->button(button)->click();
        }
    });
    poll->start(5);
}

} // namespace vuescope::test
