#pragma once

#include "parser/options/release.h"
#include "parser/view/embedded_code.h"
#include "parser/view/markup.h"
#include "parser/view/nodes.h"
#include "parser/view/result.h"
#include "parser/view/step.h"

#include <QStringList>

namespace vuescope {

class Dialect;
class SyntaxChecker;
struct Toolchain;

/// One of a node's attributes.
struct AttributePlace {
    /// Among View::attributesOf.
    size_t index = 0;
    Text name;
    Span span;
};

/// The one among a dialect's attributes that takes in all of `span`.
template <typename Attributes> std::optional<AttributePlace> placeAmong(const Attributes &attributes, Span span)
{
    for (size_t index = 0; index < attributes.size(); ++index) {
        if (attributes[index].span.covers(span)) {
            return AttributePlace{index, attributes[index].name, attributes[index].span};
        }
    }
    return std::nullopt;
}

/// One attribute, with the fields that hold it and what it became.
struct AttributeFate {
    QString name;
    QString value;
    Span span;
    /// A bit for each of the dialect's attribute holders.
    unsigned holders = 0;
    /// Such as `key` or `events.click`.
    QStringList became{};

    bool operator==(const AttributeFate &) const = default;
};

struct CodeSection {
    QString title;
    const GeneratedFunction *function = nullptr;
};

/// An analysis as any dialect shows it. Panes, search, comparison and the command line read nothing else.
class View : public Analysis, public Nodes {
public:
    View(Template from, Options with) : Analysis{std::move(from), std::move(with)} {}

    virtual const Dialect &dialect() const = 0;

    /// `None` where there is no tree.
    virtual NodeId root() const = 0;
    /// One more than the highest id. Not each id below it is in the tree.
    virtual size_t nodeCount() const = 0;
    virtual Markup markup() const = 0;

    virtual std::vector<AttributeFate> attributesOf(NodeId node) const = 0;
    /// The node's attribute that takes in all of `span`.
    virtual std::optional<AttributePlace> attributeAt(NodeId node, Span span) const = 0;

    /// Whether codeIn gives anything. It is much quicker.
    virtual bool hasCode(NodeId node) const = 0;
    /// What is written in the node's head, in source order.
    virtual std::vector<CodeHolder> codeIn(NodeId node) const = 0;
    virtual NodeScope scopeOf(NodeId node) const = 0;

    /// Empty where there is no code.
    virtual std::vector<CodeSection> codeSections() const = 0;

    // These matter where the parser was stopped at a step.
    virtual std::vector<Variable> variables() const = 0;
    virtual NodeId nodeAtWork() const = 0;

    /// The compiler's diagnostics with those of our own quick checks, for a project that has this Vue.
    virtual Diagnostics diagnosticsFor(std::optional<Release> projectVue) const = 0;
    /// Checks the generated code as a whole, which can be slow on a large broken template.
    /// `toolchain` is null for a template that is compiled in the browser.
    virtual Diagnostics checkCode(SyntaxChecker &checker, const Toolchain *toolchain) const = 0;
    /// The first thing that only a later Vue accepts. `hasErrors` lets it look for the cause of those too.
    virtual std::optional<Span> findLaterSyntax(bool hasErrors) const = 0;
};

using ViewPtr = std::shared_ptr<const View>;

} // namespace vuescope
