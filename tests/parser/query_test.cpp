#include "parser/inspect/query/search.h"
#include "tests/parser/helpers.h"

using namespace vuescope;
using namespace vuescope::test;

class QueryTest : public QObject {
    Q_OBJECT

    static QString idsFor(const Query &query)
    {
        const ViewPtr view = analyzed(
            "\n"
            "            <div id=\"1\" class=\"a b-c\">\n"
            "              <ElTable id=\"2\" v-bind:data=\"rows\" @click.native=\"go\">\n"
            "                <template id=\"3\" slot-scope=\"s\"><b id=\"4\" v-for=\"x in s\"/></template>\n"
            "                <template id=\"5\" #foot><b id=\"6\" v-for=\"x in y\" :key=\"x\">Total</b></template>\n"
            "              </ElTable>\n"
            "              <p id=\"7\" v-if=\"a\"/><p id=\"8\" v-else/>\n"
            "              <input id=\"9\" v-model.trim=\"v\" :type=\"t\">\n"
            "            </div>");
        QString ids;
        for (const NodeId node : findNodes(*view, query)) {
            ids += view->shapeOf(node).isElement() ? view->attributesOf(node).at(0).value : "t";
        }
        return ids;
    }

private Q_SLOTS:
    void selectors_data()
    {
        QTest::addColumn<QString>("expected");
        const std::pair<const char *, const char *> rows[] = {{"el-table > template[slot-scope]", "3"},
                                                              {"[v-for]:not([:key])", "4"},
                                                              {"div b", "46"},
                                                              {"div > b", ""},
                                                              {"p + p", "8"},
                                                              {"ElTable ~ *", "789"},
                                                              {"[:data]", "2"},
                                                              {"[v-on:click]", "2"},
                                                              {"[@click.native]", "2"},
                                                              {"[@cl]", ""},
                                                              {"[v-slot]", "5"},
                                                              {"[v-slot:foot]", "5"},
                                                              {"[v-model][:type=t]", "9"},
                                                              {".b-c", "1"},
                                                              {".b", ""},
                                                              {"#7, #2", "27"},
                                                              {"[v-for$=' y']", "6"},
                                                              {"[v-for^=x][v-for*=in]", "46"},
                                                              {"template:has(> [:key])", "5"},
                                                              {":has(b)", "1235"},
                                                              {":has(+ input)", "8"},
                                                              {":root", "1"},
                                                              {"b:empty", "4"},
                                                              {":is(p, input):last-child", "9"},
                                                              {"div > :nth-child(2)", "7"},
                                                              {"template:first-child", "3"},
                                                              {"[v-if]", "7"}};
        for (const auto &[selector, ids] : rows) {
            QTest::newRow(selector) << ids;
        }
    }

    void selectors()
    {
        QFETCH(const QString, expected);
        QCOMPARE(idsFor(parseSelector(QTest::currentDataTag()).value()), expected);
    }

    void aBadSelectorGivesItsPosition()
    {
        const std::pair<const char *, int> rows[] = {{"", 0},       {"a >", 3}, {"a[b", 3},  {"a[=b]", 2}, {"a:key", 1},
                                                     {":not(a", 6}, {"a)", 1},  {"a,,b", 2}, {"[a='b]", 6}};
        for (const auto &[selector, position] : rows) {
            QCOMPARE(parseSelector(selector).error().position, position);
        }
        QVERIFY(!parseSelector(QString(":not(").repeated(100'000)));
    }

    void textIsFoundInANodesOwnFields()
    {
        QCOMPARE(idsFor(QString("total")), "t");
        QCOMPARE(idsFor(QString("ROWS")), "2");
        QCOMPARE(idsFor(QString("slot-scope")), "3");
        QCOMPARE(idsFor(QString("self")), "");
    }
};

VUESCOPE_SUITE(QueryTest)
#include "query_test.moc"
