#include "tests/support/suite.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace vuescope::test;

class TranslationsTest : public QObject {
    Q_OBJECT

    static QSet<QString> placeholdersIn(const QString &text)
    {
        QSet<QString> found;
        for (const QRegularExpressionMatch &match : QRegularExpression("%[n0-9]").globalMatch(text)) {
            found << match.captured();
        }
        return found;
    }

private Q_SLOTS:
    void everyStringIsTranslated_data()
    {
        QTest::addColumn<QStringList>("flags");
        QTest::newRow("vuescope_zh_CN.ts") << QStringList();
        QTest::newRow("vuescope_en.ts") << QStringList{"-pluralonly"};
    }

    /// Brings a copy of the file up to date with the source, and looks for what that leaves open.
    void everyStringIsTranslated()
    {
        QFETCH(const QStringList, flags);
        const QTemporaryDir folder;
        const QString name = QTest::currentDataTag();
        const QString copy = writeBytes(folder.filePath(name), bytesOf(projectPath("resources/translations/" + name)));
        QCOMPARE(QProcess::execute(VUESCOPE_LUPDATE,
                                   flags + QStringList{"-silent", "-extensions", "cpp,h", "-I", projectPath({}),
                                                       projectPath("app"), projectPath("parser"), "-ts", copy}),
                 0);

        int count = 0;
        QString source;
        for (QXmlStreamReader xml(bytesOf(copy)); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.isStartElement() && xml.name() == u"translation") {
                QVERIFY2(!xml.attributes().hasAttribute("type"), qPrintable("unfinished or obsolete: " + source));
                const QString translation = xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
                QVERIFY2(!translation.isEmpty() && placeholdersIn(translation) == placeholdersIn(source),
                         qPrintable(source));
                ++count;
            }
        }
        QVERIFY(count > 5);
    }
};

VUESCOPE_SUITE(TranslationsTest)
#include "translations_test.moc"
