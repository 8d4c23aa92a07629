#include "parser/text/javascript.h"
#include "parser/vue2/describe/steps.h"
#include "parser/vue2/scan/notes.h"

namespace vuescope::vue2 {
namespace {

QString asStringLiteral(Text text)
{
    constexpr size_t longest = 200;
    TextBuilder literal;
    literal << Quoted{text.substr(0, longest)} << (text.size() > longest ? u"…"sv : u""sv);
    return literal.take();
}

/// Where the search for `<` stands, from the start of `html` as it was when the turn of the loop began.
std::optional<int> textEndAt(std::span<const Step> steps, Text source)
{
    const auto last = std::find_if(steps.rbegin(), steps.rend(), [](const Step &step) { return !step.nested; });
    if (last == steps.rend() || last->phase != Phase::Scan) {
        return std::nullopt;
    }
    switch (noteOf(last->kind)) {
    case Note::TextEndFound:
    case Note::TextEndMissed: return last->span.start - last->offset;
    case Note::Chars: return last->span.end == lengthOf(source) ? -1 : last->span.length();
    case Note::Trimmed:
    case Note::RawChars:
    case Note::LeftoverChars:
    case Note::InputEnded:
    case Note::EndOfInput:
    case Note::EndOfUnclosedRawText: return std::nullopt;
    default: break;
    }
    // Raw text takes its end tag with it.
    const auto before = std::find_if(last + 1, steps.rend(), [](const Step &step) { return !step.nested; });
    return last->kind == kindOf(Note::End) && before != steps.rend() && before->kind == kindOf(Note::RawChars)
               ? std::nullopt
               : std::optional(0);
}

/// What `parseStartTag` has gathered, for as long as it or `handleStartTag` is at work.
std::optional<QString> startTagMatchAt(std::span<const Step> steps)
{
    const auto handlesTag = [](const Step &step) {
        const Note note = noteOf(step.kind);
        return step.nested || note == Note::EndByBlock || note == Note::EndBySibling ||
               (note >= Note::TagAbandoned && note <= Note::StartSelfClosed);
    };
    const auto opened = std::find_if_not(steps.rbegin(), steps.rend(), handlesTag);
    if (opened == steps.rend() || opened->kind != kindOf(Note::TagOpened)) {
        return std::nullopt;
    }
    QStringList attributes;
    QString closing;
    for (const Step &step : std::span(opened.base(), steps.end())) {
        if (step.does(Step::Effect::ReadsAttribute)) {
            attributes << toQString(step.first);
        } else if (step.kind == kindOf(Note::TagClosed)) {
            closing = QStringLiteral(", unarySlash: \"%1\", end: %2")
                          .arg(step.second.size() > 1 ? "/" : "")
                          .arg(step.span.end);
        }
    }
    return "{tagName: " + asStringLiteral(opened->first) + ", attrs: [" + attributes.join(", ") +
           "], start: " + QString::number(opened->span.start) + closing + u'}';
}

} // namespace

std::vector<Variable> scannerVariables(const Trace &trace, size_t index)
{
    const std::span<const Step> steps = std::span(trace.steps()).first(index + 1);
    const Text source = trace.source().text();
    const size_t offset = std::min(static_cast<size_t>(steps.back().offset), source.size());
    QStringList stack;
    for (const Text tag : trace.openTagsAfter(steps.back())) {
        stack << toQString(tag);
    }
    const QString undefined = "undefined";
    const std::optional<int> textEnd = textEndAt(steps, source);
    // Once the stack has been emptied, Vue leaves its length there.
    const bool wasFilled = std::ranges::any_of(steps, [](const Step &step) { return step.openTag >= 0; });
    return {{"index", QString::number(offset)},
            {"html", asStringLiteral(source.substr(offset))},
            {"textEnd", textEnd ? QString::number(*textEnd) : undefined},
            {"lastTag", !stack.isEmpty() ? asStringLiteral(viewOf(stack.back()))
                        : wasFilled      ? "0"
                                         : undefined},
            {"match", startTagMatchAt(steps).value_or(undefined)},
            {"stack (parseHTML)", u'[' + stack.join(", ") + u']'}};
}

} // namespace vuescope::vue2
