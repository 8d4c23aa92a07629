#include "app/typing/surroundings.h"

#include "parser/js/token_stream.h"
#include "parser/view/markup.h"

namespace vuescope {
namespace {

void follow(const MarkupPiece &piece, std::vector<MarkupPiece> &open)
{
    if (piece.opensElement()) {
        open.push_back(piece);
    } else if (piece.sort == MarkupPiece::Sort::EndTag && piece.isFinished) {
        // Each stray end tag would otherwise search all that is left open.
        const auto farthest = open.rbegin() + std::min<ptrdiff_t>(std::ssize(open), 200);
        const auto closed = std::ranges::find(open.rbegin(), farthest, piece.name, &MarkupPiece::name);
        open.erase(closed != farthest ? std::prev(closed.base()) : open.end(), open.end());
    }
}

} // namespace

Surroundings::Surroundings(Text text, int caret, FileKind kind, Bookmark *bookmark)
{
    const Text before = textIn(text, Range{0, caret});
    if (kind == FileKind::Script || kind == FileKind::Pug) {
        place = kind == FileKind::Script ? Place::Script : Place::Pug;
        code = before;
        return;
    }
    const bool resumes = bookmark != nullptr && bookmark->position < caret;
    for (const Range tag : resumes ? std::span(bookmark->openTags) : std::span<Range>()) {
        open.push_back(MarkupScanner(before, tag.start).next().value_or(MarkupPiece()));
    }
    for (MarkupScanner scanner(before, resumes ? bookmark->position : 0);
         const std::optional<MarkupPiece> next = scanner.next();) {
        piece = *next;
        follow(piece, open);
        // Far enough back that deleting a little does not reach it.
        const int distance = caret - piece.range.end;
        if (bookmark != nullptr && piece.sort == MarkupPiece::Sort::EndTag && piece.isFinished && distance > 500 &&
            distance < 5000) {
            *bookmark = {piece.range.end};
            std::ranges::transform(open, std::back_inserter(bookmark->openTags), &MarkupPiece::range);
        }
    }
    if (piece.isFinished || piece.range.end != caret || caret == 0) {
        return;
    }
    constexpr Place places[] = {Place::StartTag, Place::EndTag, Place::Comment, Place::Expression,
                                Place::Script,   Place::Style,  Place::Pug};
    place = places[static_cast<size_t>(piece.sort)];
    code = textIn(before, piece.range).substr(place == Place::Expression ? 2 : 0);
    if (piece.quoteAt >= 0) {
        const bool isCode = isDirectiveName(piece.attribute) || isAmong(piece.attribute, {u"slot-scope", u"scope"});
        place = isCode ? Place::Expression : Place::Value;
        code = textIn(before, Range{piece.quoteAt + 1, caret});
        quote = before[static_cast<size_t>(piece.quoteAt)];
    }
}

OpenCode::OpenCode(Text code)
{
    using enum js::Token;
    js::TokenStream tokens(code);
    for (auto item = tokens.next(); item.token != End; item = tokens.next()) {
        if (item.token == OpenParenthesis || item.token == OpenBracket || item.token == OpenBrace) {
            brackets.push_back(item.text);
        } else if (item.token == CloseParenthesis || item.token == CloseBracket || item.token == CloseBrace) {
            brackets.resize(std::max<size_t>(brackets.size(), 1) - 1);
        }
        isInStringOrComment = endOf(item.text) == endOf(code) &&
                              (item.token == Invalid || (item.token == Comment && !item.text.ends_with(u"*/")));
    }
}

} // namespace vuescope
