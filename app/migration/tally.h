#pragma once

#include "app/project/project.h"

namespace vuescope {

/// A project's findings, counted for a team. Its texts are in the current language.
class Tally {
    Q_DECLARE_TR_FUNCTIONS(Tally)

public:
    void add(const QString &path, const std::vector<Finding> &findings);

    /// Two tables for a terminal. `printable` makes a user's text safe there.
    QString summary(QString (*printable)(QStringView)) const;
    /// One page that needs no other file and has no script.
    QString html() const;

private:
    struct Row {
        QString name;
        int count = 0;
        int fixable = 0;
    };
    struct Table {
        QString heading;
        /// The largest first.
        std::vector<Row> rows;
    };

    std::array<Table, 2> tables() const;
    QString totals() const;

    std::map<QString, std::vector<Finding>> m_byPath;
};

} // namespace vuescope
