#include "app/jobs/workers.h"
#include "app/project/file_checker.h"
#include "app/project/navigator.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace vuescope;
using namespace vuescope::test;

class NavigatorTest : public QObject {
    Q_OBJECT

    CheckedFile checked(const QString &name) const
    {
        CheckedFile file;
        std::ignore = runOnWorker([&] { file = FileChecker({}).check({m_folder.filePath(name), true}); });
        return file;
    }

    /// `file:the word there`, or the remark.
    QString definitionOf(const QString &name, const char *word)
    {
        const CheckedFile file = checked(name);
        const auto [definition, remark] =
            Navigator(m_paths, {})
                .definitionAt(file.path, file.analysis, static_cast<int>(file.analysis.text.indexOf(word)) + 1);
        return definition ? *pathBelow(m_folder.path(), definition->path) + u':' +
                                bytesOf(definition->path).mid(definition->position, 6)
                          : remark;
    }

    QTemporaryDir m_folder;
    QStringList m_paths;

private Q_SLOTS:
    void initTestCase()
    {
        const std::pair<const char *, const char *> files[] = {
            {"package.json", "{\"dependencies\": {\"vue\": \"2.6.14\", \"@vue/cli-service\": \"4.5.0\"}}"},
            {"vue.config.js",
             "module.exports = { chainWebpack: c => c.tap(o => ({ ...o, compilerOptions: { comments: true } })) }"},
            {"tsconfig.json",
             "// A comment.\n{\"compilerOptions\": {\"baseUrl\": \".\", \"paths\": {\"#ui/*\": [\"src/ui/*\"],}}}"},
            {"src/main.js",
             "import G from './ui/Global'; Vue.component(G.name, G); Vue.filter('money', f); Vue.prototype.$http = h"},
            {"src/ui/Global.vue", "<script>export default { name: 'AnyWhere' }</script>"},
            {"src/ui/Card.vue", "<script>import m from '../mixin'; export default { mixins: [m], model: { prop: "
                                "'chosen' }, props: ['label-col', 'chosen'] }</script>"},
            {"src/ui/Klass.vue", "<script lang=ts>@Component export default class K extends Vue { @Prop() readonly "
                                 "height!: number }</script>"},
            {"src/ui/Auto.vue", "<template><p/></template>"},
            {"src/ui/index.ts", "export * from './more'; export * from './index'"},
            {"src/ui/more.ts", "export { default as Card } from './Card.vue'"},
            {"src/mixin.js", "export default { props: { shared: Number }, methods: { helper() {} } }"},
            {"src/Page.vue",
             "<template lang=pug>\ndiv\n  my-card(:labelCol=\"rows | money\" v-model=\"user\" shared nope)\n  "
             "Lazy(:height=\"$http\")\n  any-where\n  auto\n  el-x\n  Pkg\n"
             "  p(v-for=\"item in total\" @click=\"helper(item.a, lost)\")\n</template>\n"
             "<script>import { Card } from '@/ui'; import m from './mixin'; import Pkg from 'pkg'\n"
             "export default Vue.extend({ mixins: [m], components: { MyCard: Card, Pkg, Lazy: () => "
             "import('#ui/Klass.vue') },"
             " data() { return { rows: [] } }, computed: { ...mapState('a', ['user']), total() {} } })</script>"},
            {"src/Setup.vue",
             "<template><Card :a=\"count + title\"/></template><script setup lang=ts>import Card from './ui/Card.vue'\n"
             "interface P { title: string }\nconst count = ref(0); defineProps<P>()</script>"},
            {"src/string.js", "const Row = { props: ['cells'], template: '<tr>{{ cells }}</tr>' }; new Vue({ "
                              "components: { Row }, template: '<Row/>' })"}};
        for (const auto &[name, text] : files) {
            m_paths << writeBytes(m_folder.filePath(name), text);
        }
    }

    void namesLeadToTheirDefinitions()
    {
        const std::tuple<const char *, const char *, const char *> rows[] = {
            {"src/Page.vue", "my-card", "src/ui/Card.vue:<scrip"},
            {"src/Page.vue", ":labelCol", "src/ui/Card.vue:'label"},
            {"src/Page.vue", "v-model", "src/ui/Card.vue:'chose"},
            {"src/Page.vue", "shared", "src/mixin.js:shared"},
            {"src/Page.vue", ":height", "src/ui/Klass.vue:height"},
            {"src/Page.vue", "any-where", "src/ui/Global.vue:<scrip"},
            {"src/Page.vue", "auto", "src/ui/Auto.vue:<templ"},
            {"src/Page.vue", "rows", "src/Page.vue:rows: "},
            {"src/Page.vue", "user", "src/Page.vue:'user'"},
            {"src/Page.vue", "total", "src/Page.vue:total("},
            {"src/Page.vue", "money", "src/main.js:'money"},
            {"src/Page.vue", "$http", "src/main.js:$http "},
            {"src/Page.vue", "helper", "src/mixin.js:helper"},
            {"src/Page.vue", "item.a", "src/Page.vue:item i"},
            {"src/Setup.vue", "Card", "src/ui/Card.vue:<scrip"},
            {"src/Setup.vue", "count", "src/Setup.vue:count "},
            {"src/Setup.vue", "title", "src/Setup.vue:title:"},
            {"src/string.js", "cells }", "src/string.js:'cells"},
            {"src/string.js", "Row/", "src/string.js:{ prop"}};
        for (const auto &[file, word, expected] : rows) {
            QCOMPARE(definitionOf(file, word), expected);
        }
    }

    void whatCannotBeResolvedIsSaid()
    {
        QVERIFY(definitionOf("src/Page.vue", "nope").contains("declares no prop nope"));
        QVERIFY(definitionOf("src/Page.vue", "el-x").contains("registers <el-x>"));
        QVERIFY(definitionOf("src/Page.vue", "Pkg").contains("“pkg”"));
        QVERIFY(definitionOf("src/Page.vue", "lost").contains("No declaration of lost"));
    }

    void usesAreFoundUnderAnyName()
    {
        Navigator navigator(m_paths, {});
        const CheckedFile card = checked("src/ui/Card.vue");
        const Definition component = *navigator.componentAt(card.path, card.analysis, 0).definition;
        QStringList uses;
        for (const char *const name : {"src/Page.vue", "src/Setup.vue", "src/string.js"}) {
            const CheckedFile file = checked(name);
            for (const Range range : navigator.usesIn(file.path, file.analysis, component)) {
                uses << file.analysis.text.mid(range.start, 5);
            }
        }
        QCOMPARE(uses, (QStringList{"my-ca", "<Card"}));
    }

    void theConfigurationReplacesTheLoadersOptions()
    {
        const CheckedFile page = checked("src/Page.vue");
        QVERIFY(page.analysis.settings.options.comments && page.analysis.settings.toolchain.runsBuble);
        QCOMPARE(page.analysis.settings.options.whitespace, WhitespaceMode::Unset);
        QCOMPARE(page.setup.describeConfig(m_folder.path()), "vue.config.js sets comments.");
        QVERIFY(!checked("src/string.js").analysis.settings.options.comments);
    }
};

VUESCOPE_SUITE(NavigatorTest)
#include "navigator_test.moc"
