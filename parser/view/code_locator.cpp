#include "parser/view/code_locator.h"

namespace vuescope {
namespace {

/// Each fault is sought in all of its attribute or text, so only so many are reported for one.
constexpr int mostFaultsInOnePlace = 20;
constexpr int longestContext = 200;

/// How many units two texts have in common from their starts, not counting white space.
template <typename Iterator> int commonLength(Iterator a, const Iterator &endOfA, Iterator b, const Iterator &endOfB)
{
    int length = 0;
    for (int steps = 0; a != endOfA && b != endOfB && steps < longestContext; ++steps) {
        if (isSpace(*a) || isSpace(*b)) {
            ++(isSpace(*a) ? a : b);
        } else if (*a++ == *b++) {
            ++length;
        } else {
            break;
        }
    }
    return length;
}

/// The compiler rearranges code, so this takes the token whose surroundings are most like those of the fault.
std::optional<Span> findToken(const Template &source, std::span<const CodeHolder> holders, Text generated,
                              CodeRange fault)
{
    const Text token = textIn(generated, fault);
    const Text before = generated.substr(0, static_cast<size_t>(fault.start));
    const Text after = generated.substr(static_cast<size_t>(fault.end));
    const EmbeddedCode *bestPiece = nullptr;
    Text best;
    int bestScore = -1;
    for (const CodeHolder &holder : holders) {
        for (const EmbeddedCode &piece : holder.pieces) {
            const Text code = piece.code;
            for (size_t at = code.find(token); at != notFound; at = code.find(token, at + token.size())) {
                const Text head = code.substr(0, at);
                const Text tail = code.substr(at + token.size());
                const int score = commonLength(head.rbegin(), head.rend(), before.rbegin(), before.rend()) +
                                  commonLength(tail.begin(), tail.end(), after.begin(), after.end());
                if (score > bestScore) {
                    std::tie(bestPiece, best, bestScore) = std::tuple(&piece, code.substr(at, token.size()), score);
                }
            }
        }
    }
    return bestPiece != nullptr ? std::optional(bestPiece->within.locatorIn(source).locate(best)) : std::nullopt;
}

} // namespace

Code codeForStrictFault(js::Problem problem)
{
    switch (problem) {
    case js::Problem::ReservedName: return Code::ReservedName;
    case js::Problem::DuplicateParameter: return Code::DuplicateParameter;
    case js::Problem::LegacyOctal: return Code::LegacyOctal;
    case js::Problem::DeleteOfVariable: return Code::DeleteOfVariable;
    default: return Code::SloppySyntax;
    }
}

void reportCodeFaults(const View &view, const GeneratedFunction &function, CodeFaults faults,
                      DiagnosticCollector &found)
{
    const Text generated = viewOf(function.code);
    NodeId node = NodeId::None;
    std::vector<CodeHolder> holders;
    for (auto link = function.links.begin(); link != function.links.end() && !faults.empty(); ++link) {
        const auto first = faults.lower_bound({link->code.start, 0});
        const auto last = faults.lower_bound({link->code.end, 0});
        if (first == last) {
            continue;
        }
        if (std::exchange(node, link->node) != node) {
            holders = view.codeIn(node);
        }
        const auto from = std::ranges::partition_point(
            holders, [&](const CodeHolder &holder) { return holder.span.end <= link->source.start; });
        const auto to = std::ranges::partition_point(
            holders, [&](const CodeHolder &holder) { return holder.span.start < link->source.end; });
        int count = 0;
        for (auto fault = first; fault != last && count++ < mostFaultsInOnePlace; ++fault) {
            const Span fallback = link->isForAttribute ? link->source : view.shapeOf(node).head;
            const Span span =
                findToken(view.source, {from, std::max(from, to)}, generated, fault->first).value_or(fallback);
            found.add(fault->second.code, view.source.toFile(span), textIn(generated, fault->first),
                      viewOf(fault->second.detail));
        }
        faults.erase(first, last);
    }
}

} // namespace vuescope
