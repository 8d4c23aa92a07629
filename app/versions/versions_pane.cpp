#include "app/versions/versions_pane.h"

#include "app/inspection/linked_inspections.h"
#include "app/versions/differences_pane.h"
#include "app/versions/version_column.h"
#include "app/widgets/parts.h"

#include <QComboBox>

#include <QSplitter>

namespace vuescope {

VersionsPane::VersionsPane(Inspection &inspection, Workspace &workspace)
    : m_own(inspection), m_columns(new QSplitter), m_ownColumn(new VersionColumn("own", m_own, workspace)),
      m_otherColumn(new VersionColumn("other", m_other, workspace))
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
    column->addLayout(makeRow({shown, nullptr}));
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
