// The part of Lowering for `v-if`, `v-else-if` and `v-else`.

#include "parser/vue3/transform/lowering.h"
#include "parser/vue3/transform/static_content.h"

namespace vuescope::vue3 {
namespace {

/// What Vue compares two branches' keys by. It sees the earlier one processed and the later one not.
std::optional<Text> signatureOf(const Attribute *key, Arena &arena)
{
    if (key == nullptr || (!key->isPlain && key->directive->value->form == Snippet::Form::Compound)) {
        return std::nullopt;
    }
    return key->isPlain ? arena.join({u"=", key->value}) : arena.join({u":", key->directive->value->text});
}

bool isTransition(const Item &item)
{
    return item.type == NodeType::Element &&
           (item.element()->tag == u"transition" || item.element()->tag == u"Transition");
}

} // namespace

Item &Lowering::makeBranch(Element &element, Attribute &condition, std::span<Piece *const> comments, Siblings &siblings)
{
    const Attribute *const key = findProp(element, u"key");
    if (const std::optional<Text> signature = signatureOf(key, m_shop.arena);
        signature && siblings.writtenKeys != nullptr && siblings.writtenKeys->contains(*signature)) {
        m_context.report(Code::SameBranchKey, 29, key->span, key->value);
    }
    Item &branch = *m_shop.item(NodeType::Branch, element);
    branch.directive = &condition;
    branch.expression = condition.directive->kind != DirectiveKind::Else ? condition.directive->value : nullptr;
    branch.outerScope = m_shop.outerScopeOf(branch.expression);
    branch.children = m_shop.array(comments);
    Node *const itself = &element;
    const bool isOnlyHolder =
        element.tagType == TagType::Template && element.findWithValue(DirectiveKind::For) == nullptr;
    lowerChildren(branch, isOnlyHolder ? std::span<Node *const>(element.children) : std::span(&itself, 1));
    mergeTexts(m_shop, branch);
    m_shop.requireCode(*branch.children);
    if (const std::optional<Text> signature = signatureOf(key, m_shop.arena)) {
        siblings.writtenKeys =
            siblings.writtenKeys != nullptr ? std::move(siblings.writtenKeys) : std::make_unique<NameIndex>();
        siblings.writtenKeys->push(*signature);
    }

    branch.code = codeOfBranch(branch, element, siblings.branches++);
    if (branch.expression != nullptr) {
        branch.code = m_shop.conditional(branch.expression, branch.code,
                                         m_shop.call(Helper::CreateCommentVNode, {m_shop.snippet(u"\"v-if\", true")}));
    }
    return branch;
}

Piece *Lowering::codeOfBranch(const Item &branch, const Element &element, int key)
{
    Snippet *const number = m_shop.number(key, Constancy::Cacheable);
    const Item *const only = branch.childCount() == 1 ? &branch.child(0) : nullptr;
    if (only == nullptr || (only->type != NodeType::Element && only->type != NodeType::For)) {
        const bool hasOnlyComments = element.tagType != TagType::Template && soleContentOf(branch) != nullptr;
        return m_shop.fragment(m_shop.object({{m_shop.literal(u"key"), number}}), branch.children,
                               StableFragment | (hasOnlyComments ? DevRootFragment : 0));
    }
    Piece *keyed = only->code;
    if (keyed == nullptr) {
        return m_shop.snippet(u"null");
    }
    if (const Call *const memo = keyed->as<Call>(); memo != nullptr && memo->callee == Helper::WithMemo) {
        keyed = memo->arguments[1]->as<Function>()->result;
    }
    if (auto *const vnode = keyed->as<VNode>()) {
        m_shop.makeBlock(*vnode);
    }
    m_shop.addKey(keyed, number, *static_cast<Element *>(only->node));
    return only->code;
}

Item *Lowering::startChain(Element &element, Attribute &condition, Siblings &siblings)
{
    while (const Attribute *const more = takeCondition(element)) {
        if (more->directive->kind != DirectiveKind::If) {
            m_context.report(Code::ElseWithoutIf, 30, more->nameSpan(), more->name, element.tag);
        }
    }
    m_context.step(Note::If, condition.span, element.id, element.tag);
    siblings.writtenKeys.reset();
    Item &chain = *m_shop.item(NodeType::If, element);
    Piece *const branch = &makeBranch(element, condition, {}, siblings);
    chain.children = m_shop.array({&branch, 1});
    chain.takeIn(chain.child(0));
    chain.code = chain.child(0).code;
    siblings.lastTest = chain.code->as<Conditional>();
    return &chain;
}

bool Lowering::joinChain(Element &element, Attribute &condition, Siblings &siblings)
{
    Item &owner = siblings.owner;
    QVarLengthArray<Piece *, 4> comments;
    while (owner.childCount() > 0 && isCommentOrBlank(owner.child(owner.childCount() - 1))) {
        if (Item &last = owner.child(owner.childCount() - 1); last.type == NodeType::Comment && !isTransition(owner)) {
            comments << &last;
        }
        owner.children->elements.removeLast();
    }
    std::ranges::reverse(comments);
    Item *const chain = owner.childCount() > 0 && owner.child(owner.childCount() - 1).type == NodeType::If
                            ? &owner.child(owner.childCount() - 1)
                            : nullptr;
    if (chain == nullptr || chain->child(chain->childCount() - 1).expression == nullptr) {
        m_context.report(Code::ElseWithoutIf, 30, condition.nameSpan(), condition.name, element.tag);
    }
    if (chain == nullptr) {
        return false;
    }
    m_context.step(Note::Else, condition.span, element.id, element.tag);
    Item &branch = makeBranch(element, condition, {comments.begin(), comments.end()}, siblings);
    if (element.tagType == TagType::Template && takeCondition(element) != nullptr) {
        m_shop.reportThrow(element);
    }
    chain->children->elements.append(m_shop.arena, &branch);
    chain->takeIn(branch);
    owner.takeIn(branch);
    siblings.lastTest->alternate = branch.code;
    siblings.lastTest = branch.expression != nullptr ? branch.code->as<Conditional>() : siblings.lastTest;
    return true;
}

} // namespace vuescope::vue3
