#include "parser/options/limits.h"
#include "parser/view/trace.h"
#include "tests/parser/helpers.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTest>

using namespace vuescope;
using namespace vuescope::test;

class Vue3Test : public QObject {
    Q_OBJECT

    static Options with(const char *json = "{}")
    {
        Options options = Options::forVue(VueVersion::V3_5);
        if (const QString problem = applyCompilerOptions(QJsonDocument::fromJson(json).object(), options);
            !problem.isEmpty()) {
            qFatal("%s", qPrintable(problem));
        }
        return options;
    }

    static QString outline(const View &view, NodeId node)
    {
        QStringList children;
        for (const Child &child : view.childrenOf(node)) {
            children << outline(view, child.node);
        }
        return view.shortNameOf(node) + (children.isEmpty() ? QString() : u'(' + children.join(u' ') + u')');
    }

    static QString badgesOf(const View &view, NodeId node)
    {
        QStringList words;
        for (const Summary::Piece &badge : view.summaryOf(node).badges) {
            words << badge.text;
        }
        return words.join(u' ');
    }

private Q_SLOTS:
    /// A comment takes an expression past the reader of plain code, to the JavaScript parser.
    void plainCodeIsReadAsTheParserReadsIt()
    {
        const QStringList tokens =
            QString("a a a b item Math undefined require type async true this _filter_a __proto__ 1 01 1. 's' ` `${ }` "
                    "( ( ) ) [ ] { { } } , , : : ? . . ?. ... ! - + -- * / = == => < > >= && || ?? a: a. a( a[ \n")
                .split(u' ');
        QRandomGenerator random(14);
        int valid = 0;
        for (int round = 0; round < 60'000; ++round) {
            QString code;
            for (int count = random.bounded(2, 9); count > 0; --count) {
                code += tokens[random.bounded(tokens.size())] + QString(random.bounded(3) / 2, u' ');
            }
            const auto compiled = [](const QString &value) {
                const ViewPtr view =
                    analyzed(QString(R"(<i v-for="item in c"><p :d="%1"/><p @e="%1"/></i>)").arg(value), with());
                return QString(view->code.render.code).remove("/*c*/");
            };
            // Vue hands neither a lone name nor a blank to its parser.
            const QString plain = code.trimmed().isEmpty() ? QString() : compiled(code + u' ');
            valid += plain.isEmpty() ? 0 : 1;
            QVERIFY2(plain.isEmpty() || plain == compiled(code + " /*c*/"), qPrintable(code));
        }
        QVERIFY2(valid > 500, qPrintable(QString::number(valid)));
    }
    void theTransformedTreeHasConditionsOutsideLoops()
    {
        const QString text = R"(<p v-for="a in b" v-if="c">x {{ a }}</p><i v-else/>)";
        const ViewPtr parsed = analyzed(text, with());
        QCOMPARE(outline(*parsed, parsed->root()), "ROOT(<p>(#text {{ }}) <i>)");
        const ViewPtr view = analyzed(text, with(R"({"tree":"transformed"})"));
        QCOMPARE(outline(*view, view->root()),
                 "ROOT(IF(IF_BRANCH(FOR(<p>(COMPOUND_EXPRESSION(#text {{ }})))) IF_BRANCH(<i>)))");
        QCOMPARE(view->code.render.code, parsed->code.render.code);
    }

    void badgesSayWhatAnUpdateLooksAt()
    {
        const ViewPtr view = analyzed(R"(<div :class="a"><b>x</b><i :id="c">{{ d }}</i></div>)", with());
        const NodeId div = childOf(*view, view->root(), 0);
        QCOMPARE(badgesOf(*view, div), "block CLASS");
        QCOMPARE(badgesOf(*view, childOf(*view, div, 0)), "cached");
        QCOMPARE(badgesOf(*view, childOf(*view, div, 1)), "TEXT PROPS");
        QVERIFY(view->remarkOn(div).contains("CLASS: its class is bound."));
    }

    void attributesSayWhatTheyBecame()
    {
        const ViewPtr view = analyzed(R"(<x-a v-if="a" v-model="b" @foo-bar="c" v-show="d"/>)", with());
        QStringList fates;
        for (const AttributeFate &fate : view->attributesOf(childOf(*view, view->root(), 0))) {
            fates << fate.became.join(u'+');
        }
        QCOMPARE(fates.join(u' '), "IF_BRANCH props.modelValue+props.onUpdate:modelValue props.onFooBar directives");
    }

    void theScriptDecidesOnTypeScript()
    {
        const FileSettings settings{FileKind::Component, with()};
        const QString block = "<template>{{ a as B }}</template>";
        QCOMPARE(problemsIn(block + R"(<script setup lang="ts">a</script>)", settings), QStringList());
        QCOMPARE(problemsIn(block, settings), QStringList{"invalid-generated-code:{{ a as B }}"});
    }

