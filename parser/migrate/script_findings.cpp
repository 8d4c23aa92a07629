#include "parser/migrate/script_findings.h"

#include "parser/source/file_templates.h"
#include "parser/text/search.h"

namespace vuescope {
namespace {

std::optional<Code> codeForInstanceMember(Text name)
{
    constexpr Text removed[] = {u"$set", u"$delete", u"$on", u"$off", u"$once", u"$children"};
    if (name == u"$listeners" || name == u"$scopedSlots") {
        return name == u"$listeners" ? Code::NoDeprecatedDollarListenersApi : Code::NoDeprecatedDollarScopedslotsApi;
    }
    return std::ranges::contains(removed, name) ? std::optional(Code::RemovedInstanceApi) : std::nullopt;
}

/// The `b` of `a.b`, or null.
const js::Node *namedPropertyOf(const js::Node &node)
{
    const bool isMember = node.is(js::Kind::MemberExpression) || node.is(js::Kind::JSXMemberExpression);
    return isMember && !node.has(js::Node::Computed) ? node.child(js::Role::Property) : nullptr;
}

void findInScripts(const FileAnalysis &file, DiagnosticCollector &findings)
{
    if (findText(viewOf(file.text), u"$listeners") == notFound &&
        findText(viewOf(file.text), u"$scopedSlots") == notFound) {
        return;
    }
    file.scripts()->forEachNode([&](const js::Node &node) {
        const js::Node *const name = namedPropertyOf(node);
        // An event bus may well have its own `$on`, but these two names are Vue's on any object.
        const std::optional<Code> finding = name != nullptr ? codeForInstanceMember(name->text) : std::nullopt;
        if (finding && finding != Code::RemovedInstanceApi) {
            findings.add(*finding, rangeOf(*name));
        }
    });
}

} // namespace

Diagnostics findMigrationWorkInBlocks(const FileAnalysis &file)
{
    DiagnosticCollector findings;
    const Block *const templateBlock = templateBlockAmong(file.blocks, 2);
    if (const Block::Attribute *const mark =
            templateBlock != nullptr ? templateBlock->attribute(u"functional") : nullptr) {
        findings.add(Code::NoDeprecatedFunctionalTemplate, mark->range);
    }
    findInScripts(file, findings);
    return findings.take();
}

void findRemovedMembers(const EmbeddedCode &piece, const Template &source, DiagnosticCollector &findings)
{
    if (!piece.code.contains(u'$') || piece.form == EmbeddedCode::Form::FilterName) {
        return;
    }
    Arena arena;
    const ValueLocator locator = piece.within.locatorIn(source);
    js::forEachNode(*piece.parse(arena).root, [&](const js::Node &node) {
        const bool isFree = node.has(js::Node::Reads | js::Node::Writes) && node.binding == js::unbound;
        const js::Node *const member = namedPropertyOf(node);
        const js::Node *const name = isFree                                                               ? &node
                                     : member != nullptr && node.firstChild->is(js::Kind::ThisExpression) ? member
                                                                                                          : nullptr;
        if (const std::optional<Code> finding = name != nullptr ? codeForInstanceMember(name->text) : std::nullopt) {
            findings.add(*finding, source.toFile(locator.locate(textIn(piece.code, name->range))), name->text);
        }
    });
}

} // namespace vuescope
