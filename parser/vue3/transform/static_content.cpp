#include "parser/vue3/transform/static_content.h"

namespace vuescope::vue3 {
namespace {

Constancy constancyOfValue(const Piece &value)
{
    if (const Call *const call = value.as<Call>()) {
        const bool onlyNormalizes =
            call->callee >= Helper::NormalizeClass && call->callee <= Helper::GuardReactiveProps;
        return onlyNormalizes ? constancyOfValue(*call->arguments[0]) : Constancy::None;
    }
    const auto *const code = value.as<Snippet>();
    return code != nullptr && code->form != Snippet::Form::Compound ? code->constancy : Constancy::None;
}

Constancy constancyOfProps(const VNode &vnode)
{
    Constancy least = Constancy::Stringifiable;
    if (const Object *const object = vnode.props != nullptr ? vnode.props->as<Object>() : nullptr) {
        for (const Property &property : object->properties) {
            least = std::min({least, property.key->constancy, constancyOfValue(*property.value)});
        }
    }
    return least;
}

VNode *vnodeOf(const Item *item)
{
    return item != nullptr && item->code != nullptr ? item->code->as<VNode>() : nullptr;
}

class StaticContent {
public:
    explicit StaticContent(Workshop &shop)
        : m_shop(shop), m_isBuilt(shop.context.source.host() == Template::Host::File ||
                                  shop.context.source.host() == Template::Host::ComponentBlock)
    {
    }

    /// The only child of the root, of a branch or of a loop must stay a block, so with `keepsChild` it is not cached.
    void visit(Item &owner, const Item *parent, bool keepsChild)
    {
        size_t staticCount = 0;
        for (size_t index = 0; index < owner.childCount(); ++index) {
            Item &child = owner.child(index);
            if (markIfStatic(child, keepsChild)) {
                ++staticCount;
            } else {
                visitWithin(child, owner);
            }
        }
        Piece **const whole = staticCount == owner.childCount() ? placeOfChildren(owner, parent) : nullptr;
        // The compiler that runs in a browser makes no strings.
        if (staticCount > 0 && m_openComponents == 0 && m_isBuilt) {
            stringifyRuns(m_shop, owner);
        }
        if (whole != nullptr) {
            *whole = m_shop.cached(*whole);
            (*whole)->as<Cache>()->isSpread = true;
            return;
        }
        for (size_t index = 0; index < owner.childCount() && staticCount > 0; ++index) {
            if (Item &child = owner.child(index); child.isStatic) {
                child.code = m_shop.cached(child.code);
            }
        }
    }

private:
    void visitWithin(Item &child, const Item &owner)
    {
        if (child.type == NodeType::Element) {
            const int isComponent = int{child.isElement(TagType::Component)};
            m_openComponents += isComponent;
            visit(child, &owner, false);
            m_openComponents -= isComponent;
        } else if (child.type == NodeType::For) {
            visit(child, &owner, child.childCount() == 1);
        }
        for (size_t index = 0; child.type == NodeType::If && index < child.childCount(); ++index) {
            visit(child.child(index), &owner, child.child(index).childCount() == 1);
        }
    }

    bool markIfStatic(Item &child, bool isKept)
    {
        if (!child.isElement(TagType::Element) && child.type != NodeType::TextCall) {
            return false;
        }
        const Constancy constancy = isKept ? Constancy::None : constancyOfItem(child);
        VNode *const vnode = vnodeOf(&child);
        if (constancy == Constancy::None && vnode != nullptr) {
            hoistProps(*vnode);
        }
        if (constancy < Constancy::Cacheable) {
            return false;
        }
        if (vnode != nullptr) {
            vnode->patchFlags = CachedFlag;
        } else {
            ArenaList<Piece *> &arguments = child.code->as<Call>()->arguments;
            arguments.truncate(0);
            arguments.append(m_shop.arena, &child.child(0));
            arguments.append(m_shop.arena, m_shop.snippet(u"-1 /* CACHED */"));
        }
        child.isStatic = true;
        m_shop.context.step(Note::Cached, child.node->span, child.node->id);
        return true;
    }

    void hoistProps(VNode &vnode)
    {
        const int flags = vnode.patchFlags;
        if (vnode.props != nullptr && (flags == 0 || flags == NeedsPatch || flags == PatchText) &&
            constancyOfProps(vnode) >= Constancy::Cacheable) {
            hoist(vnode.props, *vnode.origin);
        }
        if (vnode.changingProps != nullptr) {
            hoist(vnode.changingProps, *vnode.origin);
        }
    }

