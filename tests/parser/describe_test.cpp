#include "parser/compare/text_diff.h"
#include "parser/compare/tree_diff.h"
#include "parser/describe/code_layout.h"
#include "parser/describe/field_rows.h"
#include "parser/describe/summary.h"
#include "tests/parser/helpers.h"

using namespace vuescope;
using namespace vuescope::test;

class DescribeTest : public QObject {
    Q_OBJECT

    static QList<int> totals(const QString &before, const QString &after, const Options &options = {})
    {
        const auto [added, removed, changed] = TreeDiff(analyzed(before), analyzed(after, options)).totals();
        return {added, removed, changed};
    }

private Q_SLOTS:
    void rowsReadLikeTheSource()
    {
        const AnalysisPtr analysis = analyzed("<li v-for=\"item in list\"> a\n{{ b }}</li>");
        QCOMPARE(summarize(*analysis->tree.root).plainText(), "<li> v-for item in list");
        QCOMPARE(summarize(*analysis->tree.root).badges, QStringList{"for"});
        QCOMPARE(summarize(*analysis->tree.root->children[0]).plainText(), "·a↵{{ b }}");
    }

    void fieldsAreFlatAndLinked()
    {
        const QString text = R"(<p id="a" @click.stop="go"/>)";
        const AnalysisPtr analysis = analyzed(text);
        QStringList rows;
        for (const FieldRow &row : fieldRows(*analysis->tree.root, analysis->source)) {
            rows << row.name + " = " + row.value + " @ " + textAt(text, analysis->source.toFile(row.origin));
        }
        QCOMPARE(rows.mid(1, 3),
                 (QStringList{
                     "tag = p @ " + text, R"(attrs[0] = {name: `id`, value: `"a"`} @ id="a")",
                     R"(events.click = {value: `go`, dynamic: false, modifiers: {stop: true}} @ @click.stop="go")"}));
    }

    void modifiersAreShownWhateverTheirName()
    {
        const AnalysisPtr analysis = analyzed(R"(<input @keyup.end.start="go" v-model.trim="a">)");
        const std::vector<FieldRow> rows = fieldRows(*analysis->tree.root, analysis->source);
        QVERIFY(std::ranges::find(rows, "events.keyup", &FieldRow::name)
                    ->value.endsWith("modifiers: {end: true, start: true}}"));
        QCOMPARE(summarize(*analysis->tree.root).plainText(), "<input> v-model.trim a");
    }

    void codeLinksBothWays()
    {
        const AnalysisPtr analysis = analyzed(
            R"(<div><p><b/></p><component is="a" :title="t"><i v-once/><template #s><u v-once/></template></component></div>)");
        const Element &component = *analysis->tree.root->children[1]->asElement();
        for (const auto style : {CodeLayout::Style::Raw, CodeLayout::Style::Indented}) {
            const CodeLayout layout(analysis->code, style);
            const CodeRange title = layout.rangesOf(component, &component.attributes[1]).at(0);
            QCOMPARE(toQString(textIn(layout.text(), title)).remove(u' '), "\"title\":t");
            QCOMPARE(layout.linkAt(title.start)->attribute, &component.attributes[1]);
            QCOMPARE(layout.linkAt(static_cast<int>(layout.text().indexOf("'b'")))->node->asElement()->tag, u"b"sv);
            QCOMPARE(toQString(textIn(layout.text(), layout.rangesOf(*component.children[0], nullptr).at(0))), "_m(1)");
        }
    }

    void treesCompareByContent()
    {
        QCOMPARE(totals("<p><b/> <i/></p>", "\n\n<p ><b/>   <i/></p>"), (QList{0, 0, 0}));
        QCOMPARE(totals("<p>{{a}}<b/><i/></p>", "<p>{{a}}<u><s/></u><b/><i id=a /></p>"), (QList{1, 0, 1}));
        QCOMPARE(totals("<p><b/>\n<i/>\n<u/></p>", "<p><b/>\n<i/>\n<u/></p>",
                        {.whitespace = WhitespaceMode::Condense, .delimiters = {}}),
                 (QList{0, 2, 0}));
        QCOMPARE(totals("<p>a</p>", "<p>b</p>"), (QList{0, 0, 1}));
    }

    void longTextsLineUp()
    {
        QStringList lines;
        for (int number = 0; number < 5000; ++number) {
            lines << QString::number(number) << "same";
        }
        const QString before = lines.join(u'\n');
        lines.removeAt(100);
        lines.insert(9000, "new");
        const std::vector<Change> changes = diffLines(before, lines.join(u'\n')).changes();
        QCOMPARE(std::ranges::count(changes, Change::Added), 1);
        QCOMPARE(std::ranges::count(changes, Change::Removed), 1);
        QCOMPARE(diffLines("a\nb\nc\nd\ne", "a\nb\nc\nd\nE", 1).text, "⋯\nd\ne\nE");
    }
};

VUESCOPE_SUITE(DescribeTest)
#include "describe_test.moc"
