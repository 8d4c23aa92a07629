#include "app/stepper/phase_slider.h"
#include "app/stepper/vue_source.h"
#include "app/widgets/code_view.h"
#include "tests/window/driver.h"

#include <QComboBox>
#include <QMenu>
#include <QSlider>

using namespace vuescope;
using namespace vuescope::test;
using Layer = Editor::Layer;

class StepperTest : public QObject {
    Q_OBJECT

    static QString sample(const Home &home)
    {
        return home.write("a.html", "<ul>\n<li v-for=\"a in b\" id=\"c\">x</li>\n<li>y\n</ul>");
    }
    static size_t indexOf(Driver &driver) { return driver.inspection().step().value().index; }
    static QString sentenceOf(Driver &driver) { return driver.label("stepSentence"); }

private Q_SLOTS:
    void everyControlWorks_data()
    {
        QTest::addColumn<bool>("byButton");
        QTest::newRow("shortcuts") << false;
        QTest::newRow("buttons") << true;
    }

    void everyControlWorks()
    {
        QFETCH(const bool, byButton);
        const Home home;
        Driver driver({sample(home)});
        const auto use = [&](const char *name, const char *shortcut) {
            byButton ? driver.clickButton(name) : driver.press(shortcut);
        };
        use("debug", "F5");
        QCOMPARE(indexOf(driver), 0U);
        use("step-over", "F10");
        use("step-into", "F11");
        QVERIFY(sentenceOf(driver).startsWith("Creates the element `<ul>`"));
        use("step-out", "Shift+F11");
        use("step-into", "F11");
        QCOMPARE(sentenceOf(driver), "Reads the text `↵`.");
        use("step-over", "F10");
        QVERIFY(sentenceOf(driver).startsWith("`<li` looks like the beginning"));
        use("step-back", "Ctrl+F11");
        QVERIFY(sentenceOf(driver).startsWith("White space before the first child"));
        use("next-warning", "F7");
        QVERIFY(sentenceOf(driver).contains("`<li>` is never closed"));
        use("step-last", "Alt+End");
        QVERIFY(sentenceOf(driver).startsWith("The compiler has finished"));
        driver.clickText("x<", 0);
        use("run-to-caret", "Ctrl+F10");
        QCOMPARE(sentenceOf(driver), "Reads the text `x`.");
        use("step-out", "Shift+F11");
        QCOMPARE(sentenceOf(driver), "`</li>` closes `<li>`.");
        driver.clickText("y\n", 0);
        use("breakpoint", "F9");
        use("step-first", "Alt+Home");
        QCOMPARE(indexOf(driver), 0U);
        use("continue", "F5");
        QCOMPARE(driver.editor().layer(Layer::Step).at(0).start, driver.text().indexOf("<li>y"));
        use("continue", "F5");
        QVERIFY(sentenceOf(driver).startsWith("The compiler has finished"));

        driver.choose("stepSpeed", 4);
        use("play", "F6");
        QTRY_VERIFY(indexOf(driver) >= 2 && indexOf(driver) < 12);
        use("play", "F6");
        const size_t paused = indexOf(driver);
        QTest::qWait(150);
        QCOMPARE(indexOf(driver), paused);
        use("stop", "Esc");
        QVERIFY(!driver.inspection().step() && driver.find<QWidget>("stepBar").isHidden());
        QCOMPARE(driver.marked(Layer::Remaining), QStringList());
    }

    void everyCommandIsInTheMenu()
    {
        const Home home;
        Driver driver;
        const QList<QAction *> commands = driver.window().findChild<Stepper *>()->findChildren<QAction *>();
        QCOMPARE(commands.size(), 12);
        for (const QAction *const command : commands) {
            QVERIFY(std::ranges::any_of(command->associatedObjects(),
                                        [](QObject *holder) { return qobject_cast<QMenu *>(holder) != nullptr; }));
        }
    }

    void thePanesShowTheStateAtTheStep()
    {
        const Home home;
        Driver driver({sample(home)});
        driver.press("F11");
        driver.clickRow("steps", "Creates the element `<li>`");
        QCOMPARE(driver.rows("tree"), (QStringList{"<ul>", " <li> v-for a in b"}));
        QCOMPARE(driver.rows("attributes").at(0), "v-for|a in b||✓|✓|✓");
        driver.press("Down");
        QCOMPARE(driver.rows("attributes").at(0), "v-for|a in b|for, alias|taken|✓|✓");
        QVERIFY(driver.row("fields", "alias").data(Qt::BackgroundRole).isValid());
        QVERIFY(!driver.row("fields", "tag").data(Qt::BackgroundRole).isValid());
        QCOMPARE(driver.label("callPath"), "parseHTML › handleStartTag › start › processFor");
        QVERIFY(driver.rows("variables").contains("currentParent|<ul>"));
        QVERIFY(driver.rows("variables").contains("stack (parseHTML)|[ul, li]"));
        QCOMPARE(driver.marked(Layer::Step), QStringList{"v-for=\"a in b\""});
        QCOMPARE(driver.marked(Layer::Consumed), (QStringList{"<ul>\n<li ", " id=\"c\">"}));
        QCOMPARE(driver.marked(Layer::Remaining), QStringList{"x</li>\n<li>y\n</ul>"});
        QCOMPARE(driver.marked(Layer::Error), QStringList());

        QTest::keyClick(&driver.find<QSlider>("stepSlider"), Qt::Key_End);
        QCOMPARE(driver.marked(Layer::Error), QStringList{"<li"});
        driver.choose("stepFilter", driver.find<QComboBox>("stepFilter").findText("    end"));
        QCOMPARE(driver.rows("steps").size(), 3);
    }