    void hoist(Piece *&code, const Element &element)
    {
        ArenaList<Piece *> &hoisted = m_shop.program.hoisted;
        hoisted.append(m_shop.arena, code);
        Snippet *const name = m_shop.number(static_cast<int>(hoisted.size()), Constancy::Cacheable);
        name->text = m_shop.arena.join({u"_hoisted_", name->text});
        code = name;
        m_shop.context.step(Note::Hoisted, element.startTag(), element.id, element.tag, name->text);
    }

    Constancy constancyOfItem(Item &item)
    {
        if (item.type != NodeType::Element) {
            return item.type == NodeType::If || item.type == NodeType::For ? Constancy::None : constancyOf(item);
        }
        if (!item.constancy) {
            item.constancy = item.isElement(TagType::Element) ? constancyOfElement(item) : Constancy::None;
        }
        return *item.constancy;
    }

    Constancy constancyOfElement(const Item &item)
    {
        const Element &element = *item.element();
        VNode *const vnode = vnodeOf(&item);

        if (vnode == nullptr || vnode->patchFlags != 0 || (vnode->isBlock && !changesNamespace(element.tag))) {
            return Constancy::None;
        }
        Constancy least = constancyOfProps(*vnode);
        for (size_t index = 0; index < item.childCount() && least > Constancy::None; ++index) {
            least = std::min(least, constancyOfItem(item.child(index)));
        }
        const bool asksBindings = least > Constancy::SkipsPatch;
        for (const Attribute &attribute : element.attributes) {
            const Directive *const directive =
                attribute.directive != nullptr && !attribute.directive->isTaken ? attribute.directive : nullptr;
            if (directive != nullptr && vnode->isBlock) {
                return Constancy::None;
            }
            least = asksBindings && attribute.is(DirectiveKind::Bind) ? std::min(least, directive->value->constancy)
                                                                      : least;
        }
        if (vnode->isBlock && least > Constancy::None) {
            m_shop.program.helpers.remove(Helper::OpenBlock);
            m_shop.program.helpers.remove(vnode->helper());
            vnode->isBlock = false;
            m_shop.enlist(*vnode);
        }
        return least;
    }

    /// Where the code has all of the owner's children as one array that can be cached, or null.
    static Piece **placeOfChildren(const Item &owner, const Item *parent)
    {
        if (owner.isElement(TagType::Element)) {
            VNode *const vnode = vnodeOf(&owner);
            return vnode != nullptr && vnode->children == owner.children ? &vnode->children : nullptr;
        }
        const bool isTemplate = owner.isElement(TagType::Template);
        const Item *const component = isTemplate ? parent : &owner;
        VNode *const vnode =
            component != nullptr && component->isElement(TagType::Component) ? vnodeOf(component) : nullptr;
        Object *const slots = vnode != nullptr && vnode->children != nullptr ? vnode->children->as<Object>() : nullptr;
        if (slots == nullptr) {
            return nullptr;
        }
        if (isTemplate) {
            Function *const function = owner.element()->find(DirectiveKind::Slot)->directive->fixedSlot;
            return function != nullptr ? &function->result : nullptr;
        }
        const auto *const slot = std::ranges::find_if(
            slots->properties, [](const Property &each) { return each.key->isLiteral(u"default"); });
        return slot != slots->properties.end() ? &slot->value->as<Function>()->result : nullptr;
    }

    Workshop &m_shop;
    bool m_isBuilt;
    int m_openComponents = 0;
};

} // namespace

const Item *soleContentOf(const Item &owner)
{
    const Item *found = nullptr;
    for (size_t index = 0; index < owner.childCount(); ++index) {
        if (const Item &child = owner.child(index);
            child.type != NodeType::Comment && std::exchange(found, &child) != nullptr) {
            return nullptr;
        }
    }
    return found;
}

void cacheStaticContent(Workshop &shop, Item &root)
{
    const Item *const only = soleContentOf(root);
    StaticContent(shop).visit(root, nullptr,
                              only != nullptr && only->type == NodeType::Element && !only->isElement(TagType::Slot));
}

} // namespace vuescope::vue3
