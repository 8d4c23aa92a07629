#include "parser/inspect/expressions/expression_nodes.h"
#include "parser/view/json_writer.h"
#include "tests/parser/helpers.h"

#include <map>

using namespace vuescope;
using namespace vuescope::test;

class ExpressionsTest : public QObject {
    Q_OBJECT

    /// A template with the row at a caret, which the text gives as `‸`.
    struct AtCaret {
        explicit AtCaret(QString marked)
            : offset(static_cast<int>(marked.indexOf(u'‸'))), text(marked.remove(u'‸')), view(analyzed(text)),
              expressions(view), node(pathAt(*view, offset).back().node), path(expressions.pathBelow(node, offset)),
              row(path.at(path.size() - 1).node)
        {
        }

        /// The text with the declaration in `«»` and each use in `‹›`.
        QString withMarks() const
        {
            const Occurrences found = expressions.occurrencesOf(row).value();
            std::map<Span, QString> marks;
            for (const Span use : found.uses) {
                marks[use] = "‹›";
            }
            if (found.declaration) {
                marks[*found.declaration] = "«»";
            }
            QString result = text;
            for (auto mark = marks.rbegin(); mark != marks.rend(); ++mark) {
                result.insert(mark->first.end, mark->second[1]).insert(mark->first.start, mark->second[0]);
            }
            return result;
        }

        int offset;
        QString text;
        ViewPtr view;
        ExpressionNodes expressions;
        NodeId node;
        NodePath path;
        NodeId row;
    };

    static void addRows(const ExpressionNodes &expressions, const std::vector<Child> &rows, int depth,
                        QStringList &lines)
    {
        for (const Child &row : rows) {
            const Summary summary = expressions.summaryOf(row.node);
            const QString badge = summary.badges.empty() ? QString() : " (" + summary.badges.front().text + ")";
            lines << QString(depth, u' ') + (row.label() + u' ' + summary.plainText()).trimmed() + badge;
            addRows(expressions, expressions.childrenOf(row.node), depth + 1, lines);
        }
    }

    static QStringList rowsOf(const QString &marked)
    {
        const AtCaret at(marked);
        QStringList lines;
        addRows(at.expressions, at.expressions.rowsBelow(at.node), 0, lines);
        return lines;
    }

private Q_SLOTS:
    void anExpressionShowsItsTree()
    {
        QCOMPARE(
            rowsOf("<p>{{ ‸a.b + f(c) }}</p>"),
            (QStringList{"BinaryExpression a.b + f(c)", " left MemberExpression a.b",
                         "  object Identifier a (component)", "  property Identifier b", " right CallExpression f(c)",
                         "  callee Identifier f (component)", "  arguments[0] Identifier c (component)"}));
        QCOMPARE(rowsOf("<p v-for='(a, i) in ‸Array(3)' :[k]='a | to-text(i, 1)'/>"),
                 (QStringList{"v-for (a, i) in Array(3)", " alias[0] Identifier a (v-for alias)",
                              " alias[1] Identifier i (v-for alias)", " for CallExpression Array(3)",
                              "  callee Identifier Array (global)", "  arguments[0] Literal 3",
                              ":[k] a | to-text(i, 1)", " arg Identifier k (component)", " Identifier a (v-for alias)",
                              " filter Identifier to-text (filter)", " arguments[0] Identifier i (v-for alias)",
                              " arguments[1] Literal 1"}));
        QCOMPARE(rowsOf("<p @a='‸b = $event; c'/>").filter("Identifier"),
                 (QStringList{"   left Identifier b (component)", "   right Identifier $event (event)",
                              "  expression Identifier c (component)"}));
        QCOMPARE(rowsOf("<p>{{ ‸a + }}</p>"),
                 (QStringList{"BinaryExpression a +", " left Identifier a (component)", " right Missing"}));
    }

    void jsonHasEstreesFields()
    {
        const AtCaret at("<p :a='b &amp;&‸amp; c[\"d\"]'/>");
        JsonWriter json;
        json.tree(at.expressions, at.row);
        QCOMPARE(
            json.take().remove(u'\\').remove(u'"'),
            "{type:LogicalExpression,start:7,end:26,operator:&&,left:{type:Identifier,start:7,end:8,name:b},right:{"
            "type:MemberExpression,start:20,end:26,computed:true,"
            "object:{type:Identifier,start:20,end:21,name:c},property:{type:Literal,start:22,end:25,raw:d,value:d}}}");
    }

