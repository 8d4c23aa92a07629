#include "app/find/find_bar.h"
#include "app/widgets/code_view.h"
#include "tests/window/driver.h"

#include <QClipboard>
#include <QLineEdit>

using namespace vuescope;
using namespace vuescope::test;

class FindingTest : public QObject {
    Q_OBJECT

    /// The text with every match replaced, or the error.
    static QString replaced(const QString &text, const QString &pattern, const QString &replacement)
    {
        const TextMatches found = findAll(text, {pattern, true, true, replacement, "\r\n"}, std::atomic_bool());
        return found.error.isEmpty() ? withEdits(text, found.edits) : found.error;
    }

private Q_SLOTS:
    void patternsMatchAsInAnyEditor()
    {
        QCOMPARE(replaced("<p class=\"a\"/>", "class=\"\\K(\\w+)", "\\1-b"), "<p class=\"a-b\"/>");
        QCOMPARE(replaced("a\r\nb\r\nc", "\\n", " "), "a b c");
        QCOMPARE(replaced("a\r\nb\nc", "^", "#"), "#a\r\n#b\n#c");
        QCOMPARE(replaced("a\r\nb", "$", ";"), "a;\r\nb;");
        QCOMPARE(replaced("a,b", ",", "\\n\\t\\\\1"), "a\r\n\t\\1b");
        QCOMPARE(replaced("<a\r\nb\nc>", "<([^>]*)>", "[\\1\\2]"), "[a\r\nb\nc]");
        QCOMPARE(replaced("😀x", "x*", "-"), "-😀--");
        QCOMPARE(replaced("a", "(", ""), "missing closing parenthesis");
        QCOMPARE(findAll("A.( a.(", {"a.("}, std::atomic_bool()).ranges, (std::vector<Range>{{0, 3}, {4, 7}}));
    }

    void aLongMatchIsFoundWhole()
    {
        const QString block = "<template>" + QString("<p>a line</p>\r\n").repeated(100'000) + "</template>";
        QCOMPARE(replaced(block + "!", "<template>(.|\\n)*</template>", "x"), "x!");
    }

    void aHopelessPatternNeitherBlocksNorHalfReplaces()
    {
        const Home home;
        const QByteArray text = "<p>ab " + QByteArray(60, 'a') + " b ab</p>";
        Driver driver({home.write("a.html", text)});
        driver.press("Ctrl+H");
        driver.clickButton("use-pattern");
        const FindBar &bar = driver.find<FindBar>("findBar", driver.window().centralWidget());
        driver.find<QLineEdit>("findText", driver.window().centralWidget()).insert("(a+)+b");
        QTest::keyClick(&driver.editor(), Qt::Key_X);
        QTRY_VERIFY(driver.inspection().isCurrent());
        QVERIFY(bar.isBusy());
        driver.clickButton("replace-all");
        QVERIFY(bar.findChild<QLabel *>("findError")->text().contains("takes too long"));
        QCOMPARE(driver.text(), "x" + text);
    }

    void replacingStepsOverEmptyMatches()
    {
        const Home home;
        Driver driver({home.write("a.html", "a\r\nb\r\nc")});
        driver.press("Ctrl+H");
        driver.clickButton("use-pattern");
        driver.type("^");
        driver.press("F3");
        driver.find<QLineEdit>("replaceText", driver.window().centralWidget()).setText("\\n");
        driver.clickButton("replace-one");
        QCOMPARE(driver.text(), "a\r\n\r\nb\r\nc");
    }

    void editingKeysStayInTheFocusedPane()
    {
        const Home home;
        const QByteArray text = "<p id=\"a\" v-else><b title=\"needle\">c</b></p>x";
        Driver driver({home.write("a.html", text)});
        driver.type(" ");
        for (const char *const pane : {"Alt+1", "Alt+2", "Alt+3", "Alt+4", "Alt+5", "Alt+6", "Alt+7"}) {
            driver.press(pane);
            QApplication::clipboard()->setText("pasted");
            for (const char *const key : {"Ctrl+A", "Ctrl+X", "Ctrl+V", "Ctrl+Z", "Delete"}) {
                driver.press(key);
            }
            for (const char *const action : {"select-all", "cut", "paste", "undo"}) {
                driver.trigger(action);
            }
            QCOMPARE(driver.text(), " " + text);
        }
        driver.press("Ctrl+1");
        driver.trigger("undo");
        QCOMPARE(driver.text(), text);
    }

    void copyAndFindActOnTheFocusedPane()
    {
        const Home home;
        Driver driver({home.write("a.html", "<p><b id=\"a\" title=\"needle\">c</b></p>")});
        const auto copied = [&] {
            driver.press("Ctrl+C");
            return QApplication::clipboard()->text();
        };
        driver.clickRow("tree", "<b>");
        QCOMPARE(copied(), "<b id=\"a\" title=\"needle\">c</b>");
        driver.press("Ctrl+F");
        QCOMPARE(QApplication::focusWidget()->objectName(), "queryText");

        driver.press("Alt+2");
        driver.press("Ctrl+F");
        driver.type("need");
        driver.press("Esc");
        QVERIFY(copied().startsWith("title\tneedle"));

        driver.press("Alt+3");
        driver.press("Ctrl+F");
        driver.type("ATTRS");
        driver.press("Esc");
        QCOMPARE(copied(), "attrs");
        QCOMPARE(driver.editor().selection(), Range());
    }
};

VUESCOPE_SUITE(FindingTest)
#include "finding_test.moc"
