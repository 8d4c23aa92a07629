#include "app/project/navigator.h"

#include "app/files/paths.h"
#include "app/files/text_file.h"
#include "app/project/file_names.h"
#include "parser/file_analysis.h"
#include "parser/inspect/expressions/expression_nodes.h"
#include "parser/text/javascript.h"

namespace vuescope {
namespace {

using Sort = Member::Sort;

Definition definitionIn(const QString &path, const QString &text, int position)
{
    return {path, position, LineIndex(text).locate(position)};
}

Definition definitionOf(Value value)
{
    const js::Node *const node = definitionWithin(value.file->scripts, value.node);
    return node != nullptr ? definitionIn(value.file->path, value.file->text, node->range.start)
                           : Definition{value.file->path};
}

/// The spellings under which Vue looks for a tag or a filter, in its order.
QStringList spellingsOf(Text name)
{
    const QString camel = camelized(name);
    return {toQString(name), camel, camel.left(1).toUpper() + camel.mid(1)};
}

const WrittenElement *elementWithHeadAt(const Markup &markup, int offset)
{
    const auto found =
        std::find_if(markup.elements.rbegin(), markup.elements.rend(), [offset](const WrittenElement &element) {
            return element.startTag.contains(offset) || Span{element.content.end, element.span.end}.contains(offset);
        });
    return found != markup.elements.rend() ? &*found : nullptr;
}

QString tagSuggestedBy(const QString &path)
{
    const QString stem = fileNameOf(path).section(u'.', 0, 0);
    return hyphenated(viewOf(stem == u"index" ? fileNameOf(parentOf(path).value_or(path)) : stem));
}

bool mayRegisterGlobals(const QString &script)
{
    return script.contains(u".component(") || script.contains(u"ue.filter(") || script.contains(u"ue.prototype") ||
           script.contains(u"globalProperties");
}

} // namespace

/// One template's view of the project.
class Navigator::Lookup {
public:
    Lookup(Navigator &navigator, ComponentFiles &files, const QString &path, const FileAnalysis &analysis, Range owner)
        : m_navigator(navigator), m_files(files)
    {
        const std::optional<ExternalTemplate> external =
            analysis.settings.isExternal ? navigator.m_externals.find(path) : std::nullopt;
        m_own.file = external ? &files.fileAt(external->component) : &files.adopt(path, analysis);
        if (!owner.isEmpty()) {
            m_own.file->scripts.forEachNode([&](const js::Node &node) {
                m_own.node = node.is(js::Kind::ObjectExpression) && rangeOf(node) == owner ? &node : m_own.node;
            });
        }
        m_members = files.membersOf(m_own);
    }

    Value own() const { return m_own; }
    const QString &remark() const { return m_remark; }
    const std::vector<FoundMember> &members() const { return m_members; }

    std::optional<Value> component(Text tag)
    {
        m_remark.clear();
        const QStringList spellings = spellingsOf(tag);
        std::optional<FoundMember> found = findLocal(spellings, [](const Member &member) {
            return member.sort == Sort::Component || member.sort == Sort::Setup;
        });
        if (!found && spellings.contains(m_files.nameOf(m_own))) {
            return m_own;
        }
        found = found ? found : findGlobal(spellings, Sort::Component);
        if (!found) {
            return guessFromFileName(tag);
        }
        const std::optional<Value> value = m_files.follow({found->file, found->member.value});
        if (!value) {
            m_remark = tr("<%1> comes from “%2”, which is a package or cannot be found.")
                           .arg(toQString(tag), m_files.unresolved());
        }
        return value;
    }

    Answer name(Text name, bool isFilter)
    {
        const QStringList spellings = isFilter ? spellingsOf(name) : QStringList{toQString(name), hyphenated(name)};
        std::optional<FoundMember> found = findLocal(spellings, [&](const Member &member) {
            return isFilter ? member.sort == Sort::Filter : member.isVariable();
        });
        found = found ? found : findGlobal(spellings, isFilter ? Sort::Filter : Sort::Data);
        if (!found) {
            return {std::nullopt, tr("No declaration of %1 was found in the component, its mixins or the open folder.")
                                      .arg(toQString(name))};
        }
        return {definitionIn(found->file->path, found->file->text, found->member.range.start)};
    }

    Answer prop(Text tag, Text attribute)
    {
        const std::optional<Value> receiver = component(tag);
        if (!receiver) {
            return {std::nullopt, m_remark};
        }
        const std::vector<FoundMember> members = m_files.membersOf(*receiver);
        const auto model =
            std::ranges::find(members, Sort::Model, [](const FoundMember &each) { return each.member.sort; });
        const QString written = toQString(attribute).section(u'.', 0, 0);
        const QStringList wanted = written != u"v-model"    ? QStringList{camelized(viewOf(written.section(u':', -1)))}
                                   : model != members.end() ? QStringList{camelized(viewOf(model->member.name))}
                                                            : QStringList{"value", "modelValue"};
        for (const auto &[file, member] : members) {
            if (member.sort == Sort::Prop && wanted.contains(camelized(viewOf(member.name)))) {
                return {definitionIn(file->path, file->text, member.range.start)};
            }
        }
        return {std::nullopt, tr("<%1> declares no prop %2.").arg(toQString(tag), wanted.front())};
    }

