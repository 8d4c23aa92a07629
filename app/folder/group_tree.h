#pragma once

#include "parser/diagnostics/catalogue.h"
#include "parser/text/line_index.h"

#include <QTreeView>

#include <functional>

namespace vuescope {

/// A row that stands for a place in a file. Its text is made only when it is shown.
struct PlaceRow {
    QString path;
    std::optional<LineColumn> place;
    std::function<QString()> text;
    QString detail{};
    std::optional<Severity> severity{};
};

struct RowGroup {
    QString title;
    QString detail;
    std::optional<Severity> severity;
    std::vector<PlaceRow> rows;
    /// They stand before the rows.
    std::vector<RowGroup> groups{};
};

/// Rows in groups. When they are replaced, groups keep their expansion by title, and the view its scroll position.
class GroupTree : public QTreeView {
    Q_OBJECT

public:
    GroupTree(const char *name, const QString &accessibleName, int detailCharacters);

    /// `expanded`: for the groups that the user has not expanded or collapsed.
    void setGroups(std::vector<RowGroup> groups, bool expanded);
    /// Keeps the texts aligned where only some rows have an icon.
    void putIconsBesideDetails();
    /// Makes the first row of that file current, and brings it into view. False where it has none.
    bool showFile(const QString &path);
    void setEmptyText(const QString &text);

Q_SIGNALS:
    void opened(const QString &path, std::optional<vuescope::LineColumn> place);

protected:
    void paintEvent(QPaintEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    class Model;

    void fitDetails();

    Model *m_model;
    int m_detailCharacters;
    QHash<QString, bool> m_expandedByUser;
    QString m_emptyText;
    bool m_replacing = false;
};

} // namespace vuescope
