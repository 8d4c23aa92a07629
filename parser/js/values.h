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

/// Follows names to the values of variables that are never assigned again. Several trees may share their outermost
/// scope, as the scripts of a page do.
class Constants {
public:
    /// The trees must outlive this.
    explicit Constants(std::span<const Tree> trees);

    /// What `node` stands for, without TypeScript's assertions. It is `node` itself where nothing more is known.
    const Node *valueOf(const Node *node) const;
    /// Joins strings and templates too.
    std::optional<QString> stringOf(const Node *node) const;
    /// The value that an object literal, with what it spreads, gives to `name`. Null where it gives none.
    const Node *propertyOf(const Node *object, QStringView name) const;

private:
    bool appendString(const Node *node, QString &text, int &budget) const;
    const Node *findProperty(const Node *object, QStringView name, int &budget) const;

    /// By the name that reads it.
    QHash<const Node *, const Node *> m_values;
};

} // namespace vuescope::js
