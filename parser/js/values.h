#pragma once

#include "parser/js/tree.h"

#include <QHash>

#include <span>

// What can be told of code without running it.
namespace vuescope::js {

/// What a string literal or a template's element stands for.
QString stringValueOf(const Node &literal);
/// The name of a property, of a class's member or of what a member expression reads. Nothing where it is computed
/// from more than a literal.
std::optional<QString> keyOf(const Node &owner);

/// The same as it is written, with any escapes, and without a copy. Empty where there is none.
Text writtenKeyOf(const Node &owner);

/// The name of the method that `call` calls, or an empty string.
QString methodOf(const Node &call);

/// A string as the literals that it is joined from.
struct JoinedString {
    struct Part {
        /// What stands between the quotes, with its escapes.
        Text inside;
        char16_t quote;
        /// It was reached by its name, and may be a part of other strings too.
        bool isShared;
    };

    std::vector<Part> parts;
    /// The first thing in it that is no string that we know. Null if there is none.
    const Node *unknown = nullptr;
    /// The first `${…}`, whether we know its value or not.
    const Node *substitution = nullptr;
};

/// Follows names to the values of variables that are never assigned again. Several trees may share their outermost
/// scope, as the scripts of a page do.
class Constants {
public:
    /// The trees must outlive this.
    explicit Constants(std::span<const Tree> trees);

    /// What `node` stands for, without TypeScript's assertions. It is `node` itself where nothing more is known.
    const Node *valueOf(const Node *node) const;
    /// Follows `+`, templates, `join` and `trim`. Each node and each unit is paid for from `budget`, since constants
    /// can double a string at each step.
    JoinedString partsOf(const Node *node, ptrdiff_t &budget) const;
    /// For a short string.
    std::optional<QString> stringOf(const Node *node) const;
    /// The value that an object literal, with what it spreads, gives to `name`. Null where it gives none.
    const Node *propertyOf(const Node *object, QStringView name) const;

private:
    const Node *findProperty(const Node *object, QStringView name, int &budget) const;

    /// By the name that reads it.
    QHash<const Node *, const Node *> m_values;
};

} // namespace vuescope::js
