#include "app/files/paths.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <sys/stat.h>

using namespace vuescope::test;

class CommandsTest : public QObject {
    Q_OBJECT

    struct Run {
        int status;
        QString out;
        QString err;

        QJsonValue line(int index) const
        {
            return QJsonDocument::fromJson(out.section(u'\n', index, index).toUtf8()).object();
        }
    };

    QTemporaryDir m_folder;

    Run run(const QStringList &arguments, const QByteArray &input = {}, const QString &language = {}) const
    {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("DISPLAY");
        environment.insert("LC_ALL", language.isEmpty() ? "C.UTF-8" : language);
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(VUESCOPE_CLI, arguments);
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(120'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

private Q_SLOTS:
    void initTestCase()
    {
        writeBytes(m_folder.filePath("src/good.vue"), R"(<template><x-a><p slot="b">{{ a }}</p></x-a></template>)");
        writeBytes(m_folder.filePath("sync.vue"), R"(<template><x-a :b.sync="c"/></template>)");
        writeBytes(m_folder.filePath("src/a b#.vue"),
                   "\xEF\xBB\xBF<template>\r\n\t<p>名字 {{ a b }}</p>\r\n</template>");
        writeBytes(m_folder.filePath("page.html"),
                   R"(<body><p id="app">a</p><template id="b"><i v-else></i></template></body>)");
        writeBytes(m_folder.filePath("latin1.vue"), "caf\xE9");
        writeBytes(m_folder.filePath("pug.vue"), R"(<template lang="pug">p #{a}</template>)");
    }

    void textHasAnAlignedFrame()
    {
        const Run checked = run({"check", "src"});
        QCOMPARE(checked.status, 1);
        const QStringList lines = checked.out.split(u'\n');
        QVERIFY(lines[0].startsWith("src/a b#.vue:2:13: error: ") && lines[0].endsWith(" [invalid-expression]"));
        QCOMPARE(lines[1], "    2 |     <p>名字 {{ a b }}</p>");
        QCOMPARE(lines[2], "      |                  ^");
        QVERIFY(checked.err.contains("2 files checked: 1 error"));
    }

    void usersTextCannotDriveTheTerminal()
    {
        const QByteArray input = "<p>" + QByteArray(5000, 'a') + "</p>\x1b[2J\xC2\x9B" + QByteArray(5000, 'b');
        for (const QStringList &command : {QStringList{"check"},
                                           {"check", "--format", "json"},
                                           {"check", "--format", "sarif"},
                                           {"trace"},
                                           {"dump"}}) {
            const QString out = run(command + QStringList{"-"}, input).out;
            QVERIFY2(out.contains("[2J") && !out.contains(u'\x1b') && !out.contains(u'\x9b'),
                     qPrintable(command.join(u' ')));
        }
        const QString report = run({"check", "-"}, input).out;
        QVERIFY(report.contains("[text-outside-root]") && report.size() < 600);
        QVERIFY(run({"check", "--color", "always", "-"}, input).out.contains("\x1b[1;31m"));
    }

    void jsonHasALineForEachFile()
    {
        const Run checked = run({"check", "--format", "json", "latin1.vue", "src"});
        QCOMPARE(checked.status, 2);
        QVERIFY(checked.err.contains("latin1.vue") && checked.err.contains("UTF-8"));
        QCOMPARE(checked.line(1)["diagnostics"][0]["line"], 2);
        QCOMPARE(checked.line(1)["diagnostics"][0]["column"], 13);
        QCOMPARE(checked.line(1)["diagnostics"][0]["start"], 24);
        QCOMPARE(checked.line(2)["file"], "src/good.vue");
    }

    void sarifIsOneLog()
    {
        const QJsonValue log = run({"check", "--migrate", "--format", "sarif", "src", "pug.vue", "sync.vue"}).line(0);
        QCOMPARE(log["version"], "2.1.0");
        const QJsonValue results = log["runs"][0]["results"];
        QCOMPARE(results.toArray().size(), 4);
        QCOMPARE(results[0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], "src/a%20b%23.vue");
        QCOMPARE(results[0]["locations"][0]["physicalLocation"]["region"]["endColumn"], 14);
        QCOMPARE(log["runs"][0]["tool"]["driver"]["rules"][results[1]["ruleIndex"].toInt()]["id"],
                 "no-deprecated-slot-attribute");
        QCOMPARE(results[1]["level"], "note");
        QCOMPARE(results[3]["fixes"][0]["artifactChanges"][0]["replacements"][1]["insertedContent"]["text"],
                 R"(" @update:b="c = $event")");
        QCOMPARE(log["runs"][0]["language"], "en-US");
        QCOMPARE(run({"check", "--format", "sarif", "src"}, {}, "zh_CN.UTF-8").line(0)["runs"][0]["language"], "zh-CN");
        const QJsonArray rules = log["runs"][0]["tool"]["driver"]["rules"].toArray();
        QVERIFY(rules.size() > 80);
        for (const QJsonValue rule : rules) {
            for (const char *const key : {"shortDescription", "fullDescription", "help"}) {
                const QString text = rule[key]["text"].toString();
                QVERIFY2(text.endsWith(u'.') && !text.contains(u'…') && !text.contains(u'%'), qPrintable(text));
            }
        }
    }

    void fingerprintsSurviveMovedLines()
    {
        const auto prints = [&](const QByteArray &input) {
            QStringList found;
            for (const QJsonValue result :
                 run({"check", "--format", "sarif", "-"}, input).line(0)["runs"][0]["results"].toArray()) {
                found << result["partialFingerprints"]["contextHash/v1"].toString();
            }
            return found;
        };
        const QStringList before = prints("<p>\n</a>\n</a>\n</b>\n</p>");
        QCOMPARE(QSet(before.begin(), before.end()).size(), 3);
        QCOMPARE(prints("\n<p id=a>\r\n\t</a>\r\n<br>\r\n  </a>\r\n</b>\r\n</p>"), before);
    }

    void nothingInAFolderIsSkippedInSilence()
    {
        writeBytes(vuescope::pathFromBytes(m_folder.filePath("odd/").toUtf8() + "\xD6\xD0/\xCE\xC4.vue"),
                   "<template><p></template>");
        writeBytes(m_folder.filePath("odd/google1.html"), "google-site-verification: google1.html");
        writeBytes(m_folder.filePath("odd/footer.html"), "<p>\xD6\xD0<hr>");
        QCOMPARE(mkfifo(qPrintable(m_folder.filePath("pipe")), 0600), 0);
        QFile::link(m_folder.filePath("pipe"), m_folder.filePath("odd/pipe.vue"));
        const Run checked = run({"check", "odd"});
        QCOMPARE(checked.status, 2);
        QVERIFY(checked.out.startsWith("odd/\\xd6\\xd0/\\xce\\xc4.vue:1:11: error"));
        QCOMPARE(
            checked.err,
            "vuescope-cli: cannot read odd/pipe.vue: it is not a regular file\n"
            "vuescope-cli: 1 file checked: 1 error; 1 file could not be read; skipped: 2 HTML files without Vue\n");
        QVERIFY(run({"check", "--format", "sarif", "odd"}).out.contains("odd/%D6%D0/%CE%C4.vue"));
        QCOMPARE(run({"check", "--exclude", "pipe.*", "odd"}).status, 1);
        QVERIFY(run({"check", "--exclude", "*.html", "odd/google1.html"}).out.contains("[text-only-template]"));

        const Run nothing = run({"check", "--exclude", "*.vue", "odd"});
        QCOMPARE(nothing.status, 2);
        QVERIFY(nothing.err.contains("no .vue file") && !nothing.err.contains("no problems"));

        const Run searched = run({"query", "p", "src", "pug.vue", "latin1.vue"});
        QVERIFY2(searched.err.contains("Pug") && searched.err.contains("UTF-8") &&
                     searched.err.endsWith("2 files could not be read\n"),
                 qPrintable(searched.err));
    }

    void aProjectIsReadAsItsBuildReadsIt()
    {
        writeBytes(m_folder.filePath("shop/package.json"),
                   R"({"dependencies": {"vue": "2.5.22", "@vue/cli-service": "^4.5.0"}})");
        writeBytes(m_folder.filePath("shop/a.vue"), "<template><x-a #b><i/>\n<u/></x-a></template>");
        QVERIFY(run({"dump", "shop"}).line(0)["render"].toString().contains("[_c('i'),_c('u')]"));
        QVERIFY(run({"trace", "shop"}).out.contains("condense"));
        QVERIFY(run({"dump", "--options", R"({"whitespace":"preserve"})", "shop"})
                    .line(0)["render"]
                    .toString()
                    .contains("_v(\" \")"));
        const Run checked = run({"check", "shop"});
        QVERIFY(checked.out.contains("[needs-vue-2-6]") && checked.err.contains("read as Vue 2.6"));
    }

    void aTraceNeedsNoMemoryForItsSteps()
    {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("The sanitizers cannot start under such a limit.");
#endif
        // A million steps, and a tree of one node.
        writeBytes(m_folder.filePath("steps.html"), "<p>" + QByteArray("<!---->").repeated(1'000'000) + "</p>");
        QCOMPARE(QProcess::execute("sh", {"-c", R"(ulimit -d 180000 && exec "$@" >/dev/null)", "sh", VUESCOPE_CLI,
                                          "trace", "--format", "json", m_folder.filePath("steps.html")}),
                 0);
    }

    void migrationFailsOnlyOnRequest()
    {
        QCOMPARE(run({"check", "src/good.vue"}).out, "");
        QCOMPARE(run({"check", "--migrate", "src/good.vue"}).status, 0);
        QCOMPARE(run({"check", "--fail-on", "migration", "src/good.vue"}).status, 1);
        QCOMPARE(run({"check", "--fail-on", "warning", "pug.vue"}).status, 1);
    }

    void standardInputMayBeAComponent()
    {
        QCOMPARE(run({"check", "-"}, "<template><p/></template>\n<script></script>").status, 0);
    }

    void badUsageIsRefusedByName()
    {
        const std::pair<QStringList, const char *> rows[] = {
            {{"chekc"}, "chekc"},
            {{"check", "--fromat", "json", "src"}, "fromat"},
            {{"check", "--format", "xml", "src"}, "xml"},
            {{"dump", "--vue", "3", "src"}, "--vue"},
            {{"dump", "--options", "{", "src"}, "--options"},
            {{"dump", "--options", R"({"whitespaces":"condense"})", "src"}, "whitespaces"},
            {{"dump", "--options", R"({"comments":1})", "src"}, "comments"},
            {{"dump", "--options", R"({"delimiters":["",""]})", "src"}, "delimiters"},
            {{"check"}, "file"},
            {{"query", "a[b", "src"}, "column 4"}};
        for (const auto &[arguments, named] : rows) {
            const Run refused = run(arguments);
            QVERIFY2(refused.status == 2 && refused.out.isEmpty() && refused.err.contains(named),
                     qPrintable(refused.err));
        }
    }

    void helpAndVersionNeedNoDisplay()
    {
        QVERIFY(run({"--help"}).out.contains("query"));
        QVERIFY(run({"check", "--help"}).out.contains("--migrate"));
        QCOMPARE(run({"--version"}).out, "vuescope-cli " VUESCOPE_VERSION "\n");
    }

    void aPageHasALineForEachTemplate()
    {
        for (const QStringList &command : {QStringList{"dump"}, {"trace", "--format", "json"}}) {
            const Run printed = run(command + QStringList{"page.html"});
            QCOMPARE(printed.out.count(u'\n'), 2);
            QCOMPARE(printed.line(0)["template"], "#app");
            QCOMPARE(printed.line(1)["template"], "#b");
        }
    }

    void pugThatIsAProgramHasNoTreeAndNoSteps()
    {
        const QJsonValue dump = run({"dump", "pug.vue"}).line(0);
        QVERIFY(dump["ast"].isNull());
        QVERIFY(dump["diagnostics"][0]["message"].toString().contains("Pug"));
        QCOMPARE(run({"trace", "--format", "json", "pug.vue"}).line(0)["steps"], QJsonArray());
    }

    void templatesAreFollowedIntoOtherFilesAndScripts()
    {
        writeBytes(
            m_folder.filePath("far/a/b/c.vue"),
            "<template lang=\"pug\" src=\"../../c.pug\"/><script>Vue.component('d', { template: '<d>' })</script>");
        writeBytes(m_folder.filePath("far/c.pug"), "p(:a=\"010\")");
        writeBytes(m_folder.filePath("far/server.pug"), "include a");
        writeBytes(m_folder.filePath("far/plain.js"), "f({ template: 1 })");
        writeBytes(m_folder.filePath("far/x.ts"), "new Vue({ template: '<x-a :label-col=\\'b\\' c/>' })");
        const Run folder = run({"check", "far"});
        QVERIFY2(folder.out.contains("far/c.pug:1:7: error") && folder.out.contains("c.vue:1:81: error"),
                 qPrintable(folder.out));
        QVERIFY2(folder.err.endsWith("3 files checked: 2 errors\n"), qPrintable(folder.err));
        QVERIFY(run({"check", "far/a/b/c.vue"}).out.contains("legacy-octal"));
        QCOMPARE(run({"dump", "far/a/b/c.vue"}).line(0)["scriptTemplates"][0]["template"], "d");

        const QJsonValue attributes =
            run({"query", "--format", "json", "[:labelCol]", "far"}).line(0)["matches"][0]["attributes"];
        QCOMPARE(attributes[0]["nameRange"], (QJsonObject{{"start", 26}, {"end", 36}}));
        QCOMPARE(attributes[0]["valueRange"], (QJsonObject{{"start", 39}, {"end", 40}}));
        QVERIFY(attributes[1]["name"] == "c" && attributes[1]["valueRange"].isUndefined());
    }

    void stepsListTheOpenTags()
    {
        QStringList stacks;
        for (const auto &step :
             run({"trace", "--format", "json", "-"}, "<ul><li>a<br></ul>").line(0)["steps"].toArray()) {
            if (const QJsonObject fields = step.toObject(); fields["kind"] == "start" || fields["kind"] == "end") {
                stacks << fields["stack"].toVariant().toStringList().join(u' ');
            }
        }
        QCOMPARE(stacks, (QStringList{"ul", "ul li", "ul li", "ul", ""}));
    }

    void queryIsLikeGrep()
    {
        QCOMPARE(run({"query", "x-a > [slot]", "src"}).out, "src/good.vue:1:16: <p slot=\"b\">\n");
        QCOMPARE(run({"query", "--format", "json", "[slot]", "src"}).line(0)["matches"][0]["end"], 38);
        QCOMPARE(run({"query", "table", "src"}).status, 1);
    }

    void theDeepestTemplateIsJudgedInFull()
    {
#ifdef __SANITIZE_THREAD__
        QSKIP("The thread sanitizer crashes when calls are nested this deeply.");
#endif
        const QByteArray level = R"(<x-a v-if="a" #b="{ c }" :d="/e/">)";
        const Run checked =
            run({"check", "-"}, level.repeated(1999) + R"(<p :f="g; h"></p>)" + QByteArray("</x-a>").repeated(1999));
        QVERIFY2(checked.status == 1 && checked.out.contains("[invalid-render-code]"), qPrintable(checked.err));
        QCOMPARE(run({"check", "-"}, level.repeated(2000) + QByteArray("</x-a>").repeated(2000)).status, 0);
    }

    void inputPastALimitIsRefused()
    {
        QFile large(m_folder.filePath("large.html"));
        QVERIFY(large.open(QIODevice::WriteOnly) && large.resize(32 * 1024 * 1024 + 1));
        const Run checked = run({"check", "large.html"});
        QVERIFY(checked.status == 1 && checked.out.contains("32 MiB. [limit-exceeded]"));
        QCOMPARE(run({"dump", projectPath("tests/vue-faults/deep-nesting.html")}).line(0)["diagnostics"][0]["code"],
                 "limit-exceeded");
    }

    void withoutMemoryForAThreadNothingPassesAsChecked()
    {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("The sanitizers cannot start under such a limit.");
#endif
        for (const char *const command : {"check", "dump", "trace"}) {
            // Enough for the program, but not for a thread's stack too.
            QProcess limited;
            limited.start("sh", {"-c", R"(ulimit -d 40000 && exec "$@")", "sh", VUESCOPE_CLI, command,
                                 m_folder.filePath("src/good.vue")});
            limited.waitForFinished();
            QCOMPARE(limited.exitCode(), 2);
            QVERIFY(limited.readAllStandardError().contains("no thread can start"));
        }
    }

    void messagesFollowTheLocaleAndCodesDoNot()
    {
        const QJsonValue problem =
            run({"check", "--format", "json", "-"}, "<p>", "zh_CN.UTF-8").line(0)["diagnostics"][0];
        QCOMPARE(problem["code"], "unclosed-tag");
        QVERIFY(problem["message"].toString().contains("闭合"));
    }
};

VUESCOPE_SUITE(CommandsTest)
#include "commands_test.moc"
