#include "parser/view/trace.h"
#include "tests/parser/helpers.h"

using namespace vuescope;
using namespace vuescope::test;

class TraceTest : public QObject {
    Q_OBJECT

    static QStringList sentencesOf(const QString &text, const QString &kind, const Options &options = {})
    {
        const Trace trace(dialectFor({}), Template(text), options);
        QStringList sentences;
        for (const Step &step : trace.steps()) {
            if (step.kind->nameText() == kind) {
                sentences << trace.explanationOf(step);
            }
        }
        return sentences;
    }

private Q_SLOTS:
    void anImpliedCloseNamesItsCause()
    {
        QCOMPARE(sentencesOf("<ul><li>a<li>b</ul>", "end"),
                 (QStringList{"A new `<li>` closes the `<li>` that is still open.",
                              "`</ul>` closes `<li>` too, because it was still open.", "`</ul>` closes `<ul>`."}));
        QCOMPARE(sentencesOf("<p><div/>", "end"),
                 QStringList{"`<div>` cannot stand inside a paragraph, so it closes the open `<p>`."});
    }

    void droppedSpaceNamesItsRule()
    {
        QVERIFY(
            sentencesOf("<p><b/>\n<i/></p>", "whitespace", {.whitespace = WhitespaceMode::Condense, .delimiters = {}})
                .at(0)
                .contains("condense"));
        QVERIFY(sentencesOf("<p><b/>\n<i/></p>", "whitespace", {.preserveWhitespace = false, .delimiters = {}})
                    .at(0)
                    .contains("preserveWhitespace"));
    }

    void everyKindOfStepCanOccur()
    {
        const QString text = " <!DOCTYPE html><!--a--><![b]>c<div v-if=\"a\"> <p class=\"a\" :class=\"b\" "
                             "style=\"c:d\" :style=\"e\" key=\"k\" ref=\"r\" v-once>\n"
                             "            <div is=\"x\" inline-template :[a]=\"b\" :c.prop=\"d|f\" @e @f.native v-g "
                             "h>&amp;  {{ a|f }}</div> </br></p></x><li> <li></li> <!--c--> <!-- --> <pre>\n"
                             "</pre><b v-pre a/><input v-model=\"a\" :type=\"t\"><x-a #b><i slot=\"c\" "
                             "slot-scope=\"d\" v-for=\"a in b\"/></x-a><x-b><template #a/></x-b><slot name=\"n\"/>\n"
                             "            <b v-if=\"a\"/> <b v-else-if=\"b\"/><b v-else/><b "
                             "v-else/><u><s></u><u><b/><b/></u> <a =\"<textarea>a</textarea><style>b";
        QSet<const StepKind *> seen;
        for (const QString &input :
             {text.mid(text.indexOf("<div")), text, QString("<p><b/> </p>"), QString("<p><b/>\n<i/><p>")}) {
            for (const Options &options :
                 {Options(), Options{.whitespace = WhitespaceMode::Condense, .comments = true, .delimiters = {}},
                  Options{.preserveWhitespace = false, .delimiters = {}}}) {
                const Trace trace(dialectFor({}), Template(input), options);
                for (const Step &step : trace.steps()) {
                    seen << step.kind;
                }
            }
        }
        for (const StepKind &kind : dialectFor({}).stepKinds()) {
            QVERIFY2(seen.contains(&kind), kind.sentence);
        }
    }

    void vForLeavesTheListAtItsStep()
    {
        const Trace trace(dialectFor({}), Template(R"(<ul><li v-for="a in b" id="c"/></ul>)"), {});
        const auto index = static_cast<size_t>(
            std::ranges::find(trace.steps(), "v-for"sv, [](const Step &step) { return step.kind->name; }) -
            trace.steps().begin());
        const ViewPtr before = trace.stateAt(index - 1);
        const ViewPtr after = trace.stateAt(index);
        QCOMPARE(before->attributesOf(before->nodeAtWork())[0].holders, 7U);
        QCOMPARE(after->attributesOf(after->nodeAtWork())[0].holders, 6U);
        QCOMPARE(after->attributesOf(after->nodeAtWork())[0].became, (QStringList{"for", "alias"}));
        QCOMPARE(after->attributesOf(after->nodeAtWork())[1].became, QStringList());
        QCOMPARE(after->variables().back().value, "[ul]");
    }

    void onlyWarningsSoFarAreThere()
    {
        const Trace trace(dialectFor({}), Template("<p><b v-else/><i></p>"), {});
        size_t raised = 0;
        for (size_t index = 0; index < trace.steps().size(); ++index) {
            raised += trace.steps()[index].does(Step::Effect::Warns) ? 1U : 0U;
            QCOMPARE(trace.stateAt(index)->diagnostics.size(), raised);
        }
        QCOMPARE(raised, 2U);
    }
};

VUESCOPE_SUITE(TraceTest)
#include "trace_test.moc"
