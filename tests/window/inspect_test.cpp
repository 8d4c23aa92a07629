#include "app/widgets/code_view.h"
#include "tests/window/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QScrollBar>
#include <QTextDocumentFragment>
#include <QToolTip>
#include <QTreeView>

using namespace vuescope;
using namespace vuescope::test;
using Layer = Editor::Layer;

class InspectTest : public QObject {
    Q_OBJECT

    static QString list(const Home &home)
    {
        return home.write("list.vue",
                          "<template>\n  <ul class=\"a\">\n    <li v-for=\"item in list\" :key=\"item.id\" "
                          "@click=\"go\">{{ item }}</li>\n"
                          "    <li v-if=\"b\">B</li>\n    <li v-else><b>C</b></li>\n  </ul>\n</template>\n");
    }

    static QString toolTipAt(QWidget &widget, QPoint point)
    {
        QHelpEvent help(QEvent::ToolTip, point, widget.mapToGlobal(point));
        QApplication::sendEvent(&widget, &help);
        return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
    }

private Q_SLOTS:
    void withoutAFileAnExampleWorks()
    {
        const Home home;
        Driver driver;
        QVERIFY(driver.rows("tree").size() > 5);
        QCOMPARE(driver.rows("problems"), QStringList());
    }

    void anExpressionOpensWhileTheCaretIsInIt()
    {
        const Home home;
        Driver driver({home.write("a.html", "<p v-for=\"c in d\">\n{{ a.b + f(c) }}<i :k=\"c\"/></p>")});
        const QStringList closed = driver.rows("tree");
        driver.clickText("c) }}", 0);
        QCOMPARE(driver.currentRow("tree"), "arguments[0] Identifier c");
        QCOMPARE(
            driver.rows("tree").mid(3, 3),
            (QStringList{"  BinaryExpression a.b + f(c)", "   left MemberExpression a.b", "    object Identifier a"}));
        QCOMPARE(driver.label("nodePath"), "p › {{ }}     c is declared by a v-for.");
        QCOMPARE(driver.editor().layer(Layer::Declaration), (std::vector{Range{10, 11}}));
        QCOMPARE(driver.marked(Layer::Uses), (QStringList{"c", "c"}));
        driver.type("e");
        QCOMPARE(driver.currentRow("tree"), "arguments[0] Identifier ec");
        QCOMPARE(driver.marked(Layer::Declaration), QStringList());
        driver.press("Backspace");
        driver.clickText("<p");
        QCOMPARE(driver.rows("tree"), closed);
        QCOMPARE(driver.marked(Layer::Uses), QStringList());

        driver.clickText("f(c)", 0);
        driver.clickRow("tree", "MemberExpression");
        QCOMPARE(driver.marked(Layer::Node), QStringList{"a.b"});
        driver.trigger("copy-json");
        QVERIFY(QApplication::clipboard()->text().startsWith("{\n  \"type\": \"MemberExpression\""));
    }

    void aFileOpensReadyForTyping()
    {
        const Home home;
        Driver driver({list(home)});
        QVERIFY(driver.window().windowTitle().startsWith("list.vue"));
        QCOMPARE(QApplication::focusWidget(), &driver.editor());
        QCOMPARE(driver.rows("tree"),
                 (QStringList{"<ul> .a", " <li> v-for item in list", "  3 expressions  v-for :key @click",
                              "  {{ item }}", " \"·\"", " <li> v-if b", "  v-if b", "  \"B\"",
                              "  ifConditions[1] <li> v-else", "   <b>", "    \"C\""}));
        const QTextBlock line = driver.editor().document()->findBlockByNumber(2);
        const auto colorAt = [&](const char *word) {
            const QList<QTextLayout::FormatRange> formats = line.layout()->formats();
            return std::ranges::find_if(formats,
                                        [&](const auto &f) { return f.start + f.length > line.text().indexOf(word); })
                ->format.foreground()
                .color()
                .name();
        };
        QCOMPARE((QSet{colorAt("li"), colorAt("v-for"), colorAt("item")}).size(), 3);
    }

