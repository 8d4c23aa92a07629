#include "app/files/paths.h"
#include "app/project/source_files.h"
#include "parser/file_analysis.h"
#include "parser/source/vue_signs.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace vuescope;
using namespace vuescope::test;

class FoldersTest : public QObject {
    Q_OBJECT

    static void touch(const QTemporaryDir &folder, const QStringList &names)
    {
        for (const QString &name : names) {
            writeBytes(folder.filePath(name), "");
        }
    }

    static void git(const QString &folder, const QStringList &arguments)
    {
        QCOMPARE(QProcess::execute("git", QStringList{"-C", folder} + arguments), 0);
    }

    /// The files, and last what was left out.
    static QStringList listed(const QString &folder, const FileFilter &filter = {})
    {
        const Listing listing = listFolder(folder, filter);
        QStringList lines;
        for (const SourceFile &file : listing.files) {
            lines << *pathBelow(folder, file.path) + (file.error.isEmpty() ? "" : ": " + file.error);
        }
        return lines << listing.leftOut.text();
    }

private Q_SLOTS:
    void foldersAreWalkedOnceAndInOrder()
    {
        const QTemporaryDir folder;
        touch(folder, {"b.vue", "a/Z.VUE", "a/c.html", "a/d.css", ".nuxt/e.vue", "._b.vue", "node_modules/f.vue"});
        QFile::link(folder.path(), folder.filePath("a/loop"));
        QFile::link(folder.filePath("a"), folder.filePath("0-alias"));
        QFile::link(folder.filePath("gone"), folder.filePath("broken.vue"));
        QCOMPARE(listed(folder.path()),
                 (QStringList{"a/Z.VUE", "a/c.html", "b.vue", "broken.vue", "skipped: 2 hidden"}));
    }

