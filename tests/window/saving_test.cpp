#include "app/widgets/banner.h"
#include "tests/window/driver.h"

#include <QDirIterator>
#include <QProcess>

#include <csignal>
#include <random>
#include <sys/resource.h>
#include <sys/stat.h>

using namespace vuescope;
using namespace vuescope::test;

class SavingTest : public QObject {
    Q_OBJECT

    static QString bannerOf(Driver &driver)
    {
        const auto &banner = static_cast<Banner &>(driver.find<QWidget>("documentBanner", driver.editor().parent()));
        return banner.isHidden() ? QString() : banner.message();
    }

    static QStringList draftsIn(const Home &home)
    {
        QStringList drafts;
        for (QDirIterator files(home.path(".data"), {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            drafts << files.next();
        }
        return drafts;
    }

    static void typeAndGetKilled(const Home &home, const QString &path)
    {
        QProcess other;
        other.start(QCoreApplication::applicationFilePath(), {"--type-into", path, "lost?"});
        QTRY_VERIFY_WITH_TIMEOUT(bytesOf(draftsIn(home).value(0, "none")).contains("lost?"), 30'000);
        QCOMPARE(QFile::permissions(draftsIn(home)[0]) & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());
        QVERIFY(RecoveryStore().adoptOrphans().empty());
        other.kill();
        other.waitForFinished();
    }

private Q_SLOTS:
    void everyUneditedByteIsKept()
    {
        const Home home;
        const QByteArray head = "\xEF\xBB\xBF<p>\r\n\xC2\xA0x\xE2\x80\xA8y\xE2\x80\xA9\n\r\t";
        const QString path = home.write("a.html", head + "here\r\n\r\n</p>");
        Driver driver({path});
        driver.clickText("here", 4);
        driver.type("!");
        driver.press("Ctrl+S");
        QCOMPARE(bytesOf(path), head + "here!\r\n\r\n</p>");
        driver.type("\n");
        driver.press("Ctrl+S");
        QCOMPARE(bytesOf(path), head + "here!\r\n\t\r\n\r\n</p>");
        QCOMPARE(driver.workspace().current()->path(), path);
        QVERIFY(!driver.workspace().current()->isModified());
    }

    void editsAndUndoKeepTheExactText()
    {
        const QStringList pieces{
            "a", "bc", "\n", "\r\n", "x\ry", QString(QChar::ParagraphSeparator), QString(QChar::Nbsp), "😀", ""};
        std::mt19937 random(3);
        const auto below = [&](qsizetype limit) { return static_cast<int>(random() % static_cast<size_t>(limit)); };
        for (int round = 0; round < 300; ++round) {
            QString expected = round % 2 == 0 ? "a\r\nb\r\nc\n" : "a\nb\nc\r\n";
            const QString original = expected;
            TextBuffer buffer(expected);
            for (int edit = 0; edit < 12; ++edit) {
                const int start = below(expected.size() + 1);
                const Edit change{{start, start + below(std::min<qsizetype>(4, expected.size() - start) + 1)},
                                  pieces[below(pieces.size())] + pieces[below(pieces.size())]};
                expected = withEdits(expected, {change});
                edit % 3 == 0 ? buffer.load(expected, {}) : buffer.apply({change});
                QCOMPARE(buffer.text(), expected);
            }
            while (buffer.document()->isUndoAvailable()) {
                buffer.document()->undo();
            }
            QCOMPARE(buffer.text(), original);
            while (buffer.document()->isRedoAvailable()) {
                buffer.document()->redo();
            }
            QCOMPARE(buffer.text(), expected);
        }
    }

    void closingAsksAboutUnsavedEdits()
    {
        const Home home;
        Driver driver({home.write("a.html", "a"), home.write("b.html", "b")});
        driver.type("1");
        driver.willAnswer(QMessageBox::Cancel);
        driver.press("Ctrl+W");
        QVERIFY(driver.asked.contains("b.html"));
        QCOMPARE(driver.text(), "1b");
        driver.press("Ctrl+Tab");
        driver.type("2");
        driver.willAnswer(QMessageBox::SaveAll);
        QVERIFY(driver.window().close());
        QCOMPARE(bytesOf(home.path("a.html")) + bytesOf(home.path("b.html")), "2a1b");
    }

    void aFailedSaveSaysWhyAndKeepsTheText()
    {
        const Home home;
        const QByteArray content = QByteArray("<p>long enough</p>\n").repeated(500);
        const QString path = home.write("a.html", content);
        Driver driver({path}, false);
        driver.type("x");

        // A limit on the size of files fails a write halfway, as a full disk does.
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit small{4096, limit.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        driver.willAnswer(QMessageBox::Ok);
        connect(qApp, &QGuiApplication::focusWindowChanged, &driver.window(),
                [limit] { setrlimit(RLIMIT_FSIZE, &limit); });
        setrlimit(RLIMIT_FSIZE, &small);
        driver.press("Ctrl+S");
        setrlimit(RLIMIT_FSIZE, &limit);
        QVERIFY2(driver.asked.contains("File too large"), qPrintable(driver.asked));

        QFile::setPermissions(path, QFile::ReadOwner);
        driver.willAnswer(QMessageBox::Ok);
        driver.press("Ctrl+S");
        QVERIFY(driver.asked.contains("read-only"));
        QCOMPARE(bytesOf(path), content);
        QVERIFY(driver.text().startsWith("x<p>") && driver.workspace().current()->isModified());
    }

    void anotherEncodingIsRefusedByName()
    {
        const Home home;
        Driver driver;
        driver.willAnswer(QMessageBox::Ok);
        QVERIFY(!driver.window().open(home.write("gbk.vue", "\xC3\xFB\xD7\xD6")));
        QVERIFY(driver.asked.contains("gbk.vue") && driver.asked.contains("not valid UTF-8"));
    }

    void anOutsideChangeReloads()
    {
        const Home home;
        const QString path = home.write("src/a.html", "<p>a</p>\n");
        Driver driver({path});
        home.write("src/a.html", "<p>written</p>\n");
        QTRY_COMPARE(driver.text(), "<p>written</p>\n");
        for (const char *const text : {"<p>renamed</p>\n", "<p>again</p>\r\n"}) {
            QCOMPARE(std::rename(qPrintable(home.write("new", text)), qPrintable(path)), 0);
            QTRY_COMPARE(driver.text(), text);
        }
        QCOMPARE(driver.workspace().current()->buffer().lineEnding(), "\r\n");
        QDir(home.path("src")).removeRecursively();
        QTRY_VERIFY(bannerOf(driver).contains("deleted"));
        home.write("src/a.html", "<p>back</p>");
        QTRY_COMPARE(driver.text(), "<p>back</p>");
        QVERIFY(!driver.workspace().current()->isModified());
    }

    void aReloadLeavesTheCaretBetweenItsChanges()
    {
        const Home home;
        Driver driver({home.write("a.html", "<p>\r\n<b>here</b>\r\n</p>")});
        driver.clickText("here");
        const QByteArray changed = "<div>\r\n<br>\r\n<b>here</b>\r\n</div>\r\n";
        home.write("a.html", changed);
        QTRY_COMPARE(driver.text(), changed);
        QCOMPARE(driver.editor().caret(), changed.indexOf("here") + 1);
        driver.press("Ctrl+Z");
        QCOMPARE(driver.text(), "<p>\r\n<b>here</b>\r\n</p>");
    }

    void undoTakesBackAReloadWhole()
    {
        const Home home;
        const QByteArray original = "\xEF\xBB\xBF<p>\r\n</p>";
        const QString path = home.write("a.html", original);
        Driver driver({path});
        for (const char *const theirs : {"<p>\r\n</p>", "<b>\n</b>"}) {
            home.write("a.html", theirs);
            QTRY_VERIFY(!driver.label("encoding").contains("BOM"));
            driver.press("Ctrl+Z");
            QCOMPARE(driver.label("encoding"), "UTF-8 BOM · CRLF");
            QVERIFY(driver.workspace().current()->isModified());
            driver.press("Ctrl+S");
            QCOMPARE(bytesOf(path), original);
        }
    }

    void whateverTakesAFilesPlaceIsNoticed()
    {
        const Home home;
        const QString path = home.write("top/mid/src/a.html", "<p>a</p>");
        Driver driver({path});
        home.write("other/mid/src/a.html", "<p>b</p>");
        QVERIFY(QDir().rename(home.path("top"), home.path("old")) &&
                QDir().rename(home.path("other"), home.path("top")));
        QTRY_COMPARE(driver.text(), "<p>b</p>");

        QCOMPARE(mkfifo(qPrintable(home.path("pipe")), 0600), 0);
        QCOMPARE(std::rename(qPrintable(home.path("pipe")), qPrintable(path)), 0);
        QTRY_VERIFY(bannerOf(driver).contains("Another program"));
        QCOMPARE(driver.text(), "<p>b</p>");
    }

    void aNameThatQtTakesForAResourceOpens()
    {
        const Home home;
        home.write(":a.vue", "<template><p/></template>");
        QDir::setCurrent(home.path({}));
        Driver driver({":a.vue"});
        QDir::setCurrent("/");
        QCOMPARE(driver.workspace().current()->path(), home.path(":a.vue"));
        QCOMPARE(driver.rows("tree"), QStringList{"<p>"});
    }

    void damagedStoresStillOpen()
    {
        const Home home;
        home.write(".config/vuescope/vuescope.ini",
                   "[work]\ntabs\\size=2000000000\ntabs\\1\\path=" + home.write("a.html", "a").toUtf8());
        home.write(".data/vuescope/recovery/run.lock", "");
        home.write(".data/vuescope/recovery/run/id.json",
                   R"({"encoding":"UTF-8","format":1,"name":"b.html","path":"src/b.html","text":"draft"})");
        Driver driver;
        QCOMPARE(driver.workspace().documents().size(), 2);
        QCOMPARE(driver.text(), "draft");
        QCOMPARE(driver.workspace().current()->path(), "");
    }

    void anOutsideChangeIsNeverOverwrittenSilently()
    {
        const Home home;
        const QString path = home.write("a.html", "<p>a</p>");
        Driver driver({path});
        driver.type("mine");
        home.write("a.html", "theirs");
        driver.willAnswer(QMessageBox::Cancel);
        driver.press("Ctrl+S");
        QVERIFY(driver.asked.contains("Another program"));
        QCOMPARE(bytesOf(path), "theirs");
        QCOMPARE(driver.text(), "mine<p>a</p>");
        driver.clickButton("Load Theirs");
        QCOMPARE(driver.text(), "theirs");
        QCOMPARE(bannerOf(driver), "");
        driver.editor().undo();
        QCOMPARE(driver.text(), "mine<p>a</p>");
    }

    void unsavedTextComesBackAfterAKill()
    {
        const Home home;
        const QString path = home.write("a.html", "\xEF\xBB\xBF<p>a</p>\r\n");
        typeAndGetKilled(home, path);
        Driver driver;
        QCOMPARE(driver.text(), "lost?<p>a</p>\r\n");
        QVERIFY(bannerOf(driver).contains("recovered"));
        driver.press("Ctrl+S");
        QCOMPARE(bytesOf(path), "\xEF\xBB\xBFlost?<p>a</p>\r\n");
        QTRY_COMPARE(draftsIn(home), QStringList());
    }

    void recoveredTextDoesNotHideAChangeMadeSince()
    {
        const Home home;
        typeAndGetKilled(home, home.write("a.html", "old"));
        home.write("a.html", "new");
        Driver driver;
        QCOMPARE(driver.text(), "lost?old");
        QVERIFY(bannerOf(driver).contains("Another program"));
    }

    /// These bytes are what release 1.0 wrote. Every later release must open them.
    void storedFormatOneOpens()
    {
        const Home home;
        const QByteArray file = home.write("src/a.vue", "<template><p/></template>").toUtf8();
        home.write(".config/vuescope/vuescope.ini",
                   "[General]\nformat=1\ntheme=dark\nzoom=2\nmigration=true\n\n[folders]\n"
                   "unsaved=\"{\\\"compilerOptions\\\":{\\\"comments\\\":true},\\\"vue\\\":\\\"2.6\\\"}\"\n\n[work]"
                   "\ncurrent=0\nfolder=" +
                       home.path("src").toUtf8() + "\ntabs\\1\\caret=12\ntabs\\1\\path=" + file + "\ntabs\\size=1\n");
        home.write(
            ".data/vuescope/recovery/run/id.json",
            R"({"base":"","byteOrderMark":false,"encoding":"UTF-8","format":1,"name":"Untitled","path":"","text":"<b>a</b>"})");
        Driver driver;
        QCOMPARE(driver.workspace().folder(), home.path("src"));
        QCOMPARE(driver.workspace().documents().at(0)->caret, 12);
        QCOMPARE(driver.text(), "<b>a</b>");
        const FileSettings settings = driver.inspection().file()->settings;
        QVERIFY(settings.migration && settings.options.comments && settings.options.version == VueVersion::V2_6);
        QCOMPARE(driver.workspace().preferences().theme(), "dark");
    }
};

VUESCOPE_SUITE(SavingTest)
#include "saving_test.moc"
