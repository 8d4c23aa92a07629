#include "parser/migrate/fix/fix.h"
#include "parser/options/limits.h"
#include "tests/parser/helpers.h"
#include "tests/support/invariants.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace vuescope;
using namespace vuescope::test;

class PugTest : public QObject {
    Q_OBJECT

    static QString inBlock(QString pug, const QString &ending)
    {
        return QString("<template lang=\"pug\">\n\t" + pug.replace("\n", "\n\t") + "\n</template>")
            .replace("\n", ending);
    }

private Q_SLOTS:
    void nodesAndAttributesStandAtTheirPug()
    {
        for (const char *const ending : {"\n", "\r\n"}) {
            const QString text = inBlock("ul(\n  :a=\"b < c\"\n  d).e\n  #f.g {{ h }} #[i j]", ending);
            const ViewPtr view = checked(text, as(FileKind::Component)).templates.at(0).view;
            const Markup markup = view->markup();
            QStringList places;
            for (const WrittenElement &element : markup.elements) {
                places << textAt(text, view->source.toFile(element.span)).simplified();
                for (const WrittenAttribute &attribute : markup.attributesOf(element)) {
                    places << textAt(text, view->source.toFile(attribute.span));
                }
            }
            QCOMPARE(places, (QStringList{"ul( :a=\"b < c\" d).e #f.g {{ h }} #[i j", ".e", ":a=\"b < c\"", "d",
                                          "#f.g {{ h }} #[i j", ".g", "#f", "i j"}));
            const int less = view->source.offsetAt(static_cast<int>(text.indexOf("< c")));
            QCOMPARE(toQString(view->source.text({less, less + 4})), "&lt;");
            QCOMPARE(firstBrokenInvariant(text, as(FileKind::Component, true), 7), QString());
        }
    }

    void problemsStandAtTheirPug_data()
    {
        QTest::addColumn<QString>("pug");
        QTest::addColumn<QString>("expected");
        const std::pair<const char *, const char *> rows[] = {
            {"p(:a=\"b && c d\")", "invalid-expression:d"},
            {"p(:a='\\'b\\' e')", "invalid-expression:e"},
            {"p(:a=\"b \" + 'f')", "invalid-expression:f"},
            {"p\n  b(v-else)", "else-without-if:v-else"},
            {"p\n  b(v-for=\"package in a\")", "reserved-name:package"},
            {"p(a=\"b\"\n  i", "pug-bracket:("},
            {"p(a=b)", "pug-program:b"},
            {"p a #{b}", "pug-program:#{b}"},
            {"include a.pug", "pug-program:include a.pug"},
            {"if a\n  p(b=)", "pug-expression:="},
            {"p\n    a\n  b", "pug-indentation:  "},
            {"p#a(id=\"b\")", "pug-duplicate-attribute:id"},
            {"p\n  img\n    b", "pug-void-content:b"},
            {"p.1", "pug-syntax:.1"}};
        for (const auto &[pug, expected] : rows) {
            QTest::newRow(pug) << pug << expected;
        }
    }

    void problemsStandAtTheirPug()
    {
        QFETCH(const QString, pug);
        QFETCH(const QString, expected);
        QCOMPARE(problemsIn(pug, as(FileKind::Pug)), QStringList{expected});
        QCOMPARE(problemsIn(inBlock(pug, "\r\n"), as(FileKind::Component)), QStringList{expected});
    }

    void fixesAreWrittenAsPug_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        const std::pair<const char *, const char *> rows[] = {
            {"x-a(:b.sync='c', d)", "x-a(:b='c' @update:b='c = $event', d)"},
            {"input(@keyup.13=\"a\")", "input(@keyup.enter=\"a\")"},
            {"p(title='a {{ b }}')", "p(:title='\\'a \\' + b')"},
            {"p.a(class=\"{{ b }}\")", "p.a(class=\"{{ b }}\")"},
            {"transition-group.a", "transition-group.a(tag=\"span\")"},
            {"transition-group(name=\"a\")", "transition-group(tag=\"span\" name=\"a\")"},
            {"x-a\n  template(slot=\"b\", slot-scope=\"c\") d", "x-a\n  template(#b=\"c\") d"},
            {"x-a\n  .e(slot=\"b\" slot-scope=\"c\")\n    i", "x-a\n  template(#b=\"c\"): .e\n    i"},
            {"x-a\n  p(\n    e\n    slot-scope=\"c\"\n  )", "x-a\n  template(#default=\"c\"): p(\n    e\n  )"},
            {"div\n  <b>a", "div\n  <b>a</b>"},
            {"p(:a=\"b?.c ?? 'd' < e\")", "p(:a=\"b != null && b.c != null ? b.c : 'd' < e\")"}};
        for (const auto &[before, after] : rows) {
            QTest::newRow(before) << before << after;
        }
    }

    void fixesAreWrittenAsPug()
    {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        FileSettings settings = as(FileKind::Pug, true);
        settings.toolchain.runsBuble = true;
        const FileAnalysis file = checked(before, settings);
        QCOMPARE(withEdits(before, Fixer(file).allEdits()), after);
        settings.disabled = {Code::FalseAttribute};
        QVERIFY(before == after || problemsIn(after, settings).isEmpty());
    }

    void nestingIsLimited()
    {
        const auto depth = static_cast<qsizetype>(limits::nesting);
        QCOMPARE(problemsIn(QString("i: ").repeated(depth - 1) + "i", as(FileKind::Pug)), QStringList());
        for (const QString &pug : {QString(QString("i: ").repeated(depth * 50) + "i"),
                                   QString("p " + QString("#[i ").repeated(depth * 50))}) {
            QCOMPARE(checked(pug, as(FileKind::Pug)).allDiagnostics().at(0).code, Code::LimitExceeded);
        }
    }

    void theFuzzersSeedsKeepTheInvariants()
    {
        for (const QFileInfo &seed : QDir(projectPath("tests/fuzz/seeds")).entryInfoList(QDir::Files)) {
            const QString text = QString::fromUtf8(bytesOf(seed.filePath()));
            for (unsigned number = 64; number < 96; ++number) {
                QCOMPARE(firstBrokenInvariant(text, settingsNumber(number), number), QString());
            }
        }
    }
};

VUESCOPE_SUITE(PugTest)
#include "pug_test.moc"
