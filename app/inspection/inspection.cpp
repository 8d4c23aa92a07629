#include "app/inspection/inspection.h"

namespace vuescope {

using Cause = Selection::Cause;

Inspection::Inspection(Side side) : m_side(side)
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
    m_runtimeDiagnostics.clear();
    m_waitingCommands.clear();
    m_templateIndex = 0;
    m_anchor = document != nullptr ? document->caret : 0;
    m_revealsAnchor = true;
    publish(Cause::Edit);
    Q_EMIT documentChanged();
    if (document != nullptr) {
        connect(document, &Document::analyzed, this, &Inspection::onAnalyzed);
        connect(document, &Document::outdated, this, [this] {
            m_awaitsRendering = m_side == Side::Rendered;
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

ViewPtr Inspection::result() const
{
    return m_file != nullptr && m_templateIndex < m_file->templates.size() ? m_file->templates[m_templateIndex].view
                                                                           : nullptr;
}

bool Inspection::isCurrent() const
{
    return m_document != nullptr && m_file != nullptr && m_document->isAnalysisCurrent() && !m_awaitsRendering &&
           (!m_step || m_step->basis == result());
}

VersionDiffPtr Inspection::versionDiff() const
{
    return m_document != nullptr ? m_document->counterpart().diffFor(view().get()) : nullptr;
}

QString Inspection::emptyReason() const
{
    if (m_side == Side::Rendered && m_file != nullptr) {
        return m_renderingFailure;
    }
    if (m_file == nullptr) {
        return m_document == nullptr             ? tr("Open a file to inspect its template.")
               : m_document->failure().isEmpty() ? tr("Analysing…")
                                                 : m_document->failure();
    }
    if (m_step) {
        return tr("No element has been created yet.");
    }
    if (const std::optional<Diagnostic> obstacle =
            result() == nullptr || !result()->diagnostics.empty() ? m_file->obstacle() : std::nullopt) {
        return obstacle->message();
    }
    constexpr Code absences[] = {Code::NoTemplate, Code::MountOnDocument};
    if (const auto absence = std::ranges::find_first_of(m_diagnostics, absences, {}, &Diagnostic::code);
        absence != m_diagnostics.end()) {
        return absence->message();
    }
    if (m_document->externalTemplate()) {
        return tr("The template is in another file.");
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

void Inspection::gatherDiagnostics()
{
    m_diagnostics = m_file != nullptr ? m_file->allDiagnostics() : Diagnostics();
    mergeInto(m_diagnostics, m_runtimeDiagnostics);
}

void Inspection::setRuntimeDiagnostics(const Diagnostics &diagnostics)
{
    if (std::exchange(m_runtimeDiagnostics, diagnostics) != diagnostics) {
        gatherDiagnostics();
        Q_EMIT diagnosticsChanged();
    }
}

void Inspection::showRendering(const ViewPtr &vnodes, const QString &reason)
{
    const auto file = std::make_shared<FileAnalysis>();
    if (vnodes != nullptr) {
        file->templates.push_back({vnodes, {}});
    }
    m_file = file;
    m_renderingFailure = reason;
    m_awaitsRendering = false;
    publish(std::exchange(m_revealsAnchor, false) ? Cause::Caret : Cause::Edit);
}

void Inspection::onAnalyzed()
{
    if (m_side == Side::Rendered) {
        return;
    }
    const ViewPtr previous = result();
    m_file = m_side == Side::Own ? m_document->analysis() : m_document->counterpart().file;
    chooseTemplateAtAnchor();
    if (previous != result()) {
        m_runtimeDiagnostics.clear();
    }
    gatherDiagnostics();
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
    m_shown.show(m_step ? m_step->state : result(), pinToCompare(), m_query ? &*m_query : nullptr);
    m_hovered.reset();
    if (isCurrent() || m_file == nullptr) {
        m_lagTimer.stop();
        Q_EMIT laggingChanged(false);
    }
    if (cause == Cause::Edit) {
        Q_EMIT editArrived();
    }
    Q_EMIT analysisChanged();
    Q_EMIT diagnosticsChanged();
    if (cause == Cause::Step) {
        m_shown.selectNodeOf(m_step->step());
        Q_EMIT selectionChanged();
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
    if (m_anchorKind == AnchorKind::Caret) {
        m_shown.selectAtCaret(m_anchor, cause);
    } else {
        m_shown.selectAt(m_anchor, m_anchorKind == AnchorKind::CodeStart, cause);
    }
    Q_EMIT selectionChanged();
}

void Inspection::followCaret(int position)
{
    m_anchor = position;
    m_anchorKind = AnchorKind::Caret;
    Q_EMIT caretFollowed(position);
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

void Inspection::select(NodeId node, std::optional<Span> within)
{
    m_shown.select(node, within);
    if (const std::optional<Range> range = m_shown.selectedRange(); range && isCurrent()) {
        m_anchor = range->start;
        m_anchorKind = selection().code.empty() ? AnchorKind::NodeStart : AnchorKind::CodeStart;
    }
    Q_EMIT selectionChanged();
}

void Inspection::selectLike(const Inspection &other)
{
    if (isCurrent() && other.isCurrent()) {
        m_anchor = other.m_anchor;
        m_anchorKind = other.m_anchorKind;
        selectAtAnchor(Cause::Pane);
    }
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

void Inspection::showStep(std::optional<StepStop> step)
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

ViewPtr Inspection::pinToCompare() const
{
    const ViewPtr pinned = m_document != nullptr && !m_step && m_side == Side::Own ? m_document->pin : nullptr;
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
