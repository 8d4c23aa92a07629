#include "app/render/html_pane.h"

#include "app/find/find_bar.h"
#include "app/widgets/code_view.h"
#include "app/widgets/parts.h"

#include <QScopedValueRollback>

namespace vuescope {

HtmlPane::HtmlPane(Inspection &inspection)
    : Pane(inspection), m_view(new CodeView("html", tr("The HTML that Vue reads")))
{
    QVBoxLayout *const column = makeColumn(this);
    column->addWidget(m_view, 1);
    column->addWidget(FindBar::serving({m_view}));
    setFocusProxy(m_view);
    m_view->setColoured(false);

    connect(m_view, &CodeView::hovered, this, [this](int position) {
        const std::optional<Span> span = spanAt(position);
        this->inspection().hover(span ? std::optional(m_shown->source.toFile(*span)) : std::nullopt);
    });
    connect(m_view, &CodeView::caretMoved, this, [this](int position) {
        const std::optional<Span> span = spanAt(position);
        if (const NodePath path = span ? pathAt(*this->inspection().view(), span->start) : NodePath(); !path.empty()) {
            const QScopedValueRollback choosing(m_choosing, true);
            this->inspection().select(path.back().node, span);
        }
    });
    connect(m_view, &CodeView::activated, this, [this](int position) {
        if (const std::optional<Span> span = spanAt(position)) {
            this->inspection().reveal(m_shown->source.toFile(*span));
        }
    });
    refreshOn(&Inspection::selectionChanged);
}

std::optional<Span> HtmlPane::spanAt(int position) const
{
    const int offset = position < 0 ? m_places.length() : m_places.offsetAt(position);
    return offset < m_places.length() ? std::optional(Span{offset, offset + 1}) : std::nullopt;
}

void HtmlPane::layOut()
{
    constexpr int deepestIndent = 30;
    m_places = {};
    const Text html = m_shown != nullptr ? m_shown->source.text() : Text();
    std::map<int, int> breaks;
    std::vector<int> depths;
    for (const WrittenElement &element :
         m_shown != nullptr && m_shown->source.isPug() ? m_shown->markup().elements : std::vector<WrittenElement>()) {
        const int depth = depths.emplace_back(
            element.parent < 0 ? 0 : std::min(depths[static_cast<size_t>(element.parent)] + 1, deepestIndent));
        for (const int offset : {element.span.start, element.content.isEmpty() ? 0 : element.content.end}) {
            if (unitAt(html, static_cast<size_t>(offset) - 1) == u'>' &&
                unitAt(html, static_cast<size_t>(offset)) == u'<') {
                breaks.emplace(offset, depth);
            }
        }
    }
    breaks.emplace(lengthOf(html), 0);

    QString text;
    for (const auto &[offset, depth] : breaks) {
        const Text piece = textIn(html, Span{m_places.length(), offset});
        m_places.addCopy(lengthOf(piece), static_cast<int>(text.size()));
        text += toQString(piece) + (offset < lengthOf(html) ? u'\n' + QString(qsizetype{depth} * 2, u' ') : QString());
    }
    m_view->setText(text);
}

void HtmlPane::refresh()
{
    if (std::exchange(m_shown, inspection().result()) != m_shown) {
        layOut();
    }
    m_view->setEmptyText(inspection().emptyReason());

    const Selection &selection = inspection().selection();
    const Span span = selection.isEmpty()   ? Span()
                      : selection.attribute ? selection.attribute->span
                                            : inspection().view()->shapeOf(selection.node()).head;
    if (span.isEmpty() || span.end > m_places.length()) {
        m_view->setMarks({});
        return;
    }
    const OffsetMap::Stretch shown = m_places.originOf({span.start, span.end});
    if (!m_choosing && (isAppearing() || selection.cause != Selection::Cause::Edit)) {
        m_view->scrollTo(shown.start);
    }
    m_view->setMarks({{shown.start, shown.end}});
}

} // namespace vuescope
