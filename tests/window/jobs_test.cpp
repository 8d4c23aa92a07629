#include "app/widgets/banner.h"
#include "app/widgets/code_view.h"
#include "app/widgets/colors.h"
#include "parser/js/syntax_checker.h"
#include "parser/run/behaviour.h"
#include "tests/window/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QJsonDocument>
#include <QLineEdit>
#include <QMenuBar>
#include <QProcess>

using namespace vuescope;
using namespace vuescope::test;

class JobsTest : public QObject {
    Q_OBJECT

    static QString project(const Home &home)
    {
        home.write("shop/package.json", R"({"dependencies": {"vue": "~2.6.14"}})");
        home.write("shop/src/cart/main.vue",
                   "<template>\n  <el-table>\n    <template slot-scope=\"s\">\n      <b v-for=\"a in s\">{{ a }}</b>\n "
                   "   </template>\n  </el-table>\n</template>\n");
        home.write("shop/src/order/main.vue",
                   "<template>\n  <div>\n    <b v-for=\"a in b\" :key=\"a\">\n  </div>\n</template>\n");
        home.write("shop/node_modules/x/skipped.vue", "<template><b></template>");
        QFile::link(home.path("shop"), home.path("shop/src/loop"));
        return home.path("shop");
    }

    static void openByName(Driver &driver, const QString &letters)
    {
        driver.press("Ctrl+P");
        QTRY_VERIFY(qobject_cast<QLineEdit *>(QApplication::focusWidget()) != nullptr);
        driver.type(letters + u'\n');
    }

private Q_SLOTS:
    void filesShowsTheCurrentFile()
    {
        const Home home;
        for (int number = 100; number < 300; ++number) {
            home.write(QString("many/a%1.js").arg(number), "Vue.component('a', { template: '<p/>' })");
        }
        Driver driver({home.path("many"), home.write("many/z.vue", "<template><p/></template>")});
        QTRY_COMPARE(driver.label("filesSummary"), "201 files: no problems");
        QCOMPARE(driver.currentRow("files").section(u'|', 0, 0).trimmed(), "z.vue");
        QVERIFY(driver.view("files").viewport()->rect().contains(
            driver.view("files").visualRect(driver.view("files").currentIndex()).center()));
    }

