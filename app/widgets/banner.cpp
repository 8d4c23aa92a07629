#include "app/widgets/banner.h"

#include "app/widgets/colors.h"
#include "app/widgets/plain_text.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace vuescope {

Banner::Banner(const char *name) : m_label(makePlainLabel()), m_buttons(new QHBoxLayout)
{
    setObjectName(name);
    m_label->setWordWrap(true);
    auto *const row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 4, 4);
    row->addWidget(m_label, 1);
    row->addLayout(m_buttons);
    hide();
}

void Banner::present(Tone tone, const QString &message, const std::vector<Choice> &choices)
{
    m_tone = tone;
    m_label->setText(message);
    // A button may be the one that led here.
    while (const std::unique_ptr<QLayoutItem> item{m_buttons->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const Choice &choice : choices) {
        auto *const button = new QPushButton(choice.text);
        connect(button, &QPushButton::clicked, this, choice.act);
        m_buttons->addWidget(button);
    }
    show();
    update();
}

QString Banner::message() const { return m_label->text(); }

void Banner::paintEvent(QPaintEvent * /*event*/)
{
    QPainter(this).fillRect(rect(), m_tone == Tone::Warning ? colors().changed : colors().node);
}

} // namespace vuescope
