#include "parser/describe/code_layout.h"

#include "parser/text/js_lexer.h"

namespace vuescope {

/// Changes only the white space between tokens, and keeps the user's own line breaks, so the meaning stays.
class CodeLayout::Indenter {
public:
    Indenter(Text code, TextBuilder &out, std::vector<Anchor> &anchors)
        : m_code(code), m_out(out), m_anchors(anchors), m_lineStart(out.size())
    {
    }

    void run()
    {
        measure();
        JsLexer lexer(m_code);
        const char16_t *previousEnd = m_code.data();
        for (JsToken token = lexer.next(); token.kind != JsToken::Kind::End; token = lexer.next()) {
            const Text space = textBetween(std::exchange(previousEnd, endOf(token.text)), token.text.data());
            if (!space.empty()) {
                ask(std::ranges::any_of(space, isLineTerminator) ? Gap::Break : Gap::Space);
            }
            place(token);
        }
    }

private:
    static constexpr int width = 64;
    static constexpr int shortestToBreak = 24;
    static constexpr int deepestIndent = 40;
    enum class Gap : uint8_t { None, Space, Break };
    struct Group {
        /// Whether each item goes on a line of its own. The items of a call never do: its last one opens up.
        bool broken = false;
        int indent = 0;
        int openQuestions = 0;
        bool conditionBroken = false;
    };

    static char16_t markOf(const JsToken &token)
    {
        return token.kind == JsToken::Kind::Punctuation && token.text.size() == 1 ? token.text[0] : u'\0';
    }
    static bool opens(char16_t mark) { return mark == u'(' || mark == u'[' || mark == u'{'; }
    static bool closes(char16_t mark) { return mark == u')' || mark == u']' || mark == u'}'; }
    int offsetOf(const JsToken &token) const { return static_cast<int>(token.text.data() - m_code.data()); }

    /// Finds the length of each bracketed group, and from each `?` to the end of its item, in order of their starts.
    void measure()
    {
        struct Pending {
            size_t index;
            int start;
            bool isGroup;
        };
        std::vector<Pending> pending;
        JsLexer lexer(m_code);
        for (JsToken token = lexer.next(); token.kind != JsToken::Kind::End; token = lexer.next()) {
            const char16_t mark = markOf(token);
            if (opens(mark) || mark == u'?') {
                pending.push_back({m_lengths.size(), offsetOf(token), mark != u'?'});
                m_lengths.push_back(0);
            }
            for (bool ends = closes(mark) || mark == u',' || mark == u';';
                 ends && !pending.empty() && (closes(mark) || !pending.back().isGroup); pending.pop_back()) {
                m_lengths[pending.back().index] = offsetOf(token) - pending.back().start;
                ends = !pending.back().isGroup;
            }
        }
    }

    void ask(Gap gap) { m_gap = std::max(m_gap, gap); }

    /// Indentation is not counted in full, or deep code would break at every bracket.
    bool nextFits()
    {
        const int used = m_gap == Gap::Break ? 0 : static_cast<int>(m_out.size() - m_lineStart);
        const int length = m_lengths[m_nextLength++];
        return length <= shortestToBreak || used + std::min(m_lineIndent, 8) + length <= width;
    }

    void place(const JsToken &token)
    {
        const char16_t mark = markOf(token);
        if (opens(mark)) {
            openGroup(token, mark);
        } else if (closes(mark) && m_groups.size() > 1) {
            const Group closed = m_groups.back();
            m_groups.pop_back();
            ask(closed.broken ? Gap::Break : Gap::None);
            write(token, closed.indent - 1);
        } else if (mark == u'?' || (mark == u':' && m_groups.back().openQuestions > 0)) {
            placeInCondition(token, mark == u'?');
        } else {
            placeInItem(token, mark);
        }
        m_previousMark = mark;
        m_afterOperand = mark == u')' || mark == u']' || (token.kind == JsToken::Kind::Name && !token.is(u"return"));
    }

    void openGroup(const JsToken &token, char16_t mark)
    {
        const bool subscript = mark == u'[' && m_afterOperand;
        const bool broken = !nextFits() && mark != u'(' && !subscript;
        ask(mark == u'{' && m_previousMark == u')' ? Gap::Space : Gap::None);
        write(token, m_groups.back().indent);
        m_groups.push_back({broken, m_lineIndent + 1});
        ask(broken ? Gap::Break : Gap::None);
    }

