#include "parser/js/parse.h"
#include "tests/parser/helpers.h"
#include "tests/support/js_invariants.h"

#include <random>

using namespace vuescope;
using namespace vuescope::test;

// tests/js/compare.js holds the trees against Babel's. This is what Babel cannot judge.
class JavascriptTest : public QObject {
    Q_OBJECT

    /// Each name that is used, with the offset of its declaration.
    static QString referencesIn(const QString &code, const js::ParseOptions &options = {})
    {
        Arena arena;
        const js::Tree tree = js::parse(viewOf(code), options, arena);
        QStringList references;
        for (const js::Node *const name : tree.names) {
            const js::Binding *const binding = tree.bindingOf(*name);
            if (!name->has(js::Node::Declares)) {
                references << toQString(name->text) + (binding != nullptr
                                                           ? QStringLiteral("@%1").arg(binding->name->range.start)
                                                           : QString());
            }
        }
        return references.join(u' ');
    }

    static std::optional<js::Problem> problemIn(const QString &code, const js::ParseOptions &options = {})
    {
        Arena arena;
        const std::optional<js::Error> error = js::parse(viewOf(code), options, arena).error;
        return error ? std::optional(error->problem) : std::nullopt;
    }

private Q_SLOTS:
    void namesFindTheirDeclarations()
    {
        QCOMPARE(referencesIn("a; var a; { let a; a } b"), "a@7 a@16 b");
        QCOMPARE(referencesIn("(a, {b = a}) => a + b + c.a"), "a@1 a@1 b@5 c");
        QCOMPARE(referencesIn("(function f() { f; g }); f"), "f@10 g f");
        QCOMPARE(referencesIn("try {} catch (e) { e } e"), "e@14 e");
        QCOMPARE(referencesIn("for (let i of j) ({i, k: i})"), "j i@9 i@9");
        QCOMPARE(referencesIn("import a from 'a'; let b: a.T = a as U", {js::Goal::Module, {.typeScript = true}}),
                 "a@7");
    }

    void strictCodeHasMoreErrors()
    {
        const std::pair<const char *, js::Problem> rows[] = {{"var package", js::Problem::ReservedName},
                                                             {"function f(a, a) {}", js::Problem::DuplicateParameter},
                                                             {"010", js::Problem::LegacyOctal},
                                                             {"delete a", js::Problem::DeleteOfVariable},
                                                             {"with (a) b", js::Problem::WithStatement}};
        for (const auto &[code, problem] : rows) {
            QCOMPARE(problemIn(code), std::nullopt);
            QCOMPARE(problemIn(code, {.strict = true}), problem);
            QCOMPARE(problemIn(QString("'use strict'; ") + code), problem);
        }
    }

    void halfTypedCodeKeepsWhatIsThere()
    {
        QCOMPARE(referencesIn("a.b + f(c, ", {js::Goal::Expression}), "a f c");
        QCOMPARE(referencesIn("let a = ; let b; f(a, b)"), "f a@4 b@14");
        QCOMPARE(referencesIn("x = { a: b., c() { return d } }"), "x b d");
    }

    void whereBabelDiffersFromTheLanguage()
    {
        const js::ParseOptions typeScript{js::Goal::Module, {.typeScript = true}};
        QVERIFY(problemIn("[{a = 1}.b] = c").has_value());
        QCOMPARE(problemIn("a ? (b) : c => d", typeScript), std::nullopt);
        QCOMPARE(problemIn("class A extends B<C>\n{}", typeScript), std::nullopt);
        QCOMPARE(problemIn("@A({}) export default class B extends C { @D() readonly e!: F }", typeScript),
                 std::nullopt);
    }

    void whatWouldTakeLongIsRefused()
    {
        const js::ParseOptions typeScript{js::Goal::Module, {.typeScript = true}};
        for (const char *const opening :
             {"[", "a=>", "{", "`${", "!", "new ", "a?", "class a extends ", "if(a)", "<a>", "a<", "(a:", "async("}) {
            QCOMPARE(problemIn(QString(opening).repeated(100'000), typeScript).has_value(), true);
        }
        QCOMPARE(problemIn(QString("(").repeated(401) + "a" + QString(")").repeated(401)), js::Problem::TooComplex);
    }

    void longFlatCodeIsRead()
    {
        QString declarations;
        for (int index = 0; index < 200'000; ++index) {
            declarations += QStringLiteral("let a%1;").arg(index);
        }
        QCOMPARE(problemIn(declarations), std::nullopt);
        QCOMPARE(problemIn(declarations + "let a7"), js::Problem::Redeclaration);
        QCOMPARE(problemIn("a" + QString("+a.b()").repeated(200'000)), std::nullopt);
        QCOMPARE(problemIn(QString("a?b:").repeated(200'000) + "c"), std::nullopt);
    }

    void splicedCodeHolds()
    {
        const QStringList samples = QString::fromUtf8(bytesOf(projectPath("tests/js/corners.txt")))
                                        .split(QRegularExpression(" ¦ |\n"), Qt::SkipEmptyParts);
        QVERIFY(samples.size() > 100);
        std::mt19937 random(5);
        const auto below = [&](qsizetype limit) {
            return static_cast<qsizetype>(random() % static_cast<size_t>(limit));
        };
        for (unsigned round = 0; round < 40'000; ++round) {
            QString code = samples[below(samples.size())];
            const QString &other = samples[below(samples.size())];
            code.replace(below(code.size() + 1), below(4), other.mid(below(other.size()), below(12)));
            const QString broken = firstBrokenJsInvariant(code, round);
            QVERIFY2(broken.isEmpty(),
                     qPrintable(QStringLiteral("%1, with choice %2, in: %3").arg(broken).arg(round % 48).arg(code)));
        }
    }
};

VUESCOPE_SUITE(JavascriptTest)
#include "javascript_test.moc"
