#pragma once

#include <QDialog>

class QLineEdit;

namespace vuescope {

class RowTable;

/// Picks a file by a few letters of its name or path.
class QuickOpen : public QDialog {
    Q_OBJECT

public:
    /// Paths below `folder` are shown relative to it.
    QuickOpen(QWidget *parent, QStringList paths, const QString &folder);

Q_SIGNALS:
    void chosen(const QString &path);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void narrow();
    void choose(size_t row);

    QStringList m_paths;
    QStringList m_shownPaths;
    std::vector<qsizetype> m_ranked;
    QLineEdit *m_field;
    RowTable *m_table;
};

} // namespace vuescope
