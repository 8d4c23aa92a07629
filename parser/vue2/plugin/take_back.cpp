#include "parser/vue2/describe/fields.h"
#include "parser/vue2/plugin/plugin.h"

#include <map>

namespace vuescope::vue2 {
namespace {

/// Nothing is changed in place: the stages and the facts keep pointers into the old lists.
class ChangeTaker {
public:
    ChangeTaker(Element &element, Arena &arena) : m_element(element), m_arena(arena) {}

    Text kept(const QJsonValue &text) const { return keptText(text, m_arena); }

    /// Every written attribute stays, in its order. Only its place in the list and in the map changes.
    void takeAttributes(const QJsonArray &list, const QJsonArray &map)
    {
        const std::span<const Attribute> old(m_element.attributes);
        std::vector<size_t> listed;
        for (size_t index = 0; index < old.size(); ++index) {
            if (old[index].listed) {
                listed.push_back(index);
            }
        }
        std::vector<size_t> newIndices;
        const auto keepUpTo = [&](size_t end) {
            while (newIndices.size() < end) {
                newIndices.push_back(m_attributes.size());
                m_attributes.push_back(old[newIndices.size() - 1]);
                m_attributes.back().listed = m_attributes.back().mapped = false;
            }
        };
        for (const QJsonValueConstRef each : list) {
            const QJsonObject entry = each.toObject();
            const auto index = static_cast<size_t>(entry[u"index"].toInt(-1));
            const bool isInOrder = index < listed.size() && listed[index] >= newIndices.size();
            keepUpTo(isInOrder ? listed[index] + 1 : 0);
            if (!isInOrder || !entry[u"isSame"].toBool()) {
                m_attributes.push_back(madeUp(kept(entry[u"name"]), kept(entry[u"value"])));
            }
            m_attributes.back().listed = true;
        }
        keepUpTo(old.size());
        takeMap(map);

        m_element.attributes = {};
        m_element.attributes.assign(m_arena, m_attributes);
        m_element.lastKnown = nullptr;
        for (Fact &fact : m_element.facts) {
            if (std::less_equal()(old.data(), fact.source) && std::less()(fact.source, old.data() + old.size())) {
                fact.source = &m_element.attributes[newIndices[static_cast<size_t>(fact.source - old.data())]];
            }
        }
    }

    /// `value` is null, a string for a field that occurs once, or the entries of a list.
    void takeFacts(FactKind kind, const QJsonValue &value)
    {
        std::vector<Fact> old;
        for (const Fact &fact : std::exchange(m_element.facts, {})) {
            fact.kind == kind ? old.push_back(fact) : void(m_element.facts.append(m_arena, fact));
        }
        m_element.factKinds =
            value.isNull() ? m_element.factKinds & ~factMask(kind) : m_element.factKinds | factMask(kind);
        const auto sourceOf = [&](size_t index, Text name) {
            return index < old.size() ? old[index].source
                                      : new (m_arena.allocate<Attribute>(1)) Attribute(madeUp(name, {}));
        };
        if (value.isString()) {
            m_element.facts.append(m_arena,
                                   {.kind = kind, .source = sourceOf(0, fieldName(kind)), .value = kept(value)});
        }
        for (const QJsonValueConstRef each : static_cast<const QJsonArray &>(value.toArray())) {
            const QJsonObject entry = each.toObject();
            const auto index = static_cast<size_t>(entry[u"index"].toInt(-1));
            const Text name = kept(entry[u"name"]);
            const bool isSame = index < old.size() && entry[u"isSame"].toBool() && old[index].name == name;
            m_element.facts.append(m_arena, isSame ? old[index]
                                                   : Fact{kind, entry[u"dynamic"].toBool(), false,
                                                          sourceOf(index, name), name, kept(entry[u"value"])});
        }
    }

private:
    /// It has the place of the attribute before it, which is often the one that it replaces.
    Attribute madeUp(Text name, Text value) const
    {
        const Span span = m_attributes.empty() ? m_element.opening() : m_attributes.back().span;
        return {.name = name,
                .value = value,
                .span = span,
                .valueSpan = span,
                .known = knownName(name),
                .listed = false,
                .mapped = false,
                .synthetic = true};
    }

    void takeMap(const QJsonArray &map)
    {
        std::map<std::pair<Text, Text>, size_t> lastIndices;
        for (size_t index = 0; index < m_attributes.size(); ++index) {
            lastIndices[{m_attributes[index].name, m_attributes[index].value}] = index;
        }
        m_element.knownNames = 0;
        for (const QJsonValueConstRef each : map) {
            const std::pair entry(kept(each[0]), kept(each[1]));
            const auto found = lastIndices.find(entry);
            Attribute &attribute = found != lastIndices.end()
                                       ? m_attributes[found->second]
                                       : m_attributes.emplace_back(madeUp(entry.first, entry.second));
            attribute.mapped = true;
            m_element.knownNames |= bitOf(attribute.known);
        }
    }

    Element &m_element;
    Arena &m_arena;
    std::vector<Attribute> m_attributes;
};

} // namespace

void takeBack(const QJsonObject &changes, Element &element, Arena &arena)
{
    ChangeTaker taker(element, arena);
    if (changes.contains(u"tag")) {
        element.tag = taker.kept(changes[u"tag"]);
        element.traits = TagTraits(element.tag);
    }
    if (changes.contains(u"attrsList")) {
        taker.takeAttributes(changes[u"attrsList"].toArray(), changes[u"attrsMap"].toArray());
    }
    using enum FactKind;
    for (const FactKind kind : {StaticClass, ClassBinding, StaticStyle, StyleBinding, Attr, Prop}) {
        if (const QJsonValue value = changes[QStringView(fieldName(kind))];
            value.isNull() || (kind >= Attr ? value.isArray() : value.isString())) {
            taker.takeFacts(kind, value);
        }
    }
    if (changes.contains(u"plain")) {
        element.plain = changes[u"plain"].toBool();
        element.plainDecided = true;
    }
    if (changes.contains(u"own")) {
        element.ownFields = new (arena.allocate<Text>(1)) Text(taker.kept(changes[u"own"]));
    }
}

} // namespace vuescope::vue2
