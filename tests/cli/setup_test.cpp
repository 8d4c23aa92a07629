#include "app/project/reading.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace vuescope;
using namespace vuescope::test;

class SetupTest : public QObject {
    Q_OBJECT

    /// Paths with their content, in which `'` stands for `"`.
    using Files = QList<std::pair<QString, QString>>;

    static QString needs(const QString &dependencies) { return "{'dependencies': {" + dependencies + "}}"; }

    /// For a file in `app/src`.
    static ProjectSetup setupWith(const Files &files)
    {
        const QTemporaryDir folder;
        for (auto [path, content] : files) {
            writeBytes(folder.filePath(path), content.replace(u'\'', u'"').toUtf8());
        }
        return Projects().setupOf(folder.filePath("app/src"));
    }

    static QString vueWith(const Files &files)
    {
        const ProjectSetup setup = setupWith(files);
        return setup.vue ? setup.vue->release.name() : "none";
    }

private Q_SLOTS:
    void aRangeGivesTheNewestThatItAllows()
    {
        const std::pair<const char *, const char *> rows[] = {{"^2.6.10", "2.7"},
                                                              {"~2.6.11", "2.6"},
                                                              {"~> 2.6.1", "2.6"},
                                                              {"<2.7", "2.6"},
                                                              {"<=2.6.14", "2.6"},
                                                              {"<=2.7", "2.7"},
                                                              {"< 3", "2.7"},
                                                              {"2.5.17", "2.5"},
                                                              {"=v2.6.14", "2.6"},
                                                              {"2.6.x", "2.6"},
                                                              {"2", "2.7"},
                                                              {"2.x", "2.7"},
                                                              {">=2.5 <2.7", "2.6"},
                                                              {"2.4.0 - 2.6", "2.6"},
                                                              {">2.6", "3.5"},
                                                              {"^2.7.0 || ^3.0.0", "3.5"},
                                                              {"*", "3.5"},
                                                              {"", "3.5"},
                                                              {"latest", "3.5"},
                                                              {"legacy", "2.6"},
                                                              {"^2.7.0-beta.1", "2.7"},
                                                              {"npm:vue@~2.6.0", "2.6"},
                                                              {"npm:@vue/compat@^3.2.0", "3.5"},
                                                              {"git+ssh://git@10.0.3.4/web/vue.git", "none"},
                                                              {"git+ssh://git@10.0.3.4/web/vue.git#v2.6.10", "2.6"},
                                                              {"vuejs/vue#semver:~2.5", "2.5"},
                                                              {"file:vendor/vue-2.6.14.tgz", "2.6"},
                                                              {"workspace:*", "none"},
                                                              {"99999999999999999999", "none"}};
        for (const auto &[range, expected] : rows) {
            QCOMPARE(range + QString(" ") + vueWith({{"app/package.json", needs("'vue': '" + QString(range) + "'")}}),
                     range + QString(" ") + expected);
        }
    }

