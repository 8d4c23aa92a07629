#include "app/files/source_files.h"
#include "app/files/text_file.h"
#include "app/files/vue_project.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace vuescope;
using namespace vuescope::test;

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyUnicodeFormComesBackUnchanged()
    {
        const QTemporaryDir folder;
        const QString text = QString::fromUtf16(u"<p>\u00A0名😀\r\n\u2028</p>");
        for (const auto form : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE,
                                QStringConverter::Utf32LE, QStringConverter::Utf32BE}) {
            const QByteArray bytes = QStringEncoder(form, QStringConverter::Flag::WriteBom)(text);
            const TextFile file = readTextFile(writeBytes(folder.filePath("a"), bytes));
            QCOMPARE(file.text, text);
            QCOMPARE(writeTextFile(folder.filePath("b"), file.text, file.encoding), "");
            QCOMPARE(bytesOf(folder.filePath("b")), bytes);
        }
    }

    void otherFilesAreRefusedWithTheCause()
    {
        const QTemporaryDir folder;
        const auto errorFor = [&](const QByteArray &bytes) {
            return readTextFile(writeBytes(folder.filePath("a"), bytes)).error;
        };
        QVERIFY(errorFor("a\ncaf\xE9!").contains("UTF-8 (line 2)"));
        QVERIFY(errorFor("cut \xE5\x90").contains("UTF-8"));
        QVERIFY(errorFor(QByteArray("\xFF\xFE"
                                    "a\0b",
                                    5))
                    .contains("UTF-16"));
        QVERIFY(errorFor(QByteArray("a\0b\0", 4)).contains("binary"));
        QVERIFY(readTextFile(folder.filePath("missing")).error.contains("No such file"));
        QVERIFY(readTextFile(folder.path()).error.contains("folder"));
    }

    void savingKeepsLinksAndPermissions()
    {
        const QTemporaryDir folder;
        const QString target = writeBytes(folder.filePath("target"), "old");
        QFile::setPermissions(target, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner | QFile::ReadGroup);
        const QFile::Permissions permissions = QFile::permissions(target);
        QFile::link(target, folder.filePath("link"));
        QCOMPARE(writeTextFile(folder.filePath("link"), "new"), "");
        QVERIFY(QFileInfo(folder.filePath("link")).isSymLink());
        QCOMPARE(bytesOf(target), "new");
        QCOMPARE(QFile::permissions(target), permissions);
    }

    void foldersAreWalkedOnceAndInOrder()
    {
        const QTemporaryDir folder;
        for (const char *const name : {"b.vue", "a/Z.VUE", "a/c.html", "a/d.js", ".git/e.vue", "node_modules/f.vue"}) {
            writeBytes(folder.filePath(name), "");
        }
        QFile::link(folder.path(), folder.filePath("a/loop"));
        QFile::link(folder.filePath("a"), folder.filePath("0-alias"));
        QCOMPARE(sourceFilesIn(folder.path()).replaceInStrings(folder.path() + u'/', ""),
                 (QStringList{"a/Z.VUE", "a/c.html", "b.vue"}));
    }

    void theVersionFollowsTheProject()
    {
        const auto settingsWith = [](const QByteArray &declared, const QByteArray &installed,
                                     const ReadingChoices &choices = {}) {
            const QTemporaryDir folder;
            writeBytes(folder.filePath("app/package.json"), "{\"dependencies\": {\"vue\": \"" + declared + "\"}}");
            if (!installed.isEmpty()) {
                writeBytes(folder.filePath("node_modules/vue/package.json"), "{\"version\": \"" + installed + "\"}");
            }
            return VueProjects().settingsFor(folder.filePath("app/src/a.vue"), {}, choices);
        };
        QCOMPARE(settingsWith("~2.6.11", "").options.version, VueVersion::V2_6);
        QCOMPARE(settingsWith("^2.6.11", "2.7.16").options.version, VueVersion::V2_7);
        QCOMPARE(settingsWith("2", "2.6.14").options.version, VueVersion::V2_6);
        QCOMPARE(settingsWith("2.6.14", "3.4.0").options.version, VueVersion::V2_6);
        QCOMPARE(settingsWith("2.6.14", "", {.kind = {}, .version = VueVersion::V2_7, .options = {}}).options.version,
                 VueVersion::V2_7);
        QVERIFY(settingsWith("^3.4.0", "").projectUsesVue3);
        QVERIFY(!settingsWith("^3.0.0 || ^2.7.0", "").projectUsesVue3);
    }
};

VUESCOPE_SUITE(FilesTest)
#include "files_test.moc"
