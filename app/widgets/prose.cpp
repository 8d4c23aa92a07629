#include "app/widgets/prose.h"

#include "app/widgets/colors.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"
#include "parser/text/text.h"

#include <QApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QTextLayout>
#include <QToolTip>

namespace vuescope {
namespace {

/// The backtick that closes the one at `open`, or -1.
qsizetype closerOfCode(const QString &prose, qsizetype open)
{
    bool isInLiteral = false;
    for (qsizetype at = prose.indexOf(u'`', open + 1); at >= 0; at = prose.indexOf(u'`', at + 1)) {
        const char16_t next = unitAt(viewOf(prose), static_cast<size_t>(at) + 1);
        const bool mayEnd = next == 0 || next > 0x7F || u" \n.,:;)]}'?"sv.contains(next);
        if (mayEnd && !isInLiteral) {
            return at;
        }
        isInLiteral = !isInLiteral;
    }
    return -1;
}

QFont codeFontLike(const QFont &font)
{
    QFont code = codeFont();
    code.setPointSizeF(font.pointSizeF());
    return code;
}

} // namespace

std::vector<ProsePiece> piecesOf(const QString &prose)
{
    std::vector<ProsePiece> pieces;
    qsizetype taken = 0;
    for (qsizetype open = prose.indexOf(u'`'); open >= 0; open = prose.indexOf(u'`', taken)) {
        const qsizetype close = closerOfCode(prose, open);
        if (close < 0) {
            break;
        }
        pieces.push_back({prose.mid(taken, open - taken), false});
        // Empty code would leave nothing to see.
        pieces.push_back({close > open + 1 ? prose.mid(open + 1, close - open - 1) : "\"\"", true});
        taken = close + 1;
    }
    pieces.push_back({prose.mid(taken), false});
    return pieces;
}

QString withoutCodeMarks(const QString &prose)
{
    QString text;
    std::ranges::for_each(piecesOf(prose), [&](const ProsePiece &piece) { text += piece.text; });
    return text;
}

QString proseToolTip(const QString &prose)
{
    return toolTipFrom(prose, [](const QString &text) {
        QString html;
        for (const auto &[piece, isCode] : piecesOf(text)) {
            html += isCode ? "<tt style='color:" + colors().expression.name() + "'>" + piece.toHtmlEscaped() + "</tt>"
                           : piece.toHtmlEscaped();
        }
        return html;
    });
}

void drawProse(QPainter &painter, QRect room, const QString &prose)
{
    const QFont font = painter.font();
    const QPen pen = painter.pen();
    for (const auto &[text, isCode] : piecesOf(prose)) {
        if (room.width() > 0 && !text.isEmpty()) {
            painter.setFont(isCode ? codeFontLike(font) : font);
            painter.setPen(isCode ? colors().expression : pen);
            room.setLeft(room.left() + drawElided(painter, room, text));
        }
    }
    painter.setFont(font);
    painter.setPen(pen);
}

ProseLabel::ProseLabel(const char *name, int lines) : m_lines(lines)
{
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize ProseLabel::sizeHint() const
{
    // Chinese comes from another font, with taller lines.
    const int line =
        fontMetrics().boundingRect(QRect(), 0, QCoreApplication::translate("Label", "Sample text")).height();
    return QSize(0, m_lines * line + 2).grownBy(contentsMargins());
}

void ProseLabel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    if (m_lines == 1) {
        drawProse(painter, contentsRect(), text());
        return;
    }
    QTextLayout layout(withoutCodeMarks(text()), font());
    QList<QTextLayout::FormatRange> formats;
    for (int start = 0; const auto &[piece, isCode] : piecesOf(text())) {
        if (isCode) {
            formats.append({start, static_cast<int>(piece.size()), {}});
            formats.back().format.setFont(codeFontLike(font()));
            formats.back().format.setForeground(colors().expression);
        }
        start += static_cast<int>(piece.size());
    }
    layout.setFormats(formats);
    layout.beginLayout();
    qreal top = 0;
    for (QTextLine line; layout.lineCount() < m_lines && (line = layout.createLine()).isValid(); top += line.height()) {
        line.setLineWidth(contentsRect().width());
        line.setPosition({0, top});
    }
    layout.endLayout();
    layout.draw(&painter, contentsRect().topLeft());
}

bool ProseLabel::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), proseToolTip(text()), this);
        return true;
    }
    return QLabel::event(event);
}

void ProseDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    const QRect room = QApplication::style()->subElementRect(QStyle::SE_ItemViewItemText, &item, item.widget);
    const QString prose = std::exchange(item.text, {});
    QApplication::style()->drawControl(QStyle::CE_ItemViewItem, &item, painter, item.widget);
    painter->setFont(item.font);
    painter->setPen(item.palette.color(QPalette::Text));
    drawProse(*painter, room.adjusted(3, 0, -3, 0), prose);
}

} // namespace vuescope