    void delimitersDecideWhereTheBlockEnds()
    {
        const FileAnalysis file = checked("<template>{{</template><style>}}</style>",
                                          {FileKind::Component, with(R"({"delimiters":["[[","]]"]})")});
        QCOMPARE(file.allDiagnostics(), Diagnostics());
        QCOMPARE(toQString(file.templates.at(0).view->source.text()), "{{");
    }

    void aMountElementGivesItsContent()
    {
        const QString page =
            R"(<!doctype html><div id="app"><b>{{ a }}</b></div><script>Vue.createApp({}).mount('#app')</script>)";
        const FileAnalysis file = checked(page, {FileKind::Page, Options::inBrowser(VueVersion::V3_5)});
        QCOMPARE(file.allDiagnostics(), Diagnostics());
        QCOMPARE(toQString(file.templates.at(0).view->source.text()), "<b>{{ a }}</b>");
    }

    void theBrowserChangesMarkupHereToo()
    {
        const QString page = R"(<body><div id="app"><x-a :someText="a"/><svg viewBox="0"/></div></body>)";
        QCOMPARE(problemsIn(page, {FileKind::Page, Options::inBrowser(VueVersion::V3_5)}),
                 (QStringList{R"(in-dom-self-closing:<x-a :someText="a"/>)", "in-dom-upper-case::someText"}));
    }

    void aServersSyntaxHidesNoLaterError()
    {
        const FileSettings settings{
            .kind = FileKind::Page, .options = Options::inBrowser(VueVersion::V3_5), .language = "blade"};
        QCOMPARE(problemsIn(R"(<body><div id="app"><input {{ $a }} {{ $b }}><p v-else></p></div></body>)", settings),
                 QStringList{"else-without-if:v-else"});
    }

    void aSlotOnAnElementNamesTheElement()
    {
        QVERIFY(analyzed("<p v-slot/>", with())->diagnostics.at(0).message().startsWith("`<p>`"));
    }

    void readinessHasNothingToSay()
    {
        const FileSettings settings{
            .kind = FileKind::Template, .options = with(), .migration = true, .projectVue = Release{3, 5}};
        QCOMPARE(problemsIn(R"(<x-a v-model:b="c" @d.native="e"/><p/>)", settings), QStringList());
    }

    void customElementsMatchPatterns()
    {
        const Options options = with(R"({"customElements":["ion-*","a*b*c","x-y"]})");
        for (const char16_t *const tag : {u"ion-", u"ion-item", u"abc", u"a-b-c", u"x-y"}) {
            QVERIFY(options.isCustomElement(tag));
        }
        for (const char16_t *const tag : {u"ion", u"ac", u"abcd", u"x-yz"}) {
            QVERIFY(!options.isCustomElement(tag));
        }
    }

    void aCallMayBeAssignedToOnlyInSloppyCode()
    {
        const QString text = R"(<p :a="f() = 1"/>)";
        QCOMPARE(problemsIn(text, {FileKind::Template, with(R"({"mode":"function"})")}), QStringList());
        QCOMPARE(problemsIn(text, {FileKind::Template, with()}), QStringList{R"(invalid-generated-code::a="f() = 1")"});
    }

    void anHtmlCommentSwallowsTheEndOfAnExpression()
    {
        QCOMPARE(analyzed(R"(<p :a="b<!--c"/>)", with())->diagnostics.at(0).vueCode, 46);
        QCOMPARE(problemsIn("p(a=\"b\"<!--\n)", {FileKind::Pug, with()}), QStringList{"pug-expression:<!--"});
    }

    void stepsGoThroughTheTokenizerAndThenTheTransforms()
    {
        const Trace trace(*analyzed(R"(<p v-if="a">b</p>)", with()));
        QStringList kinds;
        for (const Step &step : trace.steps()) {
            kinds << step.kind->nameText();
        }
        QCOMPARE(kinds.join(u' '), "tag attribute start element chars end transform expression if vnode hoist root "
                                   "generate gen-hoist gen-function gen-if gen-vnode gen-text check done");
    }

    void nestingPastTheLimitIsRefused()
    {
        const ViewPtr view = analyzed(QString("<b>").repeated(limits::nesting + 1), with());
        QCOMPARE(view->diagnostics.at(0).code, Code::LimitExceeded);
        QVERIFY(view->code.render.code.isEmpty());
        const QString component = "<template>" + QString("<b>").repeated(limits::nesting + 1);
        QCOMPARE(problemsIn(component, {FileKind::Component, with()}), QStringList{"limit-exceeded:<b>"});
    }
};

VUESCOPE_SUITE(Vue3Test)
#include "vue3_test.moc"
