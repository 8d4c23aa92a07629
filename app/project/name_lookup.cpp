#include "app/project/name_lookup.h"

#include "parser/inspect/expressions/expression_nodes.h"
#include "parser/text/javascript.h"

namespace vuescope {
namespace {

Definition definitionIn(const QString &path, const QString &text, int position)
{
    return {path, position, LineIndex(text).locate(position)};
}

} // namespace

Definition definitionOf(Value component)
{
    const js::Node *const node = definitionWithin(component.file->scripts, component.node);
    return node != nullptr ? definitionIn(component.file->path, component.file->text, node->range.start)
                           : Definition{component.file->path};
}

NameLookup::NameLookup(FolderNames &folder, ComponentFiles &files, const ParsedFile &file, Range owner)
    : m_folder(folder), m_files(files), m_own{&file}
{
    if (!owner.isEmpty()) {
        file.scripts.forEachNode([&](const js::Node &node) {
            m_own.node = node.is(js::Kind::ObjectExpression) && rangeOf(node) == owner ? &node : m_own.node;
        });
    }
    m_members = files.membersOf(m_own);
}

template <typename Test>
std::optional<FoundMember> NameLookup::findLocal(const QStringList &spellings, Test isWanted) const
{
    for (const QString &spelling : spellings) {
        const auto found = std::ranges::find_if(
            m_members, [&](const FoundMember &each) { return each.member.name == spelling && isWanted(each.member); });
        if (found != m_members.end()) {
            return *found;
        }
    }
    return std::nullopt;
}

std::optional<Value> NameLookup::component(Text tag)
{
    m_remark.clear();
    const QStringList spellings = spellingsOf(tag);
    std::optional<FoundMember> found = findLocal(
        spellings, [](const Member &member) { return member.sort == Sort::Component || member.sort == Sort::Setup; });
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

NameLookup::Answer NameLookup::name(Text name, bool isFilter)
{
    const QStringList spellings = isFilter ? spellingsOf(name) : QStringList{toQString(name), hyphenated(name)};
    std::optional<FoundMember> found = findLocal(
        spellings, [&](const Member &member) { return isFilter ? member.sort == Sort::Filter : member.isVariable(); });
    found = found ? found : findGlobal(spellings, isFilter ? Sort::Filter : Sort::Data);
    if (!found) {
        return {
            std::nullopt,
            tr("No declaration of %1 was found in the component, its mixins or the open folder.").arg(toQString(name))};
    }
    return {definitionIn(found->file->path, found->file->text, found->member.range.start)};
}

NameLookup::Answer NameLookup::definitionOfTag(Text tag)
{
    const std::optional<Value> value = component(tag);
    return {value ? std::optional(definitionOf(*value)) : std::nullopt, m_remark};
}

NameLookup::Answer NameLookup::prop(Text tag, Text attribute)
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

std::optional<NameLookup::Answer> NameLookup::nameAt(const QString &path, const ViewPtr &view, int offset)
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

std::optional<FoundMember> NameLookup::findGlobal(const QStringList &spellings, Sort sort)
{
    if (!m_ownGlobals) {
        m_ownGlobals = globalMembersOf(m_own.file->scripts);
    }
    for (const Member &member : *m_ownGlobals) {
        if (member.sort == sort && spellings.contains(member.name)) {
            return FoundMember{m_own.file, member};
        }
    }
    for (const FolderNames::Global &global : m_folder.globals()) {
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
std::optional<Value> NameLookup::guessFromFileName(Text tag)
{
    const QStringList paths = m_folder.byFileName().values(hyphenated(tag));
    if (paths.size() != 1) {
        m_remark = !m_folder.hasFiles()
                       ? tr("This file does not register <%1>. Open its folder to look for a global component.")
                             .arg(toQString(tag))
                       : tr("Nothing in this file or the open folder registers <%1> by name. A plugin may.")
                             .arg(toQString(tag));
        return std::nullopt;
    }
    m_remark = tr("Nothing registers <%1> by name. This is the one file that is named like it.").arg(toQString(tag));
    return Value{&m_files.fileAt(paths.front())};
}

} // namespace vuescope
