#include "parser/vue2/describe/steps.h"
#include "parser/vue2/scan/notes.h"

namespace vuescope::vue2 {
namespace {

/// Vue tries these in turn, and stops at `matching`.
PatternMatch firstAmong(std::initializer_list<const char *> order, std::string_view matching,
                        std::vector<std::optional<Span>> groups = {})
{
    const auto *const found =
        std::ranges::find(order, matching, [](const char *name) { return std::string_view(name); });
    return {found != order.end() ? *found : nullptr, std::move(groups), {order.begin(), found}};
}

/// The name, the `=`, and the value in double quotes, in single quotes or in none.
std::vector<std::optional<Span>> groupsOfAttribute(const Step &step, Text source)
{
    std::vector<std::optional<Span>> groups(5);
    groups[0] = {step.span.start, step.span.start + lengthOf(step.first)};
    if (groups[0]->end < step.span.end) {
        const auto equals = static_cast<int>(source.find(u'=', static_cast<size_t>(groups[0]->end)));
        const size_t value = skipWhile(source, static_cast<size_t>(equals) + 1, isSpace);
        const auto start = static_cast<int>(value);
        groups[1] = {equals, equals + 1};
        if (const char16_t quote = source[value]; isQuote(quote)) {
            groups[quote == u'"' ? 2 : 3] = {start + 1, static_cast<int>(source.find(quote, value + 1))};
        } else {
            groups[4] = {start, step.span.end};
        }
    }
    return groups;
}

PatternMatch matchAtTextEnd(const Step &step, Span name)
{
    const std::string_view matching = step.kind == kindOf(Note::TextEndMissed) ? ""
                                      : step.first.starts_with(u"</")          ? "endTag"
                                      : !step.second.empty()                   ? "startTagOpen"
                                      : step.first.starts_with(u"<![")         ? "conditionalComment"
                                                                               : "comment";
    return firstAmong({"endTag", "startTagOpen", "comment", "conditionalComment"}, matching,
                      std::vector<std::optional<Span>>(step.second.empty() ? 0 : 1, name));
}

} // namespace

PatternMatch patternMatchAt(const Step &step, Text source)
{
    const auto markup = [](std::string_view matching, std::vector<std::optional<Span>> groups = {}) {
        return firstAmong({"comment", "conditionalComment", "doctype", "endTag", "startTagOpen"}, matching,
                          std::move(groups));
    };
    const auto inTag = [](std::string_view matching, std::vector<std::optional<Span>> groups = {}) {
        return firstAmong({"startTagClose", "dynamicArgAttribute", "attribute"}, matching, std::move(groups));
    };
    const auto nameAfter = [&](int marks, Text name) {
        return Span{step.span.start + marks, step.span.start + marks + lengthOf(name)};
    };
    switch (noteOf(step.kind)) {
    case Note::TagOpened: return markup("startTagOpen", {nameAfter(1, step.first)});
    case Note::EndTagRead: return markup("endTag", {nameAfter(2, step.first)});
    case Note::Comment:
    case Note::CommentSkipped: return markup("comment");
    case Note::ConditionalComment: return markup("conditionalComment");
    case Note::Doctype: return markup("doctype");
    case Note::AttributeRead:
    case Note::BareAttributeRead:
        return inTag(step.detail != 0 ? "dynamicArgAttribute" : "attribute", groupsOfAttribute(step, source));
    case Note::TagClosed: return inTag("startTagClose", {Span{step.span.start, step.span.end - 1}});
    case Note::TagAbandoned: return inTag("");
    case Note::TextEndFound:
    case Note::TextEndMissed:
        return matchAtTextEnd(step, nameAfter(lengthOf(step.first) - lengthOf(step.second), step.second));
    default: return {};
    }
}

} // namespace vuescope::vue2
