#include "parser/migrate/fix/fix.h"
#include "tests/parser/helpers.h"
#include "tests/support/invariants.h"

#include <QDir>

#include <random>

using namespace vuescope;
using namespace vuescope::test;

class PropertiesTest : public QObject {
    Q_OBJECT

    static QFileInfoList samples()
    {
        QFileInfoList files;
        for (const char *const folder : {"tests/cases", "tests/parser/fixtures", "resources/examples"}) {
            const QFileInfoList found = QDir(projectPath(folder)).entryInfoList(QDir::Files);
            if (found.isEmpty()) {
                qFatal("%s has no samples", folder);
            }
            files += found;
        }
        return files;
    }

    static QString textOf(const QFileInfo &file)
    {
        return QString::fromUtf8(bytesOf(file.filePath())).remove(u'⟦').remove(u'⟧');
    }

    static QString failureOf(const QString &text, unsigned settings, unsigned choice)
    {
        const QString broken = firstBrokenInvariant(text, settingsNumber(settings), choice);
        return broken.isEmpty() ? broken
                                : QStringLiteral("%1, with settings %2, in: %3").arg(broken).arg(settings).arg(text);
    }

private Q_SLOTS:
    void everyPrefixOfEverySampleHolds()
    {
        const QFileInfoList files = samples();
        QVERIFY(files.size() > 150);
        for (unsigned count = 0; const QFileInfo &file : files) {
            const QString text = textOf(file);
            for (qsizetype length = 0; length <= text.size(); ++length, ++count) {
                QCOMPARE(failureOf(text.left(length), count % 4 * 4 + (file.suffix() == "vue" ? 1 : 3), count), "");
                QCOMPARE(failureOf(text.left(length), 128 + count % 8 * 4 + (file.suffix() == "vue" ? 1 : 3), count),
                         "");
            }
        }
    }

    /// Pieces of the samples, spliced into one another.
    void generatedTemplatesHold()
    {
        QStringList texts;
        std::ranges::transform(samples(), std::back_inserter(texts), textOf);
        std::mt19937 random(2);
        const auto below = [&](qsizetype limit) {
            return static_cast<qsizetype>(random() % static_cast<size_t>(limit));
        };
        for (unsigned round = 0; round < 6000; ++round) {
            QString text = texts[below(texts.size())];
            for (int splice = 0; splice < 3; ++splice) {
                const QString &other = texts[below(texts.size())];
                const QChar boundary = round % 2 == 0 ? u'<' : u' ';
                text.insert(std::max<qsizetype>(0, text.indexOf(boundary, below(text.size() + 1))),
                            other.section(boundary, static_cast<int>(below(3)), static_cast<int>(2 + below(4)),
                                          QString::SectionIncludeLeadingSep));
            }
            QCOMPARE(failureOf(text, round / 2, round), "");
        }
    }

    /// Constructs that have a fix, with nothing between them, so that their edits meet.
    void fixesNeverCollide()
    {
        const QStringList pieces{"<x-a>",
                                 "</x-a>",
                                 "<b slot-scope=\"s\" slot=\"a\"/>",
                                 "<i slot=\"b\"slot-scope=\"s\">",
                                 "</i>",
                                 "<li>",
                                 "<u>x",
                                 "<transition-group slot-scope=\"s\"slot=\"c\"/>",
                                 "<x-b :a.sync=\"b\"id=\"{{ c }}\"slot-scope=\"s\"slot=\"d\"@keyup.13.native=\"f\"/>"};
        std::mt19937 random(4);
        size_t edits = 0;
        for (unsigned round = 0; round < 3000; ++round) {
            QString text = "<x-a>";
            for (int count = 0; count < 5; ++count) {
                text += pieces[static_cast<qsizetype>(random() % static_cast<size_t>(pieces.size()))];
            }
            QCOMPARE(failureOf(text, 0, round), "");
            edits += Fixer(checked(text, as(FileKind::Template, true))).allEdits().size();
        }
        QVERIFY(edits > 10'000);
    }
};

VUESCOPE_SUITE(PropertiesTest)
#include "properties_test.moc"
