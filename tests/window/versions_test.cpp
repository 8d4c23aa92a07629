#include "app/widgets/code_view.h"
#include "tests/window/driver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QTextDocumentFragment>
#include <QToolTip>

using namespace vuescope;
using namespace vuescope::test;

class VersionsTest : public QObject {
    Q_OBJECT

    static QString inVue3Project(const Home &home, const QByteArray &content)
    {
        std::ignore = home.write("package.json", "{\"dependencies\": {\"vue\": \"^3.5.0\"}}");
        return home.write("a.vue", "<template>\n" + content + "\n</template>\n");
    }

    static QString oldComponent(const Home &home)
    {
        return home.write("old.vue", "<template>\n<ul>\n<x-y><b slot=\"head\">{{ a | money }}</b></x-y>\n"
                                     "<li v-for=\"i in all\" v-if=\"i.on\" :key=\"i\">x</li>\n</ul>\n</template>\n");
    }

    static QString code(Driver &driver, const QString &name = "render") { return driver.find<CodeView>(name).text(); }

    static void fill(Driver &driver, const QString &field, const QString &text)
    {
        driver.find<QLineEdit>(field).setFocus();
        driver.type(text);
    }

    static QStringList openDocks(Driver &driver)
    {
        QStringList docks;
        for (const QDockWidget *const dock : driver.window().findChildren<QDockWidget *>()) {
            if (!dock->visibleRegion().isEmpty()) {
                docks << dock->objectName() + QString::number(dock->width());
            }
        }
        docks.sort();
        return docks;
    }

    static QString toolTipOf(Driver &driver, const QString &tree, const QString &row)
    {
        return QTextDocumentFragment::fromHtml(driver.row(tree, row).data(Qt::ToolTipRole).toString()).toPlainText();
    }

private Q_SLOTS:
    void theChosenVersionDecidesTheControlsAndIsRemembered()
    {
        const Home home;
        const QString path = home.write("a.vue", "<template><p id=\"a\">{{ b }}</p></template>");
        {
            Driver driver({path});
            driver.clickText("id");
            driver.trigger("show-attributes");
            const int vue2Columns = driver.view("attributes").model()->columnCount();
            driver.trigger("show-options");
            QVERIFY(driver.find<QCheckBox>("optimize").isVisible());
            QVERIFY(!driver.find<QCheckBox>("hoistStatic").isVisible());
            QVERIFY(!driver.find<QComboBox>("treeStage").isVisible());
            driver.choose("version", 3);
            QCOMPARE(driver.label("reading"), "Vue 3.5 (your choice) · white space condensed");
            QVERIFY(!driver.find<QCheckBox>("optimize").isVisible());
            QVERIFY(driver.find<QCheckBox>("hoistStatic").isVisible());
            QVERIFY(driver.find<QComboBox>("treeStage").isVisible());
            QCOMPARE(driver.label("nodePath"), "p › id");
            QCOMPARE(driver.view("attributes").model()->columnCount(),
                     vue2Columns - 3 + int(driver.inspection().view()->dialect().attributeHolders().size()));
        }
        Driver again({path});
        QVERIFY(again.inspection().result()->options.isVue3());
    }

    void vue3sOptionsAreLive()
    {
        const Home home;
        Driver driver({inVue3Project(home, "<ion-x @click=\"go(1)\">{{ count }}</ion-x>")});
        driver.trigger("show-render");
        driver.trigger("show-options");
        QVERIFY(code(driver).contains(driver.inspection().result()->code.render.code));
        QVERIFY(code(driver).contains("_resolveComponent"));
        fill(driver, "customElements", "a, ion-*");
        QVERIFY(!code(driver).contains("_resolveComponent"));
        fill(driver, "bindingMetadata", "count: pro");
        QVERIFY(driver.find<QLabel>("bindingsProblem").isVisible());
        driver.type("ps");
        QVERIFY(!driver.find<QLabel>("bindingsProblem").isVisible());
        QVERIFY(code(driver).contains("$props.count"));
        fill(driver, "scopeId", "data-v-1");
        QCOMPARE(driver.inspection().result()->options.scopeId, "data-v-1");
        driver.find<QCheckBox>("cacheHandlers").click();
        driver.choose("mode", 2);
        QVERIFY(!code(driver).contains("_cache[0]") && !code(driver).contains("import "));
        driver.trigger("reset-options");
        QVERIFY(code(driver).contains("_ctx.count"));
        QCOMPARE(driver.find<QLineEdit>("scopeId").text(), "");
    }

