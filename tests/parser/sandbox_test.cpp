#include "parser/run/previewer.h"
#include "parser/view/json_writer.h"
#include "parser/view/trace.h"
#include "tests/parser/helpers.h"

#include <QJsonDocument>
#include <QTest>

using namespace vuescope;
using namespace vuescope::test;

class SandboxTest : public QObject {
    Q_OBJECT

    Previewer m_previewer;

    static FileAnalysis fileFor(const QString &text, VueVersion version)
    {
        return checked(
            text, {text.startsWith("<template") ? FileKind::Component : FileKind::Template, Options::forVue(version)});
    }

    Rendering rendered(const QString &text, VueVersion version, const QString &data = {})
    {
        return m_previewer.render(fileFor(text, version), 0, data.isEmpty() ? std::nullopt : std::optional(data));
    }

    static QString dataFor(const QString &text, VueVersion version = VueVersion::V2_7)
    {
        return QJsonDocument::fromJson(inferSampleData(fileFor(text, version), 0).json.toUtf8())
            .toJson(QJsonDocument::Compact)
            .replace('"', '\'');
    }

    static ViewPtr withPlugin(const QString &text, const QString &hook)
    {
        return analyzed(text, {.delimiters = {}, .plugin = "module.exports = {modules: [{" + hook + "}]}"});
    }

    static constexpr VueVersion versions[] = {VueVersion::V2_7, VueVersion::V3_5};

private Q_SLOTS:
    void dataSuitsTheTemplate()
    {
        QCOMPARE(dataFor(R"(<p v-if="a && !b && c === 'x'">{{ d.e.trim() }} {{ n * 2 }} {{ f(1).g }}</p>)"),
                 "{'a':true,'b':false,'c':'x','d':{'e':'e'},'f()':{'g':'g'},'n':1}");
        QCOMPARE(dataFor("<p><i v-for='{ id } in rows.filter(r => r.on)' :key='id'/></p>"),
                 "{'rows':[{'id':'id-1','on':true},{'id':'id-2','on':true},{'id':'id-3','on':true}]}");
        QCOMPARE(dataFor(R"(<x-a><template #a="{ row }">{{ row.x }}</template></x-a>)", VueVersion::V3_5),
                 "{'$slotProps':{'row':{'x':'x'}}}");
        QCOMPARE(dataFor("<template><p>{{ a }}{{ b }}{{ c.d }}</p></template><script>throw 1; export default "
                         "{props: {a: {default: 2}}, data: () => ({b: 'hi', c: null})}</script>"),
                 "{'a':2,'b':'hi','c':{'d':'d'}}");
        QCOMPARE(dataFor("<p v-if='a.length'>{{ a }}</p>"), "{'a':'a'}");
        QString many;
        for (int index = 0; index < 2000; ++index) {
            many += QStringLiteral("{{ m[k%1].f%1 }}").arg(index);
        }
        QVERIFY(dataFor("<p>" + many + "</p>").size() < 2'000'000);
        QCOMPARE(withMissingNames("{\"b\": 1 }", "{\n  \"a\": 2,\n  \"b\": 3\n}"), "{\"b\": 1,\n  \"a\": 2\n}");
    }

    void whatIsUnknownShowsItself()
    {
        QCOMPARE(rendered("<p>{{ f(a, 1) | g }}</p>", VueVersion::V2_7, "{\"a\": [2]}").html,
                 "<p>g(\"f([2], 1)\")</p>");
        for (const VueVersion version : versions) {
            QCOMPARE(rendered(R"(<MyCard :userId="1" v-own>a<template #foot>b</template></MyCard>)", version)
                         .html.remove("<slot name=\"foot\">b</slot>"),
                     "<my-card user-id=\"1\">a</my-card>");
        }
        QCOMPARE(
            rendered("<template><p>{{ (a as any)!.b }}</p></template><script lang=\"ts\">1</script>", VueVersion::V3_5)
                .html,
            "<p>b</p>");
    }

    void vnodesHaveThePlaceOfTheirNode()
    {
        const QString text = R"(<ul><li v-for="a in b" :key="a">x</li></ul>)";
        for (const VueVersion version : versions) {
            const ViewPtr view = rendered(text, version).vnodes;
            QStringList items;
            for (size_t index = 0; index < view->nodeCount(); ++index) {
                const NodeShape shape = view->shapeOf(static_cast<NodeId>(index));
                if (shape.name == u"li") {
                    items << toQString(view->source.text(shape.span));
                }
            }
            QCOMPARE(items, QStringList(3, text.mid(4, 34)));
        }
    }