    void aDroppedFileOpens()
    {
        const Home home;
        Driver driver;
        QMimeData mime;
        mime.setUrls({QUrl::fromLocalFile(list(home))});
        QDragEnterEvent enter({50, 50}, Qt::CopyAction, &mime, Qt::LeftButton, {});
        QDropEvent drop({50, 50}, Qt::CopyAction, &mime, Qt::LeftButton, {});
        QApplication::sendEvent(driver.editor().viewport(), &enter);
        QApplication::sendEvent(driver.editor().viewport(), &drop);
        QTRY_COMPARE(driver.workspace().current()->name(), "list.vue");
    }

    void theCaretSelectsNodeAndAttribute()
    {
        const Home home;
        Driver driver({list(home)});
        driver.trigger("show-attributes");
        driver.clickText(":key");
        QCOMPARE(driver.currentRow("tree"), "<li> v-for item in list");
        QCOMPARE(driver.currentRow("attributes"), ":key|item.id|key|taken|✓|✓");
        QCOMPARE(driver.rows("attributes").back(), "@click|go|events.click|✓|✓|✓");
        QVERIFY(driver.rows("fields").contains("alias|item"));
        QCOMPARE(driver.label("nodePath"), "ul › li › :key");
        QCOMPARE(driver.label("caretPlace"),
                 QStringLiteral("Line 3, column 31, offset %1").arg(driver.text().indexOf(":key") + 1));
        QCOMPARE(driver.marked(Layer::Node), (QStringList{"<li", "</li>", ":key=\"item.id\""}));
        driver.clickText("C</b>", 0);
        QCOMPARE(driver.currentRow("tree"), "\"C\"");
    }

    void rowsMarkTheirSourceAndMoveTheCaretOnlyWhenActivated()
    {
        const Home home;
        Driver driver({list(home)});
        driver.trigger("show-attributes");
        QTest::mouseMove(driver.view("tree").viewport(), driver.pointOf("tree", "<b>"));
        QTRY_COMPARE(driver.marked(Layer::Hover), QStringList{"<b>C</b>"});
        driver.clickRow("tree", "v-if b");
        QCOMPARE(driver.marked(Layer::Node), QStringList{"<li v-if=\"b\">B</li>"});
        QCOMPARE(driver.editor().caret(), 0);
        driver.clickRow("attributes", "v-if");
        QCOMPARE(driver.marked(Layer::Node), QStringList{"v-if=\"b\""});
        driver.clickRow("tree", "v-else");
        driver.press("Return");
        QCOMPARE(driver.editor().caret(), driver.text().indexOf("<li v-else"));
        QCOMPARE(QApplication::focusWidget(), &driver.editor());
    }

    void problemsAreMarkedAfterAnEmojiInACrLfFile()
    {
        const Home home;
        Driver driver({home.write(
            "a.vue", "<template>\r\n  <p>\r\n    😀😀 {{ a }}\r\n    <b id=x id=y></b>\r\n  </p>\r\n</template>\r\n")});
        driver.clickText("a }}");
        driver.type(" zz");
        QCOMPARE(driver.marked(Layer::Error), (QStringList{"zz", "id"}));
        QVERIFY(driver.rows("problems").at(0).contains("|3:15|invalid-expression"));
        const QTextCursor token =
            driver.editor().source().buffer().cursorFor(driver.editor().layer(Layer::Error).at(0));
        QCOMPARE(token.selectedText(), "zz");
        QVERIFY(toolTipAt(*driver.editor().viewport(), driver.editor().cursorRect(token).center()).contains("a zz"));
        for (const char *const next : {"id=y", "zz"}) {
            driver.press("F8");
            QCOMPARE(driver.editor().caret(), driver.text().indexOf(next));
        }
        driver.press("Ctrl+Z");
        QCOMPARE(driver.marked(Layer::Error), QStringList{"id"});
    }

    void theTreeKeepsItsStateThroughHalfTypedText()
    {
        const Home home;
        Driver driver({home.write("a.html", "<div>\n<h1>x</h1>\n" + QByteArray("<p><b>a</b></p>\n").repeated(20) +
                                                "<ul><li>z</li></ul>\n</div>")});
        auto &tree = driver.find<QTreeView>("tree");
        driver.clickText("x<");
        tree.collapse(driver.row("tree", "<ul>"));
        tree.verticalScrollBar()->setValue(30);
        const QStringList before = driver.rows("tree").mid(3);
        driver.type("<!--");
        QVERIFY(driver.rows("tree").size() < 6);
        for (int key = 0; key < 4; ++key) {
            driver.press("Backspace");
        }
        driver.type("y");
        QCOMPARE(driver.rows("tree").mid(3), before);
        QCOMPARE(driver.currentRow("tree"), "\"xy\"");
        QCOMPARE(tree.verticalScrollBar()->value(), 30);
    }

