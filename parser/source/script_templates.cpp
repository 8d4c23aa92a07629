#include "parser/source/script_templates.h"

#include "parser/source/quoted_text.h"
#include "parser/text/search.h"
#include <climits>

namespace vuescope {
namespace {

class StringReader {
public:
    StringReader(const QString &file, const Scripts &scripts, FileTemplates &found)
        : m_file(file), m_scripts(scripts), m_found(found), m_budget(file.size() * 8 + 100'000)
    {
    }

    void read(const js::Node *value, const ComponentSite &site)
    {
        if (value == nullptr || !m_seen.insert(value).second) {
            return;
        }
        const js::JoinedString joined = m_scripts.constants().partsOf(value, m_budget);
        DerivedText text(viewOf(m_file));
        Range range{INT_MAX, 0};
        for (const js::JoinedString::Part &part : joined.parts) {
            appendQuoted(text, part);
            const OffsetMap::Stretch inside = text.placeOf(part.inside);
            range = {std::min(range.start, inside.start), std::max(range.end, inside.end)};
        }
        // `#id` names an element of the page.
        const Text content = trimmed(text.text.view());
        if (content.empty() || content.front() == u'#' || (!site.isCertain && !containsAny(content, u'<'))) {
            return;
        }
        const QString name = site.name.isEmpty() ? QStringLiteral("template") : site.name;
        if (const js::Node *const computed = joined.substitution != nullptr ? joined.substitution : joined.unknown) {
            // Half-typed code has nodes with nothing in them.
            const Range blamed = computed->range.isEmpty() ? range : rangeOf(*computed);
            m_found.diagnostics.emplace_back(Code::ComputedTemplate, blamed, textIn(m_file, blamed));
            m_found.unreadable.push_back({name, range});
            return;
        }
        m_found.templates.push_back({Template::derived(m_file, range, Template::Host::String, text, name),
                                     site.options != nullptr ? rangeOf(*site.options) : Range(),
                                     ownOptionsIn(m_scripts, site.options)});
    }

private:
    const QString &m_file;
    const Scripts &m_scripts;
    FileTemplates &m_found;
    std::unordered_set<const js::Node *> m_seen;
    ptrdiff_t m_budget;
};

} // namespace

bool mayHoldTemplate(Text code)
{
    constexpr Text key = u"template";
    // Its `p` is the rarest letter.
    for (size_t at = findText(code, key.substr(3), 3); at != notFound; at = findText(code, key.substr(3), at + 1)) {
        const size_t next = skipWhile(code, at + key.size() - 3, [](char16_t c) { return isSpace(c) || isQuote(c); });
        if (code.substr(at - 3).starts_with(key) && u":,}"sv.contains(unitAt(code, next))) {
            return true;
        }
    }
    return findText(code, u".compile(") != notFound;
}

void addScriptTemplates(const QString &file, const Scripts &scripts, std::span<const ComponentSite> sites,
                        FileTemplates &found)
{
    const auto before = std::ssize(found.templates);
    StringReader reader(file, scripts, found);
    for (const ComponentSite &site : sites) {
        reader.read(scripts.constants().propertyOf(site.options, u"template"), site);
    }
    scripts.forEachNode([&](const js::Node &node) {
        if (js::methodOf(node) == u"compile" && scripts.isVue(node.firstChild->firstChild)) {
            reader.read(scripts.constants().valueOf(argumentOf(node, 0)), {.name = "Vue.compile", .isCertain = true});
        }
    });
    std::ranges::stable_sort(found.templates.begin() + before, found.templates.end(), {},
                             [](const FoundTemplate &each) { return each.source.range().start; });
    sortDiagnostics(found.diagnostics);
}

} // namespace vuescope
