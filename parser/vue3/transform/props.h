#pragma once

#include "parser/vue3/script/script.h"
#include "parser/vue3/transform/workshop.h"

namespace vuescope::vue3 {

/// Turns an element's attributes into the props of its vnode, and works out what an update must look at.
class PropsBuilder {
public:
    PropsBuilder(Workshop &shop, Item &item, bool isDynamicComponent = false);

    void add(Attribute &attribute);
    void addConstant(Text name, Text value, Attribute *origin);
    /// Null where there are none.
    Piece *finish();

    int patchFlags = 0;
    bool wantsBlock = false;
    bool needsBlock = false;
    bool needsPatch = false;
    NameIndex changingProps;
    /// Those that are applied at run time, each with Vue's own directive for it, if any.
    QVarLengthArray<std::pair<const Attribute *, std::optional<Helper>>, 4> laterDirectives;

private:
    void addDirective(Attribute &attribute);
    void addObject(Attribute &attribute);
    void addProperty(Attribute &origin, Snippet *key, Piece *value);
    void runLater(Attribute &attribute, std::optional<Helper> runtimeHelper);
    void noteChanges(const Snippet &key, const Piece *value);
    void markRefInLoop();
    void endObject();
    Object *takeObject();
    Piece *normalized(Piece *props);
    void require(const Attribute &attribute, int vueCode);

    // The directives that Vue itself has.
    void addBinding(Attribute &attribute);
    void addContent(Attribute &attribute);
    void addListener(Attribute &attribute);
    Snippet *eventKeyOf(const Attribute &attribute);
    Snippet *handlerOf(Directive &directive, bool &isCached);
    void applyModifiers(const Directive &directive, Snippet *&key, Piece *&handler);
    void addModel(Attribute &attribute);
    bool isAssignable(const Attribute &attribute);
    std::optional<Helper> fieldDirectiveFor(const Attribute &model);

    Workshop &m_shop;
    Context &m_context;
    Item &m_item;
    Element &m_element;
    bool m_isComponent;
    bool m_isDynamicComponent;
    bool m_hasChildren;
    /// Those of the object at hand, and the finished objects and spreads before it.
    QVarLengthArray<Property, 16> m_properties;
    QVarLengthArray<Piece *, 4> m_parts;
    bool m_hasComputedKeys = false;
    bool m_hasHook = false;
    /// PatchClass, PatchStyle and NeedsHydration, as far as bindings ask for them.
    int m_bound = 0;
};

inline bool isComponentTag(Text tag) { return tag == u"component" || tag == u"Component"; }
/// Whether a prop's name makes it a listener.
inline bool isListenerKey(Text name)
{
    return name.size() > 2 && name[0] == u'o' && name[1] == u'n' && !isAsciiLower(name[2]);
}
/// What an expression is to a handler or to `v-model`, which go by its syntax.
Script::Shape shapeOfCode(Workshop &shop, const Snippet &code);

/// The slots that a component's children fill. It adds DynamicSlots to `patchFlags` if they may change.
Piece *buildSlots(Workshop &shop, const Item &component, int &patchFlags);

} // namespace vuescope::vue3
