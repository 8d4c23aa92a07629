#include "parser/text/entities.h"

#include "parser/text/search.h"

namespace vuescope {
namespace {

struct NamedEntity {
    Text name;
    Text value;
};

constexpr NamedEntity namedEntities[] = {
#include "parser/text/entity_table.inc"
};
constexpr size_t longestNameWithoutSemicolon = 6;

constexpr NamedEntity attributeEntities[] = {{u"lt;", u"<"},  {u"gt;", u">"},   {u"quot;", u"\""}, {u"amp;", u"&"},
                                             {u"#39;", u"'"}, {u"#10;", u"\n"}, {u"#9;", u"\t"}};

/// What HTML reads numbers 128 to 159 as: the characters of Windows-1252.
constexpr Text windowsCharacters =
    u"\u20AC\x81\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\x8D\u017D\x8F"
    u"\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\x9D\u017E\u0178";

// Each reader takes the text after `&`, appends the meaning, and returns how much it read: 0 for no reference.

size_t readAttributeEntity(Text text, bool withNewlines, TextBuilder &out)
{
    for (const auto &[name, value] : attributeEntities) {
        if (text.starts_with(name) && (withNewlines || !isSpace(value.front()))) {
            out << value;
            return name.size();
        }
    }
    return 0;
}

size_t readExactName(Text name, TextBuilder &out)
{
    const auto *const entity = std::lower_bound(std::begin(namedEntities), std::end(namedEntities), name,
                                                [](const NamedEntity &entry, Text key) { return entry.name < key; });
    if (entity == std::end(namedEntities) || entity->name != name) {
        return 0;
    }
    out << entity->value;
    return name.size();
}

size_t readNamedEntity(Text text, bool mayRunOn, TextBuilder &out)
{
    const size_t letters = skipWhile(text, 0, [](char16_t c) { return isAsciiLetter(c) || isDigit(c); });
    size_t read = unitAt(text, letters) == u';' ? readExactName(text.substr(0, letters + 1), out) : 0;
    for (size_t length = std::min(letters, longestNameWithoutSemicolon); read == 0 && length > 1; --length) {
        read = mayRunOn || (length == letters && unitAt(text, length) != u'=')
                   ? readExactName(text.substr(0, length), out)
                   : 0;
    }
    return read;
}

size_t readNumericEntity(Text text, TextBuilder &out)
{
    const bool hexadecimal = toAsciiLower(unitAt(text, 1)) == u'x';
    const size_t first = hexadecimal ? 2 : 1;
    const size_t last = skipWhile(text, first, hexadecimal ? isHexDigit : isDigit);
    if (last == first) {
        return 0;
    }
    // A number too large to convert comes back as 0, which is replaced like any other invalid one.
    const char32_t number = QStringView(text.substr(first, last - first)).toUInt(nullptr, hexadecimal ? 16 : 10);
    if (number == 0 || number > QChar::LastValidCodePoint || QChar::isSurrogate(number)) {
        out << u'\uFFFD';
    } else if (number >= 128 && number < 160) {
        out << windowsCharacters[number - 128];
    } else {
        out << QString::fromUcs4(&number, 1);
    }
    return unitAt(text, last) == u';' ? last + 1 : last;
}

size_t readEntity(Text text, EntitySet set, TextBuilder &out)
{
    if (set == EntitySet::All || set == EntitySet::AllInAttribute) {
        return text.starts_with(u'#') ? readNumericEntity(text, out)
                                      : readNamedEntity(text, set == EntitySet::All, out);
    }
    return set == EntitySet::None ? 0 : readAttributeEntity(text, set == EntitySet::AttributeWithNewlines, out);
}

} // namespace

bool mayHaveEntity(Text text)
{
    return std::ranges::adjacent_find(
               text, [](char16_t a, char16_t b) { return a == u'&' && (b == u'#' || isAsciiLetter(b)); }) != text.end();
}

void decodeEntities(Text text, EntitySet set, TextBuilder &out, std::vector<int> *origins)
{
    for (size_t at = 0; at < text.size();) {
        const size_t before = out.size();
        const size_t entityLength = text[at] == u'&' ? readEntity(text.substr(at + 1), set, out) : 0;
        if (entityLength == 0) {
            out << textBetween(text.data() + at, findAny(text.data() + at + 1, endOf(text), u'&'));
        }
        const size_t written = out.size() - before;
        for (size_t i = 0; origins != nullptr && i < written; ++i) {
            origins->push_back(static_cast<int>(entityLength > 0 ? at : at + i));
        }
        at += entityLength > 0 ? entityLength + 1 : written;
    }
}

} // namespace vuescope
