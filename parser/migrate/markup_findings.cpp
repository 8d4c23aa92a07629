#include "parser/migrate/markup_findings.h"

#include "parser/text/javascript.h"
#include "parser/text/word_table.h"

namespace vuescope {
namespace {

using namespace vue2;

bool isInline(const Node &node)
{
    static constexpr auto tags = [] {
        WordTable<uint8_t, 64> table;
        table.mark(1, u"a abbr b bdi bdo button cite code data del dfn em i img input ins kbd label mark meter output "
                      u"progress q s "
                      u"samp select small span strong sub sup svg textarea time u var");
        return table;
    }();
    const Element *const element = node.asElement();
    // Content for a named slot does not end up beside its neighbour.
    return element != nullptr && tags.find(element->tag) != 0 && element->anySpelling(Known::Slot) == nullptr &&
           element->attributeValue(Known::Type) != u"hidden";
}

} // namespace

bool isNamed(const Element &element, QStringView name)
{
    return !element.traits.isReserved() && hyphenated(element.tag) == name;
}

bool isWrapper(const Element &element) { return isNamed(element, u"transition") || isNamed(element, u"keep-alive"); }

void findRemovedWhiteSpace(const Element &parent, const Template &source, DiagnosticCollector &found)
{
    // Where the build condenses or drops white space, the tree has no such text.
    for (size_t index = 1; index + 1 < parent.children.size() && parent.ns == Namespace::Html; ++index) {
        const TextNode *const space = parent.children[index]->asText();
        if (space == nullptr || space->text != u" " || space->isComment || !isInline(*parent.children[index - 1]) ||
            !isInline(*parent.children[index + 1])) {
            continue;
        }
        const Element &next = *parent.children[index + 1]->asElement();
        if (source.text({space->span.start, next.span.start}).find_first_of(u"\r\n") != notFound) {
            found.add(Code::RemovedWhiteSpace, source.toFile(next.opening()),
                      parent.children[index - 1]->asElement()->tag, next.tag);
        }
    }
}

void findRouterForms(const Tree &tree, const Element &element, const Template &source, DiagnosticCollector &found)
{
    const Element *const parent = tree.writtenParentOf(element);
    if (parent != nullptr && isWrapper(*parent) && isNamed(element, u"router-view")) {
        found.add(Code::RouterViewInWrapper, source.toFile(element.opening()), parent->tag);
    }
    for (const Attribute &attribute : element.attributes) {
        if ((attribute.name == u"tag" || attribute.name == u":tag" || attribute.name == u"v-bind:tag") &&
            isNamed(element, u"router-link")) {
            found.add(Code::NoDeprecatedRouterLinkTagProp, source.toFile(attribute.span));
        }
    }
}

} // namespace vuescope
