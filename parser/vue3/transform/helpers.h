#pragma once

#include "parser/text/text_builder.h"

#include <QVarLengthArray>

namespace vuescope::vue3 {

/// What render code imports from Vue's runtime.
enum class Helper : uint8_t {
    Fragment,
    Teleport,
    Suspense,
    KeepAlive,
    BaseTransition,
    Transition,
    TransitionGroup,
    OpenBlock,
    CreateBlock,
    CreateElementBlock,
    CreateVNode,
    CreateElementVNode,
    CreateCommentVNode,
    CreateTextVNode,
    CreateStaticVNode,
    ResolveComponent,
    ResolveDynamicComponent,
    ResolveDirective,
    WithDirectives,
    RenderList,
    RenderSlot,
    CreateSlots,
    ToDisplayString,
    MergeProps,
    NormalizeClass,
    NormalizeStyle,
    NormalizeProps,
    GuardReactiveProps,
    ToHandlers,
    Camelize,
    ToHandlerKey,
    SetBlockTracking,
    WithCtx,
    Unref,
    WithMemo,
    IsMemoSame,
    VModelRadio,
    VModelCheckbox,
    VModelText,
    VModelSelect,
    VModelDynamic,
    WithModifiers,
    WithKeys,
    VShow,
};
inline constexpr size_t helperCount = static_cast<size_t>(Helper::VShow) + 1;

/// A short name with room after it, so that all are copied alike.
struct PaddedName {
    char16_t units[32]{};
    size_t length;

    consteval PaddedName(const char16_t *name)
        : length(Text(name).copy(units, std::size(units))) {}   // NOLINT(*-explicit-*)
    constexpr operator Text() const { return {units, length}; } // NOLINT(*-explicit-*)
};

inline TextBuilder &operator<<(TextBuilder &out, const PaddedName &name)
{
    out.appendFirst(name.length, name.units);
    return out;
}

/// With the underscore that it has in render code.
const PaddedName &nameOf(Helper helper);
/// In the current language. Empty for any other name.
QString describeHelperNamed(Text name);

/// The helpers in use, in the order in which they came into use. That is the order of the imports.
class HelperUses {
public:
    Helper add(Helper helper)
    {
        if (m_counts[static_cast<size_t>(helper)]++ == 0) {
            m_order.push_back(helper);
        }
        return helper;
    }

    void remove(Helper helper)
    {
        int &count = m_counts[static_cast<size_t>(helper)];
        if (count == 1) {
            m_order.removeOne(helper);
        }
        count = std::max(0, count - 1);
    }

    const QVarLengthArray<Helper, helperCount> &inOrder() const { return m_order; }

private:
    std::array<int, helperCount> m_counts{};
    QVarLengthArray<Helper, helperCount> m_order;
};

} // namespace vuescope::vue3
