#include "app/project/navigator.h"

#include "app/project/file_names.h"
#include "parser/file_analysis.h"
#include "parser/text/javascript.h"

namespace vuescope {
namespace {

using Sort = Member::Sort;

const WrittenElement *elementWithHeadAt(const Markup &markup, int offset)
{
    const auto found =
        std::find_if(markup.elements.rbegin(), markup.elements.rend(), [offset](const WrittenElement &element) {
            return element.startTag.contains(offset) || Span{element.content.end, element.span.end}.contains(offset);
        });
    return found != markup.elements.rend() ? &*found : nullptr;
}

} // namespace

NameLookup Navigator::lookupFor(ComponentFiles &files, const QString &path, const FileAnalysis &analysis, Range owner)
{
    const std::optional<ExternalTemplate> external =
        analysis.settings.isExternal ? m_externals.find(path) : std::nullopt;
    return {m_folder, files, external ? files.fileAt(external->component) : files.adopt(path, analysis), owner};
}

Navigator::Answer Navigator::definitionAt(const QString &path, const FileAnalysis &analysis, int position)
{
    for (const Block &block : analysis.blocks) {
        if (block.startTag.contains(position) && block.attribute(u"src") != nullptr) {
            const std::optional<QString> file = m_resolver.resolve(path, block.valueOf(u"src"));
            return file ? Answer{Definition{*file}}
                        : Answer{std::nullopt, tr("“%1” cannot be found.").arg(block.valueOf(u"src"))};
        }
    }
    Answer nothing{std::nullopt, tr("Put the caret on a component's tag, on a prop, or on a name in an expression.")};
    const std::optional<size_t> index = analysis.templateAt(position);
    if (!index) {
        return nothing;
    }
    const ViewPtr &view = analysis.templates[*index].view;
    const int offset = view->source.offsetAt(position);
    ComponentFiles files(m_resolver, m_open);
    NameLookup lookup = lookupFor(files, path, analysis, analysis.templates[*index].owner);
    if (std::optional<Answer> answer = lookup.nameAt(path, view, offset)) {
        return *answer;
    }
    const Markup markup = view->markup();
    const WrittenElement *const element = elementWithHeadAt(markup, offset);
    if (element == nullptr || element->isNative) {
        return nothing;
    }
    for (const WrittenAttribute &attribute : markup.attributesOf(*element)) {
        if (attribute.span.contains(offset)) {
            return lookup.prop(element->tag, attribute.name);
        }
    }
    return lookup.definitionOfTag(element->tag);
}

Navigator::Answer Navigator::componentAt(const QString &path, const FileAnalysis &analysis, int position)
{
    const std::optional<size_t> index = analysis.templateAt(position);
    ComponentFiles files(m_resolver, m_open);
    NameLookup lookup = lookupFor(files, path, analysis, index ? analysis.templates[*index].owner : Range());
    if (index) {
        const View &view = *analysis.templates[*index].view;
        const Markup markup = view.markup();
        const WrittenElement *const element = elementWithHeadAt(markup, view.source.offsetAt(position));
        if (element != nullptr && !element->isNative && element->tag != u"slot") {
            return lookup.definitionOfTag(element->tag);
        }
    }
    if (lookup.own().node == nullptr && !isComponentName(lookup.own().file->path)) {
        return {std::nullopt, tr("Put the caret on a component's tag, or in its template.")};
    }
    return {definitionOf(lookup.own())};
}

std::vector<Range> Navigator::usesIn(const QString &path, const FileAnalysis &analysis, const Definition &component)
{
    std::vector<Range> ranges;
    for (const Use &use : usesIn(path, analysis)) {
        if (use.component == component) {
            ranges.push_back(use.startTag);
        }
    }
    return ranges;
}

std::vector<Navigator::Use> Navigator::usesIn(const QString &path, const FileAnalysis &analysis)
{
    std::vector<Use> uses;
    ComponentFiles files(m_resolver, m_open);
    for (const AnalyzedTemplate &entry : analysis.templates) {
        std::optional<NameLookup> lookup;
        std::map<Text, std::optional<Definition>> byTag;
        for (const WrittenElement &element : entry.view->markup().elements) {
            if (element.isNative) {
                continue;
            }
            const auto [known, isNew] = byTag.try_emplace(element.tag);
            if (isNew) {
                const std::optional<Value> value =
                    (lookup ? *lookup : lookup.emplace(lookupFor(files, path, analysis, entry.owner)))
                        .component(element.tag);
                known->second = value ? std::optional(definitionOf(*value)) : std::nullopt;
            }
            uses.push_back({toQString(element.tag), entry.view->source.toFile(element.startTag), known->second});
        }
    }
    return uses;
}

Navigator::Vocabulary Navigator::vocabularyAt(const QString &path, const FileAnalysis &analysis, int position, Text tag)
{
    const std::optional<size_t> index = analysis.templateAt(position);
    ComponentFiles files(m_resolver, m_open);
    NameLookup lookup = lookupFor(files, path, analysis, index ? analysis.templates[*index].owner : Range());
    Vocabulary words;
    const auto add = [&](Sort sort, const QString &name) {
        if (sort == Sort::Component || (sort == Sort::Setup && isAsciiUpper(unitAt(viewOf(name), 0)))) {
            words.components << name;
        } else if (sort != Sort::Model) {
            (sort == Sort::Filter ? words.filters : words.variables) << camelized(viewOf(name));
        }
    };
    std::ranges::for_each(lookup.members(), [&](const FoundMember &each) { add(each.member.sort, each.member.name); });
    std::ranges::for_each(globalMembersOf(lookup.own().file->scripts),
                          [&](const Member &each) { add(each.sort, each.name); });
    std::ranges::for_each(m_folder.globals(), [&](const FolderNames::Global &each) { add(each.sort, each.name); });
    words.components += m_folder.byFileName().uniqueKeys();
    const std::optional<Value> receiver =
        tag.empty() || dialectFor({}).isNativeTag(tag) ? std::nullopt : lookup.component(tag);
    for (const auto &[file, member] : receiver ? files.membersOf(*receiver) : std::vector<FoundMember>()) {
        if (member.sort == Sort::Prop) {
            words.props << hyphenated(viewOf(member.name));
        }
    }
    return words;
}

QSet<QString> Navigator::globalFilters()
{
    QSet<QString> names;
    for (const FolderNames::Global &global : m_folder.globals()) {
        if (global.sort == Sort::Filter) {
            names << camelized(viewOf(global.name));
        }
    }
    return names;
}

} // namespace vuescope