    void aLockFileComesBeforeTheRange_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("content");
        QTest::newRow("npm 6") << "app/package-lock.json" << "{'dependencies': {'vue': {'version': '2.6.12'}}}";
        QTest::newRow("npm 7") << "app/package-lock.json"
                               << "{'packages': {'': {}, 'node_modules/a/node_modules/vue': {'version': '2.7.16'}, "
                                  "'node_modules/vue': {'version': '2.6.12'}}}";
        QTest::newRow("npm, hoisted") << "package-lock.json"
                                      << "{'packages': {'app': {}, 'node_modules/vue': {'version': '2.6.12'}}}";
        QTest::newRow("npm, nested") << "package-lock.json"
                                     << "{'packages': {'app': {}, 'node_modules/vue': {'version': '3.4.0'}, "
                                        "'app/node_modules/vue': {'version': '2.6.12'}}}";
        QTest::newRow("Yarn 1") << "app/yarn.lock"
                                << "# yarn lockfile v1\r\n\r\nvue@^2.7.0:\r\n  version '2.7.16'\r\n\r\n'vue@>= 2', "
                                   "vue@^2.6.10:\r\n  version '2.6.12'\r\n";
        QTest::newRow("Yarn 4") << "yarn.lock"
                                << "__metadata:\n  version: 8\n\n'vue@npm:^2.6.10, vue@npm:^2.5.0':\n  version: "
                                   "2.6.12\n\n'vue@npm:^3':\n  version: 3.4.0\n";
        QTest::newRow("pnpm 5") << "app/pnpm-lock.yaml"
                                << "lockfileVersion: 5.4\nspecifiers:\n  vue: ^2.6.10\ndependencies:\n  vue: 2.6.12\n";
        QTest::newRow("pnpm 6") << "app/pnpm-lock.yaml"
                                << "dependencies:\n  vue:\n    specifier: ^2.6.10\n    version: 2.6.12\n";
        QTest::newRow("pnpm 9") << "pnpm-lock.yaml"
                                << "list: [a, {b: c}]\nimporters:\n  .:\n    dependencies:\n      vue: {specifier: ^3, "
                                   "version: 3.4.0(typescript@5.3.3)}\n  app:\n    devDependencies:\n      vue:\n      "
                                   "  specifier: ^2.6.10\n        version: 2.6.12(a@1.0.0)\n";
    }

    void aLockFileComesBeforeTheRange()
    {
        QFETCH(const QString, path);
        QFETCH(const QString, content);
        const auto manifest = [](const QString &range) {
            return std::pair(QString("app/package.json"), needs("'vue': '" + range + "'"));
        };
        QCOMPARE(vueWith({manifest("^2.6.10"), {path, content}}), "2.6.12");
        QCOMPARE(
            vueWith(
                {manifest("^2.6.10"), {path, content}, {"app/node_modules/vue/package.json", "{'version': '2.7.1'}"}}),
            "2.7.1");
        QCOMPARE(vueWith({manifest("~2.5.0"), {path, content}}), "2.5");
    }

    void aPackageHasItsOwnVueUnderAnyRoot()
    {
        const Files root{{"package.json", needs("'vue': '^3.4.0', '@vue/cli-service': '^5'")},
                         {"node_modules/vue/package.json", "{'version': '3.4.0'}"}};
        const auto under = [&](const QString &dependencies) {
            return vueWith(root + Files{{"app/package.json", needs(dependencies)}});
        };
        QCOMPARE(under("'vue': '~2.6.14'"), "2.6");
        QCOMPARE(under("'nuxt': '^2.15.0'"), "2.7");
        QCOMPARE(under("'vue-template-compiler': '^2.6.0'"), "2.7");
        QCOMPARE(under("'vue': 'github:company/vue'"), "none");
        QCOMPARE(under("'lodash': '^4'"), "3.4.0");
        QCOMPARE(under("'vue': '^3.0.0'"), "3.4.0");
    }

    void vueMayComeThroughSomethingElse()
    {
        QCOMPARE(vueWith({{"app/package.json", needs("'nuxt': '^3.8.0'")}}), "3.5");
        QCOMPARE(vueWith({{"app/package.json", "{'dependencies': {'nuxt': '^2'}, 'resolutions': {'vue': '2.6.14'}}"}}),
                 "2.6");
        QCOMPARE(vueWith({{"app/package.json", needs("'nuxt': '^2'")},
                          {"app/pnpm-lock.yaml",
                           "packages:\n  /vue/2.6.11:\n    dev: false\n  /vue/3.0.0:\n    dev: true\n"}}),
                 "2.6.11");
        const std::pair<QString, QString> workspace{
            "pnpm-workspace.yaml",
            "packages:\n  - app\ncatalog:\n  vue: ^3.4.0\ncatalogs:\n  old:\n    vue: '~2.6.14'\n"};
        QCOMPARE(vueWith({workspace, {"app/package.json", needs("'vue': 'catalog:'")}}), "3.5");
        QCOMPARE(vueWith({workspace, {"app/package.json", needs("'vue': 'catalog:old'")}}), "2.6");
    }

    void aPeerTakesItsHostsVue()
    {
        const std::pair<QString, QString> peer{"app/package.json", "{'peerDependencies': {'vue': '^2.5.0'}}"};
        QCOMPARE(vueWith({peer, {"package.json", needs("'vue': '2.6.14'")}}), "2.6");
        QCOMPARE(vueWith({peer, {"package.json", needs("'vue': '^3'")}}), "2.7");
    }

    void aLinkLeadsIntoItsProject()
    {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("app/package.json"), "{\"dependencies\": {\"quasar\": \"^2.6.0\"}}");
        writeBytes(folder.filePath("app/src/a.vue"), "");
        QFile::link(folder.filePath("app/src"), folder.filePath("link"));
        QCOMPARE(Projects().setupOf(folder.filePath("link")).vue.value().release.major, 3);
    }

    void aBrokenManifestIsNamed()
    {
        const ProjectSetup setup = setupWith({{"app/package.json", needs("'vue': '2.6.14',")}});
        QVERIFY(setup.needsNotice() && setup.describeVue({}).contains("app/package.json cannot be read"));
    }

    void eachBuildHasItsDefaults()
    {
        const std::pair<const char *, const char *> rows[] = {
            {"'@vue/cli-service': '~5.0.0'", "<i>,<b>,c"},
            {"'@vue/cli-service': '^4.5.0', 'vue-loader': '^15'", "<i>,<b>,c"},
            {"'@vue/cli-service': '^3.0.1'", "<i>,<b>,c, \nd"},
            {"'@quasar/app': '^2.0.0'", "<i>,<b>,c, \nd"},
            {"'nuxt': '^2.15.0'", "<i>, ,<b>,c, \nd"},
            {"'laravel-mix': '^6'", "<i>, ,<b>,c, \nd"},
            {"'vue-loader': '^15'", "<i>, ,<b>,c, \nd"},
            {"'@vitejs/plugin-vue2': '^2', 'vue-loader': '^15'", "<i>,<b>"},
            {"'vite-plugin-vue2': '^1'", "<i>,<b>"},
            {"'lodash': '4'", "<i>, ,<b>, \nd"}};
        for (const auto &[tools, expected] : rows) {
            const ProjectSetup setup = setupWith({{"app/package.json", needs("'vue': '^2.6.0', " + QString(tools))}});
            const QString text = "<template comments><p><i/>\n<b/><!--c--> \nd</p></template>";
            SyntaxChecker checker;
            const FileAnalysis file = analyzeFile(text, settingsFor("a.vue", text, {}, setup), checker);
            QStringList children;
            const View &view = *file.templates[0].view;
            for (const Child &child : view.childrenOf(view.root())) {
                const NodeShape shape = view.shapeOf(child.node);
                children << (shape.isElement() ? view.shortNameOf(child.node) : toQString(shape.name));
            }
            children.removeAll(" d");
            QCOMPARE(tools + children.join(u','), tools + QString(expected));
        }
    }

    void aVue3BuildGivesItsConfiguration()
    {
        const ProjectSetup setup = setupWith(
            {{"app/package.json", needs("'vue': '^3.4.0', '@vitejs/plugin-vue': '^5'")},
             {"app/vite.config.ts", "export default { plugins: [vue({ template: { compilerOptions: { whitespace: "
                                    "'preserve', isCustomElement: tag => tag.includes('-') } } })] }"}});
        const Options options = settingsFor("a.vue", {}, {}, setup).options;
        QCOMPARE(options.version, VueVersion::V3_5);
        QCOMPARE(options.whitespace, WhitespaceMode::Preserve);
        QVERIFY(setup.describeConfig({}).contains("computes isCustomElement"));
        QCOMPARE(settingsFor("a.vue", {}, {.version = VueVersion::V2_7}, setup).options.whitespace,
                 WhitespaceMode::Unset);
    }

    void theUsersChoiceWins()
    {
        const ProjectSetup setup =
            setupWith({{"app/package.json", needs("'vue': '~2.6.0', '@vue/cli-service': '^4'")}});
        const auto read = [&](const ReadingChoices &choices) { return settingsFor("a.vue", {}, choices, setup); };
        QCOMPARE(read({}).options.version, VueVersion::V2_6);
        QCOMPARE(read({.version = VueVersion::V2_7}).options.version, VueVersion::V2_7);
        QCOMPARE(read({.compilerOptions = {{"optimize", false}}}).options.whitespace, WhitespaceMode::Condense);
        QCOMPARE(read({.compilerOptions = {{"whitespace", "preserve"}}}).options.whitespace, WhitespaceMode::Preserve);
        QCOMPARE(read({.compilerOptions = {{"preserveWhitespace", false}}}).options.whitespace, WhitespaceMode::Unset);
        QVERIFY(!read({.compilerOptions = {{"comments", false}}}).readsCommentsMark);
        QCOMPARE(settingsFor("index.html", "<body></body>", {}, setup).options.whitespace, WhitespaceMode::Unset);
    }

    void aChangeToTheProjectIsNoticed()
    {
        const QTemporaryDir folder;
        Projects projects;
        QVERIFY(!projects.setupOf(folder.filePath("src")).vue && !projects.isOutdated());
        writeBytes(folder.filePath("package.json"), "{}");
        QVERIFY(projects.isOutdated());
    }
};

VUESCOPE_SUITE(SetupTest)
#include "setup_test.moc"
