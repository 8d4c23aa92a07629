#pragma once

#include "parser/text/text.h"

#include <memory>
#include <optional>

namespace vuescope {

class Arena;

namespace js {
class Engine;
struct Tree;
} // namespace js

struct SyntaxError {
    /// The engine's words. Empty where the code simply ends too early.
    QString reason;
    /// A view into the checked code: the token at fault, or all of the code where the engine names no place in it.
    Text place;
};

/// Judges JavaScript syntax as `new Function` does. Code is compiled and never run. Use one for each thread.
class SyntaxChecker {
public:
    /// What the checked code stands for.
    enum class Goal : uint8_t {
        /// The body `return CODE`.
        Expression,
        FunctionBody,
        Parameters,
        /// The body `var CODE=_`.
        Variable,
    };

    /// `stackBytes` is the size of the calling thread's stack. Code too deep for it passes unjudged.
    explicit SyntaxChecker(size_t stackBytes = size_t{1} << 20U);
    Q_DISABLE_COPY_MOVE(SyntaxChecker)
    ~SyntaxChecker();

    /// Code is an error only if both our parser and the engine refuse it.
    std::optional<SyntaxError> check(Text code, Goal goal)
    {
        return parses(code, goal) ? std::nullopt : askEngine(code, goal);
    }

    // The two halves of check.
    bool parses(Text code, Goal goal);
    /// Like parses, for a function body whose tree and strict faults are wanted too.
    std::optional<js::Tree> parseBody(Text code, Arena &arena);
    std::optional<SyntaxError> askEngine(Text code, Goal goal);

    /// How deep code may be nested on this thread.
    int maxDepth() const;

private:
    bool isValidPattern(Text literal);
    bool isSound(const js::Tree &tree);

    size_t m_stackBytes;
    /// Started when it is first needed.
    std::unique_ptr<js::Engine> m_engine;
};

} // namespace vuescope
