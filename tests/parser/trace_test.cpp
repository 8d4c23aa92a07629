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

    static size_t indexOfStep(const Trace &trace, std::string_view kind, int skip = 0)
    {
        const auto found = std::ranges::find_if(
            trace.steps(), [&](const Step &step) { return step.kind->name == kind && skip-- == 0; });
        return static_cast<size_t>(found - trace.steps().begin());
    }

    static QString variablesAt(const Trace &trace, size_t index)
    {
        QStringList values;
        for (const Variable &variable : trace.variablesAt(index, *trace.stateAt(index))) {
            values << variable.value;
        }
        return values.join(" | ");
    }

private Q_SLOTS:
    void theWarningComesBeforeTheEnd()
    {
        const Trace trace(*analyzed("<ul><li>1</ul>"));
        QCOMPARE(indexOfStep(trace, "warning"), indexOfStep(trace, "end-tag") + 1);
        QCOMPARE(indexOfStep(trace, "end"), indexOfStep(trace, "warning") + 1);
        QCOMPARE(trace.callPathOf(trace.steps()[indexOfStep(trace, "warning")]).join(u' '),
                 "parseHTML parseEndTag warn");
    }

    void eachLessThanSignIsTried()
    {
        const Trace trace(*analyzed("<p>{{ age<18 ? a : b }}</p>"));
        const size_t first = indexOfStep(trace, "text-end");
        QVERIFY(trace.patternAt(trace.steps()[first]).pattern == nullptr);
        QCOMPARE(trace.patternAt(trace.steps()[first]).tried.size(), 4U);
        QCOMPARE(trace.patternAt(trace.steps()[first + 1]).pattern, "endTag");
        QCOMPARE(variablesAt(trace, first),
                 "3 | \"{{ age<18 ? a : b }}</p>\" | 6 | \"p\" | undefined | [p] | [p] | <p> | <p> | false | false");
        QVERIFY(variablesAt(trace, first + 1).contains("| 20 |"));
        QVERIFY(variablesAt(trace, indexOfStep(trace, "tag-close"))
                    .contains("{tagName: \"p\", attrs: [], start: 0, unarySlash: \"\", end: 3}"));
    }

    void aCallPathFollowsWhereTheElementCloses()
    {
        const Trace trace(*analyzed(R"(<p key="a"><br key="b"><input v-model="a" :type="b" key="c"></p>)"));
        const auto pathOfKey = [&](int skip) {
            return trace.callPathOf(trace.steps()[indexOfStep(trace, "key", skip)]).join(u' ');
        };
        QCOMPARE(pathOfKey(0), "parseHTML handleStartTag start closeElement processElement processKey");
        QCOMPARE(pathOfKey(1), "parseHTML handleStartTag start preTransformNode processElement processKey");
        QCOMPARE(pathOfKey(4), "parseHTML parseEndTag end closeElement processElement processKey");
    }

    void theCodeGrows()
    {
        const Trace trace(*analyzed(R"(<ul><li v-for="a in b"><b>x<i/></b></li></ul>)"));
        QCOMPARE(trace.stateAt(indexOfStep(trace, "gen-for"))->code.render.code,
                 "with(this){return _c('ul',_l((b),function(a){return ");
        QCOMPARE(trace.stateAt(indexOfStep(trace, "gen-text"))->code.staticRenderFns.at(0).code,
                 "with(this){return _c('b',[_v(\"x\")");
        QCOMPARE(trace.stateAt(trace.steps().size() - 1)->code.render.code, trace.result().code.render.code);
    }

    void everyProblemHasAStep()
    {
        const FileAnalysis file =
            checked("<template><p :a=\"1 2\" @b.native><x-a :c.sync=\"1\"/></p></template><style>",
                    as(FileKind::Component, true));
        const Trace trace(*file.templates.at(0).view, file.diagnosticsOf(0));
        QVERIFY(file.allDiagnostics().size() >= 4);
        QCOMPARE(trace.diagnosticsAt(trace.steps().size() - 1), file.allDiagnostics());
        QCOMPARE(trace.rangeOf(trace.steps().end()[-2]), file.allDiagnostics().back().range);
    }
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
        for (
            const QString &input :
            {text.mid(text.indexOf("<div")), text, QString("<p><b/> </p>"), QString("<p><b/>\n<i/><p>"),
             QString(
                 R"(<p><u><b/></u>a<1<template><i v-for="a in b" :key="a"><b v-once/></i></template><!--a--><x-a inline-template><p/></x-a></p>)")}) {
            for (const Options &options :
                 {Options(), Options{.whitespace = WhitespaceMode::Condense, .comments = true, .delimiters = {}},
                  Options{.preserveWhitespace = false,
                          .delimiters = {},
                          .plugin = "const f = () => ''; module.exports = {directives: {g: f}, modules: "
                                    "[{preTransformNode: f, transformNode: f, postTransformNode: f, genData: f}]}"}}) {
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
        QCOMPARE(after->variables().front().value, "[ul]");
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