    void patternsVariablesAndVuesSourceFollowTheStep()
    {
        const Home home;
        Driver driver({sample(home)});
        driver.press("F11");
        driver.trigger("show-vue-source");
        driver.clickRow("steps", "attribute `id`");
        QCOMPARE(driver.label("pattern"),
                 "attribute [\"id\", \"=\", \"c\", –, –] · advance(7) · no match: startTagClose, dynamicArgAttribute");
        QCOMPARE(driver.marked(Layer::Groups), (QStringList{"id", "=", "c"}));
        QVERIFY(driver.row("variables", "index").data(Qt::BackgroundRole).isValid());
        QVERIFY(!driver.row("variables", "lastTag").data(Qt::BackgroundRole).isValid());
        QVERIFY(driver.find<CodeView>("vueSource").text().contains("\n\nfunction parseStartTag("));

        // Whatever a call path names must be in Vue's package.
        const VueSource source(2);
        const Trace &trace = *driver.inspection().step()->trace;
        for (const Step &step : trace.steps()) {
            for (const QString &function : trace.callPathOf(step)) {
                QVERIFY2(function == u"warn" || source.find(function, true), qPrintable(function));
            }
        }
        for (const StepKind &kind : dialectFor({}).stepKinds()) {
            QVERIFY2(kind.name == "plug-in" || kind.name == "warning" || source.find(kind.vueFunction, true),
                     kind.vueFunction);
        }
    }

    void steppingFollowsTheFilterIntoTheCode()
    {
        const Home home;
        Driver driver({sample(home)});
        driver.press("F11");
        driver.trigger("show-render");
        QCOMPARE(driver.find<QComboBox>("stepFilter").findText("    doctype"), -1);
        driver.choose("stepFilter", driver.find<QComboBox>("stepFilter").findText("    gen-for"));
        driver.press("F11");
        QVERIFY(sentenceOf(driver).startsWith("`v-for` becomes `_l`"));
        QVERIFY(driver.find<CodeView>("render").text().trimmed().endsWith("return"));
        QCOMPARE(driver.find<PhaseSlider>("stepSlider").phaseStarts().size(), 4U);
    }

    void nodesProblemsAndTheGutterLeadToSteps()
    {
        const Home home;
        Driver driver({sample(home)});
        driver.clickRow("tree", "\"x\"");
        driver.trigger("step-to-node");
        QCOMPARE(sentenceOf(driver), "`x` becomes a text node in `<li>`.");
        driver.press("Esc");
        driver.clickRow("problems", "never closed");
        Q_EMIT driver.view("problems").customContextMenuRequested({5, 5});
        driver.trigger("step-to-problem");
        driver.find<QAction>("step-to-problem").parent()->deleteLater();
        QVERIFY(sentenceOf(driver).contains("never closed"));
        driver.trigger("stop");
        QTest::mouseClick(&driver.find<QWidget>("gutter"), Qt::LeftButton, {},
                          {5, driver.editor().visibleLines().at(3).top + 3});
        driver.trigger("continue");
        QVERIFY(sentenceOf(driver).startsWith("Reads the end tag `</ul>`"));
    }

    void editingKeepsThePlace()
    {
        const Home home;
        Driver driver({sample(home)});
        driver.clickText("y\n", 0);
        driver.press("Ctrl+F10");
        driver.clickText("x<");
        driver.type("<b>new</b>");
        QCOMPARE(sentenceOf(driver), "Reads the text `y↵`.");
        QVERIFY(driver.rows("tree").contains("  <b>"));
    }

    void runToCaretChangesTemplateInAPage()
    {
        const Home home;
        Driver driver;
        driver.trigger("page.html");
        driver.press("F5");
        driver.clickText("class=\"card\"");
        driver.press("Ctrl+F10");
        QCOMPARE(sentenceOf(driver), "Reads the attribute `class` with the value `card`.");
    }

    void everyExampleCanBeSteppedThrough()
    {
        const Home home;
        Driver driver;
        const QStringList names = QDir(projectPath("resources/examples")).entryList(QDir::Files);
        QCOMPARE(names.size(), 12);
        for (const QString &name : names) {
            driver.trigger(name);
            const QStringList finalRows = driver.rows("tree");
            do {
                driver.find<QAction>("step-into").trigger();
                QVERIFY(!driver.inspection().selection().isEmpty() ||
                        driver.inspection().view()->root() == NodeId::None);
            } while (!driver.inspection().step().value().step().does(Step::Effect::Finishes));
            QCOMPARE(driver.rows("tree"), finalRows);
        }
    }
};

VUESCOPE_SUITE(StepperTest)
#include "stepper_test.moc"