    void aMountElementIsComparedByItsContent()
    {
        const Home home;
        Driver driver({home.write("a.html", R"(<body><div id="app"><p><b>{{ a | b }}</b></p></div></body>)")});
        driver.trigger("side-by-side");
        const QStringList differences = driver.rows("differences");
        QCOMPARE(differences.size(), 1);
        QVERIFY(differences.front().contains("filter"));
    }

    void aHelperOfVue3HasItsToolTip()
    {
        const Home home;
        Driver driver({inVue3Project(home, "<p>{{ a }}</p>")});
        driver.trigger("show-render");
        auto &view = driver.find<CodeView>("render");
        const QPoint point = view.pointAt(static_cast<int>(view.text().indexOf("_toDisplayString")) + 3);
        QHelpEvent help(QEvent::ToolTip, point, view.mapToGlobal(point));
        QApplication::sendEvent(view.viewport(), &help);
        QVERIFY(!QToolTip::text().isEmpty());
    }

    void theTreeIsParsedOrTransformedAndStepsAreVue3s()
    {
        const Home home;
        Driver driver({inVue3Project(home, "<p v-if=\"a\">x</p>")});
        const QStringList parsed = driver.rows("tree");
        driver.choose("treeStage", 1);
        QVERIFY(driver.rows("tree").size() > parsed.size());
        driver.choose("treeStage", 0);
        QCOMPARE(driver.rows("tree"), parsed);

        driver.trigger("step-last");
        QVERIFY(driver.find<QComboBox>("stepFilter").findText("    vnode") >= 0);
    }

    void rowsThatDifferAreMarkedOnBothSides()
    {
        const Home home;
        Driver driver({oldComponent(home)});
        driver.trigger("side-by-side");
        QCOMPARE(driver.label("own-heading"), "Vue 2.7");
        QVERIFY(driver.label("other-heading").startsWith("Vue 3.5"));
        const QStringList rows = driver.rows("differences");
        QCOMPARE(rows.size(), 4);
        QVERIFY(rows[0].contains("slot") && rows[1].contains("money") && rows[2].contains("v-if"));
        QCOMPARE(rows[3], "Vue 2 keeps this white space. In Vue 3 it is gone.|3:46");
        for (const char *const tree : {"own-tree", "other-tree"}) {
            QVERIFY(toolTipOf(driver, tree, "<b>").contains(rows[0].section(u'|', 0, -2).remove(u'`')));
            QVERIFY(toolTipOf(driver, tree, "<li>").contains(rows[2].section(u'|', 0, -2).remove(u'`')));
        }
        driver.clickRow("differences", "v-if");
        QVERIFY(driver.currentRow("other-tree").contains("<li>"));
    }

