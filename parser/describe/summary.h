#pragma once

#include "parser/tree/node.h"

#include <QStringList>

#include <vector>

namespace vuescope {

/// A node on one line, reading like its source: `<li> v-for item in list`.
struct Summary {
    enum class Style : uint8_t { Tag, Directive, Expression, Literal, Comment, Faint };
    struct Piece {
        QString text;
        Style style;
    };

    std::vector<Piece> pieces;
    /// Words from the template language, such as `if` and `static`. They are not translated.
    QStringList badges;

    QString plainText() const;
};

Summary summarize(const Node &node);
/// `<li>`, `#text`, `#comment` or `{{ }}`.
QString shortName(const Node &node);

/// One attribute, with the maps that hold it and what it became.
struct AttributeFate {
    QString name;
    QString value;
    Span span;
    bool inList = false;
    bool inMap = false;
    bool inRawMap = false;
    /// Such as `key` or `events.click`.
    QStringList became;

    bool operator==(const AttributeFate &) const = default;
};

std::vector<AttributeFate> attributeFates(const Element &element);
/// The attribute of `node` that takes in all of `span`, or null.
const Attribute *attributeSpanning(const Node &node, Span span);
/// The fields whose content attributeFates shows, in the order of its three flags.
inline constexpr Text attributeMapFields[] = {u"attrsList", u"attrsMap", u"rawAttrsMap"};

} // namespace vuescope