    void anUnreadableFolderSaysWhy()
    {
        const QTemporaryDir folder;
        const OrdinaryUser user(folder.path());
        touch(folder, {"shut/a.vue"});
        QFile::setPermissions(folder.filePath("shut"), {});
        QCOMPARE(listed(folder.path()), (QStringList{"shut: Permission denied", ""}));
        QFile::setPermissions(folder.filePath("shut"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    void whatGitIgnoresIsLeftOut()
    {
        const QTemporaryDir folder;
        touch(folder, {"src/a.vue", "src/b.gen.vue", "src/kept.gen.vue", "src/own/c.vue", "dist/d.html", "forced/e.vue",
                       "forced/f.vue", "inner/dist/g.vue", "inner/h.vue", "local.vue"});
        git(folder.path(), {"init", "-q"});
        git(folder.filePath("inner"), {"init", "-q"});
        writeBytes(folder.filePath(".gitignore"), "dist/\r\n*.gen.vue\n!kept.gen.vue\n/forced\n");
        writeBytes(folder.filePath("src/.gitignore"), "own\n");
        writeBytes(folder.filePath("inner/.gitignore"), "h.vue\n");
        writeBytes(folder.filePath(".git/info/exclude"), "local.vue\n");
        git(folder.path(), {"add", "-f", "forced/e.vue"});
        // Git itself would run this.
        git(folder.path(), {"config", "core.fsmonitor", "touch " + folder.filePath("ran")});

        QCOMPARE(listed(folder.path()), (QStringList{"forced/e.vue", "inner/dist/g.vue", "src/a.vue",
                                                     "src/kept.gen.vue", "skipped: 6 ignored by Git"}));
        QCOMPARE(listed(folder.filePath("src")), (QStringList{"a.vue", "kept.gen.vue", "skipped: 2 ignored by Git"}));
        QCOMPARE(listed(folder.filePath("dist")), (QStringList{"d.html", ""}));
        QCOMPARE(listed(folder.path(), {.includesIgnored = true}).size(), 11);
        QVERIFY(!QFile::exists(folder.filePath("ran")));
    }

    void aDeeperIgnoreFileCanTakeARuleBack()
    {
        const QTemporaryDir folder;
        touch(folder, {"a.html", "src/a.html", "src/b.html", "src/lib/c.vue", "lib/d.vue"});
        git(folder.path(), {"init", "-q"});
        writeBytes(folder.filePath(".gitignore"), "*.html\nlib/\n");
        writeBytes(folder.filePath("src/.gitignore"), "!a.html\n!lib/\n");
        QCOMPARE(listed(folder.path()), (QStringList{"src/a.html", "src/lib/c.vue", "skipped: 3 ignored by Git"}));
    }

    void newerKindsOfRepositoryKeepTheirRules()
    {
        for (const char *const option : {"--object-format=sha256", "--object-format=sha1"}) {
            const QTemporaryDir folder;
            touch(folder, {"a.vue", "dist/b.vue"});
            writeBytes(folder.filePath(".gitignore"), "dist\n");
            git(folder.path(), {"init", "-q", option});
            git(folder.path(), {"add", "."});
            git(folder.path(), {"update-index", "--split-index"});
            QCOMPARE(listed(folder.path()), (QStringList{"a.vue", "skipped: 1 ignored by Git"}));
        }
    }

    void aBrokenRepositoryHidesNothing()
    {
        const QTemporaryDir folder;
        touch(folder, {"a.vue", ".git"});
        const Listing listing = listFolder(folder.path(), {});
        QCOMPARE(listing.files.size(), 1U);
        QVERIFY(listing.notes.value(0).contains("nothing in it counts as ignored"));
    }

    void globsExclude()
    {
        const QTemporaryDir folder;
        touch(folder, {"dist/a.vue", "dist/x/a.spec.vue", "dist/x/dist/b.vue"});
        const auto without = [&](const QString &glob) {
            return listed(folder.filePath("dist"), {.excluded = {glob}}).join(u' ');
        };
        QCOMPARE(without("*.spec.vue"), "a.vue x/dist/b.vue skipped: 1 excluded");
        QCOMPARE(without("**/dist/**"), "a.vue x/a.spec.vue skipped: 1 excluded");
        QCOMPARE(without("./*.vue"), "x/a.spec.vue x/dist/b.vue skipped: 1 excluded");
        QCOMPARE(without("x/**/b.vue"), "a.vue x/a.spec.vue skipped: 1 excluded");
        QCOMPARE(without("[w-z]/"), "a.vue skipped: 1 excluded");
        QCOMPARE(without(folder.filePath("dist/x")), "a.vue skipped: 1 excluded");
        QCOMPARE(without("a.vue/"), "a.vue x/a.spec.vue x/dist/b.vue ");
    }

    void onlySomeHtmlIsVue()
    {
        for (const char *const text : {"<p v-if=\"a\">{% b %}", "<a :href=\"b\"></a><a></a>", "<div>{{ a | b }}</div>",
                                       "<x-a><template #b></template></x-a>", "<body><p id=\"app\">{{ a }}</p></body>",
                                       "<body><script>new Vue({})</script>", "<script src=\"js/vue.min.js\"></script>",
                                       "<script type=\"text/x-template\" id=\"a\"></script>", "<router-view/>"}) {
            QVERIFY2(hasSignsOfVue(dialectFor({}), text), text);
        }
        for (const char *const text :
             {"google-site-verification: google1a2b.html", "", "<hr><p>Write to a@b.example<br>{{ unsubscribe }}",
              "<ul>{% for a in b %}<li>{{ a }}</li>{% endfor %}</ul>", "<p>{{ a|date:\"Y\" }}</p>",
              "<p>{{#if a}}b{{/if}}</p>", "<p>{{ a }}<img src=\"{{ b }}\"></p>", "<p *ngIf=\"a\" #b>{{ a }}</p>",
              "<p x-data @click=\"a\"></p>", "<html><body><div id=\"app\"></div><script src=\"revue.js\"></script>"}) {
            QVERIFY2(!hasSignsOfVue(dialectFor({}), text), text);
        }
    }
};

VUESCOPE_SUITE(FoldersTest)
#include "folders_test.moc"
