#include "app/document/draft_keeper.h"

namespace vuescope {

DraftKeeper::DraftKeeper(RecoveryStore &store) : m_store(store)
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(std::chrono::milliseconds(400));
    connect(&m_timer, &QTimer::timeout, this, &DraftKeeper::update);
}

void DraftKeeper::follow(Document *document)
{
    // The timer is not restarted, so that text is kept during steady typing too.
    const auto schedule = [this, document] {
        m_outdated.insert(document);
        if (!m_timer.isActive()) {
            m_timer.start();
        }
    };
    connect(&document->buffer(), &TextBuffer::changed, this, schedule);
    connect(document, &Document::stateChanged, this, schedule);
}

void DraftKeeper::release(Document *document)
{
    document->disconnect(this);
    document->buffer().disconnect(this);
    m_outdated.remove(document);
    m_store.discard(document->draftId());
}

void DraftKeeper::update()
{
    for (const Document *const document : std::exchange(m_outdated, {})) {
        if (document->isModified()) {
            m_store.keep(document->draftId(), document->draftMaker());
        } else {
            m_store.discard(document->draftId());
        }
    }
}

} // namespace vuescope
