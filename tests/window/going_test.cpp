#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QTest>

using namespace vuescope;
using namespace vuescope::test;

class GoingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTagLeadsToItsComponentAndBackToItsUses()
    {
        const Home home;
        home.write("app/Card.vue", "<template src=\"./card.html\"/>");
        home.write("app/card.html", "<p>{{ a }}</p>");
        const QString page =
            home.write("app/Page.vue", "<template lang=\"pug\">\ndiv\n  my-card.a\n</template>\n<script>import MyCard "
                                       "from './Card'\nexport default { components: { MyCard } }</script>");
        Driver driver({home.path("app"), page});
        driver.clickText("my-card");
        QVERIFY(driver.currentRow("tree").contains("my-card"));
        driver.press("F12");
        QTRY_COMPARE(driver.workspace().current()->name(), "Card.vue");
        driver.settle();
        driver.press("Shift+F12");
        QTRY_VERIFY(driver.label("searchSummary").startsWith("Uses of Card.vue; 1 match"));
        driver.clickButton("copy-matches");
        QCOMPARE(QApplication::clipboard()->text(), "Page.vue:3:3: my-card.a\n");
        driver.clickButton("Open It");
        QTRY_COMPARE(driver.workspace().current()->name(), "card.html");
        driver.trigger("go-back");
        QCOMPARE(driver.workspace().current()->name(), "Page.vue");
    }

    void thePickerListsAScriptsTemplates()
    {
        const Home home;
        Driver driver({home.write("a.js", "Vue.component('a', { template: '<i/>' })\nVue.component('b', { template: "
                                          "`<b>${c}</b>` })\nVue.component('d', { template: '<u/>' })")});
        QCOMPARE(driver.find<QComboBox>("templatePicker").itemText(2),
                 "Template 3 of 3: b (unreadable: it is computed)");
        driver.choose("templatePicker", 1);
        QVERIFY(driver.rows("tree").front().contains("<u>"));
    }
};

VUESCOPE_SUITE(GoingTest)
#include "going_test.moc"
