#pragma once

#include "parser/diagnostics/catalogue.h"
#include "parser/js/values.h"

namespace vuescope::pug {

struct Token {
    enum class Kind : uint8_t {
        Tag,
        Id,
        Class,
        /// `text` is the name.
        Attribute,
        /// `text` is the closing parenthesis.
        AttributesEnd,
        Dot,
        Colon,
        Slash,
        Prose,
        /// A line that starts with `<`, and what follows an escape in one.
        Markup,
        MoreMarkup,
        Comment,
        Doctype,
        BlockStart,
        BlockEnd,
        InlineStart,
        InlineEnd,
        NewLine,
        Indent,
        Outdent,
        End,
    };

    Kind kind;
    /// A view into the source. For an id or a class it starts with the sign.
    Text text;
    /// For an attribute with a value: its index among those, or -1.
    int value = -1;
};

struct Value {
    /// From the end of the name to the start of the value, and the value itself.
    Text sign;
    Text code;
    bool isEscaped = true;
    /// Empty for `true`, `false` and a number.
    std::vector<js::JoinedString::Part> parts{};
};

struct Tokens {
    std::vector<Token> list;
    std::vector<Value> values;
    /// The first thing that only running the Pug would settle. If there is one, the tokens are of no use.
    Text program;
};

/// Thrown at the first thing that Pug refuses.
struct Refusal {
    Code code;
    Text place;
    Text argument{};
};

/// `source` has only line feeds for line endings.
Tokens tokenize(Text source);

} // namespace vuescope::pug
