// The parts of Pug that make it a program. They are only measured and checked, so that the lexer can go on and find
// an error that comes later.

#include "parser/source/pug/embedded_script.h"
#include "parser/source/pug/nesting.h"
#include "parser/text/search.h"

namespace vuescope::pug {
namespace {

/// What must follow a keyword on its line.
enum class Operand : uint8_t { Nothing, Name, Path, Condition, Expression, Loop };

struct Keyword {
    Text word;
    Operand operand;
    /// Without its operand, it is the name of a tag.
    bool mayBeTag = false;
};

constexpr Keyword keywords[] = {{u"yield", Operand::Nothing, true},
                                {u"default", Operand::Nothing},
                                {u"block", Operand::Name, true},
                                {u"append", Operand::Name, true},
                                {u"prepend", Operand::Name, true},
                                {u"mixin", Operand::Name, true},
                                {u"extends", Operand::Path},
                                {u"extend", Operand::Path},
                                {u"include", Operand::Path},
                                {u"if", Operand::Condition},
                                {u"unless", Operand::Condition},
                                {u"else", Operand::Condition},
                                {u"case", Operand::Expression},
                                {u"when", Operand::Expression},
                                {u"while", Operand::Expression},
                                {u"each", Operand::Loop},
                                {u"for", Operand::Loop}};

bool isLoopHead(Text rest)
{
    const size_t word = std::min(rest.find(u" in"), rest.find(u" of"));
    if (word == notFound || word == 0) {
        return false;
    }
    requireExpression(rest.substr(word + 3), rest);
    return true;
}

bool hasOperand(const Keyword &keyword, Text line)
{
    Text rest = line.substr(keyword.word.size());
    const bool isEmpty = trimmed(rest).empty();
    const bool isSpaced = rest.starts_with(u' ') && !isEmpty;
    switch (keyword.operand) {
    case Operand::Nothing: return isEmpty || rest.starts_with(u':');
    case Operand::Name: return isSpaced || (keyword.word == u"block" && (isEmpty || rest.starts_with(u':')));
    case Operand::Path: return isSpaced || (keyword.word == u"include" && rest.starts_with(u':'));
    case Operand::Loop: return isSpaced && isLoopHead(rest);
    case Operand::Expression:
        if (isSpaced && keyword.word != u"when") {
            requireExpression(rest, line);
        }
        return isSpaced;
    case Operand::Condition: break;
    }
    if (keyword.word == u"else") {
        if (!rest.starts_with(u" if") || isWordCharacter(unitAt(rest, 3))) {
            return isEmpty;
        }
        rest.remove_prefix(3);
    }
    requireExpression(rest, line);
    return true;
}

size_t lengthOfKeywordLine(Text rest)
{
    const Text word = rest.substr(0, skipWhile(rest, 0, isWordCharacter));
    const Keyword *const keyword = std::ranges::find(keywords, word, &Keyword::word);
    if (keyword == std::end(keywords)) {
        return 0;
    }
    // A tag that shares a keyword's name must not cost a look at all of a long line.
    const char16_t next = unitAt(rest, word.size());
    if (keyword->mayBeTag && isVisibleAscii(next) && next != u':') {
        return 0;
    }
    const Text line = firstLineOf(rest);
    if (hasOperand(*keyword, line)) {
        return line.size();
    }
    return keyword->mayBeTag ? 0 : throw Refusal{Code::PugSyntax, line.substr(0, word.size()), word};
}

size_t lengthOfCodeLine(Text rest, size_t signLength, bool isInline)
{
    Text code = firstLineOf(rest).substr(signLength);
    if (isInline) {
        Nesting nesting;
        size_t end = 0;
        while (end < code.size() && (nesting.isOpen() || code[end] != u']')) {
            end = nesting.read(code, end);
        }
        code = code.substr(0, end);
    }
    if (rest.front() != u'-') {
        requireExpression(code, rest.substr(0, signLength));
    }
    return signLength + code.size();
}

size_t lengthWithBrackets(Text rest, size_t open) { return open + findClosingBracket(rest.substr(open)) + 1; }

bool isNameUnit(char16_t unit) { return isWordCharacter(unit) || unit == u'-'; }

} // namespace

Text firstLineOf(Text text) { return textBetween(text.data(), findAny(text.data(), endOf(text), u'\n')); }

size_t lengthOfStatement(Text rest, bool isInline)
{
    switch (rest.front()) {
    case u'-':
    case u'=': return lengthOfCodeLine(rest, 1, isInline);
    case u'!': return rest.starts_with(u"!=") ? lengthOfCodeLine(rest, 2, isInline) : 0;
    case u'&': return rest.starts_with(u"&attributes(") ? lengthWithBrackets(rest, lengthOf(u"&attributes")) : 0;
    case u':': return isNameUnit(unitAt(rest, 1)) ? skipWhile(rest, 1, isNameUnit) : 0;
    case u'#':
        if (unitAt(rest, 1) == u'{') {
            const size_t length = lengthWithBrackets(rest, 1);
            requireExpression(rest.substr(2, length - 3), rest.substr(0, length));
            return length;
        }
        return 0;
    case u'+': {
        const size_t name = skipWhile(rest, 1, isSpace);
        const size_t end = rest.substr(name).starts_with(u"#{") ? lengthWithBrackets(rest, name + 1)
                                                                : skipWhile(rest, name, isNameUnit);
        return end == name ? 0 : unitAt(rest, end) == u'(' ? lengthWithBrackets(rest, end) : end;
    }
    default: return isAsciiLower(rest.front()) ? lengthOfKeywordLine(rest) : 0;
    }
}

} // namespace vuescope::pug