    void renderCodeLinksBothWays()
    {
        const Home home;
        Driver driver({list(home)});
        driver.press("Alt+3");
        auto &code = driver.find<CodeView>("render");
        driver.clickText("@click");
        QCOMPARE(toQString(textIn(code.text(), code.marks().at(0))), "\"click\": go");
        QTest::mouseClick(code.viewport(), Qt::LeftButton, {},
                          code.pointAt(static_cast<int>(code.text().indexOf("'b'"))));
        QCOMPARE(driver.currentRow("tree"), "<b>");
        QCOMPARE(driver.marked(Layer::Node), QStringList{"<b>C</b>"});
        QVERIFY(toolTipAt(*code.viewport(), code.pointAt(static_cast<int>(code.text().indexOf("_l("))))
                    .contains("renderList"));
        driver.choose("renderStyle", 1);
        QVERIFY(code.text().endsWith(driver.inspection().result()->code.render.code));
        driver.press("Alt+4");
        QVERIFY(driver.find<CodeView>("json").text().contains("\"tag\": \"b\""));
    }

    void thePickerFollowsTheCaretInAPage()
    {
        const Home home;
        Driver driver;
        driver.trigger("page.html");
        QCOMPARE(driver.rows("tree").at(0), "<div>");
        driver.clickText("class=\"card\"");
        QCOMPARE(driver.rows("tree").at(0), "<p> .card");
        driver.choose("templatePicker", 0);
        QCOMPARE(driver.editor().caret(), driver.text().indexOf("<div"));
    }

    void usersTextIsNeverRichText()
    {
        const Home home;
        Driver driver({home.write("<img src=x>.html", "<p title='<img src=x>'></p>&lt;img <!-- -->")});
        driver.trigger("show-attributes");
        driver.clickText("title");
        QVERIFY(toolTipAt(
                    *driver.view("attributes").viewport(),
                    driver.view("attributes").visualRect(driver.row("attributes", "title").siblingAtColumn(1)).center())
                    .contains("<img src=x>"));
        QVERIFY(driver.row("tree", "<p>").data(Qt::ToolTipRole).toString().contains("&lt;p&gt;"));
        for (const QLabel *const label : driver.window().findChildren<QLabel *>()) {
            QVERIFY2(label->isWindow() || label->textFormat() == Qt::PlainText || label->buddy() != nullptr ||
                         label->text() == "delimiters",
                     qPrintable(label->text()));
        }
    }

    void uncommittedInputDoesNotDisturbTheTree()
    {
        const Home home;
        Driver driver({home.write("a.html", "<p>a</p>")});
        driver.clickText("a<");
        const ViewPtr before = driver.inspection().result();
        QInputMethodEvent composing("ming<zi", {});
        QApplication::sendEvent(&driver.editor(), &composing);
        driver.settle();
        QCOMPARE(driver.inspection().result(), before);
        QInputMethodEvent commit;
        commit.setCommitString("名字");
        QApplication::sendEvent(&driver.editor(), &commit);
        driver.settle();
        QCOMPARE(driver.rows("tree").at(1), " \"a名字\"");
    }

    void theDeepestTemplateWorksInEveryPane()
    {
        const Home home;
        Driver driver({home.write("deep.html", QByteArray("<i v-if=a>\n").repeated(2000) + "{{ + }}" +
                                                   QByteArray("</i>").repeated(2000))},
                      false);
        driver.clickText("{{");
        QCOMPARE(driver.inspection().selection().path.size(), 2001U);
        for (const char *const action :
             {"show-render", "show-json", "pin", "expand", "copy-json", "run-to-caret", "step-last", "stop"}) {
            driver.trigger(action);
        }
        QCOMPARE(driver.rows("problems").size(), 1);
    }
};

VUESCOPE_SUITE(InspectTest)
#include "inspect_test.moc"