    void aMaintainerFindsAndMendsAProblem()
    {
        const Home home;
        {
            Driver driver({project(home)});
            QTRY_COMPARE(driver.rows("files").mid(1),
                         (QStringList{" src|1", "  cart|", "   main.vue|", "  order|1", "   main.vue|1"}));
            driver.press("Alt+9");
            QCOMPARE(driver.rows("findings").at(0), "unclosed-tag|1, 1 fixable");
            driver.choose("findingGrouping", 1);
            QCOMPARE(driver.rows("findings").at(0), "src/order/main.vue|1, 1 fixable");
            driver.clickRow("findings", "never closed");
            QCOMPARE(driver.editor().caret(), driver.text().indexOf("<b"));
            QCOMPARE(driver.label("reading"), "Vue 2.6 (package.json) · white space preserved");

            driver.press("End");
            driver.type("</b>");
            driver.press("Left");
            driver.press("Ctrl+H");
            driver.type("\"a\"");
            driver.find<QLineEdit>("replaceText", driver.window().centralWidget()).setText("\"a.id\"");
            driver.clickButton("replace-all");
            driver.press("Esc");
            driver.press("Ctrl+S");
            QVERIFY(bytesOf(home.path("shop/src/order/main.vue")).contains(":key=\"a.id\"></b>\n"));
            QTRY_COMPARE(driver.label("filesSummary"), "2 files: no problems");
            home.write("shop/new.html", "<p v-once>");
            QTRY_COMPARE_WITH_TIMEOUT(driver.label("filesSummary"), "3 files: 1 error", 20'000);

            openByName(driver, "crtm");
            QCOMPARE(driver.find<EditorTabs>("editorTabs").tabText(1), "main.vue (cart)");
            driver.press("Alt+7");
            driver.clickButton("comments");
            driver.clickText("<b");
            QVERIFY(driver.window().close());
        }
        Driver again;
        QCOMPARE(again.workspace().documents().size(), 2);
        QCOMPARE(again.currentRow("tree"), "<b> v-for a in s");
        QVERIFY(again.inspection().file()->settings.options.comments);
        again.window().open(home.write("elsewhere/a.html", "<p/>"));
        again.settle();
        QVERIFY(!again.inspection().file()->settings.options.comments);
    }

    void theBuildSetsTheDefaultsAndTheUserOverrulesThem()
    {
        const Home home;
        home.write("app/package.json", R"({"dependencies": {"vue": "^2.6.10", "@vue/cli-service": "~4.5.0"}})");
        home.write("app/yarn.lock", "vue@^2.6.10:\n  version \"2.6.12\"\n");
        Driver driver(
            {home.path("app"), home.write("app/a.vue", "<template comments><p><b/>\n<!--c--></p></template>")});
        QCOMPARE(driver.label("reading"), "Vue 2.6 (yarn.lock) · white space condensed (@vue/cli-service 4)");
        QCOMPARE(driver.rows("tree"), (QStringList{"<p>", " <b>", " <!--c-->"}));
        driver.press("Alt+7");
        QCOMPARE(driver.label("projectFindings"),
                 "Vue 2.6.12 is locked (yarn.lock). @vue/cli-service 4 (package.json) condenses white space.");
        driver.clickButton("comments");
        QCOMPARE(driver.rows("tree"), (QStringList{"<p>", " <b>"}));
        driver.choose("whitespace", 1);
        QVERIFY(driver.label("reading").endsWith("white space preserved (your choice)"));
        driver.clickButton("reset-options");
        home.write("app/node_modules/vue/package.json", R"({"version": "2.5.22"})");
        QTRY_COMPARE_WITH_TIMEOUT(driver.label("reading"),
                                  "Vue 2.5.22, read as 2.6 (node_modules) · white space condensed (@vue/cli-service 4)",
                                  20'000);
    }

    void aFolderAccountsForEveryFile()
    {
        const Home home;
        home.write(pathFromBytes("app/\xD6\xD0.vue"), "<template><p/></template>");
        home.write("app/latin1.vue", "caf\xE9");
        home.write("app/mail.html", "<p>Regards<hr>");
        home.write("app/dist/a.vue", "<template><p></template>");
        home.write("app/.gitignore", "dist");
        QCOMPARE(QProcess::execute("git", {"init", "-q", home.path("app")}), 0);
        {
            Driver driver({home.path("app")});
            QTRY_COMPARE(
                driver.label("filesSummary"),
                "1 file: no problems; 1 file could not be read; skipped: 1 HTML file without Vue, 1 ignored by Git");
            driver.press("Ctrl+Shift+F");
            driver.type("p\n");
            QTRY_COMPARE(driver.label("searchSummary"), "1 match in 1 of 1 files searched; 1 file could not be read");
            QVERIFY(driver.rows("searchResults").back().contains("latin1.vue: its encoding"));
            driver.clickButton("Read what Git ignores");
            driver.find<QLineEdit>("excludedFiles").setFocus();
            driver.type("lat*, *.html");
            driver.clickRow("files", "\\xd6\\xd0.vue");
            driver.type(" ");
            driver.press("Ctrl+S");
            QCOMPARE(bytesOf(home.path(pathFromBytes("app/\xD6\xD0.vue"))), " <template><p/></template>");
            QVERIFY(driver.window().close());
        }
        Driver again;
        QTRY_COMPARE(again.label("filesSummary"), "2 files: 1 error; skipped: 2 excluded");
        QCOMPARE(again.workspace().current()->name(), "\\xd6\\xd0.vue");
    }

    void withoutThreadsTheWindowSaysSo()
    {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("The sanitizers cannot run under such a limit.");
#endif
        const Home home;
        home.write("app/a.vue", "<template><p/></template>");
        QProcess other;
        other.start(QCoreApplication::applicationFilePath(), {"--without-threads", home.path("app")});
        QVERIFY(other.waitForFinished());
        const QString labels = other.readAllStandardOutput();
        QVERIFY2(labels.contains("The folder cannot be checked: no thread") &&
                     labels.contains("This text cannot be analysed: no thread"),
                 qPrintable(labels));
    }

    void aLargeFolderCanBeCancelled()
    {
        const Home home;
        for (int number = 0; number < 400; ++number) {
            home.write(QStringLiteral("big/%1.html").arg(number),
                       "<p>" + QByteArray("<b :a=\"/b/\"/>").repeated(3000) + "</p>");
        }
        Driver driver({home.path("big")}, false);
        QTRY_VERIFY(driver.label("filesSummary").contains("of 400 checked"));
        driver.clickButton("cancel-scan");
        const QString partial = driver.label("filesSummary");
        QTest::qWait(300);
        QVERIFY(partial.contains("of 400 checked"));
        QCOMPARE(driver.label("filesSummary"), partial);
    }

    void aCodemodAuthorSearchesAndCopies()
    {
        const Home home;
        Driver driver({project(home), home.path("shop/src/cart/main.vue")});
        driver.press("Ctrl+Shift+E");
        driver.type("[v-for]:not([:key]");
        auto &filter = driver.find<QWidget>("treeQuery");
        driver.choose("queryMode", 1, &filter);
        QCOMPARE(driver.find<QLabel>("queryProblem", &filter).text(), "Column 19: expected \")\"");
        driver.type(")\n");
        QCOMPARE(driver.rows("tree"), (QStringList{"<el-table>", " scopedSlots[\"default\"] <template> slot-scope s",
                                                   "  <b> v-for a in s"}));
        QCOMPARE(driver.marked(Editor::Layer::Matches), QStringList{"<b v-for=\"a in s\">"});

        const auto copied = [&](const char *action) {
            driver.trigger(action);
            return QApplication::clipboard()->text();
        };
        QCOMPARE(copied("copy-path"), "scopedSlots['\"default\"'].children[0]");
        QCOMPARE(copied("copy-source"), "<b v-for=\"a in s\">{{ a }}</b>");
        QCOMPARE(copied("copy-range"), "[60, 89]");
        QCOMPARE(QJsonDocument::fromJson(copied("copy-json").toUtf8())["alias"], "a");

        QTRY_COMPARE(driver.label("filesSummary"), "2 files: 1 error");
        driver.press("Ctrl+Shift+F");
        QTRY_COMPARE(driver.rows("searchResults"), (QStringList{"src/cart/main.vue|1", " 4  <b v-for=\"a in s\">|"}));

        driver.find<QLineEdit>("queryText", &filter).clear();
        driver.trigger("collapse");
        QCOMPARE(driver.rows("tree").size(), 1);
        driver.trigger("expand");
        QCOMPARE(driver.rows("tree").size(), 6);
        driver.trigger("isolate");
        QCOMPARE(driver.rows("tree").size(), 4);
    }

    void aPinShowsWhatChanged()
    {
        const Home home;
        Driver driver({home.write("a.html", "<p>\n  <b>{{ a }}</b>\n  <i id=\"x\"></i>\n</p>")});
        const auto banner = [&] { return static_cast<Banner &>(driver.find<QWidget>("pinBanner")).message(); };
        driver.press("Ctrl+K");
        driver.press("Alt+3");
        driver.press("Alt+7");
        driver.choose("whitespace", 2);
        QCOMPARE(banner(), "Against the pin: 0 added, 1 removed, 0 changed.");
        QVERIFY(driver.rows("tree").contains(" \"·\""));
        driver.clickText("x\"");
        driver.type("y");
        driver.clickText("</i>", 4);
        driver.type("<u/>");
        QCOMPARE(banner(), "Against the pin: 1 added, 1 removed, 1 changed.");
        QVERIFY(driver.row("tree", "<i>").data(Qt::ToolTipRole).toString().contains("attrs[0]"));
        const QString code = driver.find<CodeView>("render").text();
        QVERIFY(code.contains("\"x\"") && code.contains("\"xy\""));
        driver.press("Ctrl+K");
        QVERIFY(!driver.rows("tree").contains(" \"·\""));
    }

    void aMigrationIsFixedInOneUndoStep()
    {
        const Home home;
        const QByteArray before = "<x-a :b.sync=\"c\">\n<p slot-scope=\"d\">{{ e | f }}</p>\n</x-a>";
        Driver driver({home.write("a.html", before)});
        QCOMPARE(driver.rows("problems").size(), 0);
        driver.press("Ctrl+M");
        QCOMPARE(driver.marked(Editor::Layer::Migration), (QStringList{":b.sync=\"c\"", "slot-scope=\"d\"", "e | f"}));
        driver.clickText("slot");
        driver.press("Alt+Return");
        QTRY_VERIFY(QApplication::focusWidget() == &driver.view("fixChoices"));
        QCOMPARE(driver.rows("fixChoices"),
                 (QStringList{"Change to `#default`", "For Vue 3 only: Change to `$filters`", "Fix all in this file"}));
        QVERIFY(driver.find<CodeView>("fixPreview").text().contains("<template #default=\"d\">"));
        driver.press("End");
        driver.press("Return");
        QCOMPARE(driver.text(), "<x-a :b=\"c\" @update:b=\"c = $event\">\n<template #default=\"d\">\n  <p>{{ e | f "
                                "}}</p>\n</template>\n</x-a>");
        driver.press("Ctrl+Z");
        QCOMPARE(driver.text(), before);
    }

    void aFolderIsFixedForVue3AndPutBack()
    {
        const Home home;
        const QByteArray before = "<template><x-a :b.sync=\"c\"/></template>";
        const QString path = home.write("app/A.vue", before);
        const QString differing =
            home.write("app/B.vue", "<template><x-a :b.sync=\"c\"><p :title=\"[false][0]\"/></x-a></template>");
        const QByteArray differingBefore = bytesOf(differing);
        Driver driver({home.path("app")});
        driver.trigger("fix-folder");
        driver.choose("fixGoal", 1);
        QTRY_COMPARE(driver.rows("fixFiles"), (QStringList{"B.vue|1|0|differently", "A.vue|1|0|the same"}));
        driver.view("fixFiles").setCurrentIndex(driver.row("fixFiles", "A.vue"));
        QVERIFY(driver.find<CodeView>("fixPreview").text().contains("v-model:b"));
        QCOMPARE(bytesOf(path), before);
        driver.clickButton("Write Ticked Files");
        QCOMPARE(bytesOf(path), "<template><x-a v-model:b=\"c\"/></template>");
        QCOMPARE(bytesOf(differing), differingBefore);
        driver.trigger("undo-fix-folder");
        QCOMPARE(bytesOf(path), before);
    }

    void behaviourIsCheckedSideBySide()
    {
        const Home home;
        Driver driver({home.write("a.html", "<p :title=\"!" + QByteArray(400, 'a') + "\"/>")});
        driver.trigger("side-by-side");
        const int narrowest = driver.window().minimumSizeHint().width();
        driver.trigger("check-behaviour");
        QTRY_VERIFY(driver.label("behaviour").contains("<p title=\"false\">"));
        driver.settle();
        QCOMPARE(driver.window().minimumSizeHint().width(), narrowest);
    }

    void aWrongFixIsCaught()
    {
        const auto verdict = [](const QString &fixed) {
            SyntaxChecker checker;
            Previewer previewer;
            const QString text = R"(<x-a><p v-if="a === 'x'"/><p v-else-if="b" slot="c" @click="d"/></x-a>)";
            return compareBehaviour(previewer, analyzeFile(text, {}, checker),
                                    analyzeFile(fixed, {.options = Options::forVue(VueVersion::V3_5)}, checker),
                                    Compared::Changed)
                .verdict;
        };
        const QString right =
            R"(<x-a><p v-if="a === 'x'"/><template v-if="a !== 'x' && b" #c><p @click="d"/></template></x-a>)";
        QCOMPARE(verdict(right), Behaviour::Verdict::Same);
        for (const QString &dropped : QStringList{" && b", "a !== 'x' && ", " #c", " @click=\"d\""}) {
            QVERIFY2(verdict(QString(right).remove(dropped)) == Behaviour::Verdict::Differs, qPrintable(dropped));
        }
    }

    void theEditorIndents()
    {
        const Home home;
        Driver driver({home.write("a.html", "<div>\n\t<p></p>\n</div>")});
        driver.clickText("</p>", 0);
        driver.type("\n<br>\na");
        QCOMPARE(driver.text(), "<div>\n\t<p>\n\t\t<br>\n\t\ta\n\t</p>\n</div>");
        QTest::keyClick(&driver.editor(), Qt::Key_Backtab, Qt::ShiftModifier);
        QVERIFY(driver.text().contains("<br>\n\ta\n"));
    }

    void themeLanguageAndLayoutChangeWithoutLosingText()
    {
        const Home home;
        Driver driver({home.write("a.html", "<p>")});
        driver.type("x");
        driver.find<QDockWidget>("attributesDock").setFloating(true);
        driver.find<QDockWidget>("treeDock").close();
        driver.trigger("reset-layout");
        QVERIFY(!driver.find<QDockWidget>("attributesDock").isFloating() && driver.view("tree").isVisible());
        QVERIFY(driver.window().minimumSizeHint().width() < 1000 && driver.window().minimumSizeHint().height() < 700);
        driver.trigger("choose-dark");
        QVERIFY(isDarkPalette());
        driver.trigger("choose-zh_CN");
        QTRY_VERIFY(driver.window().menuBar()->actions().at(0)->text().startsWith("文件"));
        driver.settle();
        QVERIFY(driver.rows("problems").back().contains("闭合") &&
                driver.rows("problems").back().contains("unclosed-tag"));
        driver.editor().undo();
        QCOMPARE(driver.text(), "<p>");
        driver.trigger("choose-light");
        QVERIFY(!isDarkPalette());
    }

    void noShortcutIsTakenTwice()
    {
        const Home home;
        Driver driver;
        QSet<QString> taken;
        for (const QAction *const action : driver.window().findChildren<QAction *>()) {
            for (const QKeySequence &shortcut : action->shortcuts()) {
                QVERIFY2(!taken.contains(shortcut.toString()), qPrintable(shortcut.toString()));
                taken << shortcut.toString();
            }
        }
        QVERIFY(taken.size() > 40);
    }
};

VUESCOPE_SUITE(JobsTest)
#include "jobs_test.moc"
