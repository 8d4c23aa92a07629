#include "tests/parser/helpers.h"

#include <random>

using namespace vuescope;
using Goal = SyntaxChecker::Goal;

class SyntaxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everydayCodeNeedsNoEngine()
    {
        const SyntaxChecker checker;
        for (const Text code :
             {u"a.b[c]?.d"sv, u"go(1, 'x', $event)"sv, u"{ on: !a, 'b-c': d > 1, [e]: f, g, ...h }"sv,
              u"a ? `x${b}` : [1, .5]"sv, u"a = !a; b++"sv, u"({ x }, y) => f(x)"sv, u"v => { a = v }"sv,
              u"function (e) { if (e) return go(e) }"sv, u"typeof 名字 === 'string' && new Date(a)"sv, u"a ?? b"sv}) {
            QVERIFY2(checker.isSurelyValid(code, Goal::Expression), qPrintable(toQString(code)));
        }
        QVERIFY(checker.isSurelyValid(u"{ row, $index: i = 0 }, [b]", Goal::Parameters));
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

    void whatIsRecognisedTheEngineAccepts()
    {
        const QStringList tokens =
            QString::fromUtf8(
                "a a b $x 名 1 0 01 1. .5 1e3 's' \"d\" '\\x4' '\\u{' '\\n' `t` `${ }` ` ( ( ) ) [ ] { { } } , , ; : : "
                "? ?. ?? || && | => => = = == += ++ -- + - * ** / // /* "
                R"(! < > <!-- --> . . ... in new typeof delete function return if else var let async await yield this null eval arguments __proto__ '__proto__' class with)")
                .split(u' ');
        std::mt19937 random(1);
        SyntaxChecker checker;
        int recognised = 0;
        for (int round = 0; round < 400'000; ++round) {
            QString code;
            for (auto count = 1 + random() % 8; count > 0; --count) {
                code += tokens[static_cast<qsizetype>(random() % static_cast<size_t>(tokens.size()))] +
                        QString(" \n").mid(static_cast<qsizetype>(random() % 5), 1);
            }
            for (const Goal goal : {Goal::Expression, Goal::FunctionBody, Goal::Parameters, Goal::Variable}) {
                if (checker.isSurelyValid(viewOf(code), goal)) {
                    ++recognised;
                    QVERIFY2(!checker.askEngine(viewOf(code), goal), qPrintable(code));
                }
            }
        }
        QVERIFY(recognised > 20'000);
    }

    void earlyErrorsAreLeftToTheEngine()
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
