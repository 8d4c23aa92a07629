#include "parser/migrate/fix/site.h"
#include "parser/vue2/tree/written_code.h"

namespace vuescope::vue2 {
namespace {

/// A chain is written out once for each `?.` in it.
constexpr size_t longestCode = 1000;

bool isNullish(const js::Node &node) { return node.is(js::Kind::LogicalExpression) && node.text == u"??"; }

bool needsRewriting(const js::Node &node) { return isNullish(node) || node.is(js::Kind::ChainExpression); }

/// Whether reading it twice is the same as reading it once.
bool isPlainRead(const js::Node &node)
{
    if (node.is(js::Kind::MemberExpression) || node.is(js::Kind::ChainExpression)) {
        return std::ranges::all_of(node.children(), isPlainRead);
    }
    return node.is(js::Kind::Identifier) || node.is(js::Kind::ThisExpression) ||
           (node.is(js::Kind::Literal) && !node.isPattern());
}

class NullCheckWriter {
public:
    explicit NullCheckWriter(Text code) : m_code(code) {}

    /// The outermost nodes at or below `node` that need rewriting, each with its replacement.
    using Rewrites = std::vector<std::pair<CodeRange, QString>>;

    void collect(const js::Node &node, bool standsAlone, Rewrites &rewrites)
    {
        if (needsRewriting(node)) {
            // `(a?.b)()` keeps its `this`, and `delete` needs the property itself.
            isSafe =
                isSafe && node.role != js::Role::Callee && node.role != js::Role::Tag && node.role != js::Role::Left;
            const QString text = rewrite(node);
            rewrites.emplace_back(node.range,
                                  standsAlone || node.has(js::Node::Parenthesized) ? text : u'(' + text + u')');
            return;
        }
        isSafe = isSafe && !(node.is(js::Kind::UnaryExpression) && node.text == u"delete");
        for (const js::Node &child : node.children()) {
            const js::Role role = child.role;
            const bool isOperand = node.is(js::Kind::BinaryExpression) || node.is(js::Kind::LogicalExpression);
            if (isOperand && needsRewriting(child)) {
                rewrites.emplace_back(child.range, child.has(js::Node::Parenthesized) ? rewrite(child)
                                                                                      : u'(' + rewrite(child) + u')');
            } else {
                collect(child,
                        role == js::Role::Arguments || role == js::Role::Elements || role == js::Role::Value ||
                            role == js::Role::Expressions || node.is(js::Kind::Program),
                        rewrites);
            }
        }
    }

    bool isSafe = true;

private:
    QString slice(int start, int end) const { return toQString(textIn(m_code, CodeRange{start, end})); }

    QString textOf(const js::Node &node)
    {
        Rewrites rewrites;
        collect(node, true, rewrites);
        QString text;
        int kept = node.range.start;
        for (const auto &[range, replacement] : rewrites) {
            text += slice(kept, range.start) + replacement;
            kept = range.end;
        }
        text += slice(kept, node.range.end);
        return node.is(js::Kind::SequenceExpression) ? u'(' + text + u')' : text;
    }

    /// The link without `?.`. Adds what each `?.` tests to `tested`.
    QString plainChain(const js::Node &link, QStringList &tested)
    {
        const bool isCall = link.is(js::Kind::CallExpression);
        if ((!isCall && !link.is(js::Kind::MemberExpression)) || link.has(js::Node::Parenthesized)) {
            isSafe = isSafe && !link.is(js::Kind::Literal);
            return link.has(js::Node::Parenthesized) ? u'(' + textOf(link) + u')' : textOf(link);
        }
        const QString object = plainChain(*link.firstChild, tested);
        if (link.has(js::Node::Optional)) {
            isSafe = isSafe && isPlainRead(*link.firstChild);
            tested << object;
        }
        QStringList parts;
        for (const js::Node &part : js::Node::Siblings(link.firstChild->next)) {
            parts << textOf(part);
        }
        return object + (isCall                         ? u'(' + parts.join(", ") + u')'
                         : link.has(js::Node::Computed) ? u'[' + parts.front() + u']'
                                                        : u'.' + parts.front());
    }

    QString rewrite(const js::Node &node)
    {
        QStringList tested;
        if (!isNullish(node)) {
            const QString value = plainChain(*node.firstChild, tested);
            return tested.join(" == null || ") + " == null ? undefined : " + value;
        }
        QString text;
        const js::Node *left = &node;
        // `a ?? b ?? c` nests to the left, and its conditions to the right.
        for (text = textOf(*node.firstChild->next); isNullish(*left); tested.clear()) {
            left = left->firstChild;
            const js::Node &operand = isNullish(*left) ? *left->firstChild->next : *left;
            isSafe = isSafe && isPlainRead(operand);
            tested << plainChain(operand.is(js::Kind::ChainExpression) ? *operand.firstChild : operand, tested);
            text = tested.join(" != null && ") + " != null ? " + tested.back() + " : " + text;
        }
        return text;
    }

    Text m_code;
};

} // namespace

NullChecks::NullChecks(const Compilation &analysis) : m_source(analysis.source)
{
    const Tree &tree = analysis.tree();
    forEachWrittenCode(
        tree, m_source, [](Text head) { return head.contains(u'?'); },
        [&](const EmbeddedCode &piece) {
            const Attribute *const attribute = tree.writtenAt(piece.within.raw.start).attribute;
            // A name or a value without quotes can hold no space, and a target must stay one.
            const bool hasRoom =
                attribute == nullptr ||
                (piece.within.raw == attribute->valueSpan && attribute->span.end > attribute->valueSpan.end &&
                 !attribute->name.starts_with(u"v-model") && !attribute->name.contains(u".sync"));
            if (hasRoom && !piece.declares() && piece.code.size() <= longestCode && piece.code.contains(u'?') &&
                piece.within.text.size() <= longestCode * 10) {
                m_pieces.push_back({piece, piece.within.locatorIn(m_source).locate(piece.code)});
            }
        });
    std::ranges::sort(m_pieces, {}, &Piece::span);
}

std::optional<Fix> NullChecks::fixAt(int offset)
{
    const auto piece =
        std::ranges::partition_point(m_pieces, [offset](const Piece &each) { return each.span.end <= offset; });
    if (piece == m_pieces.end() || !piece->span.contains(offset)) {
        return std::nullopt;
    }
    if (!piece->fix) {
        Arena arena;
        const Text code = piece->code.code;
        const js::Tree tree = piece->code.parse(arena);
        NullCheckWriter writer(code);
        NullCheckWriter::Rewrites rewrites;
        // A statement that starts with a parenthesis could join the line before it.
        const bool isReadable =
            !tree.error && (tree.root->firstChild->role == js::Role::Expression || !code.contains(u'\n'));
        if (isReadable) {
            writer.collect(*tree.root, true, rewrites);
        }
        SourceEditor editor(m_source);
        const ValueLocator locator = piece->code.within.locatorIn(m_source);
        for (const auto &[range, text] : rewrites) {
            editor.replaceCode(locator.locate(textIn(code, range)), textIn(code, range), text);
        }
        piece->fix =
            writer.isSafe && !rewrites.empty() ? fixFrom(FixSite::tr("Write it with `== null`"), editor) : std::nullopt;
    }
    return *piece->fix;
}

} // namespace vuescope::vue2