    /// Nothing where no name is at the offset.
    std::optional<Answer> nameAt(const QString &path, const ViewPtr &view, int offset)
    {
        const ExpressionNodes expressions(view);
        const NodePath nodes = pathAt(*view, offset);
        const NodePath code = nodes.empty() ? NodePath() : expressions.pathBelow(nodes.back().node, offset);
        const std::optional<Meaning> meaning = code.empty() ? std::nullopt : expressions.meaningOf(code.back().node);
        if (!meaning) {
            return std::nullopt;
        }
        if (meaning->declaration) {
            return Answer{definitionIn(path, view->source.file(), view->source.toFile(*meaning->declaration).start)};
        }
        const bool isFilter = meaning->binder == Meaning::Binder::Filter;
        return isFilter || meaning->binder == Meaning::Binder::Component
                   ? name(expressions.shapeOf(code.back().node).name, isFilter)
                   : Answer{std::nullopt, expressions.remarkOn(code.back().node)};
    }

private:
    template <typename Test> std::optional<FoundMember> findLocal(const QStringList &spellings, Test isWanted) const
    {
        for (const QString &spelling : spellings) {
            const auto found = std::ranges::find_if(m_members, [&](const FoundMember &each) {
                return each.member.name == spelling && isWanted(each.member);
            });
            if (found != m_members.end()) {
                return *found;
            }
        }
        return std::nullopt;
    }

    std::optional<FoundMember> findGlobal(const QStringList &spellings, Sort sort)
    {
        if (!m_ownGlobals) {
            m_ownGlobals = globalMembersOf(m_own.file->scripts);
        }
        for (const Member &member : *m_ownGlobals) {
            if (member.sort == sort && spellings.contains(member.name)) {
                return FoundMember{m_own.file, member};
            }
        }
        for (const Global &global : m_navigator.globals()) {
            if (global.sort == sort && spellings.contains(global.name)) {
                const ParsedFile &file = m_files.fileAt(global.path);
                const std::vector<Member> members = globalMembersOf(file.scripts);
                return global.index < members.size() ? std::optional(FoundMember{&file, members[global.index]})
                                                     : std::nullopt;
            }
        }
        return std::nullopt;
    }

    /// Nuxt and `require.context` register components under the names of their files.
    std::optional<Value> guessFromFileName(Text tag)
    {
        const QStringList paths = m_navigator.m_byFileName.values(hyphenated(tag));
        if (paths.size() != 1) {
            m_remark = m_navigator.m_files.isEmpty()
                           ? tr("This file does not register <%1>. Open its folder to look for a global component.")
                                 .arg(toQString(tag))
                           : tr("Nothing in this file or the open folder registers <%1> by name. A plugin may.")
                                 .arg(toQString(tag));
            return std::nullopt;
        }
        m_remark =
            tr("Nothing registers <%1> by name. This is the one file that is named like it.").arg(toQString(tag));
        return Value{&m_files.fileAt(paths.front())};
    }

    Navigator &m_navigator;
    ComponentFiles &m_files;
    Value m_own;
    std::vector<FoundMember> m_members;
    std::optional<std::vector<Member>> m_ownGlobals;
    QString m_remark;
};

const std::vector<Navigator::Global> &Navigator::globals()
{
    std::call_once(m_searched, [this] {
        for (const QString &path : std::as_const(m_files)) {
            if (isComponentName(path)) {
                m_byFileName.insert(tagSuggestedBy(path), path);
            }
            const QString text = isScriptName(path) ? m_open.value(path, readTextFile(path).text) : QString();
            if (!mayRegisterGlobals(text)) {
                continue;
            }
            ComponentFiles files(m_resolver, m_open);
            const ParsedFile &file = files.fileAt(path);
            for (size_t index = 0; const Member &member : globalMembersOf(file.scripts)) {
                const std::optional<Value> value =
                    member.name.isEmpty() ? files.follow({&file, member.value}) : std::nullopt;
                m_globals.push_back({member.sort, value ? files.nameOf(*value) : member.name, path, index++});
            }
        }
    });
    return m_globals;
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
    Lookup lookup(*this, files, path, analysis, analysis.templates[*index].owner);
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
    const std::optional<Value> component = lookup.component(element->tag);
    return {component ? std::optional(definitionOf(*component)) : std::nullopt, lookup.remark()};
}

Navigator::Answer Navigator::componentAt(const QString &path, const FileAnalysis &analysis, int position)
{
    const std::optional<size_t> index = analysis.templateAt(position);
    ComponentFiles files(m_resolver, m_open);
    Lookup lookup(*this, files, path, analysis, index ? analysis.templates[*index].owner : Range());
    if (index) {
        const View &view = *analysis.templates[*index].view;
        const Markup markup = view.markup();
        const WrittenElement *const element = elementWithHeadAt(markup, view.source.offsetAt(position));
        if (element != nullptr && !element->isNative && element->tag != u"slot") {
            const std::optional<Value> component = lookup.component(element->tag);
            return {component ? std::optional(definitionOf(*component)) : std::nullopt, lookup.remark()};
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
        std::optional<Lookup> lookup;
        std::map<Text, std::optional<Definition>> byTag;
        for (const WrittenElement &element : entry.view->markup().elements) {
            if (element.isNative) {
                continue;
            }
            const auto [known, isNew] = byTag.try_emplace(element.tag);
            if (isNew) {
                const std::optional<Value> value =
                    (lookup ? *lookup : lookup.emplace(*this, files, path, analysis, entry.owner))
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
    Lookup lookup(*this, files, path, analysis, index ? analysis.templates[*index].owner : Range());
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
    std::ranges::for_each(globals(), [&](const Global &each) { add(each.sort, each.name); });
    words.components += m_byFileName.uniqueKeys();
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
    for (const Global &global : globals()) {
        if (global.sort == Sort::Filter) {
            names << camelized(viewOf(global.name));
        }
    }
    return names;
}

} // namespace vuescope