    void problemsArePlaced_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("error") << "<p :a=\"'😀'\">\n{{ user.name }}</p>" << "render-error:name";
        QTest::newRow("warning") << "<p>{{ nope }}</p>" << "render-warning:nope";
        QTest::newRow("loop") << "<p>{{ (() => { for (;;); })() }}</p>" << "render-limit:";
        QTest::newRow("vnodes") << "<p><i v-for=\"n in 1e9\">{{ n }}</i></p>" << "render-limit:";
        QTest::newRow("memory") << "<p>{{ 'a'.repeat(1e9) }}</p>" << "render-limit:";
        QTest::newRow("holes") << "<p>{{ Array(4e9).includes(1) }}</p>" << "render-error:";
    }

    void problemsArePlaced()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        for (const VueVersion version : versions) {
            const Rendering rendering = rendered(text, version, "{\"user\": null}");
            QCOMPARE(rendering.diagnostics.size(), 1U);
            const Diagnostic &problem = rendering.diagnostics.front();
            QCOMPARE(problem.name() + QString(u':') + (expected.endsWith(u':') ? "" : textAt(text, problem.range)),
                     expected);
            QCOMPARE(rendering.vnodes != nullptr, problem.severity() == Severity::Warning);
        }
    }

    void oneRunCannotReachAnotherOrTheMachine()
    {
        const QString global = "[].constructor.constructor('return this')()";
        for (const VueVersion version : versions) {
            QCOMPARE(rendered("<p>{{ Object.leak = 1 }}</p>", version).html, "<p>1</p>");
            QCOMPARE(rendered("<p>{{ typeof Object.leak }}</p>", version).html, "<p>undefined</p>");
            QVERIFY(rendered("<p>{{ Object.leak = 1 }}{{ 'a'.repeat(1e9) }}</p>", version).html.isEmpty());
            QCOMPARE(rendered("<p>{{ typeof Object.leak }}</p>", version).html, "<p>undefined</p>");
            QCOMPARE(
                rendered("<p>{{ ['std', 'os', 'require', 'process', 'fetch'].some(a => a in " + global + ") }}</p>",
                         version)
                    .html,
                "<p>false</p>");
        }
    }

    void aPluginsCallSaysWhatItChanged()
    {
        const ViewPtr view = withPlugin("<p a b/>", "preTransformNode(e) { e.attrsList.pop(); e.mine = [1] }");
        QCOMPARE(view->code.render.code, "with(this){return _c('p',{attrs:{\"a\":\"\"}})}");
        QVERIFY(nodeAsJson(*view, view->root()).contains("\"mine\""));
        QCOMPARE(withPlugin("<p/>", "transformNode(e) { e.attrsList.push({name: '@a', value: process.env.NODE_ENV}) }")
                     ->code.render.code,
                 "with(this){return _c('p',{on:{\"a\":production}})}");
        const Trace random(*withPlugin("<p/>", "transformNode(e) { e.tag = 'a' + Math.random() }"));
        QCOMPARE(random.stateAt(random.steps().size() - 1)->code.render.code, random.result().code.render.code);
        const Trace trace(*view);
        QCOMPARE(trace.explanationOf(
                     *std::ranges::find(trace.steps(), "plug-in"sv, [](const Step &step) { return step.kind->name; })),
                 "The plug-in's `preTransformNode` is called for `<p>`, and changes attrsList (−b), mine = [1].");
        QCOMPARE(analyzed("<p/>",
                          {.delimiters = {}, .plugin = "export const modules = [{transformNode(e) { e.tag = 'b' }}]"})
                     ->code.render.code,
                 "with(this){return _c('b')}");
    }

    void aPluginsFailureNamesTheHook_data()
    {
        QTest::addColumn<QString>("hook");
        QTest::addColumn<QString>("expected");
        QTest::newRow("throws") << "genData() { throw Error('no') }" << "`genData`: Error: no (line 1)";
        QTest::newRow("field") << "transformNode(e) { e.key = 'a' }" << "`transformNode`: it changes `key`";
        QTest::newRow("children") << "postTransformNode(e) { e.children.length = 0 }"
                                  << "`postTransformNode`: it changes `length`";
        QTest::newRow("parent") << "transformNode(e) { e.parent.tag = 'a' }" << "it changes `tag` outside";
        QTest::newRow("replaces") << "preTransformNode: () => ({})" << "another element";
        QTest::newRow("endless") << "preTransformNode() { for (;;); }" << "more than 1.5 seconds";
        QTest::newRow("syntax") << "a b" << "`exports`: SyntaxError";
        QTest::newRow("require") << "a: require('fs')" << "no modules";
    }

    void aPluginsFailureNamesTheHook()
    {
        QFETCH(const QString, hook);
        QFETCH(const QString, expected);
        const ViewPtr view = withPlugin("<p a><b/></p>", hook);
        QCOMPARE(view->diagnostics.size(), 1U);
        QVERIFY2(view->diagnostics[0].message().contains(expected), qPrintable(view->diagnostics[0].message()));
        QCOMPARE(view->code.render.code, analyzed("<p a><b/></p>")->code.render.code);
    }
};

VUESCOPE_SUITE(SandboxTest)
#include "sandbox_test.moc"
