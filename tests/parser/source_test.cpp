#include "parser/inspect/field_rows.h"
#include "parser/inspect/outline.h"
#include "tests/parser/helpers.h"

using namespace vuescope;
using namespace vuescope::test;

class SourceTest : public QObject {
    Q_OBJECT

    /// Each template as `selector=text`.
    static QStringList templatesIn(const QString &file)
    {
        QStringList found;
        for (const auto &[source, owner, options] : findTemplates(dialectFor({}), file, std::nullopt).templates) {
            found << source.selector() + u'=' + toQString(source.text());
        }
        return found;
    }

private Q_SLOTS:
    void pages_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QStringList>("expected");
        QTest::newRow("a template stays one")
            << R"(<div id="app"><template id="a"/></div>)" << QStringList{R"(=<div id="app"><template id="a"/></div>)"};
        QTest::newRow("all three")
            << R"(<body><p id="app">a</p><script type="text/x-template" id="b"><b/></script><template id="c"><i></i></template>)"
            << QStringList{R"(#app=<p id="app">a</p>)", "#b=<b/>", "#c=<i></i>"};
        QTest::newRow("el wins") << R"(<p id="app"></p><p id="x"></p><script>new Vue({ el: "#x" })</script>)"
                                 << QStringList{R"(#x=<p id="x"></p>)"};
        QTest::newRow("$mount") << R"(<p class="a b"></p><script>vm.$mount('p.b')</script>)"
                                << QStringList{R"(p.b=<p class="a b"></p>)"};
        QTest::newRow("by id") << R"(<p id="x"></p><script>new Vue({el: document.getElementById('x')})</script>)"
                               << QStringList{R"(#x=<p id="x"></p>)"};
        const std::pair<const char *, const char *> scripts[] = {
            {"new Slider({ thumbs: { el: '#x' } })", "#app"},
            {"new Slider({ el: '#x' })", "#app"},
            {"new Vue({ data: { el: '#x' } })", "#app"},
            {"let s = '#x'; s = f(); new Vue({ el: s })", "#app"},
            {"const s = '#x'; (s => new Vue({ el: s }))()", "#app"},
            {"const s = '#x'; new Vue({ el: s })", "#x"},
            {"var id = 'x'</script><script>new Vue({}).$mount(`#${id}`)", "#x"},
            {"const el = document.querySelector('#x'), base = { el }; new window.Vue({ ...base })", "#x"},
            {"const App = Vue.extend({}); new App({ 'el': '#' + 'x' })", "#x"},
            {"</script><script type=module>import V from './vue.esm.js'; new V({ el: '#x' })", "#x"},
            {"f(; new Vue({ data: { a. }, el: '#x' })", "#x"}};
        for (const auto &[script, selector] : scripts) {
            QTest::newRow(script) << QStringLiteral("<p id=app></p><p id=x></p><script>%1</script>").arg(script)
                                  << QStringList{QStringLiteral("%1=<p id=%2></p>").arg(selector, selector + 1)};
        }
        QTest::newRow("in a comment") << "<p id=app></p><p id=x></p><script>// el: '#x'\n</script>"
                                      << QStringList{"#app=<p id=app></p>"};
        QTest::newRow("named by template")
            << R"(<script type="text/html" id="t"><b/></script><script>f({template: '#t'})</script>)"
            << QStringList{"#t=<b/>"};
        QTest::newRow("upper case, CRLF")
            << "<HTML><SCRIPT TYPE=\"TEXT/X-TEMPLATE\" ID=\"t\"><b>a\r\nb</b></SCRIPT></HTML>"
            << QStringList{"#t=<b>a\nb</b>"};
    }

    void pages()
    {
        QFETCH(const QString, file);
        QFETCH(const QStringList, expected);
        QCOMPARE(templatesIn(file), expected);
    }

    void onlyMarkupThatTheBrowserParsesIsWarnedAbout()
    {
        QCOMPARE(problemsIn(R"(<body><script type="text/x-template" id="a"><MyCard :userId="1"/></script></body>)"),
                 QStringList());
        QCOMPARE(problemsIn(R"(<body><p id="app"><br/><svg viewBox="0"><path/></svg></p></body>)"), QStringList());
        QCOMPARE(problemsIn("<body><script>new Vue({ el: 'body' })</script></body>"),
                 QStringList{"mount-on-document:<body>"});
    }

    void offsetsMapBothWays()
    {
        const QString file = "<template>\r\n    <p>\r\n\r\n      😀\r\n    </p>\r\n</template>";
        const Template source = findTemplates(dialectFor({}), file, FileKind::Component).templates.at(0).source;
        QCOMPARE(toQString(source.text()), "<p>\n\n  😀\n</p>");
        for (int offset = 0; offset < lengthOf(source.text()); ++offset) {
            const Range range = source.toFile({offset, offset + 1});
            QCOMPARE(textAt(file, range), toQString(source.text({offset, offset + 1})));
            QCOMPARE(source.offsetAt(range.start), offset);
        }
    }

    void aMapAllowsInsertedAndReorderedText()
    {
        // `p(id=x).a` as `<p class="a" id=x>`.
        const QString file = "p(id=x).a";
        DerivedText html(viewOf(file));
        html.text << u"<p class=\"a\" id=x>"sv;
        OffsetMap &origins = html.origins;
        origins.addInsertion(1, {0, 0});
        origins.addCopy(1, 0);
        origins.addInsertion(8, {7, 8});
        origins.addCopy(1, 8);
        origins.addInsertion(2, {9, 9});
        origins.addCopy(4, 2);
        origins.addInsertion(1, {9, 9});
        const Template source = Template::derived(file, {0, 9}, Template::Host::ComponentBlock, html);
        QCOMPARE(textAt(file, source.toFile({3, 12})), ".a");
        QCOMPARE(textAt(file, source.toFile({13, 17})), "id=x");
        QCOMPARE(textAt(file, source.toFile({10, 15})), "id=x).a");
        QCOMPARE(textAt(file, source.toFile({0, 18})), file);
        QCOMPARE(
            (QList{source.offsetAt(0), source.offsetAt(1), source.offsetAt(5), source.offsetAt(7), source.offsetAt(9)}),
            (QList{1, 13, 16, 10, 18}));
    }

    void blocksKeepTheirAttributes()
    {
        const QString text =
            "<script lang=ts setup>a</script><template><p/></template><style scoped lang='scss'>b</style>";
        const std::vector<Block> blocks = checked(text, as(FileKind::Component)).blocks;
        QCOMPARE(blocks.size(), 3U);
        QCOMPARE(blocks[0].valueOf(u"lang") + textAt(text, blocks[0].content), "tsa");
        QCOMPARE(blocks[2].tag + textAt(text, blocks[2].attribute(u"scoped")->range) + blocks[2].valueOf(u"lang"),
                 "stylescopedscss");
    }

    void trueRangesNestWhereVuesDoNot()
    {
        const QString text = "<ul><li>a<li>b</ul>";
        const ViewPtr view = analyzed(text);
        const NodeId first = childOf(*view, view->root(), 0);
        const std::vector<FieldRow> fields = fieldRows(*view, first);
        QCOMPARE(std::ranges::find(fields, "end", &FieldRow::name)->value, "13");
        QCOMPARE(textAt(text, view->source.toFile(view->shapeOf(first).span)), "<li>a");
        QCOMPARE(textAt(text, view->source.toFile(view->shapeOf(childOf(*view, view->root(), 1)).span)), "<li>b");
    }

    void pathsFollowVuesFields()
    {
        const QString text = R"(<x-a><b/> <p v-if="a"/> <p v-else>here</p><template #s>there</template></x-a>)";
        const ViewPtr view = analyzed(text);
        const auto pathAt = [&](const char *word) {
            return accessPath(vuescope::pathAt(*view, static_cast<int>(text.indexOf(word))));
        };
        QCOMPARE(pathAt("here"), "children[2].ifConditions[1].block.children[0]");
        QCOMPARE(pathAt("there"), R"(scopedSlots['"s"'].children[0])");
        QCOMPARE(pathAt(" <p v-else"), "");
    }
};

VUESCOPE_SUITE(SourceTest)
#include "source_test.moc"
