#include "parser/vue3/transform/lowering.h"
#include "parser/vue3/transform/props.h"

namespace vuescope::vue3 {
namespace {

class SlotsBuilder {
public:
    SlotsBuilder(Workshop &shop, const Item &component)
        : m_shop(shop), m_component(component), m_own(component.element()->find(DirectiveKind::Slot))
    {
    }

    Piece *build(int &patchFlags)
    {
        m_shop.use(Helper::WithCtx);
        m_isDynamic = seesOuterVariables();
        if (m_own != nullptr) {
            m_properties.push_back({nameOf(*m_own), function(m_own, m_component.children, nullptr)});
        }
        const Item *previous = nullptr;
        for (size_t index = 0; index < m_component.childCount() && addChild(m_component.child(index), previous);
             ++index) {
            previous = isCommentOrBlank(m_component.child(index)) ? previous : &m_component.child(index);
        }
        if (m_own == nullptr) {
            addLooseContent();
        }
        const Text flag = m_isDynamic                 ? u"2 /* DYNAMIC */"sv
                          : m_component.forwardsSlots ? u"3 /* FORWARDED */"sv
                                                      : u"1 /* STABLE */"sv;
        m_properties.push_back({m_shop.literal(u"_"), m_shop.snippet(flag)});
        patchFlags |= m_isDynamic ? DynamicSlots : 0;
        const Element &element = *m_component.element();
        m_shop.context.step(Note::Slots, {element.startTagEnd, element.contentEnd}, element.id, element.tag,
                            flag.substr(5, flag.size() - 8));
        Piece *const fixed = m_shop.object({m_properties.begin(), m_properties.end()});
        return m_varying.isEmpty()
                   ? fixed
                   : m_shop.call(Helper::CreateSlots, {fixed, m_shop.array({m_varying.begin(), m_varying.end()})});
    }

private:
    /// If so, the slots must be rendered again whenever the component around them is.
    bool seesOuterVariables() const
    {
        if (!m_shop.prefixes) {
            return m_shop.openLoops > 0 || m_shop.openSlotScopes > 0;
        }
        const int own = m_own != nullptr ? std::min(m_shop.outerScopeOf(m_own->directive->key),
                                                    m_shop.outerScopeOf(m_own->directive->value))
                                         : NameIndex::absent;
        return std::min(own, m_component.outerScope) < m_shop.scope.size();
    }

    Snippet *nameOf(const Attribute &slot)
    {
        Snippet *const name = slot.directive->key != nullptr ? slot.directive->key : m_shop.literal(u"default");
        m_isDynamic = m_isDynamic || !name->isLiteral();
        return name;
    }

    Function *function(const Attribute *slot, Array *content, const Element *origin)
    {
        Function *const made = m_shop.function(slot != nullptr ? slot->directive->value : nullptr, content);
        made->isSlot = true;
        made->origin = origin;
        if (origin != nullptr) {
            m_shop.requireCode(*content);
        }
        return made;
    }

    /// False where the rest is of no use.
    bool addChild(Item &child, const Item *previous)
    {
        const Attribute *const slot =
            child.isElement(TagType::Template) ? child.element()->find(DirectiveKind::Slot) : nullptr;
        if (slot == nullptr) {
            if (child.type != NodeType::Comment) {
                m_loose << &child;
            }
            return true;
        }
        if (m_own != nullptr) {
            m_shop.context.report(Code::AmbiguousDefaultSlot, 37, slot->nameSpan(), m_own->name);
            return false;
        }
        m_hasTemplates = true;
        const Element &element = *child.element();
        Snippet *const name = nameOf(*slot);
        Function *const content = function(slot, child.children, &element);
        const Attribute *const later = element.find(DirectiveKind::ElseIf) != nullptr
                                           ? element.find(DirectiveKind::ElseIf)
                                           : element.find(DirectiveKind::Else);
        if (const Attribute *const condition = element.findWithValue(DirectiveKind::If)) {
            m_isDynamic = true;
            m_varying << (m_lastTest = test(*condition, name, content));
        } else if (later != nullptr) {
            addBranch(*later, previous, name, content);
        } else if (const Attribute *const loop = element.findWithValue(DirectiveKind::For)) {
            addLoop(*loop, name, content);
        } else if (name->isLiteral() && !m_names.insert(name->text)) {
            m_shop.context.report(Code::RepeatedSlot, 38, slot->nameSpan(), name->text);
        } else {
            slot->directive->fixedSlot = content;
            m_properties.push_back({name, content});
        }
        return true;
    }

