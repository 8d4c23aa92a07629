#pragma once

#include "parser/js/sandbox.h"
#include "parser/text/text_builder.h"
#include "parser/vue2/tree/context.h"

#include <QJsonArray>
#include <QJsonObject>

#include <unordered_map>
#include <unordered_set>

namespace vuescope {
class JsonWriter;

namespace vue2 {

inline Text keptText(const QJsonValue &text, Arena &arena) { return arena.keep(viewOf(text.toString())); }

/// The user's own `modules` and `directives`, at work on one template. They run in a sandbox of their own on a copy of
/// the tree, and what they change there is taken back. A failure is reported, and ends the plug-in's part.
class Plugin {
public:
    /// Runs the code in the context's options, and makes itself the context's plug-in if that succeeds.
    explicit Plugin(Context &context);
    Q_DISABLE_COPY_MOVE(Plugin)
    ~Plugin() { m_context.plugin = nullptr; }

    /// Calls the hook of each module that `note` names.
    void transform(Note note, Element &element);
    void writeData(const Element &element, TextBuilder &out);

    bool hasDirective(Text name) const { return m_exported[u"directives"].toArray().contains(toQString(name)); }
    /// `number` counts among the element's directives. `props` are those that Vue's own have added so far. Returns
    /// whether the directive has work to do at run time too.
    bool expandDirective(const Element &element, const Fact &directive, int number, const ArenaList<Fact> &props);

    /// Whether the element has a field that `staticKeys` lacks.
    bool hasFieldsThatChange(const Element &element) const;

private:
    /// Empty where it failed.
    QJsonObject call(const QString &hook, int index, Element &element, const QString &shownHook);
    QString requestFor(const QString &hook, int index, const Element &element);
    void send(const Node &node, JsonWriter &json);
    void sendSiblings(const Element &element, JsonWriter &json);
    /// Has the sandbox answer, unless an earlier run's answer is at hand. Empty after a failure, which it reports.
    QJsonObject ask(const QString &hook, Span span, const std::function<QByteArray()> &run);
    Text kept(const QJsonValue &text) const { return keptText(text, m_context.arena); }

    Context &m_context;
    std::optional<js::Sandbox> m_sandbox;
    size_t m_answerCount = 0;
    QJsonObject m_exported;
    QStringList m_staticKeys{"staticClass", "staticStyle"};
    std::unordered_set<const Element *> m_withChangingOwnFields;

    // What the sandbox's copy of the tree has, and what it lacks.
    std::unordered_set<const Node *> m_sent;
    std::unordered_map<const Element *, std::vector<const Node *>> m_sentChildren;
    std::vector<const Element *> m_outdated;
};

/// Makes the `changes` that host.js reports.
void takeBack(const QJsonObject &changes, Element &element, Arena &arena);

} // namespace vue2
} // namespace vuescope
