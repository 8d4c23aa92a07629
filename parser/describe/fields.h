#pragma once

#include "parser/source/template.h"
#include "parser/tree/node.h"

namespace vuescope {

/// Receives a node as a JSON-like value. Keys of our own start with `$`.
class FieldSink {
public:
    FieldSink() = default;
    Q_DISABLE_COPY_MOVE(FieldSink)
    virtual ~FieldSink() = default;

    enum class Shape : uint8_t { Object, Array };

    virtual void open(Shape /*shape*/) {}
    virtual void close(Shape /*shape*/) {}
    virtual void key(Text /*name*/) {}
    virtual void string(Text /*value*/) {}
    /// A number, `true`, `false` or `null`, as JSON spells it.
    virtual void literal(Text /*spelling*/) {}
    /// A field whose value is a place in the file.
    virtual void position(Text name, int offset)
    {
        key(name);
        number(offset);
    }
    /// A value that is a node of its own. The sink decides whether to describe it in turn.
    virtual void node(const Node & /*node*/) {}
    /// Says where the next value comes from.
    virtual void origin(Span /*span*/) {}

    void number(qint64 value);
    void boolean(bool value) { literal(value ? u"true" : u"false"); }
};

/// The one description of a node's fields, under Vue's names. It feeds the JSON export, the detail pane and search.
void describeNode(const Node &node, const Template &source, FieldSink &sink);

/// The name of the field in which Vue keeps facts of this kind.
Text fieldName(FactKind kind);

} // namespace vuescope
