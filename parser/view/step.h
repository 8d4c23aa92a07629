#pragma once

#include "parser/diagnostics/diagnostic.h"
#include "parser/view/node_id.h"

#include <string_view>

#include <optional>
#include <vector>

namespace vuescope {

/// Scanning and tree building take turns. The others follow in this order.
enum class Phase : uint8_t { Scan, Build, Transform, Generate, Check };

/// As `trace` has it.
constexpr const char *nameOf(Phase phase)
{
    constexpr const char *names[] = {"scan", "build", "transform", "generate", "check"};
    return names[static_cast<size_t>(phase)];
}

/// What happened at a step, precisely enough to choose its sentence. Each dialect has a table of these.
struct StepKind {
    /// What the step means to those who follow a trace without knowing the dialect.
    enum class Effect : uint8_t {
        Other,
        /// `first` is the tag. A ClosesTag will follow, and none will for a whole tag.
        OpensTag,
        ReadsWholeTag,
        ClosesTag,
        /// `first` is the text.
        ReadsText,
        ReadsComment,
        ReadsAttribute,
        SkipsSpace,
        /// The scanner tests a place, and stays where it is.
        LooksAhead,
        /// `detail` is the problem's index among those raised.
        Warns,
        Finishes,
    };

    /// The step's `kind` in a trace. Several kinds share one.
    std::string_view name;
    /// The function in Vue's source that does the same.
    const char *vueFunction = nullptr;
    /// Untranslated. `%1` and `%2` are the step's arguments; `%3` is the first with its white space shown.
    const char *sentence = nullptr;
    Effect effect = Effect::Other;
    /// If set, it makes `%2` of the step's `detail`, where the step has no second argument.
    QString (*detailText)(int) = nullptr;
    Phase phase = Phase::Scan;

    QString nameText() const { return QString::fromLatin1(name.data(), static_cast<qsizetype>(name.size())); }
};

struct Step {
    using Effect = StepKind::Effect;

    const StepKind *kind = nullptr;
    /// Whether the step belongs to the last step that is not nested.
    bool nested = false;
    Span span;
    Text first{};
    Text second{};
    /// The node that the step creates or changes.
    NodeId node = NodeId::None;
    int detail = 0;
    /// What Vue 2's scanner passes to `advance` here, or 0.
    int advance = 0;
    /// It belongs to one of the copies into which Vue 2 splits an input.
    bool isInCopy = false;

    // A trace adds these.
    /// That of its kind. A warning has that of the step before it.
    Phase phase = Phase::Scan;
    /// The kind of the last step that is not nested.
    const StepKind *outer = nullptr;
    /// The innermost open tag after the step, as an index into the trace's tags, or -1.
    int openTag = -1;
    /// How far the scanner has read.
    int offset = 0;

    bool does(Effect effect) const { return kind->effect == effect; }
    /// Whether it is the scanner's, and moves it on.
    bool reads() const { return kind->phase == Phase::Scan && !does(Effect::LooksAhead) && !does(Effect::Warns); }
    bool startsElement() const { return does(Effect::OpensTag) || does(Effect::ReadsWholeTag); }
    bool namesTag() const { return startsElement() || does(Effect::ClosesTag); }
    bool namesText() const { return does(Effect::ReadsText) || does(Effect::ReadsComment); }
};

/// What Vue 2's regular expressions do at a step.
struct PatternMatch {
    /// Under its name in Vue's source. Null where none matches.
    const char *pattern = nullptr;
    /// Its capture groups, from the first on. One that takes no part is empty.
    std::vector<std::optional<Span>> groups{};
    /// Those that were tried first, and failed.
    std::vector<const char *> tried{};
};

/// One of the parser's variables, under the name that it has in Vue.
struct Variable {
    QString name;
    QString value;

    bool operator==(const Variable &) const = default;
};

/// What a plug-in has answered in one run, in order. A later run takes the answers from here and runs no code.
struct PluginAnswers {
    struct Answer {
        QByteArray reply;
        /// Why there is none.
        QString failure;
    };
    std::vector<Answer> all;
};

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

    /// Where to note a plug-in's answers, and where to take them from. Either may be null.
    PluginAnswers *newAnswers = nullptr;
    const PluginAnswers *earlierAnswers = nullptr;
};

struct StopParsing {};

} // namespace vuescope
