#include "parser/source/quoted_text.h"

#include "parser/js/lexer.h"
#include "parser/text/entities.h"
#include "parser/text/search.h"

namespace vuescope {
namespace {

Text entityFor(char16_t unit)
{
    return unit == u'"'   ? u"&quot;"sv
           : unit == u'&' ? u"&amp;"sv
           : unit == u'<' ? u"&lt;"sv
           : unit == u'>' ? u"&gt;"sv
                          : Text();
}

void appendPlain(DerivedText &out, Text plain, bool escapesMarkup)
{
    while (escapesMarkup) {
        const Text run = textBetween(plain.data(), findAny(plain.data(), endOf(plain), u'"', u'&', u'<', u'>'));
        if (run.size() == plain.size()) {
            break;
        }
        out.copy(run);
        out.respell(plain.substr(run.size(), 1), entityFor(plain[run.size()]));
        plain.remove_prefix(run.size() + 1);
    }
    out.copy(plain);
}

} // namespace

void appendQuoted(DerivedText &out, const js::JoinedString::Part &part, bool escapesMarkup)
{
    if (!part.isShared) {
        out.quotings.push_back({out.placeOf(part.inside), part.quote, escapesMarkup});
    }
    TextBuilder decoded;
    for (Text rest = part.inside; !rest.empty();) {
        const Text plain = textBetween(rest.data(), findAny(rest.data(), endOf(rest), u'\\', u'\r'));
        appendPlain(out, plain, escapesMarkup);
        rest.remove_prefix(plain.size());
        if (!rest.empty()) {
            decoded.clear();
            const Text escape = rest.substr(0, js::decodeFirst(rest, decoded));
            const Text entity = escapesMarkup ? entityFor(unitAt(decoded.view(), 0)) : Text();
            out.respell(escape, entity.empty() ? decoded.view() : entity);
            rest.remove_prefix(escape.size());
        }
    }
}

QString spellInside(const Quoting &quoting, Text text)
{
    TextBuilder decoded;
    decodeEntities(text, quoting.escapesMarkup ? EntitySet::Attribute : EntitySet::None, decoded);
    text = decoded.view();
    const bool isTemplate = quoting.quote == u'`';
    TextBuilder out;
    for (size_t index = 0; index < text.size(); ++index) {
        const char16_t unit = text[index];
        if (unit == u'\r' || (unit == u'\n' && !isTemplate)) {
            out << (unit == u'\r' ? u"\\r"sv : u"\\n"sv);
            continue;
        }
        // At an edge, half of `${` may meet its other half.
        const bool opensCode =
            (unit == u'$' && (index + 1 == text.size() || text[index + 1] == u'{')) || (unit == u'{' && index == 0);
        if (unit == quoting.quote || unit == u'\\' || (isTemplate && opensCode)) {
            out << u'\\';
        }
        out << unit;
    }
    return out.take();
}

} // namespace vuescope
