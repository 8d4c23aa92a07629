#include "app/widgets/row_table.h"
#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QTabBar>
#include <QTest>
#include <QTextBrowser>

using namespace vuescope;
using namespace vuescope::test;

class LayoutTest : public QObject {
    Q_OBJECT

    static QStringList panesOf(Driver &driver)
    {
        QStringList names;
        for (const QDockWidget *const dock : driver.window().findChildren<QDockWidget *>()) {
            names << (dock->isHidden() ? QString() : dock->objectName().remove("Dock"));
        }
        names.removeAll(QString());
        names.sort();
        return names;
    }

    static void chooseFromMenu(Driver &driver, QWidget *widget, QPoint point, const QString &command)
    {
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, widget->mapToGlobal(point));
        QApplication::sendEvent(widget, &event);
        auto *const menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        const QList<QAction *> actions = menu->actions();
        const auto action = std::ranges::find(actions, command, &QObject::objectName);
        QVERIFY(action != actions.end());
        QVERIFY((*action)->isEnabled());
        menu->setActiveAction(*action);
        QTest::keyClick(menu, Qt::Key_Return);
        driver.settle();
    }

private Q_SLOTS:
    void theFirstMinute()
    {
        const Home home;
        Driver driver;
        QVERIFY(driver.currentRow("tree").contains("<li>"));
        QVERIFY(!driver.find<QWidget>("render").visibleRegion().isEmpty());

        QApplication::clipboard()->setText("<p>{{ a }}</p>");
        driver.press("Ctrl+A");
        driver.press("Ctrl+V");
        QVERIFY(driver.rows("tree").front().contains("<p>"));
        driver.press("F11");
        QVERIFY(driver.inspection().step());

        QString proposed;
        QTimer::singleShot(0, [&] {
            auto *const dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget());
            proposed = dialog->selectedFiles().value(0);
            auto *const name = dialog->findChild<QLineEdit *>("fileNameEdit");
            name->setText(home.path("bare"));
            QTest::keyClick(name, Qt::Key_Return);
        });
        driver.trigger("save-as");
        QVERIFY2(proposed.endsWith("/todo-list.html"), qPrintable(proposed));
        QCOMPARE(driver.workspace().current()->path(), home.path("bare.html"));
    }

    void anotherLanguageKeepsTheStepAndTranslatesTheHint()
    {
        const Home home;
        Driver driver;
        for (int step = 0; step < 5; ++step) {
            driver.press("F11");
        }
        driver.find<QAction>("choose-zh_CN").trigger();
        QTRY_VERIFY(driver.workspace().current()->hint().contains("按"));
        QTRY_VERIFY(driver.inspection().step());
        QCOMPARE(driver.inspection().step()->index, 4U);
    }

    void helpHasTheManualAndEveryKey()
    {
        const Home home;
        Driver driver;
        driver.trigger("shortcuts");
        QVERIFY(driver.rows("shortcutList").contains("Edit|Toggle Comment|Ctrl+/"));
        QVERIFY(driver.rows("shortcutList").contains("View|Inspect|Ctrl+2"));
        driver.view("shortcutList").window()->close();
        driver.settle();
        driver.press("F1");
        auto &page = driver.find<QTextBrowser>("manualPage");
        QVERIFY(page.toPlainText().startsWith("The window"));
        Q_EMIT page.anchorClicked(QUrl("fixing.md#the-behaviour-check"));
        QCOMPARE(page.textCursor().block().text(), "The behaviour check");
        driver.trigger("manual-back");
        QVERIFY(page.toPlainText().startsWith("The window"));
    }

    void eachLayoutFitsALaptop_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("panes");
        QTest::newRow("Inspect") << "Ctrl+2" << "attributes options preview problems render tree";
        QTest::newRow("Step") << "Ctrl+3" << "attributes problems render steps tree variables vueSource";
        QTest::newRow("Project") << "Ctrl+5" << "attributes files findings problems render search tree";
    }

    void eachLayoutFitsALaptop()
    {
        QFETCH(const QString, key);
        QFETCH(const QString, panes);
        const Home home;
        const QString path = home.write("app/a.vue", "<template><p>a</p></template>");
        Driver driver({home.path("app"), path});
        driver.window().resize(1280, 690);
        driver.settle();
        driver.press(key);
        QCOMPARE(driver.window().size(), QSize(1280, 690));
        QCOMPARE(panesOf(driver).join(u' '), panes);
        QVERIFY(driver.editor().width() > driver.view("tree").width() + 100);
        for (const QTabBar *const tabs : driver.window().findChildren<QTabBar *>()) {
            QVERIFY(tabs->visibleRegion().isEmpty() || tabs->sizeHint().width() <= tabs->width());
        }
    }

    void theEditorStaysWidestWhenTheWindowShrinks()
    {
        const Home home;
        const QString path = home.write("app/a.vue", "<template><p>a</p></template>");
        Driver driver({home.path("app"), path});
        driver.window().resize(1920, 1000);
        driver.settle();
        driver.press("Ctrl+5");
        driver.window().resize(1280, 690);
        driver.settle();
        QVERIFY(driver.editor().width() > driver.view("tree").width() + 100);
    }

    void theEndOfSteppingBringsTheEarlierLayoutBack()
    {
        const Home home;
        const QString path = home.write("app/a.vue", "<template><p>a</p></template>");
        Driver driver({home.path("app"), path});
        for (const char *const key : {"Ctrl+5", "Ctrl+2"}) {
            driver.press(key);
            const QStringList panes = panesOf(driver);
            driver.press("Ctrl+3");
            driver.press("Esc");
            QCOMPARE(panesOf(driver), panes);
        }
    }

    void aLayoutFromBeforeTheNamedOnesOpens()
    {
        const Home home;
        // The settings as 7bdb63e stored them, with JSON and Options in front.
        home.write(
            ".config/vuescope/vuescope.ini",
            qUncompress(QByteArray::fromBase64(
                "AAAH0HjarVRNc4IwEL3zM5we2lv4kJGDM20v/QE99CAeAoLSqnEQKh763xuW7BKgxJHpoGHZhH1vl7e7ekuOSc73aysV+YEXS9ta"
                "XbLjRlzW1p5fRVksZ8+v1yJ5yXN+fQwZXFWaKqu2N2i55MQt3FhKOw4rBzds+RzRQ+2ufD9kWcj2YM9Ddq4NzwuZAI+M/dUGdh0K"
                "rDxRonjhn5Dg5mzVCw89Jk6HiVyLkOXIAdceDRVU42H/NJ6iR6LGwoSjOZmcAsQbomgH8jhva9ly9DscY3DZANaQzcAjj5eKwVj9"
                "iHifJZUrcgd7LbKnleYIhoeP+QS0swFKiuGkoX1jktK+TEosYAY0uX4CH6ESuzP8hzn2Dj7LQYn7H2NzqEyJlXmHwCXWzR0VMLvv"
                "w3Tau3IFOhLeNJOtN1PcHQHt6SAe4HHtRQoy76S4QCEIFDlNiMNUkXueoaYORKU2Ok0FCXyzvAXELkDYjewm4sQGnIU2WaljG3tr"
                "HrGjeHFqnhBnbXjamhR3U8Ai/6b6CSZDuyeTSVkOJKKLuZar69HRgfFnP+jevicBIQj4NTPCaRO7KQG6nmbWL262kLw=")));
        Driver driver;
        QCOMPARE(panesOf(driver).join(u' '), "attributes html json options preview problems render steps tree");
        QVERIFY(!driver.find<QDockWidget>("jsonDock").visibleRegion().isEmpty());
        QVERIFY(!driver.find<QDockWidget>("optionsDock").visibleRegion().isEmpty());
    }

    void steppingLeavesTheTextWhereItIs()
    {
        const Home home;
        Driver driver;
        const auto corner = [&] {
            return driver.editor().viewport()->mapTo(&driver.window(), driver.editor().cursorRect().topLeft());
        };
        const QPoint before = corner();
        const QStringList panes = panesOf(driver);
        driver.press("F11");
        QCOMPARE(corner(), before);
        driver.press("Esc");
        QCOMPARE(panesOf(driver), panes);
        QVERIFY(!driver.find<QWidget>("render").visibleRegion().isEmpty());
    }

    void zoomReachesThePanes()
    {
        const Home home;
        Driver driver;
        driver.trigger("show-attributes");
        const auto heights = [&] {
            return std::pair(driver.view("tree").visualRect(driver.row("tree", "<li>")).height(),
                             driver.view("attributes").visualRect(driver.row("attributes", "v-for")).height());
        };
        const auto before = heights();
        driver.workspace().preferences().setZoom(6);
        driver.settle();
        QVERIFY(heights().first > before.first && heights().second > before.second);
        QVERIFY(!driver.view("problems").verticalScrollBar()->isVisible());
    }

    void contextMenusActOnWhatIsClicked()
    {
        const Home home;
        Driver driver({home.write("b.html", "<b/>"), home.write("a.html", "<p title=\"x y\">{{ z }}</p>")});
        driver.trigger("show-attributes");
        driver.clickRow("attributes", "title");
        chooseFromMenu(driver, driver.view("attributes").viewport(), driver.pointOf("attributes", "title"),
                       "copy-value");
        QCOMPARE(QApplication::clipboard()->text(), "x y");
        driver.trigger("show-render");
        chooseFromMenu(driver, driver.find<QAbstractScrollArea>("render").viewport(), {5, 5}, "copy-code");
        QVERIFY(QApplication::clipboard()->text().contains("_s(z)"));
        chooseFromMenu(driver, driver.editor().viewport(), {300, 5}, "run-to-caret");
        QVERIFY(driver.inspection().step());
        QTabBar *const tabs = driver.find<EditorTabs>("editorTabs").tabBar();
        chooseFromMenu(driver, tabs, tabs->tabRect(0).center(), "close-other-tabs");
        QCOMPARE(driver.workspace().documents().size(), 1);
        QCOMPARE(driver.text(), "<b/>");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, {tabs->tabRect(0).right() - 12, tabs->tabRect(0).center().y()});
        QVERIFY(driver.workspace().documents().isEmpty());
    }

    void escapeClearsFindNodesBeforeItStopsStepping()
    {
        const Home home;
        Driver driver;
        driver.press("F11");
        driver.press("Ctrl+Shift+E");
        driver.type("li");
        driver.press("Esc");
        QVERIFY(driver.inspection().shown().matches() == nullptr && driver.inspection().step());
        driver.press("Esc");
        QVERIFY(!driver.inspection().step());
    }
};

VUESCOPE_SUITE(LayoutTest)
#include "layout_test.moc"
