#include "app/files/paths.h"
#include "app/files/text_file.h"
#include "app/migration/plan_writer.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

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
            QCOMPARE(saveTextFile(folder.filePath("b"), file.text, file.encoding), "");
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
        QCOMPARE(saveTextFile(folder.filePath("link"), "new", {}), "");
        QVERIFY(QFileInfo(folder.filePath("link")).isSymLink());
        QCOMPARE(bytesOf(target), "new");
        QCOMPARE(QFile::permissions(target), permissions);
    }

    void savingKeepsHardLinks()
    {
        const QTemporaryDir folder;
        const QString first = writeBytes(folder.filePath("first"), "a long old text");
        QCOMPARE(link(qPrintable(first), qPrintable(folder.filePath("second"))), 0);
        for (const char *const text : {"short", "a text that is longer than either"}) {
            QCOMPARE(saveTextFile(first, text, {}), "");
            QCOMPARE(bytesOf(folder.filePath("second")), text);
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), (QStringList{"first", "second"}));
    }

    void savingKeepsTheOwnerAndExtendedAttributes()
    {
        const QTemporaryDir folder;
        const QByteArray path = writeBytes(folder.filePath("a"), "old").toUtf8();
        const uid_t owner = getuid() == 0 ? 1234 : getuid();
        QCOMPARE(chown(path, owner, getgid()), 0);
        if (setxattr(path, "user.note", "kept", 4, 0) != 0) {
            QSKIP("This file system has no extended attributes.");
        }
        const FileStamp before = stampOf(path);
        QCOMPARE(saveTextFile(path, "new", {}), "");
        QVERIFY2(stampOf(path).identity != before.identity, "the save is still a rename");
        QByteArray note(4, ' ');
        getxattr(path, "user.note", note.data(), 4);
        QCOMPARE(note, "kept");
        QCOMPARE(QFileInfo(path).ownerId(), owner);
    }

    void filesThatBelongTogetherAreAllWrittenOrNone()
    {
        const QTemporaryDir folder;
        const OrdinaryUser user(folder.path());
        const auto planned = [&](const char *name, size_t group) {
            return PlannedFile{
                .path = writeBytes(folder.filePath(name), "old"), .before = "old", .after = "new", .group = group};
        };
        const FixPlan plan{planned("field", 1), planned("locked", 1), planned("other", 2), planned("edited", 3)};
        chmod(qPrintable(folder.filePath("locked")), 0400);
        writeBytes(folder.filePath("edited"), "mine");

        const WriteOutcome outcome = writePlan(plan);
        QCOMPARE(outcome.written.size(), 1U);
        QCOMPARE(outcome.failures.size(), 2);
        QVERIFY2(outcome.failures[0].contains("locked cannot be written"), qPrintable(outcome.failures[0]));
        QVERIFY2(outcome.failures[1].contains("edited has changed meanwhile"), qPrintable(outcome.failures[1]));
        QCOMPARE(bytesOf(folder.filePath("field")), "old");
        QCOMPARE(bytesOf(folder.filePath("locked")), "old");
        QCOMPARE(bytesOf(folder.filePath("other")), "new");
        QCOMPARE(bytesOf(folder.filePath("edited")), "mine");
    }

    void aWritableFileInAReadOnlyFolderIsSavedOrLeftWhole()
    {
        const QTemporaryDir folder;
        const OrdinaryUser user(folder.path());
        const QString path = writeBytes(folder.filePath("a"), "old");
        chmod(qPrintable(folder.path()), 0500);
        QCOMPARE(saveTextFile(path, "new", {}), "");
        QVERIFY(saveTextFile(folder.filePath("b"), "new", {}).contains("Permission denied"));

        // A limit on the size of files fails a write halfway, as a full disk does.
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit small{4096, limit.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const QString error = saveTextFile(path, QString(10'000, u'x'), {});
        setrlimit(RLIMIT_FSIZE, &limit);
        chmod(qPrintable(folder.path()), 0700);
        QVERIFY(error.contains("File too large"));
        QCOMPARE(bytesOf(path), "new");
    }

    void whatCouldNotBeReadAgainIsNotSaved()
    {
        const QTemporaryDir folder;
        const QString path = writeBytes(folder.filePath("a"), "old");
        QVERIFY(saveTextFile(path, QString("a\nbc") + QChar::Null, {}).contains("NUL character at line 2, column 3"));
        QVERIFY(saveTextFile(path, QString(32 * 1024 * 1024 + 1, u'a'), {}).contains("32 MiB"));
        QCOMPARE(bytesOf(path), "old");
    }

    void aPipeIsNeverWaitedFor()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.vue");
        QCOMPARE(mkfifo(qPrintable(path), 0600), 0);
        QCOMPARE(readTextFile(path).error, "it is not a regular file");
        QCOMPARE(saveTextFile(path, "a", {}), "it is not a regular file");
        QCOMPARE(readNamedInput(path).error, "it is a pipe that nothing writes to");
    }

    void aPathKeepsAnyBytes()
    {
        for (const QByteArray &bytes : {QByteArray("/\xD6\xD0\xCE\xC4/名😀/\xC3.vue"), QByteArray("\xED\xB2\x80"),
                                        QByteArray("\xF0\x90\x82\x80")}) {
            QCOMPARE(bytesOfPath(pathFromBytes(bytes)), bytes);
        }
        QCOMPARE(displayPath(pathFromBytes("名/\xD6\xD0.vue")), "名/\\xd6\\xd0.vue");
    }
};

VUESCOPE_SUITE(FilesTest)
#include "files_test.moc"
