#pragma once

#include "parser/text/text.h"

#include <expected>
#include <vector>

namespace vuescope {

/// A CSS-like selector over the elements as they are written. docs/search.md has the grammar.
struct Selector {
    struct Test;

    enum class Combinator : uint8_t { Descendant, Child, NextSibling, LaterSibling };
    /// All that must hold of one element, and how that element relates to the one before it in the chain.
    struct Compound {
        Combinator combinator = Combinator::Descendant;
        std::vector<Test> tests;
    };
    using Chain = std::vector<Compound>;

    std::vector<Chain> alternatives;
};

struct Selector::Test {
    enum class Kind : uint8_t { Tag, Attribute, Not, Is, Has, Root, Empty, Static, NthChild, LastChild };

    Kind kind = Kind::Tag;
    QString name{};
    /// For an attribute: 0 for presence, `=`, or the character before the `=`.
    char16_t comparison = 0;
    QString value{};
    int position = 0;
    Selector inner{};
};

struct SelectorError {
    /// Counted from 0.
    int position = 0;
    QString message;
};

std::expected<Selector, SelectorError> parseSelector(const QString &text);

} // namespace vuescope
