#include "parser/text/search.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace vuescope;

class SearchTest : public QObject {
    Q_OBJECT

    /// Long runs of one unit, among them some that would be markup if they were cut to a byte.
    static std::u16string randomText(QRandomGenerator &random)
    {
        constexpr Text units =
            u"aZ_$0 \t\n\v\x1F\"<;|\x7F\x80\xA0\xFF\u0120\u013C\u2028\u3000\u4E22\u8020\uFEFF\uFF3C\0"sv;
        std::u16string text;
        for (int run = random.bounded(6); run > 0; --run) {
            text.append(random.bounded(24U), units[static_cast<size_t>(random.bounded(lengthOf(units)))]);
        }
        return text;
    }

    static void compareSearches(Text text, auto test)
    {
        const auto *const expected = std::ranges::find_if(text, [&](char16_t c) { return test(Lane{c}) != 0; });
        QCOMPARE(findFirst(text.data(), endOf(text), test), expected);
        QCOMPARE(findAhead(text.data(), endOf(text), test), expected);
        const Sighting sighting =
            findAheadNoting(text.data(), endOf(text), test, [](auto lanes) { return lanes.anyOf(u';', u'|'); });
        QCOMPARE(sighting.found, expected);
        QCOMPARE(sighting.hasPassedOther, textBetween(text.data(), expected).find_first_of(u";|") != notFound);
    }

private Q_SLOTS:
    void vectorsFindWhatALoopFinds()
    {
        QRandomGenerator random(17);
        for (int round = 0; round < 20000 && !QTest::currentTestFailed(); ++round) {
            const std::u16string units = randomText(random);
            const Text text = units;
            compareSearches(text, [](auto lanes) { return lanes.anyOf(u'"', u'<'); });
            compareSearches(text, [](auto lanes) { return !isAsciiNamePart(lanes); });
            compareSearches(text, [](auto lanes) { return !lanes.within(u'!', u'~'); });
            compareSearches(text, [](auto lanes) { return lanes.within(u'\t', u' '); });
            for (const Text needle : {u"<"sv, u"  "sv, u"aaZ"sv, u";|"sv}) {
                QCOMPARE(findText(text, needle, 3), text.find(needle, 3));
            }
            QCOMPARE(skipSpace(text.data(), endOf(text)), std::ranges::find_if_not(text, isSpace));
        }
    }
};

VUESCOPE_SUITE(SearchTest)
#include "search_test.moc"
