#pragma once

#include "parser/js/syntax_checker.h"

#include <QByteArrayView>

struct JSRuntime;
struct JSContext;

namespace vuescope::js {

/// QuickJS, as a judge of syntax. It compiles code and never runs it.
class Engine {
public:
    /// What stands around the code, from a function's name to its end.
    struct Wrapper {
        QByteArrayView before;
        QByteArrayView after;
    };

    explicit Engine(size_t stackBytes);

    /// Compiles `code` as part of a function that `head` opens and `tail` closes.
    std::optional<SyntaxError> compile(Text code, QByteArrayView head, Wrapper wrapper, QByteArrayView tail);

private:
    std::unique_ptr<JSRuntime, void (*)(JSRuntime *)> m_runtime;
    std::unique_ptr<JSContext, void (*)(JSContext *)> m_context;
};

} // namespace vuescope::js
