#include "parser/vue3/codegen/piece_writer.h"

#include "parser/options/limits.h"
#include "parser/text/javascript.h"

#include <charconv>

namespace vuescope::vue3 {
namespace {

bool fitsOnALine(const Piece *piece)
{
    const Item *const item = piece->as<Item>();
    return piece->kind == Piece::Kind::Snippet ||
           (item != nullptr && item->code == nullptr && item->type != NodeType::Comment);
}

bool isSimple(const Piece &piece)
{
    return piece.kind == Piece::Kind::Snippet && piece.as<Snippet>()->form != Snippet::Form::Compound;
}

} // namespace

PieceWriter::PieceWriter(Context &context)
    : out(context.source.text().size() * 2 + 512), m_context(context),
      m_mostUnits(limits::renderCodeUnits + context.source.text().size() * 8)
{
    m_links.reserve(context.source.text().size() / 24);
}

void PieceWriter::newLine()
{
    static constexpr char16_t margin[] = u"\n                                              ";
    const size_t width = m_level * 2;
    if (width + 1 < std::size(margin)) [[likely]] {
        out.appendFirst(width + 1, margin);
        return;
    }
    if (out.size() > m_mostUnits) {
        m_context.refuseNesting({0, 1});
    }
    out << u'\n';
    for (size_t left = width; left > 0; left -= std::min(left, std::size(margin) - 2)) {
        out << Text(margin + 1, std::min(left, std::size(margin) - 2));
    }
}

void PieceWriter::writeNumber(int number)
{
    std::array<char, 12> digits{};
    std::for_each(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr,
                  [this](char digit) { out << static_cast<char16_t>(digit); });
}

void PieceWriter::link(int start, const Node *node)
{
    if (node != nullptr) {
        m_links.push_back({{start, position()}, node->id, node->span});
    }
}

void PieceWriter::link(int start, const Attribute *attribute)
{
    if (attribute != nullptr && attribute != m_attribute) {
        m_links.push_back({{start, position()}, attribute->element, attribute->span, CodeLink::Form::Structure, true});
    }
}

void PieceWriter::openCall(Helper callee) { out << When{marksPure, u"/*@__PURE__*/"} << nameOf(callee) << u'('; }

void PieceWriter::writeOrNull(const Piece *piece) { piece != nullptr ? write(*piece) : void(out << u"null"sv); }

void PieceWriter::writeList(const ArenaList<Piece *> &pieces)
{
    for (const Piece *const &piece : pieces) {
        out << When{&piece != pieces.begin(), u", "};
        write(*piece);
    }
}

void PieceWriter::write(const Piece &piece)
{
    switch (piece.kind) {
    case Piece::Kind::Snippet: write(static_cast<const Snippet &>(piece)); break;
    case Piece::Kind::Item: write(static_cast<const Item &>(piece)); break;
    case Piece::Kind::Object: write(static_cast<const Object &>(piece)); break;
    case Piece::Kind::Array: write(static_cast<const Array &>(piece)); break;
    case Piece::Kind::Function: write(static_cast<const Function &>(piece)); break;
    case Piece::Kind::Conditional: write(static_cast<const Conditional &>(piece)); break;
    case Piece::Kind::Cache: write(static_cast<const Cache &>(piece)); break;
    case Piece::Kind::VNode: write(static_cast<const VNode &>(piece)); break;
    case Piece::Kind::Call: {
        const auto &call = static_cast<const Call &>(piece);
        const int start = position();
        openCall(call.callee);
        writeList(call.arguments);
        out << u')';
        link(start, call.origin);
    }
    }
}

void PieceWriter::writeText(const Snippet &snippet)
{
    snippet.isLiteral() ? out << Quoted{snippet.text} : out << snippet.text;
}

void PieceWriter::write(const Snippet &snippet)
{
    const int start = position();
    writeText(snippet);
    link(start, snippet.owner);
}

void PieceWriter::write(const Item &item)
{
    if (item.code != nullptr) {
        write(*item.code);
        return;
    }
    const int start = position();
    if (item.type == NodeType::Compound) {
        for (size_t index = 0; index < item.childCount(); ++index) {
            out << When{index > 0, u" + "};
            write(item.child(index));
        }
        return;
    }
    if (item.type == NodeType::Characters) {
        out << Quoted{item.leaf().content};
    } else {
        openCall(item.type == NodeType::Comment ? Helper::CreateCommentVNode : Helper::ToDisplayString);
        (item.type == NodeType::Comment ? out << Quoted{item.leaf().content} : out << item.expression->text) << u')';
    }
    link(start, item.node);
    step(Note::GenText, item.node, item.leaf().content);
}

void PieceWriter::writeKey(Text name)
{
    char16_t *const to = out.room(name.size());
    if (!name.empty() && !isDigit(name.front()) && !copyAndTest(name, to, endsSimpleName)) {
        out.endAt(to + name.size());
    } else {
        out << Quoted{name};
    }
}

void PieceWriter::write(const Object &object)
{
    const bool isBroken = object.properties.size() > 1 || !isSimple(*object.properties[0].value);
    out << u'{';
    isBroken ? indent() : void(out << u' ');
    for (const Property &property : object.properties) {
        if (&property != object.properties.begin()) {
            out << u',';
            newLine();
        }
        const int start = position();
        const Snippet &key = *property.key;
        if (!key.isLiteral()) {
            out << u'[' << key.text << u']';
        } else {
            writeKey(key.text);
        }
        link(start, property.origin == nullptr ? key.owner : nullptr);
        out << u": "sv;
        const Attribute *const outer = std::exchange(m_attribute, property.origin);
        write(*property.value);
        m_attribute = outer;
        link(start, property.origin);
    }
    isBroken ? outdent() : void(out << u' ');
    out << u'}';
}

void PieceWriter::write(const Array &array)
{
    out << u'[';
    if (array.elements.size() <= 3 && std::ranges::all_of(array.elements, fitsOnALine)) {
        writeList(array.elements);
    } else {
        ++m_level;
        for (const Piece *const &element : array.elements) {
            out << When{&element != array.elements.begin(), u","};
            newLine();
            write(*element);
        }
        outdent();
    }
    out << u']';
}

void PieceWriter::writeMemoBody(const Function &function)
{
    out << u"const _memo = ("sv;
    write(*function.memo);
    out << u')';
    newLine();
    out << u"if (_cached && _cached.el"sv;
    if (function.memoKey != nullptr) {
        out << u" && _cached.key === ("sv;
        write(*function.memoKey);
        out << u')';
    }
    out << u" && _isMemoSame(_cached, _memo)) return _cached"sv;
    newLine();
    out << u"const _item = "sv;
    write(*function.result);
    for (const Text line : {u"_item.memo = _memo"sv, u"return _item"sv}) {
        newLine();
        out << line;
    }
}

void PieceWriter::write(const Function &function)
{
    const int start = position();
    out << When{function.isSlot, u"_withCtx("} << u'(';
    writeList(function.parameters);
    out << u") => "sv;
    step(Note::GenCallback, function.origin);
    if (function.hasBody) {
        out << u'{';
        indent();
        out << When{function.memo == nullptr, u"return "};
        function.memo != nullptr ? writeMemoBody(function) : write(*function.result);
        outdent();
        out << u'}';
    } else {
        write(*function.result);
    }
    out << When{function.isSlot, u")"};
    link(start, function.origin);
}

/// A chain of conditions is as deep as it is long, so this is a loop.
void PieceWriter::write(const Conditional &first)
{
    const size_t level = m_level;
    const Piece *rest = &first;
    while (const auto *const conditional = rest->as<Conditional>()) {
        const bool isBare = isSimple(*conditional->test) && isSimpleName(conditional->test->text);
        out << When{!isBare, u"("};
        write(*conditional->test);
        out << When{!isBare, u")"};
        indent();
        out << u"? "sv;
        const Attribute *const written = conditional->test->owner;
        m_context.step(Note::GenCondition, written != nullptr ? written->span : Span(),
                       written != nullptr ? written->element : NodeId::None, conditional->test->text);
        ++m_level;
        write(*conditional->consequent);
        outdent();
        out << u": "sv;
        rest = conditional->alternate;
    }
    ++m_level;
    write(*rest);
    m_level = level;
}

void PieceWriter::write(const Cache &cache)
{
    const auto writeEntry = [&](Text after) {
        out << u"_cache["sv;
        writeNumber(cache.index);
        out << u']' << after;
    };
    out << When{cache.isSpread, u"[...("};
    writeEntry(u" || (");
    if (cache.isOnce) {
        indent();
        out << u"_setBlockTracking(-1, true),"sv;
        newLine();
        out << u'(';
    }
    writeEntry(u" = ");
    write(*cache.value);
    if (cache.isOnce) {
        out << u").cacheIndex = "sv;
        writeNumber(cache.index);
        out << u',';
        newLine();
        out << u"_setBlockTracking(1),"sv;
        newLine();
        writeEntry({});
        outdent();
    }
    out << u')' << When{cache.isSpread, u")]"};
}

void PieceWriter::writePatchFlags(int flags)
{
    writeNumber(flags);
    out << u" /* "sv << When{flags == CachedFlag, u"CACHED"};
    for (auto bits = static_cast<unsigned>(std::max(flags, 0)); bits != 0; bits &= bits - 1) {
        out << patchFlagNames[std::countr_zero(bits)] << When{!std::has_single_bit(bits), u", "};
    }
    out << u" */"sv;
}

void PieceWriter::write(const VNode &vnode)
{
    const int start = position();
    out << When{vnode.directives != nullptr, u"_withDirectives("} << When{vnode.isBlock, u"(_openBlock("}
        << When{vnode.isBlock && vnode.isUntracked, u"true"} << When{vnode.isBlock, u"), "};
    openCall(vnode.helper());
    vnode.type != nullptr ? write(*vnode.type) : void(out << u'"' << vnode.origin->tag << u'"');
    step(Note::GenVNode, vnode.origin, nameOf(vnode.helper()));
    // Arguments are left out from the end.
    const int count = vnode.changingProps != nullptr ? 4
                      : vnode.patchFlags != 0        ? 3
                      : vnode.children != nullptr    ? 2
                                                     : int{vnode.props != nullptr};
    const std::array<const Piece *, 4> arguments{vnode.props, vnode.children, nullptr, vnode.changingProps};
    for (int index = 0; index < count; ++index) {
        out << u", "sv;
        index == 2 && vnode.patchFlags != 0 ? writePatchFlags(vnode.patchFlags)
                                            : writeOrNull(arguments[static_cast<size_t>(index)]);
    }
    out << u')' << When{vnode.isBlock, u")"};
    if (vnode.directives != nullptr) {
        out << u", "sv;
        write(*vnode.directives);
        out << u')';
    }
    link(start, vnode.origin);
}

} // namespace vuescope::vue3
