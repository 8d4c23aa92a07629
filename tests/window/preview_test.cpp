#include "app/preview/preview_pane.h"
#include "app/widgets/code_view.h"
#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QTabWidget>
#include <QTest>

using namespace vuescope;
using namespace vuescope::test;

class PreviewTest : public QObject {
    Q_OBJECT

    static QString list(const Home &home)
    {
        return home.write("list.html", "<ul><li v-for=\"a in rows\">{{ a.b }}</li></ul>");
    }
    static QString htmlIn(Driver &driver, const char *name = "previewHtml")
    {
        return driver.find<CodeView>(name).text();
    }

    static void writeData(Driver &driver, const QString &json)
    {
        driver.find<QTabWidget>("previewTabs").setCurrentIndex(2);
        driver.find<QPlainTextEdit>("sampleData").setFocus();
        driver.press("Ctrl+A");
        driver.type(json);
    }

private Q_SLOTS:
    void nothingRunsUntilPreviewIsOnScreen()
    {
        const Home home;
        Driver driver({home.write("a.html", "<p>{{ null.a }}</p>")});
        QCOMPARE(driver.marked(Editor::Layer::Error), QStringList());
        driver.press("Ctrl+Shift+P");
        QTRY_COMPARE(driver.marked(Editor::Layer::Error), QStringList{"a"});
        driver.trigger("show-render");
        QCOMPARE(driver.marked(Editor::Layer::Error), QStringList());
    }

    void vnodesFollowKeysAndLeadToTheirNode()
    {
        const Home home;
        Driver driver({list(home)});
        driver.trigger("show-preview");
        QTRY_COMPARE(htmlIn(driver), "<ul><li>b-1</li><li>b-2</li><li>b-3</li></ul>");
        driver.clickRow("vnodes", "b-2");
        QVERIFY(driver.currentRow("tree").contains("a.b"));
        driver.clickText("{{", 0);
        driver.type("x");
        QTRY_VERIFY(htmlIn(driver).startsWith("<ul><li>xb-1"));
    }

    void theUsersDataIsRemembered()
    {
        const Home home;
        {
            Driver driver({list(home)});
            driver.trigger("show-preview");
            QTRY_VERIFY(!htmlIn(driver).isEmpty());
            writeData(driver, "{\"rows\": [{\"b\": 7}]}");
            QTRY_COMPARE(htmlIn(driver), "<ul><li>7</li></ul>");
        }
        Driver driver({list(home)});
        driver.trigger("show-preview");
        QTRY_COMPARE(htmlIn(driver), "<ul><li>7</li></ul>");
        driver.trigger("reset-sample-data");
        QTRY_VERIFY(htmlIn(driver).contains("b-3"));
        driver.find<QPlainTextEdit>("sampleData").undo();
        QTRY_COMPARE(htmlIn(driver), "<ul><li>7</li></ul>");
    }

    void bothVersionsRenderSideBySide()
    {
        const Home home;
        Driver driver({home.write("a.html", "<p :a=\"false\"/>")});
        driver.trigger("side-by-side");
        driver.choose("compared", 2);
        QTRY_COMPARE(htmlIn(driver, "own-previewHtml"), "<p></p>");
        QTRY_COMPARE(htmlIn(driver, "other-previewHtml"), "<p a=\"false\"></p>");
        driver.trigger("side-by-side");
    }

    void aPluginAppliesAndIsReadAgain()
    {
        const Home home;
        const QByteArray plugin = "module.exports = {modules: [{transformNode(e) { e.tag = 'b' }}]}";
        Driver driver({home.write("a.html", "<p/>")});
        QCOMPARE(driver.workspace().setPluginPath(home.write("plugin.js", plugin)), "");
        QTRY_COMPARE(driver.rows("tree"), QStringList{"<b>"});
        home.write("plugin.js", QByteArray(plugin).replace("'b'", "'em'"));
        QTRY_COMPARE(driver.rows("tree"), QStringList{"<em>"});
        driver.trigger("remove-plugin");
        QCOMPARE(driver.rows("tree"), QStringList{"<p>"});
    }
};

VUESCOPE_SUITE(PreviewTest)
#include "preview_test.moc"
