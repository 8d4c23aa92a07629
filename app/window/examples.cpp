#include "app/window/examples.h"

#include <QCoreApplication>
#include <QFile>

namespace vuescope {
namespace {

struct ExampleList {
    Q_DECLARE_TR_FUNCTIONS(Examples)

public:
    static std::vector<Example> all()
    {
        return {
            {"todo-list.vue", tr("A List with Bindings and a Handler"),
             [] {
                 return tr("Type, and the panes follow. Press F11 to step through the parse, and watch v-for leave "
                           "attrsList.");
             }},
            {"missing-end-tag.html", tr("A Missing </li>"),
             [] {
                 return tr(
                     "A new <li> closes the one before it in silence, but </ul> closes the last one with an error.");
             }},
            {"less-than.html", tr("< Inside a Mustache"),
             [] {
                 return tr("The scanner looks for tags before anything looks for mustaches: a < with a space is text, "
                           "and one "
                           "without starts a tag.");
             }},
            {"paragraph.html", tr("<p> Closed by a <div>"),
             [] { return tr("The <div> closes the paragraph, so the </p> at the end makes a second, empty one."); }},
            {"if-chain.html", tr("A v-if Chain"),
             [] {
                 return tr("The later branches never become children: they move into the first one's ifConditions.");
             }},
            {"slots.html", tr("Old and New Slots"),
             [] {
                 return tr(
                     "A plain slot attribute stays among the children; slot-scope and v-slot move into scopedSlots.");
             }},
            {"input-type.html", tr("Dynamic Input Type"),
             [] { return tr("One input becomes three branches, because v-model works differently for each type."); }},
            {"white-space.html", tr("White Space Modes"),
             [] { return tr("Pin the result with Ctrl+K, then set whitespace to condense in Options."); }},
            {"v-pre.html", tr("v-pre"),
             [] { return tr("While inVPre is true, directives stay plain attributes and mustaches stay text."); }},
            {"filters.html", tr("Filters"),
             [] { return tr("Each | becomes a call of _f, from the inside out; || and a | in brackets do not."); }},
            {"static-trees.html", tr("Static Hoisting"),
             [] {
                 return tr("The header becomes a static root with a function of its own. Hover over the other rows to "
                           "see why "
                           "they do not.");
             }},
            {"page.html", tr("A Page with an x-template"),
             [] { return tr("The page has two templates. The picker above the tree follows the caret."); }}};
    }
};

} // namespace

QString Example::text() const
{
    QFile file(":/examples/" + fileName);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

std::vector<Example> examples() { return ExampleList::all(); }

} // namespace vuescope
