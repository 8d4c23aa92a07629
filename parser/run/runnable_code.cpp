#include "parser/run/runnable_code.h"

#include "parser/js/token_stream.h"
#include "parser/run/function_body.h"
#include "parser/view/code_locator.h"

#include <QRegularExpression>

namespace vuescope {
namespace {

bool makesVNode(Text helper)
{
    constexpr Text helpers[] = {u"_c",
                                u"_v",
                                u"_e",
                                u"_createVNode",
                                u"_createBlock",
                                u"_createElementVNode",
                                u"_createElementBlock",
                                u"_createTextVNode",
                                u"_createCommentVNode",
                                u"_createStaticVNode",
                                u"_renderSlot"};
    return helper.starts_with(u'_') && std::ranges::contains(helpers, helper);
}

/// Finds the innermost link of a node around each of a rising series of positions.
class LinkSweep {
public:
    explicit LinkSweep(const GeneratedFunction &function)
    {
        // Of two links over one stretch the inner comes first, and must end up last.
        std::copy_if(function.links.rbegin(), function.links.rend(), std::back_inserter(m_links),
                     [](const CodeLink &link) { return !link.isForAttribute; });
        std::ranges::stable_sort(m_links, {},
                                 [](const CodeLink &link) { return std::pair(link.code.start, -link.code.end); });
    }

    NodeId nodeAt(int position)
    {
        for (; m_next < m_links.size() && m_links[m_next].code.start <= position; ++m_next) {
            m_open.push_back(&m_links[m_next]);
        }
        while (!m_open.empty() && m_open.back()->code.end <= position) {
            m_open.pop_back();
        }
        return m_open.empty() ? NodeId::None : m_open.back()->node;
    }

private:
    std::vector<CodeLink> m_links;
    std::vector<const CodeLink *> m_open;
    size_t m_next = 0;
};

} // namespace

RunnableCode::RunnableCode(const View &view, int maxDepth) : m_view(view)
{
    m_script = "globalThis.makeRenderCode = function (Vue, _$) {\n";
    if (view.options.isVue3()) {
        append(view.code.render, viewOf(asFunctionBody(view, maxDepth)));
    } else {
        m_script += "return [";
        for (const CodeSection &section : view.codeSections()) {
            m_script += "function () {\n";
            append(*section.function, viewOf(section.function->code));
            m_script += "\n},";
        }
        m_script += ']';
    }
    m_script += "\n}";
}

void RunnableCode::append(const GeneratedFunction &function, Text code)
{
    const char16_t *copied = code.data();
    const auto insert = [&](const char16_t *at, const QString &text) {
        m_stretches.push_back({static_cast<int>(m_script.size()), &function, static_cast<int>(copied - code.data())});
        m_script.append(QStringView(std::exchange(copied, at), at)).append(text);
    };
    LinkSweep links(function);
    std::vector<bool> closesMark;
    js::TokenStream tokens(code);
    js::TokenStream::Item last;
    bool isMember = false;
    for (auto item = tokens.next(); item.token != js::Token::End; item = tokens.next()) {
        if (item.token == js::Token::OpenParenthesis) {
            closesMark.push_back(last.token == js::Token::Name && !isMember && makesVNode(last.text));
            if (closesMark.back()) {
                // Vue 3 links a text, and not the call around it.
                const char16_t *const linked = last.text == u"_createTextVNode" ? endOf(item.text) : last.text.data();
                insert(last.text.data(), "_$(" + QString::number(m_sites.size()) + u',');
                m_sites.push_back(links.nodeAt(static_cast<int>(linked - code.data())));
            }
        } else if (item.token == js::Token::CloseParenthesis && !closesMark.empty()) {
            if (closesMark.back()) {
                insert(endOf(item.text), ")");
            }
            closesMark.pop_back();
        }
        isMember = last.token == js::Token::Dot || last.token == js::Token::OptionalDot;
        last = item;
    }
    insert(endOf(code), {});
}

NodeId RunnableCode::nodeOfSite(int site) const
{
    return site >= 0 && site < std::ssize(m_sites) ? m_sites[static_cast<size_t>(site)] : NodeId::None;
}

std::optional<int> RunnableCode::positionIn(const QString &stack) const
{
    const QRegularExpressionMatch frame = QRegularExpression(name + QString(R"(:(\d+):(\d+))")).match(stack);
    return frame.hasMatch() ? std::optional(static_cast<int>(
                                  js::indexAt(viewOf(m_script), frame.captured(1).toInt(), frame.captured(2).toInt())))
                            : std::nullopt;
}

Diagnostic RunnableCode::blame(Code code, const QString &stack, const QString &detail, int site) const
{
    const int position = positionIn(stack).value_or(0);
    const auto after = std::ranges::upper_bound(m_stretches, position, {}, &Stretch::start);
    DiagnosticCollector found;
    if (after != m_stretches.begin()) {
        const auto &[start, function, origin] = *std::prev(after);
        const Text generated = viewOf(function->code);
        js::TokenStream tokens(
            generated.substr(std::min(static_cast<size_t>(origin + position - start), generated.size())));
        // The engine points at the dot before a member, or at the `_ctx` before a name.
        Text token = tokens.next().text;
        while (token == u"." || token == u"?." || token == u"_ctx") {
            token = tokens.next().text;
        }
        const auto at = static_cast<int>(token.data() - generated.data());
        if (!token.empty()) {
            reportCodeFaults(m_view, *function, {{{at, at + lengthOf(token)}, {code, detail}}}, found);
        }
    }
    if (!found.added().empty()) {
        return found.added().front();
    }
    const Markup markup = m_view.markup();
    const Span head = nodeOfSite(site) != NodeId::None ? m_view.shapeOf(nodeOfSite(site)).head
                      : !markup.elements.empty()       ? markup.elements.front().startTag
                                                       : Span();
    return {code,
            m_view.source.toFile(head.isEmpty() ? Span{0, lengthOf(m_view.source.text())} : head),
            {},
            viewOf(detail)};
}

} // namespace vuescope
