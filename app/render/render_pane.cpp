#include "app/render/render_pane.h"

#include "app/find/find_bar.h"
#include "app/widgets/code_view.h"
#include "app/widgets/parts.h"
#include "parser/describe/summary.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QScopedValueRollback>
#include <QToolButton>

namespace vuescope {

RenderPane::RenderPane(Inspection &inspection)
    : Pane(inspection), m_style(makeChoice("renderStyle", tr("How to show the code"), {tr("Indented"), tr("Raw")})),
      m_view(new CodeView("render", tr("Render code"))),
      m_nextChange(makeAction(this, "next-change", tr("Next Change"), {}, [this] { m_view->goToNextChange(); }))
{
    QAction *const copy =
        makeAction(this, "copy-code", tr("Copy Code"), {}, [this] { QApplication::clipboard()->setText(code()); });
    QVBoxLayout *const column = makeColumn(this);
    column->addLayout(makeRow({m_style, nullptr, makeButton(m_nextChange), makeButton(copy)}));
    column->addWidget(m_view, 1);
    column->addWidget(FindBar::serving({m_view}));
    setFocusProxy(m_view);
    m_view->setExplainer(helperDescription);

    connect(m_style, &QComboBox::currentIndexChanged, this, [this] {
        layOut();
        markSelection();
    });
    connect(m_view, &CodeView::hovered, this, [this](int position) { this->inspection().hover(sourceAt(position)); });
    connect(m_view, &CodeView::caretMoved, this, [this](int position) {
        if (const CodeLink *const link = linkAt(position)) {
            const QScopedValueRollback choosing(m_choosing, true);
            this->inspection().select(*link->node, link->attribute != nullptr
                                                       ? attributeSpanning(*link->node, link->attribute->span)
                                                       : nullptr);
        }
    });
    connect(m_view, &CodeView::activated, this, [this](int position) {
        if (const std::optional<Range> range = sourceAt(position)) {
            this->inspection().reveal(*range);
        }
    });
    refreshOn(&Inspection::selectionChanged);
}

CodeLayout::Style RenderPane::style() const
{
    return m_style->currentIndex() == 0 ? CodeLayout::Style::Indented : CodeLayout::Style::Raw;
}

QString RenderPane::code() const
{
    const AnalysisPtr result = inspection().result();
    return result != nullptr && !result->code.render.code.isEmpty() ? CodeLayout(result->code, style()).text() + u'\n'
                                                                    : QString();
}

void RenderPane::refresh()
{
    const AnalysisPtr analysis = inspection().analysis();
    if (analysis != m_analysis || inspection().pin() != m_pin) {
        m_analysis = analysis;
        m_pin = inspection().pin();
        layOut();
    }
    m_view->setEmptyText(inspection().step() ? tr("Code is generated after the last step. Press Esc to see it.")
                                             : inspection().emptyReason());
    markSelection();
}

void RenderPane::layOut()
{
    const bool hasCode = m_analysis != nullptr && !m_analysis->code.render.code.isEmpty();
    m_layout = hasCode ? CodeLayout(m_analysis->code, style()) : CodeLayout();
    m_diff.reset();
    m_nextChange->setEnabled(hasCode && m_pin != nullptr);
    if (hasCode && m_pin != nullptr) {
        m_diff = diffLines(CodeLayout(m_pin->code, style()).text(), m_layout.text());
        m_view->setText(m_diff->text, m_diff->changes());
    } else {
        m_view->setText(m_layout.text());
    }
}

void RenderPane::markSelection()
{
    const Selection &selection = inspection().selection();
    std::vector<CodeRange> marks = selection.node() != nullptr
                                       ? m_layout.rangesOf(*selection.node(), selection.attribute)
                                       : std::vector<CodeRange>();
    // Some attributes, such as v-else, have no code of their own.
    if (marks.empty() && selection.attribute != nullptr) {
        marks = m_layout.rangesOf(*selection.node(), nullptr);
    }
    for (CodeRange &mark : marks) {
        mark = m_diff ? CodeRange{m_diff->positionOf(mark.start), m_diff->positionOf(mark.end - 1) + 1} : mark;
    }
    if (!marks.empty() && !m_choosing && (isAppearing() || selection.cause != Selection::Cause::Edit)) {
        m_view->scrollTo(marks.front().start);
    }
    m_view->setMarks(std::move(marks));
}

const CodeLink *RenderPane::linkAt(int position) const
{
    return position < 0 ? nullptr : m_layout.linkAt(m_diff ? m_diff->positionInAfter(position) : position);
}

std::optional<Range> RenderPane::sourceAt(int position) const
{
    const CodeLink *const link = linkAt(position);
    return link != nullptr ? std::optional(m_analysis->source.toFile(link->source())) : std::nullopt;
}

} // namespace vuescope
