#pragma once

#include "parser/text/text.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace vuescope::js {

struct Value {
    enum class Type : uint8_t { Undefined, Null, Boolean, Number, String, Array, Object };

    Type type = Type::Undefined;
    /// A boolean's too.
    double number = 0;
    QString text{};
    /// An array's elements, or an object's values, each under the key at its index.
    std::vector<Value> items{};
    QStringList keys{};

    bool isNullish() const { return type <= Type::Null; }
    bool isTruthy() const;
    QString toString() const;
    /// As Vue shows it in an interpolation: nothing for null, and indented JSON for an array or an object.
    QString toDisplayString() const;
};

/// The value of an expression that has only literals and operators. Nothing for any other. No code is run.
std::optional<Value> evaluate(Text code);

} // namespace vuescope::js
