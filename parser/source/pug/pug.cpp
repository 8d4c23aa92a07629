#include "parser/source/pug/pug.h"

#include "parser/options/limits.h"
#include "parser/source/pug/html_writer.h"
#include "parser/text/search.h"

namespace vuescope::pug {
namespace {

Text wholeTextOf(const Template &source)
{
    return {source.text().data() + source.untrimmed().start, static_cast<size_t>(source.untrimmed().length())};
}

Template withLineFeeds(const Template &source)
{
    Text rest = wholeTextOf(source);
    DerivedText out(rest, rest.size());
    for (size_t at = 0; (at = rest.find(u'\r')) != notFound; rest.remove_prefix(at + 1)) {
        out.copy(rest.substr(0, at));
        out.respell(rest.substr(at, 1), unitAt(rest, at + 1) == u'\n' ? u""sv : u"\n"sv);
    }
    out.copy(rest);
    return source.rewritten(out);
}

Diagnostic diagnosticAt(const Template &source, Code code, Text place, Text argument)
{
    Span span = source.spanOf(place);
    if (span.isEmpty()) {
        span = span.end < source.untrimmed().end ? Span{span.start, span.end + 1} : Span{span.start - 1, span.end};
    }
    return {code, source.toFile(span),
            code == Code::LimitExceeded ? viewOf(QString::number(limits::nesting)) : argument};
}

} // namespace

bool isPugLanguage(QStringView language)
{
    return language.compare(u"pug", Qt::CaseInsensitive) == 0 || language.compare(u"jade", Qt::CaseInsensitive) == 0;
}

std::expected<Template, Diagnostic> convert(const Template &written)
{
    const Text source = wholeTextOf(written);
    if (containsAny(source, u'\r')) {
        return convert(withLineFeeds(written));
    }
    try {
        const Tokens tokens = tokenize(source);
        if (!tokens.program.empty()) {
            return std::unexpected(diagnosticAt(written, Code::PugProgram, tokens.program, tokens.program));
        }
        DerivedText html(source, source.size() * 3 / 2);
        writeHtml(tokens, html);
        Template converted = written.rewritten(html);
        converted.markAsPug();
        return converted;
    } catch (const Refusal &refusal) {
        return std::unexpected(diagnosticAt(written, refusal.code, refusal.place, refusal.argument));
    }
}

} // namespace vuescope::pug
