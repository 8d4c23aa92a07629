#include "parser/text/javascript.h"

#include "parser/text/search.h"
#include "parser/text/word_table.h"

#include <QLocale>

namespace vuescope {
namespace {

void appendEscape(TextBuilder &out, char16_t unit)
{
    constexpr Text special = u"\"\\\b\f\n\r\t";
    constexpr Text letters = u"\"\\bfnrt";
    if (const size_t index = special.find(unit); index != notFound) {
        out << u'\\' << letters[index];
    } else {
        out << u"\\u"sv << QString::number(unit, 16).rightJustified(4, u'0');
    }
}

bool isCased(QChar c) { return c.isUpper() || c.isLower() || c.isTitleCase(); }

bool isCaseIgnorable(QChar c)
{
    const QChar::Category category = c.category();
    return category == QChar::Mark_NonSpacing || category == QChar::Mark_Enclosing || category == QChar::Other_Format ||
           category == QChar::Letter_Modifier || category == QChar::Symbol_Modifier ||
           u"'.:\u00B7\u0387\u2018\u2019\u2024\u2027"sv.contains(c.unicode());
}

template <typename Iterator> bool nextIsCased(const Iterator &from, const Iterator &to)
{
    const Iterator next = std::find_if_not(from, to, isCaseIgnorable);
    return next != to && isCased(*next);
}

} // namespace

TextBuilder &operator<<(TextBuilder &out, Quoted quoted)
{
    const auto isSpecial = [](auto lanes) {
        return either(lanes.anyOf(u'"', u'\\'), lanes.within(0, 0x1F), lanes.within(0xD800, 0xDFFF));
    };
    if (char16_t *const to = out.room(quoted.text.size() + 2); !copyAndTest(quoted.text, to + 1, isSpecial))
        [[likely]] {
        to[0] = to[quoted.text.size() + 1] = u'"';
        out.endAt(to + quoted.text.size() + 2);
        return out;
    }
    const char16_t *const end = endOf(quoted.text);
    out << u'"';
    for (const char16_t *from = quoted.text.data();;) {
        const char16_t *const special = findFirst(from, end, isSpecial);
        out << textBetween(from, special);
        if (special == end) {
            return out << u'"';
        }
        if (QChar::isHighSurrogate(*special) && special + 1 < end && QChar::isLowSurrogate(special[1])) {
            out << Text(special, 2);
            from = special + 2;
        } else {
            appendEscape(out, *special);
            from = special + 1;
        }
    }
}

QString lowerCased(Text text)
{
    constexpr QChar capitalSigma(0x3A3);
    constexpr QChar finalSigma(0x3C2);
    QString result = toQString(text);
    for (qsizetype at = result.indexOf(capitalSigma); at >= 0; at = result.indexOf(capitalSigma, at + 1)) {
        if (nextIsCased(result.crend() - at, result.crend()) && !nextIsCased(result.cbegin() + at + 1, result.cend())) {
            result[at] = finalSigma;
        }
    }
    return std::move(result).toLower();
}

char16_t *writeCamelized(Text text, char16_t *out)
{
    for (size_t i = 0; i < text.size(); ++i) {
        const bool joinsWords = text[i] == u'-' && isWordCharacter(unitAt(text, i + 1));
        *out++ = joinsWords ? toAsciiUpper(text[++i]) : text[i];
    }
    return out;
}

QStringList spellingsOf(Text name)
{
    const QString camel = camelized(name);
    return {toQString(name), camel, camel.left(1).toUpper() + camel.mid(1)};
}

QString camelized(Text text)
{
    QString result(lengthOf(text), Qt::Uninitialized);
    auto *const units = reinterpret_cast<char16_t *>(result.data());
    result.truncate(writeCamelized(text, units) - units);
    return result;
}

QString hyphenated(Text text)
{
    TextBuilder out(text.size());
    for (size_t i = 0; i < text.size(); ++i) {
        if (i > 0 && isAsciiUpper(text[i]) && isWordCharacter(text[i - 1])) {
            out << u'-';
        }
        out << text[i];
    }
    return lowerCased(out.view());
}

std::optional<QString> leadingNonZeroInteger(Text text)
{
    text = trimmed(text);
    const bool negative = text.starts_with(u'-');
    if (negative || text.starts_with(u'+')) {
        text.remove_prefix(1);
    }
    text = text.substr(0, skipWhile(text, 0, isDigit));
    if (text.find_first_not_of(u'0') == notFound) {
        return std::nullopt;
    }
    const double value = QStringView(text).toDouble();
    const QString printed = QString::number(value, value < 1e21 ? 'f' : 'e', QLocale::FloatingPointShortest);
    return (negative ? QStringLiteral("-") : QString()) + (qIsInf(value) ? QStringLiteral("Infinity") : printed);
}

std::optional<uint32_t> arrayIndex(Text key)
{
    if (key.empty() || skipWhile(key, 0, isDigit) != key.size() || (key.front() == u'0' && key.size() > 1)) {
        return std::nullopt;
    }
    bool fits = false;
    const uint32_t index = QStringView(key).toUInt(&fits);
    return fits && index != UINT32_MAX ? std::optional(index) : std::nullopt;
}

bool isObjectPrototypeMember(Text name)
{
    static constexpr auto members = [] {
        WordTable<uint8_t, 16> table;
        table.mark(1, u"constructor hasOwnProperty isPrototypeOf propertyIsEnumerable toLocaleString toString valueOf "
                      u"__proto__ __defineGetter__ __defineSetter__ __lookupGetter__ __lookupSetter__");
        return table;
    }();
    return members.find(name) != 0;
}

} // namespace vuescope
