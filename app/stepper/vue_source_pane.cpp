#include "app/stepper/vue_source_pane.h"

#include "app/find/find_bar.h"
#include "app/widgets/code_view.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"

#include <QComboBox>
#include <QRegularExpression>
#include <QVBoxLayout>

namespace vuescope {

VueSourcePane::VueSourcePane(Inspection &inspection)
    : Pane(inspection), m_function(makeChoice("vueFunction", tr("A function on the call path"), {})),
      m_place(new ElidedLabel(Qt::ElideLeft)), m_code(new CodeView("vueSource", tr("Vue's source")))
{
    m_function->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_place->setObjectName("vueSourcePlace");
    QHBoxLayout *const header = makeRow({m_function, m_place});
    header->setStretch(1, 1);
    QVBoxLayout *const column = makeColumn(this);
    column->addLayout(header);
    column->addWidget(m_code, 1);
    column->addWidget(FindBar::serving({m_code}));
    setFocusProxy(m_code);
    connect(m_function, &QComboBox::activated, this, &VueSourcePane::showFunction);
    refreshOn(&Inspection::analysisChanged);
}

const VueSource &VueSourcePane::source()
{
    const int version = inspection().view()->dialect().majorVersion();
    return m_sources.try_emplace(version, version).first->second;
}

void VueSourcePane::refresh()
{
    const std::optional<StepStop> &stop = inspection().step();
    m_function->clear();
    for (const QString &function : stop ? stop->trace->callPathOf(stop->step()) : QStringList()) {
        if (function != u"warn" && source().find(function, true)) {
            m_function->addItem(withoutFile(function), function);
        }
    }
    m_function->setCurrentIndex(m_function->count() - 1);
    m_function->setEnabled(m_function->count() > 1);
    m_code->setEmptyText(stop ? tr("This step is not in Vue's source.")
                              : tr("While you step, this shows the function of Vue's that does the same."));
    showFunction();
}

void VueSourcePane::showFunction()
{
    const auto function =
        m_function->count() > 0 ? source().find(m_function->currentData().toString(), true) : std::nullopt;
    m_place->setText(function
                         ? QStringLiteral("vue@%1/%2:%3").arg(source().release(), function->path).arg(function->line)
                         : QString());
    QString code = function ? function->code : QString();
    std::vector<CodeRange> marks;
    const std::optional<StepStop> &stop = inspection().step();
    if (const char *const pattern = function ? stop->trace->patternAt(stop->step()).pattern : nullptr) {
        if (const auto declaration = source().find(pattern + QString("@html-parser"), false)) {
            code.prepend(declaration->code + "\n\n");
        }
        for (const QRegularExpressionMatch &use :
             QRegularExpression(QStringLiteral(R"((?<=const |\()%1\b|\b%1(?=\.test))").arg(pattern))
                 .globalMatch(code)) {
            marks.push_back({static_cast<int>(use.capturedStart()), static_cast<int>(use.capturedEnd())});
        }
    }
    if (code != m_code->text()) {
        m_code->setText(code);
        m_code->scrollTo(0);
    }
    m_code->setMarks(std::move(marks));
}

} // namespace vuescope
