#include "parser/js/syntax_checker.h"

#include "parser/js/engine.h"
#include "parser/js/everyday.h"
#include "parser/js/parse.h"

#include <unordered_set>

namespace vuescope {
namespace {

using Goal = SyntaxChecker::Goal;

js::Engine::Wrapper wrapperFor(Goal goal)
{
    switch (goal) {
    case Goal::Expression: return {"(){return ", "\n}"};
    case Goal::Parameters: return {"(", "\n){}"};
    case Goal::Variable: return {"(){var ", "=_\n}"};
    case Goal::FunctionBody: break;
    }
    return {"(){", "\n}"};
}

/// Whether a regular expression has what the engine is too old for: the `v` flag, flags on a group, or one name for
/// several groups.
bool isNewerThanEngine(Text literal)
{
    if (literal.find(u'v', literal.rfind(u'/')) != notFound) {
        return true;
    }
    std::unordered_set<Text> names;
    for (size_t at = literal.find(u"(?"); at != notFound; at = literal.find(u"(?", at + 2)) {
        const size_t flagsEnd = skipWhile(literal, at + 2, [](char16_t c) { return u"ims-"sv.contains(c); });
        const size_t nameEnd =
            skipWhile(literal, at + 3, [](char16_t c) { return isWordCharacter(c) || c == u'$' || c > 0x7F; });
        const bool isNamed = unitAt(literal, at + 2) == u'<' && unitAt(literal, nameEnd) == u'>';
        if ((flagsEnd > at + 2 && unitAt(literal, flagsEnd) == u':') ||
            (isNamed && !names.insert(literal.substr(at, nameEnd - at)).second && literal.contains(u'|'))) {
            return true;
        }
    }
    return false;
}

} // namespace

// A quarter of the stack is left to the caller, which may be deep in a tree.
SyntaxChecker::SyntaxChecker(size_t stackBytes) : m_stackBytes(stackBytes / 4 * 3) {}

SyntaxChecker::~SyntaxChecker() = default;

bool SyntaxChecker::isValidPattern(Text literal)
{
    return isNewerThanEngine(literal) || !askEngine(literal, Goal::Expression);
}

bool SyntaxChecker::parses(Text code, Goal goal)
{
    if (goal == Goal::Expression ? js::isEverydayExpression(code) : js::isPlainIdentifier(code)) {
        return true;
    }
    alignas(void *) std::array<std::byte, 4096> buffer; // NOLINT(*-member-init): the arena hands it out as raw memory.
    Arena arena(buffer, std::max(buffer.size(), code.size() * 4));
    const js::ParseOptions options{.goal = goal == Goal::Expression   ? js::Goal::ReturnedBody
                                           : goal == Goal::Parameters ? js::Goal::Parameters
                                                                      : js::Goal::FunctionBody,
                                   .onlyJudges = true,
                                   .maxDepth = maxDepth()};
    return isSound(js::parse(goal == Goal::Variable ? arena.join({u"var ", code, u"=_"}) : code, options, arena));
}

std::optional<js::Tree> SyntaxChecker::parseBody(Text code, Arena &arena)
{
    js::Tree tree = js::parse(
        code, {.goal = js::Goal::FunctionBody, .onlyJudges = true, .maxDepth = maxDepth(), .notesStrictFaults = true},
        arena);
    return isSound(tree) ? std::optional(std::move(tree)) : std::nullopt;
}

int SyntaxChecker::maxDepth() const { return static_cast<int>(m_stackBytes / js::stackBytesPerLevel); }

bool SyntaxChecker::isSound(const js::Tree &tree)
{
    return !tree.error && std::ranges::all_of(
                              tree.patterns, [this](const js::Node *pattern) { return isValidPattern(pattern->text); });
}

std::optional<SyntaxError> SyntaxChecker::askEngine(Text code, Goal goal)
{
    if (m_engine == nullptr) {
        m_engine = std::make_unique<js::Engine>(m_stackBytes);
    }
    const js::Engine::Wrapper wrapper = wrapperFor(goal);
    std::optional<SyntaxError> error = m_engine->compile(code, "function f", wrapper, "");
    // Code can close its wrapper and open another. A declaration must go on with a statement, and a method with a
    // comma, so no code escapes from both.
    if (!error && code.find(goal == Goal::Parameters ? u')' : u'}') != notFound) {
        error = m_engine->compile(code, "({f", wrapper, "})");
    }
    return error;
}

} // namespace vuescope
