#include "parser/migrate/fix/site.h"

namespace vuescope::vue2 {
namespace {

/// Whether the content is whole: every tag in it is closed, none has this element's name, and the scanner met no
/// half-written one. Otherwise the missing end tag may be another than the one reported.
bool hasSoundContent(const FixSite &site)
{
    const Element &element = site.element;
    const Range content = site.source().toFile({element.startTagEnd, element.contentEnd});
    const Diagnostics &all = site.analysis.diagnostics;
    const auto startOf = [](const Diagnostic &diagnostic) { return diagnostic.range.start; };
    const bool broken =
        std::any_of(std::ranges::lower_bound(all, content.start, {}, startOf),
                    std::ranges::lower_bound(all, content.end, {}, startOf), [](const Diagnostic &diagnostic) {
                        constexpr Code codes[] = {Code::UnclosedTag, Code::UnfinishedTag, Code::UnclosedComment,
                                                  Code::UnclosedRawText, Code::StrayEndTag};
                        return std::ranges::contains(codes, diagnostic.code);
                    });
    if (broken || (element.vueEnd < element.contentEnd)) {
        return false;
    }
    for (const Element *const inner :
         std::span(site.analysis.tree().written).subspan(static_cast<size_t>(element.writtenIndex) + 1)) {
        if (inner->writtenParent < element.writtenIndex) {
            break;
        }
        if (inner->tag == element.tag) {
            return false;
        }
    }
    return true;
}

} // namespace

std::optional<Fix> addEndTag(const FixSite &site)
{
    const Element &element = site.element;
    const Text content = site.source().text({element.startTagEnd, element.contentEnd});
    const Text words = trimmed(content);
    // The place is certain after one line of text that follows the start tag, where HTML itself implies the end tag,
    // and for the root, which must hold everything.
    const Span upToLastWord{element.span.start, words.empty() ? element.startTagEnd : site.source().spanOf(words).end};
    const bool oneLine = site.source().text({element.startTagEnd, upToLastWord.end}).find_first_of(u"<\n") == notFound;
    const bool certain =
        oneLine || element.traits.is(TagTraits::ClosedBySibling) || &element == site.analysis.tree().root;
    if (!certain || !hasSoundContent(site)) {
        return std::nullopt;
    }
    const QString endTag = "</" + toQString(element.tag) + u'>';
    // An end tag or the end of the template follows it, so no other edit starts there.
    SourceEditor editor = site.editor();
    editor.append(upToLastWord, endTag);
    return fixFrom(FixSite::tr("Add `%1`").arg(endTag), editor);
}

} // namespace vuescope::vue2
