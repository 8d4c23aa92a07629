// What vue-template-es2015-compiler 1.9.1 refuses, as found by trying it. Its parser stops at ECMAScript 2018.

#include "parser/js/token_stream.h"

#include "parser/vue2/check/build_check.h"

namespace vuescope::vue2 {
namespace {

/// The first token with that text from `position` on.
CodeRange tokenFrom(Text code, int position, Text wanted)
{
    js::TokenStream tokens(code.substr(static_cast<size_t>(position)));
    js::TokenStream::Item item = tokens.next();
    while (item.token != js::Token::End && item.text != wanted) {
        item = tokens.next();
    }
    const auto start = item.token != js::Token::End ? static_cast<int>(item.text.data() - code.data()) : position;
    return {start, start + lengthOf(wanted)};
}

bool isLiteralBeyondBuble(const js::Node &literal)
{
    const Text text = literal.text;
    if (!literal.isPattern()) {
        return (isDigit(text.front()) || text.front() == u'.') && (text.ends_with(u'n') || text.contains(u'_'));
    }
    const Text flags = text.substr(text.rfind(u'/'));
    // It rewrites a pattern with the flag `u`, and knows no later syntax in one.
    const auto has = [text](Text piece) { return text.contains(piece); };
    return flags.find_first_of(u"ydv") != notFound ||
           (flags.contains(u'u') && (has(u"\\p{") || has(u"\\P{") || has(u"(?<")));
}

std::optional<CodeRange> inMember(Text code, const js::Node &member)
{
    const js::Node *const value = member.child(js::Role::Value);
    const bool isMethod = value != nullptr && value->is(js::Kind::FunctionExpression) &&
                          member.child(js::Role::Key) != nullptr &&
                          unitAt(code, static_cast<size_t>(value->range.start)) == u'(';
    if (isMethod && value->has(js::Node::Generator | js::Node::Async)) {
        return tokenFrom(code, member.range.start, value->has(js::Node::Generator) ? u"*"sv : u"async"sv);
    }
    const bool isAccessor = member.text == u"get" || member.text == u"set";
    return isMethod && isAccessor && member.has(js::Node::Computed)
               ? std::optional(tokenFrom(code, member.range.start, member.text))
               : std::nullopt;
}

std::optional<CodeRange> inName(const js::Tree &tree, const js::Node &name)
{
    const js::Binding *const binding = name.has(js::Node::Writes) ? tree.bindingOf(name) : nullptr;
    return binding != nullptr && binding->sort == js::Binding::Sort::Const ? std::optional(name.range) : std::nullopt;
}

} // namespace

std::optional<CodeRange> findTokenBeyondBuble(Text code, const js::Tree &tree, const js::Node &node)
{
    using enum js::Kind;
    const auto ifSo = [&](bool isRefused, int from, Text token) {
        return isRefused ? std::optional(tokenFrom(code, from, token)) : std::nullopt;
    };
    const int afterFirst = node.firstChild != nullptr ? node.firstChild->range.end : node.range.start;
    switch (node.kind) {
    case MemberExpression:
    case CallExpression: return ifSo(node.has(js::Node::Optional), afterFirst, u"?.");
    case LogicalExpression:
    case AssignmentExpression:
        return ifSo(node.text.starts_with(u"??") || node.text == u"||=" || node.text == u"&&=", afterFirst, node.text);
    case Literal: return isLiteralBeyondBuble(node) ? std::optional(node.range) : std::nullopt;
    case Identifier: return inName(tree, node);
    case TaggedTemplateExpression: return CodeRange{node.range.start, node.child(js::Role::Quasi)->range.start + 1};
    case AwaitExpression: return ifSo(true, node.range.start, u"await");
    case FunctionExpression:
    case FunctionDeclaration:
        return ifSo(node.has(js::Node::Generator) && unitAt(code, static_cast<size_t>(node.range.start)) != u'(',
                    node.range.start, u"*");
    case ForOfStatement: return ifSo(true, afterFirst, u"of");
    case CatchClause:
        // It needs the name, and then takes that for a property of the instance.
        return ifSo(node.firstChild->role != js::Role::Param || node.firstChild->is(Identifier), node.range.start,
                    u"catch");
    case Property:
    case MethodDefinition: return inMember(code, node);
    case PropertyDefinition: return node.child(js::Role::Key)->range;
    case PrivateIdentifier: return node.range;
    case StaticBlock: return ifSo(true, node.range.start, u"static");
    default: return std::nullopt;
    }
}

} // namespace vuescope::vue2
