#pragma once

#include "parser/run/previewer.h"

namespace vuescope {

/// Whether a template renders the same before and after a change.
struct Behaviour {
    /// From the best to the worst.
    enum class Verdict : uint8_t { Untouched, Same, SameWhereReached, NotVerified, Differs };

    Verdict verdict = Verdict::Untouched;
    /// For a difference: the sample data, as JSON, and the first lines that differ.
    QString data{};
    QString before{};
    QString after{};
    /// Why it was not verified.
    QString reason{};

    /// In the current language.
    QString text() const;
};

/// Names that a change has given other names on purpose. Vue's own, `value` and `input`, need not be listed.
struct Renames {
    /// The props and events that are now `modelValue` and `update:modelValue` on the components that a file uses.
    QStringList props{};
    QStringList events{};
    /// The file's own prop that is now `modelValue`.
    QString ownProp{};
};

enum class Compared : uint8_t { All, Changed };

/// Runs the templates of `before` and of `after`, as each was analysed, and returns the worst outcome.
Behaviour compareBehaviour(Previewer &previewer, const FileAnalysis &before, const FileAnalysis &after, Compared which,
                           const Renames &renames = {}, const std::atomic_bool *cancelled = nullptr);

} // namespace vuescope
