#include "parser/vue2/describe/helpers.h"

#include <QCoreApplication>

namespace vuescope::vue2 {

QString helperDescription(Text name)
{
    struct Helper {
        Text name;
        const char *signature;
        const char *purpose;
    };
    static constexpr Helper helpers[] = {
        {u"_c", "createElement(tag, data, children, normalization)",
         QT_TRANSLATE_NOOP("Helper", "Creates an element or a component. A last argument of 1 or 2 says how far the "
                                     "children must be flattened.")},
        {u"_v", "createTextVNode(text)", QT_TRANSLATE_NOOP("Helper", "Creates a text node.")},
        {u"_s", "toString(value)",
         QT_TRANSLATE_NOOP("Helper", "Turns a value into text: null gives nothing, and a plain object gives JSON.")},
        {u"_e", "createEmptyVNode(text)",
         QT_TRANSLATE_NOOP("Helper", "Creates a comment, which holds the place of a branch that is not shown.")},
        {u"_l", "renderList(source, render)",
         QT_TRANSLATE_NOOP("Helper",
                           "Runs v-for: calls the function for each item of an array, object, string or range.")},
        {u"_t", "renderSlot(name, fallback, props, boundObject)",
         QT_TRANSLATE_NOOP("Helper", "Renders what the parent gave for a slot, or else the fallback.")},
        {u"_u", "resolveScopedSlots(slots, result, unstable, hash)",
         QT_TRANSLATE_NOOP(
             "Helper",
             "Gathers scoped slots into an object. The last arguments tell the child when it must render again.")},
        {u"_m", "renderStatic(index, inFor)",
         QT_TRANSLATE_NOOP("Helper", "Runs a function from staticRenderFns once, and reuses its result.")},
        {u"_o", "markOnce(tree, index, key)",
         QT_TRANSLATE_NOOP("Helper", "Marks a v-once tree inside a v-for, so that it is not patched again.")},
        {u"_f", "resolveFilter(name)", QT_TRANSLATE_NOOP("Helper", "Looks up a filter by its name.")},
        {u"_k", "checkKeyCodes(keyCode, modifier, knownCodes, key, knownNames)",
         QT_TRANSLATE_NOOP("Helper", "Is true when the pressed key is not the one that the modifier names.")},
        {u"_b", "bindObjectProps(data, tag, object, asProp, sync)",
         QT_TRANSLATE_NOOP("Helper", "Merges an object of attributes into the element's data.")},
        {u"_g", "bindObjectListeners(data, object)",
         QT_TRANSLATE_NOOP("Helper", "Merges the listeners of a v-on object into the element's data.")},
        {u"_d", "bindDynamicKeys(object, pairs)",
         QT_TRANSLATE_NOOP("Helper", "Adds entries whose names are computed at run time.")},
        {u"_p", "prependModifier(name, mark)",
         QT_TRANSLATE_NOOP("Helper", "Puts the mark of .capture, .once or .passive before a computed event name.")},
        {u"_n", "toNumber(value)", QT_TRANSLATE_NOOP("Helper", "Turns text into a number where it can, for .number.")},
        {u"_q", "looseEqual(a, b)", QT_TRANSLATE_NOOP("Helper", "Compares two values by their content.")},
        {u"_i", "looseIndexOf(array, value)", QT_TRANSLATE_NOOP("Helper", "Finds a value in an array by its content.")},
        {u"$set", "Vue.set(object, key, value)",
         QT_TRANSLATE_NOOP("Helper", "Assigns a property, and makes it reactive if it is new.")}};
    const Helper *const helper = std::ranges::find(helpers, name, &Helper::name);
    return helper != std::end(helpers)
               ? helper->signature + QString(u'\n') + QCoreApplication::translate("Helper", helper->purpose)
               : QString();
}

} // namespace vuescope::vue2
