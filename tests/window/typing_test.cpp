#include "app/widgets/prose.h"
#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QListWidget>
#include <QRandomGenerator>
#include <QTest>

using namespace vuescope;
using namespace vuescope::test;

/// In these texts `|` is the caret, and `«` and `»` are a selection. In keys, a shortcut stands between `⟨` and `⟩`.
class TypingTest : public QObject {
    Q_OBJECT

    static void load(Driver &driver, QString marked, const QString &name = "a")
    {
        const auto start = static_cast<int>(marked.indexOf(marked.contains(u'«') ? u'«' : u'|'));
        const auto end = std::max(start, static_cast<int>(marked.remove(start, 1).indexOf(u'»')));
        driver.workspace().create(name, marked.remove(u'»'));
        driver.settle();
        driver.editor().select({start, end});
    }

    static void send(Driver &driver, const QString &keys)
    {
        for (int index = 0; const QString &part : keys.split(QRegularExpression("[⟨⟩]"))) {
            index++ % 2 == 0 ? driver.type(part) : driver.press(part);
        }
    }

    static QString shown(Driver &driver)
    {
        const Range range = driver.editor().selection();
        return range.isEmpty() ? driver.text().insert(range.start, u'|')
                               : driver.text().insert(range.end, u'»').insert(range.start, u'«');
    }

    static QString linesInSight(Driver &driver)
    {
        QString text;
        std::ranges::for_each(driver.editor().visibleLines(),
                              [&](const auto &line) { text += line.block.text().trimmed(); });
        return text;
    }

    static QStringList complete(Driver &driver)
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        driver.press("Ctrl+Space");
        return QTest::qWaitFor([] { return QApplication::activePopupWidget() != nullptr; }) ? driver.rows("completions")
                                                                                            : QStringList();
    }