    Object *entry(Snippet *name, Function *content, bool isBranch)
    {
        Object *const made = m_shop.object({{m_shop.literal(u"name"), name}, {m_shop.literal(u"fn"), content}});
        if (isBranch) {
            made->properties.append(m_shop.arena,
                                    {m_shop.literal(u"key"), m_shop.literal(m_shop.number(m_branches++)->text)});
        }
        return made;
    }

    Conditional *test(const Attribute &condition, Snippet *name, Function *content)
    {
        return m_shop.conditional(condition.directive->value, entry(name, content, true), m_shop.snippet(u"undefined"));
    }

    void addBranch(const Attribute &condition, const Item *previous, Snippet *name, Function *content)
    {
        const Element *const before =
            previous != nullptr && previous->isElement(TagType::Template) ? previous->element() : nullptr;
        if (before == nullptr || (before->findWithValue(DirectiveKind::If) == nullptr &&
                                  before->findWithValue(DirectiveKind::ElseIf) == nullptr)) {
            m_shop.context.report(Code::ElseWithoutIf, 30, condition.nameSpan(), condition.name, u"template");
        } else if (m_lastTest != nullptr) {
            Conditional *const next = condition.hasValue ? test(condition, name, content) : nullptr;
            m_lastTest->alternate = next != nullptr ? static_cast<Piece *>(next) : entry(name, content, true);
            m_lastTest = next != nullptr ? next : m_lastTest;
        }
    }

    void addLoop(const Attribute &loop, Snippet *name, Function *content)
    {
        m_isDynamic = true;
        if (const LoopHead *const head = loop.directive->head) {
            m_varying << m_shop.call(Helper::RenderList,
                                     {head->source, head->function(m_shop, entry(name, content, false))});
        } else {
            m_shop.context.report(Code::InvalidVFor, 32, loop.span, loop.value);
        }
    }

    void addLooseContent()
    {
        if (m_hasTemplates &&
            std::ranges::all_of(m_loose, [](const Piece *child) { return isBlankText(*child->as<Item>()); })) {
            return;
        }
        if (m_names.contains(u"default")) {
            const Node &first = *m_loose.front()->as<Item>()->node;
            m_shop.context.report(Code::ContentBesideDefaultSlot, 39,
                                  first.type == NodeType::Element ? static_cast<const Element &>(first).startTag()
                                                                  : first.span);
            return;
        }
        m_properties.push_back(
            {m_shop.literal(u"default"),
             function(nullptr, m_hasTemplates ? m_shop.array({m_loose.begin(), m_loose.end()}) : m_component.children,
                      nullptr)});
    }

    Workshop &m_shop;
    const Item &m_component;
    /// The `v-slot` on the component itself.
    const Attribute *m_own;
    QVarLengthArray<Property, 8> m_properties;
    /// The slots under a condition or a loop.
    QVarLengthArray<Piece *, 4> m_varying;
    QVarLengthArray<Piece *, 16> m_loose;
    NameIndex m_names;
    Conditional *m_lastTest = nullptr;
    int m_branches = 0;
    bool m_isDynamic = false;
    bool m_hasTemplates = false;
};

} // namespace

Piece *buildSlots(Workshop &shop, const Item &component, int &patchFlags)
{
    return SlotsBuilder(shop, component).build(patchFlags);
}

} // namespace vuescope::vue3