    void placeInCondition(const JsToken &token, bool isQuestion)
    {
        Group &group = m_groups.back();
        group.openQuestions += isQuestion ? 1 : -1;
        group.conditionBroken = (isQuestion && !nextFits()) || group.conditionBroken;
        ask(group.conditionBroken ? Gap::Break : Gap::Space);
        write(token, group.indent + 1);
        ask(Gap::Space);
    }

    void placeInItem(const JsToken &token, char16_t mark)
    {
        Group &group = m_groups.back();
        write(token, group.indent);
        if (mark == u',' || mark == u';') {
            group.conditionBroken = false;
            ask(group.broken ? Gap::Break : Gap::Space);
        }
        ask(mark == u':' ? Gap::Space : Gap::None);
    }

    void write(const JsToken &token, int indent)
    {
        if (m_gap == Gap::Break) {
            static const std::u16string blanks(size_t{deepestIndent} * 2, u' ');
            m_lineIndent = std::min(indent, deepestIndent);
            m_out << u'\n' << Text(blanks).substr(0, static_cast<size_t>(m_lineIndent) * 2);
            m_lineStart = m_out.size();
        } else if (m_gap == Gap::Space) {
            m_out << u' ';
        }
        if (std::exchange(m_gap, Gap::None) != Gap::None) {
            m_anchors.push_back({offsetOf(token), static_cast<int>(m_out.size())});
        }
        m_out << token.text;
    }

    Text m_code;
    TextBuilder &m_out;
    std::vector<Anchor> &m_anchors;
    std::vector<int> m_lengths;
    size_t m_nextLength = 0;
    std::vector<Group> m_groups{Group()};
    Gap m_gap = Gap::None;
    size_t m_lineStart;
    int m_lineIndent = 0;
    char16_t m_previousMark = 0;
    bool m_afterOperand = false;
};

CodeLayout::CodeLayout(const RenderCode &code, Style style)
{
    TextBuilder out(static_cast<size_t>(code.render.code.size()) * (style == Style::Raw ? 1 : 2) + 64);
    const auto add = [&](const GeneratedFunction &function, const QString &heading) {
        out << heading;
        Part &part = m_parts.emplace_back(Part{&function, {{0, static_cast<int>(out.size())}}});
        if (style == Style::Raw) {
            out << function.code;
        } else {
            Indenter(viewOf(function.code), out, part.anchors).run();
        }
    };
    add(code.render, "// render\n");
    for (int index = 0; const GeneratedFunction &function : code.staticRenderFns) {
        add(function, QStringLiteral("\n\n// staticRenderFns[%1]\n").arg(index++));
    }
    m_text = out.take();
}

int CodeLayout::Part::shownAt(int raw) const
{
    const Anchor &anchor = *(std::ranges::upper_bound(anchors, raw, {}, &Anchor::raw) - 1);
    return anchor.shown + raw - anchor.raw;
}

std::vector<CodeRange> CodeLayout::rangesOf(const Node &node, const Attribute *attribute) const
{
    std::vector<CodeRange> ranges;
    for (const Part &part : m_parts) {
        for (const CodeLink &link : part.function->links) {
            const bool wanted = attribute != nullptr
                                    ? link.attribute != nullptr && link.attribute->span == attribute->span
                                    : link.node == &node && link.attribute == nullptr;
            if (wanted && !link.code.isEmpty()) {
                ranges.push_back({part.shownAt(link.code.start), part.shownAt(link.code.end - 1) + 1});
            }
        }
    }
    std::ranges::sort(ranges);
    return ranges;
}

const CodeLink *CodeLayout::linkAt(int position) const
{
    const auto next =
        std::ranges::upper_bound(m_parts, position, {}, [](const Part &part) { return part.anchors.front().shown; });
    if (next == m_parts.begin()) {
        return nullptr;
    }
    const Part &part = *(next - 1);
    const auto after = std::ranges::upper_bound(part.anchors, position, {}, &Anchor::shown);
    const int raw =
        std::min((after - 1)->raw + position - (after - 1)->shown, after != part.anchors.end() ? after->raw : INT_MAX);
    const auto link =
        std::ranges::find_if(part.function->links, [raw](const CodeLink &l) { return l.code.contains(raw); });
    return link != part.function->links.end() ? &*link : nullptr;
}

} // namespace vuescope
