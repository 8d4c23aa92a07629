#include "parser/source/pug/html_writer.h"

#include "parser/options/limits.h"

#include <QScopedValueRollback>

namespace vuescope::pug {
namespace {

bool isVoidElement(Text name)
{
    constexpr Text names[] = {u"area",  u"base", u"br",   u"col",   u"embed",  u"hr",    u"img",
                              u"input", u"link", u"meta", u"param", u"source", u"track", u"wbr"};
    return std::ranges::contains(names, name);
}

/// Goes through the tokens once, and writes as it goes: there is no tree in between.
class HtmlWriter {
public:
    HtmlWriter(const Tokens &tokens, DerivedText &out) : m_next(tokens.list.data()), m_values(tokens.values), m_out(out)
    {
    }

    void writeUpTo(Token::Kind closer)
    {
        while (!eat(closer)) {
            if (!eat(NewLine)) {
                writeItem();
            }
        }
    }

private:
    using enum Token::Kind;

    bool at(Token::Kind kind) const { return m_next->kind == kind; }

    bool eat(Token::Kind kind)
    {
        const bool found = at(kind);
        m_next += found ? 1 : 0;
        return found;
    }

    [[noreturn]] void refuse() const
    {
        if (at(Indent)) {
            throw Refusal{Code::PugIndentation, m_next->text};
        }
        // What ends too early is blamed on its last token.
        const Text place = trimmed(m_next->text).empty() ? m_next[-1].text : m_next->text;
        throw Refusal{Code::PugSyntax, place, place};
    }

    void beginNode(Text place)
    {
        m_followsMarkup = false;
        if (!m_emptyElement.empty()) {
            throw Refusal{Code::PugVoidContent, place, m_emptyElement};
        }
    }

    void writeItem()
    {
        const QScopedValueRollback deeper(m_depth, m_depth + 1);
        if (m_depth > limits::nesting + 1) {
            throw Refusal{Code::LimitExceeded, m_next->text};
        }
        switch (m_next->kind) {
        case Tag:
        case Id:
        case Class: writeElement(); break;
        case Prose:
        case InlineStart: writeProse(true); break;
        case Markup: writeMarkupLines(); break;
        case Comment: writeComment(); break;
        case Doctype:
            beginNode(m_next->text);
            m_out.respell((m_next++)->text, u"<!DOCTYPE html>");
            m_needsDoctype = false;
            break;
        case Dot:
            if (m_next[1].kind != BlockStart && m_depth > 1) {
                refuse();
            }
            ++m_next;
            writeTextBlock();
            break;
        default: refuse();
        }
    }

    void writeText(Text text)
    {
        if (m_emptyElement.empty() || !trimmed(text).empty()) {
            beginNode(trimmed(text));
            m_out.copy(text);
        }
    }

    /// Writes a text, or a tag within one. False at any other token.
    bool writePieceOfText()
    {
        if (at(Prose)) {
            writeText((m_next++)->text);
            return true;
        }
        if (!eat(InlineStart)) {
            return false;
        }
        m_followsMarkup = false;
        writeItem();
        m_followsMarkup = false;
        if (!eat(InlineEnd)) {
            refuse();
        }
        return true;
    }

    void writeProse(bool spansLines)
    {
        while (writePieceOfText() || (spansLines && eat(NewLine))) {
            if (m_next[-1].kind == NewLine && at(Prose)) {
                writeText(m_next[-1].text);
            }
        }
    }

    void writeTextBlock()
    {
        if (!eat(BlockStart)) {
            return;
        }
        while (!eat(BlockEnd)) {
            if (!writePieceOfText()) {
                writeText((m_next++)->text);
            }
        }
    }

    /// Lines of plain HTML keep the breaks between them, however they are indented.
    void writeMarkupLines()
    {
        for (;;) {
            if (at(Markup) || at(MoreMarkup)) {
                if (m_followsMarkup && at(Markup)) {
                    m_out.insertBefore(u"\n", m_next->text);
                }
                writeText((m_next++)->text);
                m_followsMarkup = true;
            } else if (eat(Indent)) {
                writeUpTo(Outdent);
            } else if (!eat(NewLine)) {
                return;
            }
        }
    }

    void writeComment()
    {
        const Text line = (m_next++)->text;
        beginNode(line);
        m_out.respell(line.substr(0, 2), u"<!--");
        m_out.copy(line.substr(2));
        writeTextBlock();
        m_out.insertAfter(u"-->", m_next[-1].kind == BlockEnd ? m_next[-2].text : line);
    }

    void writeElement()
    {
        const bool isNamed = at(Tag);
        const Text sign = isNamed ? (m_next++)->text : m_next->text.substr(0, 1);
        const Text name = isNamed ? sign : u"div"sv;
        beginNode(sign);
        if (std::exchange(m_needsDoctype, false) && name == u"html") {
            m_out.insertBefore(u"<!DOCTYPE html>", sign);
        }
        m_out.insertBefore(u"<", sign);
        isNamed ? m_out.copy(name) : m_out.insert(name, sign);

        const Token *const head = m_next;
        while (eat(Id) || eat(Class) || eat(Attribute) || eat(AttributesEnd)) {
        }
        writeAttributes({head, m_next}, m_values, m_out);
        const Token &last = m_next[-1];
        const bool holdsOnlyText = eat(Dot);
        const bool isSelfClosed = eat(Slash);
        if (isSelfClosed) {
            m_out.respell(m_next[-1].text, u"/>");
        } else {
            last.kind == AttributesEnd ? m_out.respell(last.text, u">") : m_out.insertAfter(u">", last.text);
        }

        const bool isEmpty = isSelfClosed || isVoidElement(name);
        m_emptyElement = isEmpty ? name : Text();
        writeContent(holdsOnlyText, isSelfClosed);
        m_emptyElement = {};
        m_followsMarkup = false;
        if (!isEmpty) {
            for (const Text addition : {u"</"sv, name, u">"sv}) {
                m_out.insert(addition, sign);
            }
        }
    }

    void writeContent(bool holdsOnlyText, bool isSelfClosed)
    {
        if (isSelfClosed) {
            // The rest of its line stands beside it.
        } else if (at(Prose)) {
            writeProse(false);
        } else if (eat(Colon)) {
            writeItem();
        } else if (m_next->kind < NewLine && !at(BlockStart) && !at(InlineEnd)) {
            refuse();
        }
        while (eat(NewLine)) {
        }
        if (holdsOnlyText) {
            writeTextBlock();
        } else if (eat(Indent)) {
            writeUpTo(Outdent);
        }
    }

    const Token *m_next;
    std::span<const Value> m_values;
    DerivedText &m_out;
    size_t m_depth = 0;
    /// The name of the open element, if it may hold only white space.
    Text m_emptyElement;
    bool m_followsMarkup = false;
    bool m_needsDoctype = true;
};

} // namespace

void writeHtml(const Tokens &tokens, DerivedText &out) { HtmlWriter(tokens, out).writeUpTo(Token::Kind::End); }

} // namespace vuescope::pug
