#include "parser/text/sentence.h"

#include "parser/text/text_builder.h"

namespace vuescope {
namespace {

QString finish(TextBuilder &out, bool cut)
{
    QString result = out.take();
    if (cut && !result.isEmpty() && result.back().isHighSurrogate()) {
        result.chop(1);
    }
    return cut ? result + u'…' : result;
}

} // namespace

QString excerpt(Text text, size_t maxLength)
{
    text = trimmed(text);
    TextBuilder out;
    size_t at = 0;
    while (at < text.size() && out.size() < maxLength) {
        const size_t afterSpace = skipWhile(text, at, isSpace);
        out << (afterSpace > at ? u' ' : text[at]);
        at = std::max(afterSpace, at + 1);
    }
    return finish(out, at < text.size());
}

QString withVisibleSpace(Text text, size_t maxLength)
{
    TextBuilder out;
    for (size_t at = 0; at < std::min(text.size(), maxLength); ++at) {
        const char16_t unit = text[at];
        if (isLineTerminator(unit)) {
            out << (unit == u'\r' ? u'␍' : u'↵');
        } else if (unit == u' ') {
            const bool betweenWords =
                at > 0 && at + 1 < text.size() && !isSpace(text[at - 1]) && !isSpace(text[at + 1]);
            out << (betweenWords ? u' ' : u'·');
        } else if (isSpace(unit)) {
            out << (unit == u'\t' ? u'→' : u'°');
        } else {
            out << unit;
        }
    }
    return finish(out, text.size() > maxLength);
}

QString fillIn(const QString &pattern, std::span<const QString> arguments)
{
    const Text text = viewOf(pattern);
    if (!pattern.contains(u'%')) {
        return pattern;
    }
    TextBuilder out(text.size() * 2);
    size_t copied = 0;
    for (size_t at = text.find(u'%'); at != notFound; at = text.find(u'%', at + 1)) {
        if (const auto index = static_cast<size_t>(unitAt(text, at + 1) - u'1'); index < arguments.size()) {
            out << text.substr(copied, at - copied) << arguments[index];
            copied = at + 2;
        }
    }
    return (out << text.substr(copied)).take();
}

} // namespace vuescope
