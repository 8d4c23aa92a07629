#pragma once

#include "parser/diagnostics/diagnostic.h"
#include "parser/trace/step.h"

namespace vuescope {

/// Watches the real parser. The parser holds a pointer to one, which is null unless somebody is watching.
class Tracer {
public:
    Tracer() = default;
    Q_DISABLE_COPY_MOVE(Tracer)
    virtual ~Tracer() = default;

    /// Called when the step has had its effect. It may throw StopParsing, and the tree then stays as it is.
    virtual void step(const Step &step) = 0;
    /// Called just before the step that reports `diagnostic`.
    virtual void raise(const Diagnostic & /*diagnostic*/) {}
};

struct StopParsing {};

} // namespace vuescope