    void aNameMarksItsBindingAndItsUses_data()
    {
        QTest::addColumn<QString>("marked");
        const char *const rows[] = {
            "<ul :a='x'><li v-for='«x» in x' :key='‹x›.x'>{{ ‹‸x› }}<b v-for='x in ‹x›'>{{ x }}</b></li>{{ x }}</ul>",
            "<ul :a='‹x‸›'><li v-for='x in ‹x›' :key='x'>x</li>{{ ‹x› }}{{ y.x }}<i v-pre>{{ x }}</i></ul>",
            "<x-a :a='p' #default='{ a: «‸p», b = ‹p› }'>{{ {‹p›} }}</x-a>",
            "<p :a='x' @b='«x» => ‹‸x› + 1'/>",
            "<p :a='f | ‹‸f›'>{{ a | ‹f›(f) }}</p>",
            "<p @a='‹‸$event›.a + ‹$event›' @b='$event'/>",
            "<p v-for='«a» in b'><x-a inline-template :a='‹‸a›'><i>{{ a }}</i></x-a></p>",
            "<p><input v-for='«a» in b' v-model='‹‸a›.v' :type='‹a›.t'></p>",
            "<p v-for='«名» in b' :a='1 &lt; ‹名›'>&amp;{{ ‹名‸› }}</p>"};
        for (const char *const row : rows) {
            QTest::newRow(row) << row;
        }
    }

    void aNameMarksItsBindingAndItsUses()
    {
        QFETCH(const QString, marked);
        QCOMPARE(AtCaret(QString(marked).remove(QRegularExpression("[«»‹›]"))).withMarks(),
                 QString(marked).remove(u'‸'));
    }

    /// The render code agrees with Vue's, so it says whether a name is bound.
    void namesAreBoundAsInTheRenderCode()
    {
        const QStringList declarations{"",
                                       "",
                                       "v-for='x in l'",
                                       "slot-scope='x'",
                                       "v-slot:s='x'",
                                       "v-for='x in l' slot-scope='y'",
                                       "v-for='y in l' slot-scope='x'",
                                       "v-for='x in l' v-slot:s='y'",
                                       "v-for='y in l' #s='x'"};
        const QStringList shapes{"<@ % v-if='‸x.m'>a</@>",
                                 "<@ % :a='‸x.m'>a</@>",
                                 "<@ %>{{ ‸x.m }}</@>",
                                 "<@ % :slot='‸x.m'>a</@>",
                                 "<@ % v-if='c'>a</@><@ % v-else-if='‸x.m'>a</@>",
                                 "<@ % v-if='c'>a</@><@ % v-else>{{ ‸x.m }}</@>",
                                 "<@ %><i v-for='z in ‸x.m'/></@>"};
        int compared = 0;
        for (const QString &shape : shapes) {
            for (const char *const tag : {"template", "b", "x-b"}) {
                for (qsizetype pair = 0; pair < declarations.size() * declarations.size(); ++pair) {
                    QString inner = QString(shape).replace(u'@', tag);
                    inner.replace(inner.indexOf(u'%'), 1, declarations[pair % declarations.size()])
                        .replace(u'%', declarations[pair / declarations.size()]);
                    compareWithRenderCode("<x-a>" + inner + "</x-a>", compared);
                }
            }
        }
        QVERIFY(compared > 500);
    }

private:
    static void compareWithRenderCode(const QString &marked, int &compared)
    {
        const ViewPtr view = analyzed(QString(marked).remove(u'‸'));
        const QString &code = view->code.render.code;
        if (SeverityCounts(view->diagnostics)[Severity::Error] > 0 || code.count("x.m") != 1) {
            return;
        }
        Arena arena;
        const js::Tree render = js::parse(viewOf(code), {js::Goal::FunctionBody}, arena);
        const js::Node *const use = *std::ranges::find(render.names, code.indexOf("x.m"),
                                                       [](const js::Node *name) { return name->range.start; });
        const AtCaret at(marked);
        QVERIFY2(at.expressions.meaningOf(at.row).value().declaration.has_value() == (use->binding != js::unbound),
                 qPrintable(marked + u'\n' + code));
        ++compared;
    }
};

VUESCOPE_SUITE(ExpressionsTest)
#include "expressions_test.moc"
