#include "parser/js/everyday.h"
#include "parser/text/arena.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

using namespace vuescope;

class EverydayTest : public QObject {
    Q_OBJECT

    static bool isValidAndStrict(const QString &code, js::Goal goal)
    {
        Arena arena;
        const js::Tree tree = js::parse(viewOf(code), {.goal = goal, .notesStrictFaults = true}, arena);
        return !tree.error && tree.patterns.empty() &&
               std::ranges::all_of(tree.strictFaults, [&](const js::Error &fault) {
                   return fault.problem == js::Problem::WithStatement &&
                          code.mid(fault.range.start).startsWith("with(this)");
               });
    }

    static bool isRecognised(const QString &code, js::Goal goal)
    {
        return goal == js::Goal::ReturnedBody ? js::isEverydayExpression(viewOf(code))
                                              : js::isEverydayProgram(viewOf(code), goal, 100, u"with(this)");
    }

private Q_SLOTS:
    void whatItAcceptsIsValid_data()
    {
        QTest::addColumn<js::Goal>("goal");
        QTest::addColumn<QString>("code");
        QTest::newRow("operators")
            << js::Goal::ReturnedBody
            << "! a . b ?. c [ 0 ] ( ... d , 1.5 ) >= - e && typeof f ? g ++ : ( h ) = i ?? 'j\\n'";
        QTest::newRow("literals")
            << js::Goal::ReturnedBody
            << "{ a , 'b' : [ `c${ d }$` , new E ( ) ] , [ f ] : ( { g , h : i } , [ j ] , ... k ) => l => m }";
        QTest::newRow("Vue 2") << js::Goal::FunctionBody
                               << "with(this) { return _c ( function ( a , b ) { if ( a ) return null ; else if ( b ) "
                                  "{ var c = 1 , d = 2 ; } else e = f \n g } ) }";
        QTest::newRow("Vue 3") << js::Goal::Module
                               << "import { a as b , c as d } from 'vue' \n const e = { } \n export function f ( g , h "
                                  ") { const { i : j } = k \n return ( l /* m */ , ( ) => { n } ) }";
    }

    /// Valid code with a few of its pieces replaced, dropped or doubled. EVERYDAY_ROUNDS asks for a longer run.
    void whatItAcceptsIsValid()
    {
        QFETCH(const js::Goal, goal);
        QFETCH(const QString, code);
        QVERIFY(isRecognised(code, goal));
        const QStringList pieces = code.split(u' ');
        const QStringList others = pieces + QString("\n \r / // /* */ /*\n*/ ** <!-- --> ++ -- + - = += => == < > * % "
                                                    "?. ?? || && ? : ; , . ... ( ) [ ] { } ` ${ ' \" \\ "
                                                    "'\\1' '\\x' '\\u00' 'use\\u0020strict' 0 00 08 1. .5 1e 1_ 1n a b "
                                                    "e g é # @ this null in new void delete "
                                                    "let var const yield await async static eval arguments function "
                                                    "return if else with import export class "
                                                    "get of as __proto__:1, '__proto__':1, ,__proto__:1")
                                                .split(u' ')
                                   << "'use strict';";
        const QRegularExpression needlessSpace("(?<!\\w) | (?!\\w)");
        QRandomGenerator random(11);
        int accepted = 0;
        for (int round = std::max(40'000, qEnvironmentVariableIntValue("EVERYDAY_ROUNDS")); round > 0; --round) {
            const qsizetype start = random.bounded(3) == 0 ? random.bounded(pieces.size()) : 0;
            QStringList changed = pieces.mid(start, start > 0 ? random.bounded(1, 9) : -1);
            for (int changes = random.bounded(1, 4); changes > 0; --changes) {
                QString &piece = changed[random.bounded(changed.size())];
                piece = (random.bounded(2) == 0 ? piece + u' ' : QString()) +
                        others.value(random.bounded(others.size() + 20));
            }
            const QString text = changed.join(u' ').replace(needlessSpace, random.bounded(2) == 0 ? "" : " ");
            accepted += int{isRecognised(text, goal)};
            QVERIFY2(!isRecognised(text, goal) || isValidAndStrict(text, goal), qPrintable(text));
        }
        QVERIFY(accepted > 500);
    }
};

VUESCOPE_SUITE(EverydayTest)
#include "everyday_test.moc"
