#include "parser/source/server/mask.h"
#include "parser/text/search.h"

namespace vuescope::server {
namespace {

Text firstWordOf(Text code)
{
    const size_t start = skipWhile(code, 0, [](char16_t c) { return isSpace(c) || c == u'-' || c == u'~'; });
    return code.substr(start, skipWhile(code, start, isWordCharacter) - start);
}

/// `{{ '{{ a }}' }}` is how Twig hands a mustache on.
void maskTwigOutput(Mask &mask, size_t start, size_t end)
{
    const Text code = trimmed(mask.file().substr(start + 2, std::max(end, start + 4) - start - 4));
    const bool isMustache = code.size() > 3 && isQuote(code.front()) && code.find(code.front(), 1) == code.size() - 1 &&
                            (code.contains(u"{{") || code.contains(u"}}"));
    if (!isMustache) {
        mask.fill(start, end);
        return;
    }
    const auto inside = static_cast<size_t>(code.data() - mask.file().data()) + 1;
    mask.blank(start, inside);
    mask.blank(inside + code.size() - 2, end);
}

size_t maskTwigTag(Mask &mask, size_t start)
{
    const Text text = mask.file();
    const size_t end = mask.afterCode(u"%}", start + 2);
    const Text word = firstWordOf(text.substr(start + 2, end - start - 2));
    if (isAmong(word, {u"if", u"for"})) {
        mask.openBlock(start);
    } else if (isAmong(word, {u"else", u"elseif"})) {
        mask.startBranch(start);
    } else if (isAmong(word, {u"endif", u"endfor"})) {
        mask.closeBlock(start);
    }
    mask.blank(start, end);
    size_t next = end;
    while (isAmong(word, {u"verbatim", u"raw"}) && (next = findText(text, u"{%", next)) != notFound &&
           !isAmong(firstWordOf(text.substr(next + 2)), {u"endverbatim", u"endraw"})) {
        ++next;
    }
    return next;
}

bool opensRubyBlock(Text code)
{
    code = trimmed(code.substr(0, code.find_last_not_of(u"-%>") + 1));
    if (code.ends_with(u'|')) {
        code = trimmed(code.substr(0, code.substr(0, code.size() - 1).rfind(u'|')));
    }
    return code.ends_with(u" do") ||
           isAmong(firstWordOf(code), {u"if", u"unless", u"case", u"while", u"until", u"for", u"begin"});
}

} // namespace

void maskTwig(Mask &mask)
{
    const Text text = mask.file();
    for (size_t at = 0; (at = text.find(u'{', at)) != notFound;) {
        const size_t start = at++;
        switch (unitAt(text, at)) {
        case u'#': mask.blank(start, at = mask.after(u"#}", at)); break;
        case u'{': maskTwigOutput(mask, start, at = mask.afterCode(u"}}", at + 1)); break;
        case u'%': at = maskTwigTag(mask, start); break;
        default: break;
        }
    }
}

void maskErb(Mask &mask)
{
    const Text text = mask.file();
    for (size_t start = 0, end = 0; (start = findText(text, u"<%", end)) != notFound;) {
        end = mask.after(u"%>", start + 2);
        const Text code = text.substr(start + 2, end - start - 2);
        const Text word = firstWordOf(code);
        if (word == u"end") {
            mask.closeBlock(start);
        } else if (isAmong(word, {u"else", u"elsif", u"when"})) {
            mask.startBranch(start);
        } else if (!code.starts_with(u'#') && opensRubyBlock(code)) {
            mask.openBlock(start);
        }
        code.starts_with(u'=') ? mask.fill(start, end) : mask.blank(start, end);
    }
}

} // namespace vuescope::server
