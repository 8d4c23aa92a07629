#include "app/versions/versions_pane.h"

#include "app/document/workspace.h"
#include "app/widgets/actions.h"
#include "parser/run/behaviour.h"

#include "app/inspection/linked_inspections.h"
#include "app/versions/differences_pane.h"
#include "app/versions/version_column.h"
#include "app/widgets/parts.h"

#include <QComboBox>

#include <QLabel>
#include <QSplitter>
#include <QToolButton>

namespace vuescope {

VersionsPane::VersionsPane(Inspection &inspection, Workspace &workspace)
    : m_own(inspection), m_columns(new QSplitter), m_ownColumn(new VersionColumn("own", m_own, workspace)),
      m_otherColumn(new VersionColumn("other", m_other, workspace)), m_verdict(new QLabel)
{
    QComboBox *const shown =
        makeChoice("compared", tr("What to compare"), {tr("Trees"), tr("Render functions"), tr("Previews")});
    auto *const differences = new DifferencesPane(m_own);
    differences->setOnScreen(true);
    m_columns->addWidget(m_ownColumn);
    m_columns->addWidget(m_otherColumn);
    m_columns->setSizes({10'000, 10'000});
    auto *const splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_columns);
    splitter->addWidget(differences);
    splitter->setSizes({8000, 2000});
    QVBoxLayout *const column = makeColumn(this);
    QAction *const check = makeAction(this, ActionId::CheckBehaviour, tr("Check Behaviour"),
                                      [this, previewer = workspace.previewer()] { checkBehaviour(previewer); });
    check->setToolTip(tr("Run the template under both versions in the sandbox, and compare the results"));
    m_verdict->setObjectName("behaviour");
    m_verdict->setTextFormat(Qt::PlainText);
    m_verdict->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_verdict->setWordWrap(true);
    // A long word in it must not widen the window.
    m_verdict->setMinimumWidth(1);
    m_verdict->setMargin(6);
    m_verdict->hide();
    column->addLayout(makeRow({shown, makeButton(check), nullptr}));
    column->addWidget(m_verdict);
    connect(&m_own, &Inspection::analysisChanged, this, [this] {
        m_behaviourCheck.cancel();
        m_verdict->hide();
    });
    column->addWidget(splitter, 1);

    connect(shown, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_ownColumn->showPage(static_cast<VersionColumn::Page>(index));
        m_otherColumn->showPage(static_cast<VersionColumn::Page>(index));
    });
    link();
    m_other.setQuery(m_own.queryText());
    followDocument();
    putVue2First();
}

// The columns refer to a member, which would otherwise go first.
VersionsPane::~VersionsPane()
{
    m_own.disconnect(this);
    m_ownColumn->showPage(VersionColumn::Page::Tree);
    delete m_columns;
    m_other.disconnect();
    m_other.setDocument(nullptr);
    if (m_compared != nullptr) {
        m_compared->setComparesVersions(false);
    }
}

void VersionsPane::checkBehaviour(const std::shared_ptr<Previewer> &previewer)
{
    if (m_own.file() == nullptr || m_other.file() == nullptr) {
        return;
    }
    const bool isVue3 = m_own.file()->settings.options.isVue3();
    m_behaviourCheck.start([this, previewer, before = (isVue3 ? m_other : m_own).file(),
                            after = (isVue3 ? m_own : m_other).file()](Job::Run &run) {
        return [this, behaviour = compareBehaviour(*previewer, *before, *after, Compared::All, {}, &run.cancelled())] {
            constexpr int longestVerdict = 600;
            m_verdict->setText(behaviour.text().left(longestVerdict).replace(",\"", ", \""));
            m_verdict->show();
        };
    });
}

void VersionsPane::link()
{
    linkInspections(m_own, m_other, this);
    connect(&m_own, &Inspection::documentChanged, this, &VersionsPane::followDocument);
    connect(&m_own, &Inspection::resultChanged, this, &VersionsPane::putVue2First);

    connect(&m_own, &Inspection::laggingChanged, this, [this](bool lagging) { setEnabled(!lagging); });
    connect(&m_own, &Inspection::analysisChanged, this, [this] {
        const QueryText &query = m_own.queryText();
        if (m_other.queryText().text != query.text || m_other.queryText().isSelector != query.isSelector) {
            m_other.setQuery(query);
        }
    });
}

void VersionsPane::followDocument()
{
    Document *const document = m_own.document();
    if (m_compared != nullptr && m_compared != document) {
        m_compared->setComparesVersions(false);
    }
    m_compared = document;
    if (document != nullptr) {
        document->setComparesVersions(true);
    }
    m_other.setDocument(document);
}

void VersionsPane::putVue2First()
{
    const bool isVue3 = m_own.file() != nullptr && m_own.file()->settings.options.isVue3();
    if (QWidget *const first = isVue3 ? m_otherColumn : m_ownColumn; m_columns->widget(0) != first) {
        m_columns->insertWidget(0, first);
    }
}

} // namespace vuescope
