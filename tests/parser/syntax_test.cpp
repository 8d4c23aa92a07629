#include "tests/parser/helpers.h"

using namespace vuescope;
using Goal = SyntaxChecker::Goal;

class SyntaxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everydayCodeNeedsNoEngine()
    {
        SyntaxChecker checker;
        for (const Text code :
             {u"a.b[c]?.d"sv, u"go(1, 'x', $event)"sv, u"{ on: !a, 'b-c': d > 1, [e]: f, g, ...h }"sv,
              u"a ? `x${b}` : [1, .5]"sv, u"a = !a; b++"sv, u"({ x }, y) => f(x)"sv, u"v => { a = v }"sv,
              u"function (e) { if (e) return go(e) }"sv, u"typeof 名字 === 'string' && new Date(a)"sv, u"a ?? b"sv}) {
            QVERIFY2(checker.parses(code, Goal::Expression), qPrintable(toQString(code)));
        }
        QVERIFY(checker.parses(u"{ row, $index: i = 0 }, [b]", Goal::Parameters));
    }

    void validCodeIsNoErrorThoughTheEngineIsOlder()
    {
        SyntaxChecker checker;
        for (const Text code : {u"/[\\p{L}--a]/v"sv, u"import('a',{})"sv, u"/(?i:a)b/"sv, u"/(?<a>b)|(?<a>c)/"sv,
                                u"() => { using a = b }"sv}) {
            QVERIFY2(!checker.check(code, Goal::Expression), qPrintable(toQString(code)));
        }
        for (const Text code : {u"/(/"sv, u"/a/gg"sv, u"/a/uv"sv, u"/(?<a>b)(?<a>c)/"sv}) {
            QVERIFY2(checker.check(code, Goal::Expression).has_value(), qPrintable(toQString(code)));
        }
    }

    void codeCannotEscapeItsWrapper()
    {
        SyntaxChecker checker;
        for (const Text code : {u"a }, { b"sv, u"a } { b"sv, u"a } + function () { b"sv, u"}; return; {"sv,
                                u"}); (function () {"sv, u"(function () {"sv, u"a.#b"sv}) {
            QVERIFY2(checker.check(code, Goal::Expression).has_value(), qPrintable(toQString(code)));
        }
        QVERIFY(checker.check(u"a) {} function g(b", Goal::Parameters).has_value());
    }

    void codeIsNeverRun() { QVERIFY(!SyntaxChecker().askEngine(u"(() => { for (;;); })()", Goal::Expression)); }

    void aSmallStackIsNoSyntaxError()
    {
        const QString deep = QString("[").repeated(20'000) + "/a/" + QString("]").repeated(20'000);
        QVERIFY(!SyntaxChecker().check(viewOf(deep), Goal::Expression));
    }

    void earlyErrorsAreErrors()
    {
        SyntaxChecker checker;
        for (const Text code : {u"a ?? b || c"sv, u"a?.b = 1"sv, u"(a, a) => 1"sv, u"a.b => 1"sv,
                                u"({ __proto__: 1, '__proto__': 2 })"sv, u"-a ** b"sv, u"a\n=> b"sv, u"!a => b"sv,
                                u"a++ ++"sv, u"({ a = 1 })"sv, u"({ if })"sv, u"() => { 'use strict'; with (a); }"sv}) {
            QVERIFY2(checker.check(code, Goal::Expression).has_value(), qPrintable(toQString(code)));
        }
    }
};

VUESCOPE_SUITE(SyntaxTest)
#include "syntax_test.moc"
