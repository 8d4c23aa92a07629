#pragma once

#include "parser/js/parse.h"
#include "parser/text/value_locator.h"

#include <climits>

namespace vuescope {

/// The text of an attribute's value or of a text node, as the compiler reads it, and where it was written.
struct DecodedText {
    Text text{};
    Span raw{};
    EntitySet entities = EntitySet::None;

    ValueLocator locatorIn(const Template &source) const { return {source, text, raw, entities}; }
};

/// A stretch of JavaScript in a template.
struct EmbeddedCode {
    enum class Form : uint8_t {
        Expression,
        /// An expression, or statements. It may read `$event`.
        Handler,
        LoopAliases,
        SlotParameters,
        /// A name that need not be an identifier, and what is passed to it.
        FilterName,
        FilterArguments,
    };

    Form form = Form::Expression;
    /// A view into `within`.
    Text code{};
    DecodedText within{};
    /// What it is to its attribute or interpolation, such as `alias`, if that holds more than one.
    Text label{};
    /// How many of its node's binders it sees, from the outermost on.
    size_t bindersSeen = 0;
    bool isTypeScript = false;

    bool declares() const { return form == Form::LoopAliases || form == Form::SlotParameters; }
    /// Any code gives a tree. Its ranges count from the start of `code`.
    js::Tree parse(Arena &arena, js::Language language = {}) const;
};

/// An attribute or an interpolation with code in it.
struct CodeHolder {
    /// Empty for an interpolation.
    Text name{};
    Text value{};
    Span span{};
    /// In source order.
    std::vector<EmbeddedCode> pieces{};
};

/// The names that a node declares for code in it and below it.
struct NodeScope {
    /// Outermost first. Its content sees them all.
    std::vector<EmbeddedCode> binders;
    /// How many of them are seen by the children that stand beside it.
    size_t bindersSeenBeside = 0;
    /// Its content is the template of another component, and sees no name from outside.
    bool startsComponent = false;
};

} // namespace vuescope
