#pragma once

#include "parser/migrate/fix/fix.h"

#include <QWidget>

namespace vuescope {

/// A widget whose text a find bar can search. Ranges are positions in that text.
class Findable {
public:
    Findable() = default;
    Q_DISABLE_COPY_MOVE(Findable)
    virtual ~Findable() = default;

    virtual QWidget *asWidget() = 0;
    virtual QString findableText() const = 0;
    /// Calls `changed` whenever that text has, for as long as `receiver` lives.
    virtual void watchText(QObject *receiver, const std::function<void()> &changed) = 0;
    virtual Range selection() const = 0;
    virtual void select(Range range) = 0;
    virtual void markFound(const std::vector<Range> & /*ranges*/) {}

    // Only for a text that can be edited.
    virtual QString lineEnding() const { return "\n"; }
    virtual void replace(const std::vector<Edit> & /*edits*/) {}
};

} // namespace vuescope
