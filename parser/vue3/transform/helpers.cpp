#include "parser/vue3/transform/helpers.h"

#include <QCoreApplication>

#include <span>

namespace vuescope::vue3 {
namespace {

struct HelperEntry {
    PaddedName name;
    const char *purpose;
};

constexpr const char *builtIn =
    QT_TRANSLATE_NOOP("Helper", "A component that Vue itself provides, so it needs no lookup.");
constexpr const char *twoWay =
    QT_TRANSLATE_NOOP("Helper", "The directive that keeps this kind of field and its v-model in step.");

// In the order of Helper.
// clang-format off
constexpr HelperEntry helperEntries[] = {
    {u"_Fragment", QT_TRANSLATE_NOOP("Helper", "The type of a vnode that holds several children and has no element of its own.")},
    {u"_Teleport", builtIn}, {u"_Suspense", builtIn}, {u"_KeepAlive", builtIn},
    {u"_BaseTransition", builtIn}, {u"_Transition", builtIn}, {u"_TransitionGroup", builtIn},
    {u"_openBlock", QT_TRANSLATE_NOOP("Helper", "Starts to gather the vnodes that can change, for the block that follows. With true, it gathers none.")},
    {u"_createBlock", QT_TRANSLATE_NOOP("Helper", "Creates a component's vnode as a block: an update visits only what was gathered.")},
    {u"_createElementBlock", QT_TRANSLATE_NOOP("Helper", "Creates an element or a fragment as a block: an update visits only what was gathered.")},
    {u"_createVNode", QT_TRANSLATE_NOOP("Helper", "Creates a component's vnode from its type, props, slots, patch flags and changing props.")},
    {u"_createElementVNode", QT_TRANSLATE_NOOP("Helper", "Creates an element's vnode from its tag, props, children, patch flags and changing props.")},
    {u"_createCommentVNode", QT_TRANSLATE_NOOP("Helper", "Creates a comment, which holds the place of a branch that is not shown.")},
    {u"_createTextVNode", QT_TRANSLATE_NOOP("Helper", "Creates a text node.")},
    {u"_createStaticVNode", QT_TRANSLATE_NOOP("Helper", "Inserts a string of HTML that never changes. The number counts its top-level nodes.")},
    {u"_resolveComponent", QT_TRANSLATE_NOOP("Helper", "Looks up a registered component by its name.")},
    {u"_resolveDynamicComponent", QT_TRANSLATE_NOOP("Helper", "Turns the value of is into a component or a tag.")},
    {u"_resolveDirective", QT_TRANSLATE_NOOP("Helper", "Looks up a registered directive by its name.")},
    {u"_withDirectives", QT_TRANSLATE_NOOP("Helper", "Attaches directives to a vnode, each with its value, argument and modifiers.")},
    {u"_renderList", QT_TRANSLATE_NOOP("Helper", "Runs v-for: calls the function for each item of an array, object, string or range.")},
    {u"_renderSlot", QT_TRANSLATE_NOOP("Helper", "Renders what the parent gave for a slot, or else the fallback.")},
    {u"_createSlots", QT_TRANSLATE_NOOP("Helper", "Adds the slots that depend on a condition or a loop to the fixed ones.")},
    {u"_toDisplayString", QT_TRANSLATE_NOOP("Helper", "Turns a value into text: null gives nothing, and a plain object gives JSON.")},
    {u"_mergeProps", QT_TRANSLATE_NOOP("Helper", "Merges objects of props. The later wins, but classes, styles and listeners add up.")},
    {u"_normalizeClass", QT_TRANSLATE_NOOP("Helper", "Turns a string, an array or an object of classes into one string.")},
    {u"_normalizeStyle", QT_TRANSLATE_NOOP("Helper", "Turns an array of styles into one object.")},
    {u"_normalizeProps", QT_TRANSLATE_NOOP("Helper", "Normalises any class and style among props whose names are known only at run time.")},
    {u"_guardReactiveProps", QT_TRANSLATE_NOOP("Helper", "Copies a reactive object, so that normalising it changes no state.")},
    {u"_toHandlers", QT_TRANSLATE_NOOP("Helper", "Turns the listeners of a v-on object into props such as onClick.")},
    {u"_camelize", QT_TRANSLATE_NOOP("Helper", "Turns a computed name into camel case, for .camel.")},
    {u"_toHandlerKey", QT_TRANSLATE_NOOP("Helper", "Turns a computed event name into that of a prop such as onClick.")},
    {u"_setBlockTracking", QT_TRANSLATE_NOOP("Helper", "Stops or resumes the gathering of vnodes, so that v-once content is never patched.")},
    {u"_withCtx", QT_TRANSLATE_NOOP("Helper", "Ties a slot function to the component that wrote it.")},
    {u"_unref", QT_TRANSLATE_NOOP("Helper", "Gives the value of a ref, and anything else as it is.")},
    {u"_withMemo", QT_TRANSLATE_NOOP("Helper", "Reuses the cached vnode while the values of v-memo stay the same.")},
    {u"_isMemoSame", QT_TRANSLATE_NOOP("Helper", "Is true when an item's values of v-memo are those of its cached vnode.")},
    {u"_vModelRadio", twoWay}, {u"_vModelCheckbox", twoWay}, {u"_vModelText", twoWay}, {u"_vModelSelect", twoWay},
    {u"_vModelDynamic", QT_TRANSLATE_NOOP("Helper", "Chooses the directive for v-model at run time, from the field's type.")},
    {u"_withModifiers", QT_TRANSLATE_NOOP("Helper", "Applies modifiers such as .stop, .prevent and .ctrl before the handler runs.")},
    {u"_withKeys", QT_TRANSLATE_NOOP("Helper", "Runs the handler only for the named keys.")},
    {u"_vShow", QT_TRANSLATE_NOOP("Helper", "The directive that hides the element with display: none.")},
};
// clang-format on
static_assert(std::size(helperEntries) == helperCount);

} // namespace

const PaddedName &nameOf(Helper helper) { return helperEntries[static_cast<size_t>(helper)].name; }

QString describeHelperNamed(Text name)
{
    constexpr HelperEntry parameters[] = {
        {u"_ctx",
         QT_TRANSLATE_NOOP("Helper", "The component's instance, on which the template's names are looked up.")},
        {u"_cache",
         QT_TRANSLATE_NOOP("Helper",
                           "An array for each instance, which keeps static vnodes and handlers between renders.")}};
    for (const std::span<const HelperEntry> entries :
         {std::span<const HelperEntry>(helperEntries), std::span<const HelperEntry>(parameters)}) {
        if (const auto found =
                std::ranges::find(entries, name, [](const HelperEntry &entry) { return Text(entry.name); });
            found != entries.end()) {
            return toQString(name.substr(1)) + u'\n' + QCoreApplication::translate("Helper", found->purpose);
        }
    }
    return {};
}

} // namespace vuescope::vue3
