#include "app/inspection/inspection.h"

#include "parser/describe/summary.h"

namespace vuescope {
namespace {

using Cause = Selection::Cause;

/// A caret at the end of a line or of a text means what it follows, and not the space or the end tag after it.
bool meansWhatPrecedes(Text text, size_t offset)
{
    if (offset == 0 || offset > text.size() || isSpace(text[offset - 1])) {
        return false;
    }
    return offset == text.size() || isSpace(text[offset]) ||
           (text.substr(offset).starts_with(u"</") && text[offset - 1] != u'>');
}

} // namespace

Inspection::Inspection()
{
    m_lagTimer.setSingleShot(true);
    m_lagTimer.setInterval(std::chrono::milliseconds(100));
    connect(&m_lagTimer, &QTimer::timeout, this, [this] { Q_EMIT laggingChanged(!isCurrent()); });
}

void Inspection::setDocument(Document *document)
{
    if (m_document != nullptr) {
        m_document->disconnect(this);
        m_document->buffer().disconnect(this);
    }
    m_document = document;
    m_file = nullptr;
    m_step.reset();
    m_diagnostics.clear();
    m_waitingCommands.clear();
    m_templateIndex = 0;
    m_anchor = document != nullptr ? document->caret : 0;
    m_revealsAnchor = true;
    publish(Cause::Edit);
    Q_EMIT documentChanged();
    if (document != nullptr) {
        connect(document, &Document::analyzed, this, &Inspection::onAnalyzed);
        connect(document, &Document::outdated, this, [this] {
            if (!m_lagTimer.isActive()) {
                m_lagTimer.start();
            }
        });
        connect(&document->buffer(), &TextBuffer::changed, this,
                [this](const TextChange &change) { m_anchor = change.moved(m_anchor); });
        if (document->isAnalysisCurrent()) {
            onAnalyzed();
        }
    }
}

AnalysisPtr Inspection::result() const
{
    return m_file != nullptr && m_templateIndex < m_file->templates.size() ? m_file->templates[m_templateIndex].analysis
                                                                           : nullptr;
}

bool Inspection::isCurrent() const
{
    return m_document != nullptr && m_file != nullptr && m_document->isAnalysisCurrent() &&
           (!m_step || m_step->basis == result());
}

QString Inspection::emptyReason() const
{
    if (m_file == nullptr) {
        return m_document == nullptr             ? tr("Open a file to inspect its template.")
               : m_document->failure().isEmpty() ? tr("Analysing…")
                                                 : m_document->failure();
    }
    if (m_step) {
        return tr("No element has been created yet.");
    }
    constexpr Code obstacles[] = {Code::LimitExceeded, Code::UnsupportedTemplateLanguage, Code::ExternalTemplate,
                                  Code::NoTemplate, Code::MountOnDocument};
    const auto obstacle = std::ranges::find_first_of(m_diagnostics, obstacles, {}, &Diagnostic::code);
    if (obstacle != m_diagnostics.end()) {
        return obstacle->message();
    }
    return result() == nullptr ? tr("This component has no <template> block.")
                               : tr("The template has no element yet. Type one, such as <div></div>.");
}

bool Inspection::chooseTemplateAtAnchor()
{
    const size_t last = std::max<size_t>(m_file->templates.size(), 1) - 1;
    const size_t index =
        std::min(m_step ? m_templateIndex : m_file->templateAt(m_anchor).value_or(m_templateIndex), last);
    return std::exchange(m_templateIndex, index) != index;
}

void Inspection::onAnalyzed()
{
    const AnalysisPtr previous = result();
    m_file = m_document->analysis();
    m_diagnostics = m_file->allDiagnostics();
    chooseTemplateAtAnchor();
    if (previous != nullptr && previous == result()) {
        Q_EMIT diagnosticsChanged();
        return;
    }
    // The stepper answers with the same step in the new text.
    Q_EMIT resultChanged();
    if (!m_step) {
        publish(std::exchange(m_revealsAnchor, false) ? Cause::Caret : Cause::Edit);
    }
}

void Inspection::publish(Cause cause)
{
    const AnalysisPtr shown = analysis();
    m_selection = {};
    m_hovered.reset();
    m_matches = m_query && shown != nullptr ? findNodes(*shown, *m_query) : std::vector<const Node *>();
    if (isCurrent() || m_file == nullptr) {
        m_lagTimer.stop();
        Q_EMIT laggingChanged(false);
    }
    Q_EMIT analysisChanged();
    Q_EMIT diagnosticsChanged();
    if (cause == Cause::Step) {
        selectStepNode();
    } else {
        selectAtAnchor(cause);
    }
    while (isCurrent() && !m_waitingCommands.isEmpty()) {
        m_waitingCommands.takeFirst()();
    }
}

void Inspection::whenCurrent(const std::function<void()> &command)
{
    if (isCurrent()) {
        command();
    } else if (m_document != nullptr) {
        m_waitingCommands << command;
    }
}

void Inspection::selectAtAnchor(Cause cause)
{
    m_selection = {{}, nullptr, cause};
    if (const AnalysisPtr shown = analysis(); shown != nullptr && shown->source.range().touches(m_anchor)) {
        const Outline outline(shown->tree);
        const int offset = shown->source.offsetAt(m_anchor);
        const bool looksBack =
            !m_anchorIsNodeStart && meansWhatPrecedes(shown->source.text(), static_cast<size_t>(offset));
        m_selection.path = outline.pathAt(looksBack ? offset - 1 : offset);
        m_selection.attribute =
            m_selection.path.empty() ? nullptr : attributeSpanning(*m_selection.node(), {offset, offset});
    }
    Q_EMIT selectionChanged();
}

void Inspection::selectStepNode()
{
    const Tree &tree = m_step->state->tree;
    const Outline outline(tree);
    const Node *node = outline.nodeWithId(m_step->step().node);
    if (node == nullptr) {
        node = tree.state.loose != nullptr ? tree.state.loose
               : tree.state.open.empty()   ? tree.root
                                           : tree.state.open.back();
    }
    m_selection =
        node != nullptr ? Selection{outline.pathTo(*node), attributeSpanning(*node, m_step->step().span)} : Selection();
    m_selection.cause = Cause::Step;
    Q_EMIT selectionChanged();
}

std::optional<Range> Inspection::selectedRange() const
{
    const Node *const node = m_selection.node();
    if (node == nullptr) {
        return std::nullopt;
    }
    return analysis()->source.toFile(m_selection.attribute != nullptr ? m_selection.attribute->span : node->span);
}

void Inspection::followCaret(int position)
{
    m_anchor = position;
    m_anchorIsNodeStart = false;
    if (!isCurrent()) {
        return;
    }
    if (chooseTemplateAtAnchor()) {
        Q_EMIT resultChanged();
        publish(Cause::Caret);
    } else {
        selectAtAnchor(Cause::Caret);
    }
}

void Inspection::select(const Node &node, const Attribute *attribute)
{
    m_selection = {Outline(analysis()->tree).pathTo(node), attribute, Cause::Pane};
    if (const std::optional<Range> range = selectedRange(); range && isCurrent()) {
        m_anchor = range->start;
        m_anchorIsNodeStart = true;
    }
    Q_EMIT selectionChanged();
}

void Inspection::hover(std::optional<Range> range)
{
    if (std::exchange(m_hovered, range) != range) {
        Q_EMIT hoverChanged();
    }
}

void Inspection::reveal(Range range, bool takesFocus)
{
    if (isCurrent()) {
        Q_EMIT revealRequested(range, takesFocus);
    }
}

void Inspection::showStep(std::optional<StepView> step)
{
    m_step = std::move(step);
    if (!m_step && m_file != nullptr) {
        chooseTemplateAtAnchor();
    }
    publish(m_step ? Cause::Step : Cause::Caret);
}

void Inspection::setQuery(const QueryText &text)
{
    m_queryText = text;
    m_query = text.parsed();
    publish(Cause::Edit);
}

AnalysisPtr Inspection::pin() const
{
    const AnalysisPtr pinned = m_document != nullptr && !m_step ? m_document->pin : nullptr;
    return pinned != nullptr && result() != nullptr && pinned->source.selector() == result()->source.selector()
               ? pinned
               : nullptr;
}

void Inspection::setPinned(bool pinned)
{
    if (m_document != nullptr) {
        m_document->pin = pinned ? result() : nullptr;
        publish(Cause::Edit);
    }
}

} // namespace vuescope
