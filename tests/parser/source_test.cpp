#include "parser/describe/outline.h"
#include "tests/parser/helpers.h"

using namespace vuescope;
using namespace vuescope::test;

class SourceTest : public QObject {
    Q_OBJECT

    /// Each template as `selector=text`.
    static QStringList templatesIn(const QString &file)
    {
        QStringList found;
        for (const Template &source : findTemplates(file, std::nullopt).templates) {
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
        const Template source = findTemplates(file, FileKind::Component).templates.at(0);
        QCOMPARE(toQString(source.text()), "<p>\n\n  😀\n</p>");
        for (int offset = 0; offset < lengthOf(source.text()); ++offset) {
            const Range range = source.toFile({offset, offset + 1});
            QCOMPARE(textAt(file, range), toQString(source.text({offset, offset + 1})));
            QCOMPARE(source.offsetAt(range.start), offset);
        }
    }

    void trueRangesNestWhereVuesDoNot()
    {
        const QString text = "<ul><li>a<li>b</ul>";
        const AnalysisPtr analysis = analyzed(text);
        const Element &first = *analysis->tree.root->children[0]->asElement();
        QCOMPARE(first.vueEnd, 13);
        QCOMPARE(textAt(text, analysis->source.toFile(first.span)), "<li>a");
        QCOMPARE(textAt(text, analysis->source.toFile(analysis->tree.root->children[1]->span)), "<li>b");
    }

    void pathsFollowVuesFields()
    {
        const QString text = R"(<x-a><b/> <p v-if="a"/> <p v-else>here</p><template #s>there</template></x-a>)";
        const AnalysisPtr analysis = analyzed(text);
        const auto pathAt = [&](const char *word) {
            return accessPath(Outline(analysis->tree).pathAt(static_cast<int>(text.indexOf(word))));
        };
        QCOMPARE(pathAt("here"), "children[2].ifConditions[1].block.children[0]");
        QCOMPARE(pathAt("there"), R"(scopedSlots['"s"'].children[0])");
        QCOMPARE(pathAt(" <p v-else"), "");
    }
};

VUESCOPE_SUITE(SourceTest)
#include "source_test.moc"
