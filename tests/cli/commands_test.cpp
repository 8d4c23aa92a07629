#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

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
        writeBytes(m_folder.filePath("src/a b#.vue"),
                   "\xEF\xBB\xBF<template>\r\n\t<p>名字 {{ a b }}</p>\r\n</template>");
        writeBytes(m_folder.filePath("page.html"),
                   R"(<body><p id="app">a</p><template id="b"><i v-else></i></template></body>)");
        writeBytes(m_folder.filePath("latin1.vue"), "caf\xE9");
        writeBytes(m_folder.filePath("pug.vue"), R"(<template lang="pug">p a</template>)");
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
        QVERIFY(run({"check", "-"}, input).out.size() < 600);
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
        const QJsonValue log = run({"check", "--migrate", "--format", "sarif", "src", "pug.vue"}).line(0);
        QCOMPARE(log["version"], "2.1.0");
        const QJsonValue results = log["runs"][0]["results"];
        QCOMPARE(results.toArray().size(), 3);
        QCOMPARE(results[0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], "src/a%20b%23.vue");
        QCOMPARE(results[0]["locations"][0]["physicalLocation"]["region"]["endColumn"], 14);
        QCOMPARE(log["runs"][0]["tool"]["driver"]["rules"][results[1]["ruleIndex"].toInt()]["id"],
                 "no-deprecated-slot-attribute");
        QCOMPARE(results[1]["level"], "note");
        QCOMPARE(results[1]["fixes"][0]["artifactChanges"][0]["replacements"].toArray().size(), 3);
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

    void pugHasNoTreeAndNoSteps()
    {
        const QJsonValue dump = run({"dump", "pug.vue"}).line(0);
        QVERIFY(dump["ast"].isNull());
        QVERIFY(dump["diagnostics"][0]["message"].toString().contains("Pug"));
        QCOMPARE(run({"trace", "--format", "json", "pug.vue"}).line(0)["steps"], QJsonArray());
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
            QCOMPARE(QProcess::execute("sh", {"-c", R"(ulimit -v 95000 && exec "$@")", "sh", VUESCOPE_CLI, command,
                                              m_folder.filePath("src/good.vue")}),
                     2);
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
