#pragma once

#include "parser/vue3/transform/workshop.h"

namespace vuescope::vue3 {

/// Goes through the parse tree once. Each element is taken apart from the outside in: `v-once`, its condition,
/// `v-memo`, its loop, and then the element itself.
class Lowering {
public:
    explicit Lowering(Workshop &shop) : m_shop(shop), m_context(shop.context) {}

    Item &lowerRoot(Element &root);

private:
    /// The children of one item as they are gathered.
    struct Siblings {
        Item &owner;
        /// How many branches stand among them. Each has its number for a key.
        int branches = 0;
        /// Of the latest If: where its next branch goes, and the keys that its branches were written with.
        Conditional *lastTest = nullptr;
        std::unique_ptr<NameIndex> writtenKeys{};
    };

    void lowerChildren(Item &owner, std::span<Node *const> nodes);
    void lowerElement(Element &element, Siblings &siblings);
    Item *lowerUnconditional(Element &element, const Item &owner);
    Item *lowerItself(Element &element, const Item &owner);
    void prepareDirectives(Element &element);
    void processDirectives(const Element &element);
    void applyMemo(Element &element, const Attribute &memo, const Item &result);

    // Conditions.
    Attribute *takeCondition(Element &element);
    Item *startChain(Element &element, Attribute &condition, Siblings &siblings);
    bool joinChain(Element &element, Attribute &condition, Siblings &siblings);
    Item &makeBranch(Element &element, Attribute &condition, std::span<Piece *const> comments, Siblings &siblings);
    Piece *codeOfBranch(const Item &branch, const Element &element, int key);

    // Loops.
    Item *lowerLoop(Element &element, Attribute &directive);
    Piece *bodyOfLoop(const Item &loop, Snippet *key, bool isStable);

    Workshop &m_shop;
    Context &m_context;

    /// A key that its loop has processed already.
    const Attribute *m_processedKey = nullptr;
};

/// The processed parts of a `v-for`.
struct LoopHead {
    Snippet *source = nullptr;
    std::array<Snippet *, 3> aliases{};

    /// Brings the aliases into scope too.
    LoopHead(Workshop &shop, const Attribute &directive);
    /// A function with the aliases for parameters, and perhaps one more.
    Function *function(Workshop &shop, Piece *result, Snippet *more = nullptr) const;
};

/// Joins neighbouring texts, and makes calls of them unless the element can take its text directly.
void mergeTexts(Workshop &shop, Item &owner);

void buildOutlet(Workshop &shop, Item &item);
/// The children must be done. `isPersisted` adds the prop that a transition around `v-show` gets.
void buildVNode(Workshop &shop, Item &item, bool isPersisted);
/// Returns whether the transition's child has `v-show`.
bool checkTransition(Workshop &shop, Item &item);
/// Gives a plain `style` a binding to the object that it stands for.
void bindStaticStyle(Workshop &shop, Element &element);

} // namespace vuescope::vue3
