#include "app/render/render_pane.h"

#include "app/find/find_bar.h"
#include "app/widgets/code_view.h"
#include "app/widgets/edit_handlers.h"
#include "app/widgets/parts.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QScopedValueRollback>
#include <QToolButton>

namespace vuescope {

RenderPane::RenderPane(Inspection &inspection)
    : Pane(inspection), m_style(makeChoice("renderStyle", tr("How to show the code"), {tr("Indented"), tr("Raw")})),
      m_view(new CodeView("render", tr("Render code"))),
      m_nextChange(makeAction(this, ActionId::NextChange, tr("Next Change"), [this] { m_view->goToNextChange(); }))
{
    QAction *const copy =
        makeAction(this, ActionId::CopyCode, tr("Copy Code"), [this] { QApplication::clipboard()->setText(code()); });
    QAction *const copySelected =
        makeAction(this, ActionId::CopySelected, tr("&Copy"), editHandlerFor(m_view, EditCommand::Copy));
    QAction *const goToSource = makeAction(this, ActionId::GoToSource, tr("&Go to the Source"),
                                           [this] { Q_EMIT m_view->activated(m_view->selection().start); });
    offerMenu(m_view, [=, this] {
        copySelected->setEnabled(!m_view->selection().isEmpty());
        goToSource->setEnabled(sourceAt(m_view->selection().start).has_value());
        return QList<QAction *>{copySelected, copy, nullptr, goToSource, m_nextChange};
    });
    QVBoxLayout *const column = makeColumn(this);
    column->addLayout(makeRow({m_style, nullptr, makeButton(m_nextChange), makeButton(copy)}));
    column->addWidget(m_view, 1);
    column->addWidget(FindBar::serving({m_view}));
    setFocusProxy(m_view);
    m_view->setExplainer(
        [this](Text name) { return m_shown != nullptr ? m_shown->dialect().describeHelper(name) : QString(); });

    connect(m_style, &QComboBox::currentIndexChanged, this, [this] {
        m_layingOut.cancel();
        m_awaited = {};
        m_shown = this->inspection().view();
        m_pin = this->inspection().shown().pin();
        present(m_shown != nullptr ? layoutOf(*m_shown) : CodeLayout());
        markSelection();
    });
    connect(m_view, &CodeView::hovered, this, [this](int position) { this->inspection().hover(sourceAt(position)); });
    connect(m_view, &CodeView::caretMoved, this, [this](int position) {
        if (const CodeLink *const link = linkAt(position)) {
            const QScopedValueRollback choosing(m_choosing, true);
            this->inspection().select(link->node, link->isForAttribute ? std::optional(link->source) : std::nullopt);
        }
    });
    connect(m_view, &CodeView::activated, this, [this](int position) {
        if (const std::optional<Range> range = sourceAt(position)) {
            this->inspection().reveal(*range);
        }
    });
    connect(&inspection, &Inspection::editArrived, this, &RenderPane::layOutOnWorker);
    refreshOn(&Inspection::selectionChanged);
}

CodeLayout::Style RenderPane::styleFor(const View &view) const
{
    // Vue 3 lays its code out itself.
    return m_style->currentIndex() == 0 && !view.options.isVue3() ? CodeLayout::Style::Indented
                                                                  : CodeLayout::Style::Raw;
}

CodeLayout RenderPane::layoutOf(const View &view) const { return {view, styleFor(view)}; }

QString RenderPane::code() const
{
    const ViewPtr result = inspection().result();
    const QString text = result != nullptr ? layoutOf(*result).text() : QString();
    return text.isEmpty() ? text : text + u'\n';
}

/// After a key, much code is laid out on a worker, so that the next key need not wait.
void RenderPane::layOutOnWorker()
{
    constexpr qsizetype longestAtOnce = 100'000;
    const ViewState &state = inspection().shown();
    const ViewPtr &view = state.view();
    if (!isOnScreen() || view == nullptr || view == m_shown || view->code.render.code.size() <= longestAtOnce) {
        return;
    }
    m_awaited = {view, state.pin()};
    m_layingOut.start([this, view, style = styleFor(*view), columns = m_view->fittingColumns(),
                       isCompared = state.pin() != nullptr](Job::Run &) {
        const auto layout = std::make_shared<CodeLayout>(*view, style);
        // With a pin, the text on show is the comparison.
        const auto wrapped = std::make_shared<WrappedCode>(isCompared ? QString() : layout->text(), columns);
        return [this, layout, wrapped] {
            std::tie(m_shown, m_pin) = std::exchange(m_awaited, {});
            present(std::move(*layout), std::move(*wrapped));
            markSelection();
        };
    });
}

void RenderPane::refresh()
{
    const ViewState &state = inspection().shown();
    if (state.view() != nullptr && m_awaited == std::pair(state.view(), state.pin()) && m_layingOut.isBusy() &&
        state.selection().cause == Selection::Cause::Edit) {
        return;
    }
    m_layingOut.cancel();
    m_awaited = {};
    if (state.view() != m_shown || state.pin() != m_pin) {
        m_shown = state.view();
        m_pin = state.pin();
        present(m_shown != nullptr ? layoutOf(*m_shown) : CodeLayout());
    }
    m_view->setEmptyText(inspection().step()
                             ? tr("Code is generated once the tree is finished. Step on, or press Esc to see it.")
                             : inspection().emptyReason());
    markSelection();
}

void RenderPane::present(CodeLayout layout, std::optional<WrappedCode> wrapped)
{
    m_layout = std::move(layout);
    m_style->setVisible(m_shown == nullptr || !m_shown->options.isVue3());
    const bool hasCode = !m_layout.text().isEmpty();
    m_diff.reset();
    m_nextChange->setEnabled(hasCode && m_pin != nullptr);
    if (hasCode && m_pin != nullptr) {
        m_diff = diffLines(layoutOf(*m_pin).text(), m_layout.text());
        m_view->setText(m_diff->text, m_diff->changes());
    } else if (wrapped) {
        m_view->setCode(std::move(*wrapped));
    } else {
        m_view->setText(m_layout.text());
    }
}

void RenderPane::markGrowth(const View &before)
{
    const QString earlier = layoutOf(before).text();
    const QString &now = m_layout.text();
    const auto start = std::ranges::mismatch(now, earlier).in1 - now.begin();
    const auto unchanged =
        std::mismatch(now.rbegin(), now.rend() - start, earlier.rbegin(), earlier.rend() - start).first - now.rbegin();
    m_view->setMarks({{static_cast<int>(start), static_cast<int>(now.size() - unchanged)}});
    m_view->scrollTo(static_cast<int>(now.size() - unchanged));
}

void RenderPane::markSelection()
{
    if (m_shown != inspection().view()) {
        return;
    }
    const std::optional<StepStop> &stop = inspection().step();
    if (stop && stop->step().phase == Phase::Generate && stop->before != nullptr &&
        inspection().selection().cause == Selection::Cause::Step) {
        markGrowth(*stop->before);
        return;
    }
    const Selection &selection = inspection().selection();
    std::vector<CodeRange> marks =
        selection.attribute ? m_layout.rangesOfAttribute(selection.attribute->span) : std::vector<CodeRange>();
    // Some attributes, such as v-else, have no code of their own.
    if (marks.empty() && !selection.isEmpty()) {
        marks = m_layout.rangesOf(selection.node());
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
    // While another layout is on its way, the links are those of an older tree.
    return position < 0 || m_shown != inspection().view()
               ? nullptr
               : m_layout.linkAt(m_diff ? m_diff->positionInAfter(position) : position);
}

std::optional<Range> RenderPane::sourceAt(int position) const
{
    const CodeLink *const link = linkAt(position);
    return link != nullptr ? std::optional(m_shown->source.toFile(link->source)) : std::nullopt;
}

} // namespace vuescope
