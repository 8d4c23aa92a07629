#include "parser/source/pug/html_writer.h"
#include "parser/source/quoted_text.h"

#include <QLocale>
#include <QVarLengthArray>

namespace vuescope::pug {
namespace {

class AttributeWriter {
public:
    AttributeWriter(std::span<const Value> values, DerivedText &out) : m_values(values), m_out(out) {}

    static Text nameOf(const Token &token)
    {
        return token.kind == Token::Kind::Id ? u"id"sv : token.kind == Token::Kind::Class ? u"class"sv : token.text;
    }

    /// All classes of a tag become its first attribute.
    void writeClasses(std::span<const Token> head)
    {
        const Token *last = nullptr;
        for (const Token &token : head) {
            if (nameOf(token) == u"class" && !isFalsy(token)) {
                last == nullptr ? writeOpening(token) : writeSeparator(token);
                writeValue(token);
                last = &token;
            }
        }
        if (last != nullptr) {
            writeClosing(*last);
        }
    }

    void write(const Token &token)
    {
        const Value *const value = valueOf(token);
        const bool isStyle = token.text == u"style";
        if (isStyle ? isFalsy(token) : value != nullptr && value->code == u"false") {
            return;
        }
        if (token.kind == Token::Kind::Attribute && !isStyle && (value == nullptr || value->code == u"true")) {
            m_out.insertBefore(u" ", token.text);
            // Without a value, the name passes through a string in Pug's own code.
            value == nullptr ? appendQuoted(m_out, {token.text, u'"', true}) : m_out.copy(token.text);
            return;
        }
        writeOpening(token);
        writeValue(token);
        writeClosing(token);
    }

private:
    const Value *valueOf(const Token &token) const
    {
        return token.value >= 0 ? &m_values[static_cast<size_t>(token.value)] : nullptr;
    }

    static double numberIn(const Value &value) { return QStringView(value.code).toDouble(); }

    bool isFalsy(const Token &token) const
    {
        const Value *const value = valueOf(token);
        if (value == nullptr || value->parts.empty()) {
            return value != nullptr && value->code != u"true" && numberIn(*value) == 0;
        }
        return std::ranges::all_of(value->parts,
                                   [](const js::JoinedString::Part &part) { return part.inside.empty(); });
    }

    void writeOpening(const Token &token)
    {
        m_out.insertBefore(u" ", token.text);
        if (token.kind != Token::Kind::Attribute) {
            m_out.respell(token.text.substr(0, 1), token.kind == Token::Kind::Id ? u"id=\""sv : u"class=\""sv);
            return;
        }
        m_out.copy(token.text);
        const Value *const value = valueOf(token);
        if (value == nullptr) {
            m_out.insertAfter(u"=\"", token.text);
            return;
        }
        m_out.respell(value->sign, u"=");
        value->parts.empty() ? m_out.insertBefore(u"\"", value->code) : m_out.respell(value->code.substr(0, 1), u"\"");
    }

    void writeSeparator(const Token &token)
    {
        const Value *const value = valueOf(token);
        m_out.respell(value != nullptr ? textBetween(token.text.data(), endOf(value->sign)) : token.text.substr(0, 1),
                      u" ");
    }

    void writeValue(const Token &token)
    {
        const Value *const value = valueOf(token);
        if (token.kind != Token::Kind::Attribute) {
            m_out.copy(token.text.substr(1));
        } else if (value == nullptr || value->code == u"true") {
            m_out.insert(u"true", token.text);
        } else if (value->parts.empty()) {
            // Adding zero turns -0 into 0.
            m_out.respell(value->code,
                          viewOf(QString::number(numberIn(*value) + 0.0, 'f', QLocale::FloatingPointShortest)));
        } else {
            for (const js::JoinedString::Part &part : value->parts) {
                appendQuoted(m_out, part, value->isEscaped);
            }
        }
    }

    void writeClosing(const Token &token)
    {
        const Value *const value = valueOf(token);
        if (value != nullptr && !value->parts.empty()) {
            m_out.respell(value->code.substr(value->code.size() - 1), u"\"");
        } else {
            m_out.insertAfter(u"\"", value != nullptr ? value->code : token.text);
        }
    }

    std::span<const Value> m_values;
    DerivedText &m_out;
};

void refuseRepeatedName(std::span<const Token> head)
{
    QVarLengthArray<const Token *, 16> named;
    for (const Token &token : head) {
        if (token.kind != Token::Kind::AttributesEnd && AttributeWriter::nameOf(token) != u"class") {
            named.push_back(&token);
        }
    }
    std::ranges::sort(named, {}, [](const Token *token) { return std::pair(AttributeWriter::nameOf(*token), token); });
    const auto *const twice =
        std::ranges::adjacent_find(named, {}, [](const Token *token) { return AttributeWriter::nameOf(*token); });
    if (twice != named.end()) {
        throw Refusal{Code::PugDuplicateAttribute, twice[1]->text, AttributeWriter::nameOf(*twice[1])};
    }
}

} // namespace

void writeAttributes(std::span<const Token> head, std::span<const Value> values, DerivedText &out)
{
    refuseRepeatedName(head);
    AttributeWriter writer(values, out);
    writer.writeClasses(head);
    for (const Token &token : head) {
        if (token.kind != Token::Kind::AttributesEnd && AttributeWriter::nameOf(token) != u"class") {
            writer.write(token);
        }
    }
}

} // namespace vuescope::pug