    void differencesOfStructure_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QStringList>("sentences");
        QTest::newRow("same")
            << QByteArray("<p><i v-if=\"a\">b {{ c }}</i> <i v-else/><template v-if=\"d\"><b/></template><input "
                          ":type=\"t\" v-model=\"v\"><x-y v-slot=\"s\"><b/></x-y></p>")
            << QStringList();
        QTest::newRow("second root") << QByteArray("<p/><b><i/></b>")
                                     << QStringList{"`<b>` is in Vue 3's tree, but not in Vue 2's."};
        QTest::newRow("closed early") << QByteArray("<main><p><div/></main>")
                                      << QStringList{"Vue 2 puts `<div>` in `<main>`, and Vue 3 puts it in `<p>`."};
        QTest::newRow("edge of a text") << QByteArray("<p>\n{{ a }}</p>")
                                        << QStringList{"Vue 2 keeps this white space. In Vue 3 it is gone."};
    }

    void differencesOfStructure()
    {
        QFETCH(const QByteArray, content);
        QFETCH(const QStringList, sentences);
        const Home home;
        Driver driver({home.write("a.vue", "<template>\n" + content + "\n</template>\n")});
        driver.trigger("side-by-side");
        for (const int stage : {0, 1}) {
            driver.choose("other-treeStage", stage);
            QCOMPARE(driver.rows("differences").replaceInStrings(QRegularExpression("\\|.*"), ""), sentences);
        }
    }

    void oneSelectionServesBothSides()
    {
        const Home home;
        Driver driver({oldComponent(home)});
        driver.trigger("side-by-side");
        driver.clickText("<x-y");
        QVERIFY(driver.currentRow("own-tree").contains("<x-y>"));
        QVERIFY(driver.currentRow("other-tree").contains("<x-y>"));
        driver.clickRow("other-tree", "<ul>");
        QVERIFY(driver.currentRow("own-tree").contains("<ul>"));
        QVERIFY(driver.marked(Editor::Layer::Node).front().startsWith("<ul>"));
        driver.clickRow("own-tree", "<li>");
        QVERIFY(driver.currentRow("other-tree").contains("<li>"));

        driver.choose("compared", 1);
        driver.clickText("money", 0);
        driver.type("big");
        QVERIFY(code(driver, "own-render").contains("_f(\"bigmoney\")"));
        QVERIFY(code(driver, "other-render").contains("_ctx.a | _ctx.bigmoney"));
        QVERIFY(!driver.find<CodeView>("other-render").marks().empty());
    }

    void vue2IsOnTheLeftAndEachSideHasItsProblems()
    {
        const Home home;
        Driver driver({inVue3Project(home, "<p/><b/>")});
        driver.trigger("side-by-side");
        QCOMPARE(driver.label("own-heading"), "Vue 3.5");
        QVERIFY(driver.find<QWidget>("other").x() < driver.find<QWidget>("own").x());
        QVERIFY(driver.rows("own-problems").isEmpty());
        QVERIFY(driver.rows("other-problems").join(u' ').contains("root"));
        QVERIFY(!driver.rows("other-problems").join(u' ').contains("project"));
    }

    void itFollowsTabsAndGivesTheLayoutBack()
    {
        const Home home;
        Driver driver({home.write("b.html", "<em/>"), oldComponent(home)});
        const QStringList docks = openDocks(driver);
        driver.trigger("side-by-side");
        QCOMPARE(openDocks(driver).size(), 1);
        driver.trigger("next-tab");
        QVERIFY(driver.rows("other-tree").join(u' ').contains("<em>"));
        driver.trigger("close");
        driver.trigger("close");
        QVERIFY(driver.rows("other-tree").isEmpty() && driver.rows("differences").isEmpty());
        driver.window().open(home.path("b.html"));
        driver.trigger("side-by-side");
        QCOMPARE(openDocks(driver), docks);
        QCOMPARE(driver.rows("tree").size(), 1);
        QVERIFY(driver.workspace().current()->counterpart().file == nullptr);

        // A new language makes a new window.
        driver.trigger("side-by-side");
        driver.find<QAction>("choose-en").trigger();
        QTest::qWait(20);
        driver.settle();
        QCOMPARE(openDocks(driver).size(), 1);
        driver.trigger("side-by-side");
        QCOMPARE(openDocks(driver).size(), docks.size());
    }
};

VUESCOPE_SUITE(VersionsTest)
#include "versions_test.moc"
