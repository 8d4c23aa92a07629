#include "parser/inspect/code_layout.h"
#include "parser/inspect/compare/text_diff.h"
#include "parser/inspect/compare/tree_diff.h"
#include "parser/inspect/field_rows.h"
#include "tests/parser/helpers.h"

using namespace vuescope;
using namespace vuescope::test;

namespace {

/// A tree of another dialect's kind: one node, whose `start` is a plain number and whose `offset` is a position.
class NumberedNode final : public Nodes {
public:
    NumberedNode(int number, int offset) : m_number(number), m_offset(offset) {}

    NodeShape shapeOf(NodeId /*node*/) const override { return {}; }
    std::vector<Child> childrenOf(NodeId node) const override
    {
        return node == NodeId::None ? std::vector{Child{NodeId{0}}} : std::vector<Child>();
    }
    bool hasChildren(NodeId /*node*/) const override { return false; }
    QString shortNameOf(NodeId /*node*/) const override { return {}; }
    Summary summaryOf(NodeId /*node*/) const override { return {}; }
    QString remarkOn(NodeId /*node*/) const override { return {}; }
    void describe(NodeId /*node*/, FieldSink &sink) const override
    {
        sink.nest(FieldSink::Shape::Object, [&] {
            sink.field(u"start", m_number);
            sink.position(u"offset", m_offset);
        });
    }

private:
    int m_number;
    int m_offset;
};

} // namespace

class DescribeTest : public QObject {
    Q_OBJECT

    static QList<int> totals(const QString &before, const QString &after, const Options &options = {})
    {
        const auto [added, removed, changed] = TreeDiff(*analyzed(before), *analyzed(after, options)).totals();
        return {added, removed, changed};
    }

private Q_SLOTS:
    void rowsReadLikeTheSource()
    {
        const ViewPtr view = analyzed("<li v-for=\"item in list\"> a\n{{ b }}</li>");
        QCOMPARE(view->summaryOf(view->root()).plainText(), "<li> v-for item in list");
        QCOMPARE(view->summaryOf(view->root()).badges.at(0).text, "for");
        QCOMPARE(view->summaryOf(childOf(*view, view->root(), 0)).plainText(), "·a↵{{ b }}");
    }

    void fieldsAreFlatAndLinked()
    {
        const QString text = R"(<p id="a" @click.stop="go"/>)";
        const ViewPtr view = analyzed(text);
        QStringList rows;
        for (const FieldRow &row : fieldRows(*view, view->root())) {
            rows << row.name + " = " + row.value + " @ " + textAt(text, view->source.toFile(row.origin));
        }
        QCOMPARE(rows.mid(1, 3),
                 (QStringList{
                     "tag = p @ " + text, R"(attrs[0] = {name: `id`, value: `"a"`} @ id="a")",
                     R"(events.click = {value: `go`, dynamic: false, modifiers: {stop: true}} @ @click.stop="go")"}));
    }

    void modifiersAreShownWhateverTheirName()
    {
        const ViewPtr view = analyzed(R"(<input @keyup.end.start="go" v-model.trim="a">)");
        const std::vector<FieldRow> rows = fieldRows(*view, view->root());
        QVERIFY(std::ranges::find(rows, "events.keyup", &FieldRow::name)
                    ->value.endsWith("modifiers: {end: true, start: true}}"));
        QCOMPARE(view->summaryOf(view->root()).plainText(), "<input> v-model.trim a");
    }

    void codeLinksBothWays()
    {
        const ViewPtr view = analyzed(
            R"(<div><p><b/></p><component is="a" :title="t"><i v-once/><template #s><u v-once/></template></component></div>)");
        const NodeId component = childOf(*view, view->root(), 1);
        const Span written = view->attributesOf(component).at(1).span;
        for (const auto style : {CodeLayout::Style::Raw, CodeLayout::Style::Indented}) {
            const CodeLayout layout(*view, style);
            const CodeRange title = layout.rangesOfAttribute(written).at(0);
            QCOMPARE(toQString(textIn(layout.text(), title)).remove(u' '), "\"title\":t");
            QCOMPARE(layout.linkAt(title.start)->source, written);
            QCOMPARE(view->shapeOf(layout.linkAt(static_cast<int>(layout.text().indexOf("'b'")))->node).name, u"b"sv);
            QCOMPARE(toQString(textIn(layout.text(), layout.rangesOf(childOf(*view, component, 0)).at(0))), "_m(1)");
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

    void numbersCountAndPositionsDoNot()
    {
        const NumberedNode before(1, 0);
        const NumberedNode after(8, 5);
        QCOMPARE(TreeDiff(before, 1, NumberedNode(1, 5), 1).totals().changed, 0);
        const TreeDiff diff(before, 1, after, 1);
        QCOMPARE(diff.totals().changed, 1);
        QCOMPARE(diff.changedFields(diff.childrenOf(nullptr).at(0)), QStringList{"start: 1 → 8"});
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
