#include "parser/source/silencing.h"

#include "parser/text/line_index.h"
#include "parser/text/search.h"

#include <QRegularExpression>

#include <bitset>
#include <map>

namespace vuescope {
namespace {

using Codes = std::bitset<256>;

/// Whether eslint-plugin-vue has a rule of this name that reports the same.
bool isSharedWithEslint(const CatalogueEntry &entry)
{
    const std::string_view name = entry.name;
    return entry.severity == Severity::Migration && (name.starts_with("no-") || name.starts_with("require-"));
}

/// A list without names stands for all that its tool can report.
Codes codesIn(const QString &list, bool isEslint)
{
    static const QRegularExpression separator(R"([\s,]+)");
    const QStringList names = list.section(" --", 0, 0).split(separator, Qt::SkipEmptyParts);
    Codes codes;
    for (const CatalogueEntry &entry : catalogue()) {
        const bool isNamed = names.isEmpty() || names.contains((isEslint ? "vue/" : "") + QString(entry.name));
        codes[static_cast<size_t>(entry.code)] = isNamed && (!isEslint || isSharedWithEslint(entry));
    }
    return codes;
}

bool mayHaveComments(Text text)
{
    for (size_t at = findText(text, u"-disable"); at != notFound; at = findText(text, u"-disable", at + 1)) {
        if (text.substr(0, at).ends_with(u"eslint") || text.substr(0, at).ends_with(u"vuescope")) {
            return true;
        }
    }
    return false;
}

class Comments {
public:
    explicit Comments(const QString &text) : m_lines(text)
    {
        static const QRegularExpression comment(
            R"((?:<!--|/\*)\s*+(vuescope|eslint)-(disable-next-line|disable-line|disable|enable)(?![\w-])([\s\S]{0,2000}?)(?:-->|\*/))"
            R"(|//-?\h*+(vuescope|eslint)-(disable-next-line|disable-line)(?![\w-])(.*))",
            QRegularExpression::NoPatternOption);
        for (const QRegularExpressionMatch &match : comment.globalMatch(text)) {
            const int first = match.capturedStart(1) >= 0 ? 1 : 4;
            note(match.captured(first + 1), codesIn(match.captured(first + 2), match.captured(first) == u"eslint"),
                 {static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedEnd())});
        }
    }

    bool silence(const Diagnostic &diagnostic) const
    {
        const auto line = m_byLine.find(m_lines.locate(diagnostic.range.start).line);
        const Codes off = std::prev(m_fromPosition.upper_bound(diagnostic.range.start))->second |
                          (line != m_byLine.end() ? line->second : Codes());
        return off[static_cast<size_t>(diagnostic.code)];
    }

private:
    void note(const QString &verb, const Codes &codes, Range place)
    {
        const Codes off = m_fromPosition.rbegin()->second;
        if (verb == u"disable" || verb == u"enable") {
            m_fromPosition[place.start] = verb == u"disable" ? off | codes : off & ~codes;
        } else {
            m_byLine[verb == u"disable-line" ? m_lines.locate(place.start).line : m_lines.locate(place.end).line + 1] |=
                codes;
        }
    }

    LineIndex m_lines;
    std::map<int, Codes> m_byLine;
    std::map<int, Codes> m_fromPosition{{0, {}}};
};

} // namespace

std::optional<Code> codeNamed(QStringView name)
{
    const auto found = std::ranges::find_if(
        catalogue(), [name](const CatalogueEntry &entry) { return name == QLatin1String(entry.name); });
    return found != catalogue().end() ? std::optional(found->code) : std::nullopt;
}

void dropSilenced(FileAnalysis &file)
{
    std::optional<std::optional<Comments>> comments;
    const auto isSilenced = [&](const Diagnostic &diagnostic) {
        if (!comments) {
            comments.emplace(mayHaveComments(viewOf(file.text)) ? std::optional(Comments(file.text)) : std::nullopt);
        }
        // A file that was not read must not pass for a clean one.
        return diagnostic.code != Code::LimitExceeded &&
               (std::ranges::contains(file.settings.disabled, diagnostic.code) ||
                (*comments && (*comments)->silence(diagnostic)));
    };
    std::erase_if(file.general, isSilenced);
    for (AnalyzedTemplate &entry : file.templates) {
        std::erase_if(entry.diagnostics, isSilenced);
    }
}

} // namespace vuescope
