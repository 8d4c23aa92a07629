#pragma once

#include "app/inspection/inspection.h"

#include <QScopedValueRollback>

namespace vuescope {

/// Makes two inspections of one document select together. The editor listens only to `main`, so that hands on the
/// caret, and speaks for `other`.
inline void linkInspections(Inspection &main, Inspection &other, QObject *owner)
{
    const auto isMirroring = std::make_shared<bool>(false);
    for (const auto &[from, to] : {std::pair(&main, &other), std::pair(&other, &main)}) {
        QObject::connect(from, &Inspection::selectionChanged, owner, [isMirroring, source = from, target = to] {
            if (!*isMirroring && source->selection().cause == Selection::Cause::Pane) {
                const QScopedValueRollback mirroring(*isMirroring, true);
                target->selectLike(*source);
            }
        });
    }
    QObject::connect(&main, &Inspection::caretFollowed, &other, &Inspection::followCaret);
    QObject::connect(&other, &Inspection::revealRequested, &main, &Inspection::reveal);
    QObject::connect(&other, &Inspection::hoverChanged, owner, [&main, &other] { main.hover(other.hoveredRange()); });
}

} // namespace vuescope
