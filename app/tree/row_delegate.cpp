#include "app/tree/row_delegate.h"

#include "app/widgets/colors.h"
#include "app/widgets/icons.h"
#include "app/widgets/parts.h"

#include <QPainter>

namespace vuescope {
namespace {

constexpr int iconSize = 14;

QColor colorOf(Summary::Style style, const QPalette &palette)
{
    switch (style) {
    case Summary::Style::Tag: return colors().tag;
    case Summary::Style::Attribute: return colors().attribute;
    case Summary::Style::Directive: return colors().directive;
    case Summary::Style::Expression: return colors().expression;
    case Summary::Style::Literal: return palette.color(QPalette::Text);
    default: return colors().faint;
    }
}

/// Draws from the right edge of `room`, and takes the space that it used out of it.
void drawBadge(QPainter &painter, QRect &room, const QString &text, QColor color)
{
    const int width = painter.fontMetrics().horizontalAdvance(text) + 10;
    const QRect badge(room.right() - width, room.top() + 2, width, room.height() - 4);
    QColor fill = color;
    fill.setAlpha(36);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(badge, 4, 4);
    painter.setPen(color);
    drawElided(painter, badge, text, true);
    room.setRight(badge.left() - 3);
}

} // namespace

RowDelegate::RowDelegate(const TreeModel &model, const Inspection &inspection, QObject *parent)
    : QStyledItemDelegate(parent), m_model(model), m_inspection(inspection)
{
}

QSize RowDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const
{
    return {200, option.fontMetrics.height() + 5};
}

std::optional<Severity> RowDelegate::problemOf(const DiffEntry &row, bool expanded) const
{
    const Diagnostics &all = m_inspection.diagnostics();
    // In a syntax tree, every level would repeat the mark.
    if (row.change == Change::Removed || all.empty() || m_model.rows().isSyntax(row)) {
        return std::nullopt;
    }
    const NodeShape shape = m_model.rows().shapeOf(row);
    const Range range = m_model.rows().view()->source.toFile(expanded ? shape.head : shape.reach);
    std::optional<Severity> worst;
    auto diagnostic = std::ranges::lower_bound(all, range.start, {}, [](const Diagnostic &d) { return d.range.start; });
    for (; diagnostic != all.end() && diagnostic->range.start < range.end && worst != Severity::Error; ++diagnostic) {
        worst = std::min(worst.value_or(Severity::Migration), diagnostic->severity());
    }
    return worst;
}

/// Whether it is a vnode that was rendered from the same node as the selected one.
bool RowDelegate::isTwinOfSelection(const DiffEntry &row) const
{
    const NodeShape shape = m_model.rows().shapeOf(row);
    if (!shape.isRendered || m_inspection.selection().isEmpty() || m_inspection.view() != m_model.rows().view()) {
        return false;
    }
    const NodeShape selected = m_inspection.view()->shapeOf(m_inspection.selection().node());
    return shape.head == selected.head && !shape.head.isEmpty();
}

QColor RowDelegate::backgroundOf(const DiffEntry &row, bool expanded) const
{
    if (const std::optional<StepStop> &stop = m_inspection.step(); stop && stop->step().node == row.child.node) {
        return colors().step;
    }
    if (m_model.rows().isMatch(row) || isTwinOfSelection(row)) {
        return colors().match;
    }
    if (m_model.rows().versionLevelOf(row) >= (expanded ? VersionDiff::Level::Own : VersionDiff::Level::Within)) {
        return colors().changed;
    }
    return colors().of(row.change == Change::Same && row.differsWithin && !expanded ? Change::Changed : row.change);
}

void RowDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const DiffEntry &row = m_model.rowAt(index);
    const bool expanded = option.state.testFlag(QStyle::State_Open);
    painter->save();
    // Two colours would mix into mud, so a tinted row shows that it is selected by a frame.
    const QColor tint = backgroundOf(row, expanded);
    const bool highlighted = option.state.testFlag(QStyle::State_Selected) && tint.alpha() == 0;
    painter->fillRect(option.rect, option.palette.color(highlighted ? QPalette::Highlight : QPalette::Base));
    painter->fillRect(option.rect, tint);
    if (option.state.testFlag(QStyle::State_Selected) && !highlighted) {
        painter->setPen(colors().tip);
        painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
    }
    painter->setRenderHint(QPainter::Antialiasing);

    Summary summary = m_model.rows().treeOf(row).summaryOf(row.child.node);
    if (const QString label = row.child.label(); !label.isEmpty()) {
        summary.pieces.insert(summary.pieces.begin(), {label + u' ', Summary::Style::Faint});
    }
    QRect room = option.rect.adjusted(3, 0, -3, 0);
    if (const std::optional<Severity> severity = problemOf(row, expanded)) {
        severityIcon(*severity).paint(painter,
                                      QRect(room.left(), room.center().y() - iconSize / 2 + 1, iconSize, iconSize));
        room.setLeft(room.left() + iconSize + 3);
    }
    if (row.change != Change::Same) {
        drawBadge(*painter, room,
                  row.change == Change::Added     ? tr("added")
                  : row.change == Change::Removed ? tr("removed")
                                                  : tr("changed"),
                  option.palette.color(QPalette::Text));
    } else if (const bool isOpen = m_model.rows().shapeOf(row).isOpen;
               isOpen || row.child.place == Child::Place::Pending) {
        drawBadge(*painter, room, isOpen ? tr("open") : tr("not placed yet"), colors().warning);
    }
    if (m_model.rows().versionLevelOf(row) == VersionDiff::Level::Own) {
        drawBadge(*painter, room, tr("differs"), option.palette.color(QPalette::Text));
    }
    for (auto badge = summary.badges.crbegin(); badge != summary.badges.crend() && room.width() > 120; ++badge) {
        drawBadge(*painter, room, badge->text, colorOf(badge->style, option.palette));
    }
    QFont font = option.font;
    font.setStrikeOut(row.change == Change::Removed);
    painter->setFont(font);
    for (const auto &[text, style] : summary.pieces) {
        painter->setPen(option.state.testFlag(QStyle::State_Enabled) ? colorOf(style, option.palette) : colors().faint);
        room.setLeft(room.left() + drawElided(*painter, room, text));
        if (room.width() <= 0) {
            break;
        }
    }
    painter->restore();
}

} // namespace vuescope
