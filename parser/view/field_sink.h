#pragma once

#include "parser/text/range.h"
#include "parser/view/node_id.h"

class QJsonObject;
class QJsonValue;

namespace vuescope {

/// Receives a node as a JSON-like value whose leaves have types. Keys of our own start with `$`. What a sink does
/// not override is spelt as JSON spells it.
class FieldSink {
public:
    FieldSink() = default;
    Q_DISABLE_COPY_MOVE(FieldSink)
    virtual ~FieldSink() = default;

    enum class Shape : uint8_t { Object, Array };
    /// What one of a node's own fields is to somebody who reads them as a table.
    enum class Role : uint8_t {
        Ordinary,
        /// The nodes within. The tree shows them, so the table only counts them.
        Children,
        /// It holds attributes as they were written, which have a table of their own.
        AttributeHolder,
        /// A list of texts whose edges matter.
        Pieces,
    };

    virtual void open(Shape /*shape*/) {}
    virtual void close(Shape /*shape*/) {}
    virtual void key(Text /*name*/) {}
    /// Says what the field is whose key came last.
    virtual void role(Role /*role*/) {}
    /// Says where the next value comes from.
    virtual void origin(Span /*span*/) {}

    virtual void string(Text /*value*/) {}
    /// A number, `true`, `false` or `null`.
    virtual void literal(Text /*spelling*/) {}
    /// A value that is a node of its own. The sink decides whether to describe it in turn.
    virtual void node(NodeId /*node*/) {}
    /// A value that is the very node being described.
    virtual void self() { string(u"self"); }
    // Fields whose values are places in the file.
    virtual void position(Text name, int offset) { field(name, offset); }
    virtual void range(Text name, Range place);

    void json(const QJsonValue &value);
    /// Adds them to the object that is open.
    void members(const QJsonObject &object);
    void number(qint64 value);
    void boolean(bool value) { literal(value ? u"true" : u"false"); }

    void field(Text name, Text value);
    void field(Text name, const QString &value) { field(name, viewOf(value)); }
    void field(Text name, qint64 value);
    void flag(Text name, bool value);

    template <typename Body> void nest(Shape shape, Body body)
    {
        open(shape);
        body();
        close(shape);
    }

    template <typename Body> void field(Text name, Shape shape, Body body)
    {
        key(name);
        nest(shape, body);
    }

    template <typename Body> void field(Text name, Role purpose, Shape shape, Body body)
    {
        key(name);
        role(purpose);
        nest(shape, body);
    }
};

} // namespace vuescope