private Q_SLOTS:
    void aKeyGetsItsAid_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("after");
        const auto row = [](const char *name, const char *before, const char *keys, const char *after) {
            QTest::newRow(name) << QString(before) << QString(keys) << QString(after);
        };
        row("end tag", "<div><div a=\">\"|</div>", ">", "<div><div a=\">\">|</div></div>");
        row("void", "<br|", ">", "<br>|");
        row("component named like a void tag", "<Input|", ">", "<Input>|</Input>");
        row("self-closed", "<a /|", ">", "<a />|");
        row("has an end tag", "<a|x</a>", " >", "<a >|x</a>");
        row("in a value", "<a v-if=\"b |\">", ">", "<a v-if=\"b >|\">");
        row("in a mustache", "<p>{{ a <b| }}</p>", ">", "<p>{{ a <b>| }}</p>");
        row("in a comment", "<!-- <a| -->", ">", "<!-- <a>| -->");
        row("in a script", "<script>let a: B<C|</script>", ">", "<script>let a: B<C>|</script>");
        row("completed", "<a><br><b></b>x<|", "/", "<a><br><b></b>x</a>|");
        row("text after a completion", "<big>x|", "</bit", "<big>x</big>bit|");
        row("end tag goes out", "<a>\r\n  <b>\r\n    <|", "/", "<a>\r\n  <b>\r\n  </b>|");
        row("script goes out", "<script>\na\n          <|", "/", "<script>\na\n</script>|");
        row("JSX", "<script>\na = <b><|\n</script>", "/", "<script>\na = <b></|\n</script>");
        row("brace goes out", "<script>\n  a({\n    b: '}'\n    |", "}", "<script>\n  a({\n    b: '}'\n  }|");
        row("rename", "<a|><a></a></a>", "b", "<ab|><a></a></ab>");
        row("rename through nothing and a void tag", "<«p»>x</p><br>", "⟨Backspace⟩br-x", "<br-x|>x</br-x><br>");
        row("one Backspace too many", "<ab|>x</ab>", "⟨Backspace⟩⟨Backspace⟩⟨Backspace⟩", "|>x</ab>");
        row("Delete after the whole name", "<a|>x</a>", "⟨Backspace⟩⟨Del⟩", "<|x</a>");
        row("a comment in the place of the name", "<a|>x</a>", "⟨Backspace⟩!", "<!|>x</a>");
        row("a new name is undone at once", "<«p»>x</p>", "div⟨Ctrl+Z⟩⟨Ctrl+End⟩", "<p>x</p>|");
        row("no end tag to rename", "<a><a|></a>", "b", "<a><ab|></a>");
        row("no rename into a comment", "<|a>x</a>", "!", "<!|a>x</a>");
        row("no rename by a space", "<a|b>x</ab>", " ⟨Backspace⟩", "<a|b>x</ab>");
        row("Backspace at the start", "|", "{{⟨Shift+Home⟩⟨Backspace⟩⟨Backspace⟩", "|}}");
        row("a new tag in front of a name", "<|p>a</p>", "br><", "<br><|p>a</p>");
        row("no rename by deleting the bracket", "<a|>b</a>", "⟨Del⟩>", "<a>|b</a>");
        row("rename by cutting", "<«p»>a</p>", "⟨Ctrl+X⟩b", "<b|>a</b>");
        row("closes itself", "<x-a|></x-a>", "/>", "<x-a/>|");
        row("mustache before a word", "<a>{|b</a>", "{", "<a>{{|b</a>");
        row("comment around a comment", "<a|/> <!-- b -->", "⟨Ctrl+/⟩", "<!-- <a|/> <!~~ b ~~> -->");
        row("a comment comes back", "<style>\na«\n/* b */\nc»d\n</style>", "⟨Ctrl+/⟩⟨Ctrl+/⟩",
            "<style>\na«\n/* b */\nc»d\n</style>");
        row("comment an element from an attribute", "<a\n  b|\n>c</a>", "⟨Ctrl+/⟩", "<!-- <a\n  b|\n>c</a> -->");
        row("Home", "  a|", "⟨Home⟩b⟨Home⟩⟨Home⟩⟨Ctrl+D⟩", "|  ba");
        row("quote", "<a b=|>", "\"", "<a b=\"|\">");
        row("apostrophe", "<a b=\"it|\">it</a>", "'", "<a b=\"it'|\">it</a>");
        row("bracket", "<a :b=\"f|\">", "(", "<a :b=\"f(|)\">");
        row("bracket in prose", "<a>|</a>", "(", "<a>(|</a>");
        row("bracket in a string", "<a :b=\"'|'\">", "(", "<a :b=\"'(|'\">");
        row("mustache", "<a>{|</a>", "{", "<a>{{|}}</a>");
        row("padded mustache", "<a>|</a>", "{{ b", "<a>{{ b| }}</a>");
        row("surround", "{{ «a» }}", "(", "{{ («a») }}");
        row("delete a pair", "{{ | }}", "[⟨Backspace⟩", "{{ | }}");
        row("Enter", "  <a\n    b>|</a>", "\n", "  <a\n    b>\n    |\n  </a>");
        row("Enter among attributes", "<a>\n  <b|\n</a>", "\nc\nd", "<a>\n  <b\n    c\n    d|\n</a>");
        row("Tab in the first indented line", "<a>\n  |b", "⟨Tab⟩⟨Tab⟩⟨Shift+Backtab⟩", "<a>\n    |b");
        row("Tab within a line", "  a|b", "⟨Tab⟩⟨Shift+Backtab⟩", "  a|b");
        row("comment", "<a>\n  <b|/>\n</a>", "⟨Ctrl+/⟩", "<a>\n  <!-- <b|/> -->\n</a>");
        row("comment a whole tag", "<b\n  c|\n/>", "⟨Ctrl+/⟩", "<!-- <b\n  c|\n/> -->");
        row("uncomment", "<!-- a\nb| c -->", "⟨Ctrl+/⟩", "a\nb| c");
        row("comment a script", "<script>\n  a«\n    b»c\n</script>", "⟨Ctrl+/⟩",
            "<script>\n  // a«\n  //   b»c\n</script>");
        row("comment a style", "<style>\na| {}\n</style>", "⟨Ctrl+/⟩", "<style>\n/* a| {} */\n</style>");
        row("comment Pug", "<template lang=\"pug\">\np| a\n</template>", "⟨Ctrl+/⟩",
            "<template lang=\"pug\">\n//- p| a\n</template>");
        row("grow", "<a><b :c=\"d + e|f\"/></a>", "⟨Alt+Shift+Right⟩⟨Alt+Shift+Right⟩⟨Alt+Shift+Right⟩",
            "<a><b «:c=\"d + ef\"»/></a>");
        row("shrink", "<a><b|/></a>", "⟨Alt+Shift+Right⟩⟨Alt+Shift+Right⟩⟨Alt+Shift+Left⟩", "<a>«<b/>»</a>");
    }

    void aKeyGetsItsAid()
    {
        QFETCH(const QString, before);
        QFETCH(const QString, keys);
        QFETCH(const QString, after);
        const Home home;
        Driver driver({}, false);
        load(driver, before);
        send(driver, keys);
        QCOMPARE(shown(driver), after);
        if (keys.size() == 1) {
            driver.press("Ctrl+Z");
            QCOMPARE(shown(driver).remove(QRegularExpression("[«»|]")),
                     QString(before).remove(QRegularExpression("[«»|]")));
        }
    }

    void oneUndoTakesBackOneKeyWithItsAid()
    {
        const Home home;
        Driver driver({}, false);
        load(driver, "|");
        send(driver, "<div>⟨Ctrl+Z⟩");
        QCOMPARE(shown(driver), "<div|");
        send(driver, ">⟨Left⟩s⟨Ctrl+Z⟩");
        QCOMPARE(shown(driver), "<div|></div>");
    }

    void whoeverTypesEveryCharacterGetsJustThose()
    {
        const QString text =
            "<template>\n  <ul :a=\"f(['b'], { c })\">\n    <li>it's {{ d[0] }}</li>\n  </ul>\n</template>\n"
            "<script>\nexport default {\n  data() {\n    return { e: \"(\" }\n  },\n}\n</script>";
        const Home home;
        Driver driver({}, false);
        load(driver, "|");
        driver.type(QString(text).replace(QRegularExpression("\n +"), "\n"));
        QCOMPARE(driver.text(), text);
    }

    /// TYPING_ROUNDS asks for a longer run.
    void anyKeysAreUndoneWhole()
    {
        const QStringList texts{"|", "<a>\r\n\t<b c=\"d\" :e='f'>{{ g }}|</b>\r\n<!-- h --></a>",
                                "<template lang=\"pug\">\np\n  a|\n</template>\n<script>\nb({\n  "
                                "c\n})\n</script>\n<style>\na {}\n</style>"};
        const QStringList shortcuts =
            QString("Backspace Backspace Del Return Tab Shift+Backtab Left Right Up Down Home End Shift+Left "
                    "Shift+Down Ctrl+Home Ctrl+A Ctrl+X Ctrl+/ Ctrl+[ Ctrl+] Ctrl+Backspace Ctrl+Z")
                .split(u' ');
        const QString characters = "<<>>//ab  ={{}}([\"'`!-:";
        const Home home;
        Driver driver({}, false);
        QRandomGenerator random(3);
        for (int round = std::max(30, qEnvironmentVariableIntValue("TYPING_ROUNDS")); round > 0; --round) {
            load(driver, texts[round % texts.size()]);
            const QString original = driver.text();
            Editor &editor = driver.editor();
            for (int key = 0; key < 150; ++key) {
                const QKeyCombination shortcut = QKeySequence(shortcuts[random.bounded(shortcuts.size())])[0];
                random.bounded(2) == 0
                    ? QTest::keyClick(&editor, characters[random.bounded(characters.size())].toLatin1())
                    : QTest::keyClick(&editor, shortcut.key(), shortcut.keyboardModifiers());
                QCoreApplication::sendPostedEvents(&editor, QEvent::MetaCall);
                QCOMPARE(driver.text().remove(u'\r'), editor.toPlainText());
                QVERIFY(editor.textCursor().block().isVisible());
            }
            while (editor.document()->isUndoAvailable()) {
                editor.undo();
            }
            QCOMPARE(driver.text(), original);
            driver.workspace().close(driver.workspace().current());
        }
    }

    void pastedAndComposedTextGetsNoAid()
    {
        const Home home;
        Driver driver({}, false);
        load(driver, "<a|></a>");
        QApplication::clipboard()->setText("b");
        send(driver, "⟨Ctrl+V⟩⟨End⟩<p");
        QApplication::clipboard()->setText(">");
        send(driver, "⟨Ctrl+V⟩<i");
        QInputMethodEvent commit;
        commit.setCommitString(">");
        QApplication::sendEvent(&driver.editor(), &commit);
        driver.type("<u");
        QInputMethodEvent composing("ni", {});
        QApplication::sendEvent(&driver.editor(), &composing);
        driver.type(">");
        QCOMPARE(driver.text(), "<ab></a><p><i><u>");
    }

    void theCaretMarksBothTags()
    {
        const Home home;
        Driver driver({}, false);
        load(driver, "<a>\n | <b>c</b>\n</a>");
        QCOMPARE(driver.marked(Editor::Layer::Node), QStringList({"<b", "</b>"}));
    }

    void aFoldHidesLinesUntilTheyAreNeeded()
    {
        const Home home;
        Driver driver({}, false);
        load(driver, "<a>\n  <b>\n    c|\n  </b>\n</a>\n<script>\nd({\n  e\n})\n</script>");
        driver.press("Ctrl+[");
        QCOMPARE(linesInSight(driver), "<a><b></b></a><script>d({e})</script>");
        driver.press("Ctrl+]");
        QVERIFY(linesInSight(driver).contains("<b>c"));
        auto &gutter = driver.find<QWidget>("gutter", &driver.editor());
        QTest::mouseClick(&gutter, Qt::LeftButton, {}, {gutter.width() - 4, driver.editor().visibleLines()[5].top + 4});
        QVERIFY(linesInSight(driver).endsWith("<script></script>"));
        driver.editor().goTo({8, 1});
        QVERIFY(linesInSight(driver).endsWith("d({e})</script>"));
        QVERIFY(!driver.workspace().current()->isModified());
    }

    void wordWrapIsRemembered()
    {
        const Home home;
        for (const bool isFirstRun : {true, false}) {
            Driver driver({}, false);
            load(driver, QString("word ").repeated(200) + u'|');
            QCOMPARE(driver.editor().visibleLines().front().height > 40, !isFirstRun);
            driver.press("Alt+Z");
            QCOMPARE(driver.editor().visibleLines().front().height > 40, isFirstRun);
        }
    }

    void aLongRunOfDataIsShownShortAndKeptWhole()
    {
        const QString data = QString("0123456789").repeated(1500);
        const Home home;
        Driver driver({}, false);
        load(driver, "<a>|\r\n<img src=\"" + data + "\">\r\n<img src=\"" + data + "\"></a>");
        QVERIFY(driver.editor().document()->characterCount() < 200);
        QStringList history{driver.text()};
        for (QRandomGenerator random(7); history.size() < 40;) {
            const auto size = static_cast<int>(driver.text().size());
            const int start = history.size() % 2 == 0 ? random.bounded(size) : random.bounded(80);
            const Edit edit{{start, std::min(size, start + random.bounded(4))}, history.size() % 3 == 0 ? "⋯" : "x"};
            history << withEdits(driver.text(), {edit});
            driver.editor().replace({edit});
            QCOMPARE(driver.text(), history.back());
        }
        send(driver, "⟨Ctrl+A⟩⟨Ctrl+C⟩");
        QCOMPARE(QApplication::clipboard()->text(), history.back());
        while (driver.editor().document()->isUndoAvailable()) {
            driver.editor().undo();
        }
        QCOMPARE(driver.text(), history.front());

        TextBuffer &buffer = driver.editor().source().buffer();
        const Range run = buffer.shortenedRuns().front();
        driver.editor().setCaret(run.end);
        driver.type("⋯");
        QCOMPARE(driver.text(), QString(history.front()).insert(run.end, u'⋯'));
        driver.press("Ctrl+Z");
        driver.press("Backspace");
        QCOMPARE(driver.text(), QString(history.front()).remove(run.end - 1, 1));
        send(driver, "⟨Ctrl+Z⟩⟨Ctrl+Z⟩");
        QTest::mouseDClick(driver.editor().viewport(), Qt::LeftButton, {}, driver.editor().cursorRect().center());
        QVERIFY(driver.editor().document()->characterCount() > data.size());
        QCOMPARE(driver.text(), history.front());
        QVERIFY(!driver.workspace().current()->isModified());
    }

    void aMatchWithinALongRunIsSelectedAlone()
    {
        const Home home;
        Driver driver({}, false);
        const QString half(6000, u'a');
        load(driver, "|<img src=\"" + half + "needle" + half + "\">");
        send(driver, "⟨Ctrl+F⟩needle⟨Return⟩");
        QCOMPARE(toQString(textIn(driver.text(), driver.editor().selection())), "needle");
    }

    void aLargeFileGetsTheSameAids()
    {
        const QString filler = QString("<b>c</b>\n").repeated(1000);
        const Home home;
        Driver driver({}, false);
        load(driver, "<a>" + filler + u'|');
        driver.type("<i>x</i>");
        driver.editor().replace({{{1, 2}, "u"}});
        driver.type("</");
        QCOMPARE(driver.text(), "<u>" + filler + "<i>x</i></u>");
    }

    void completionKnowsTheProjectAndTheScope()
    {
        const Home home;
        home.write("app/UserCard.vue", "<script>export default { props: ['userName'] }</script>");
        const QString page = home.write(
            "app/Page.vue", "<template><p v-for=\"(row, i) in rows\"></p></template>\n<script>import UserCard from "
                            "'./UserCard'\nexport default { components: { UserCard }, props: ['rows'] }</script>");
        Driver driver({home.path("app"), page}, false);
        driver.clickText("</p>", 0);
        driver.type("<use");
        QCOMPARE(complete(driver), QStringList{"user-card"});
        send(driver, "⟨Return⟩ :us");
        QCOMPARE(complete(driver), QStringList{":user-name"});
        send(driver, "⟨Tab⟩=\"r");
        QCOMPARE(complete(driver).mid(0, 2), QStringList({"row", "rows"}));
        send(driver, "⟨Down⟩⟨Return⟩\" @click.");
        QVERIFY(complete(driver).contains("native"));
        send(driver, "prev⟨Return⟩ v-el");
        QCOMPARE(complete(driver), QStringList({"v-else-if", "v-else"}));
        driver.press("Esc");
        QVERIFY2(driver.text().contains("<user-card :user-name=\"rows\" @click.prevent v-el</p>"),
                 qPrintable(driver.text()));
    }

    void codeInASentenceKeepsItsOwnBackticks()
    {
        QCOMPARE(withoutCodeMarks("Write `a`, not `f(`b`, 1)` or ``c``."), "Write a, not f(`b`, 1) or `c`.");
        QVERIFY(!proseToolTip("`<img>` <b>").contains(QRegularExpression("<img|<b>")));
    }
};

VUESCOPE_SUITE(TypingTest)
#include "typing_test.moc"
