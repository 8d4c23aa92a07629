#include "app/folder/quick_open.h"

#include "app/files/paths.h"
#include "app/widgets/colors.h"
#include "app/widgets/parts.h"
#include "app/widgets/row_table.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

namespace vuescope {
namespace {

QStringView nameIn(QStringView path) { return path.mid(path.lastIndexOf(u'/') + 1); }

bool hasInOrder(QStringView text, QStringView letters)
{
    qsizetype at = 0;
    return std::ranges::all_of(
        letters, [&](QChar letter) { return (at = text.indexOf(letter, at, Qt::CaseInsensitive) + 1) > 0; });
}

/// Lower is better. Nothing where the path does not match.
std::optional<int> rankOf(QStringView path, QStringView typed)
{
    if (!hasInOrder(path, typed)) {
        return std::nullopt;
    }
    const QStringView name = nameIn(path);
    const bool ways[] = {name.startsWith(typed, Qt::CaseInsensitive), name.contains(typed, Qt::CaseInsensitive),
                         path.contains(typed, Qt::CaseInsensitive), hasInOrder(name, typed)};
    return typed.isEmpty() ? 0 : static_cast<int>((std::ranges::find(ways, true) - ways) * 1000 + name.size());
}

} // namespace

QuickOpen::QuickOpen(QWidget *parent, QStringList paths, const QString &folder)
    : QDialog(parent), m_paths(std::move(paths)), m_field(makeField("quickOpenText", tr("File name"))),
      m_table(new RowTable("quickOpenFiles", tr("Files"), {{}, {}}, [this](size_t row, int column, int role) {
          const QString &path = m_shownPaths[m_ranked[row]];
          if (role == Qt::DisplayRole) {
              return QVariant(column == 0 ? nameIn(path).toString() : path.chopped(nameIn(path).size()));
          }
          return role == Qt::ForegroundRole && column == 1 ? QVariant(colors().faint) : QVariant();
      }))
{
    setWindowTitle(tr("Go to File"));
    setAttribute(Qt::WA_DeleteOnClose);
    for (const QString &path : std::as_const(m_paths)) {
        m_shownPaths << displayPath(pathBelow(folder, path).value_or(path));
    }
    m_table->horizontalHeader()->hide();
    m_table->setColumnWidths({28, 0});
    m_table->setFocusPolicy(Qt::NoFocus);
    m_table->setEmptyText(m_paths.isEmpty() ? tr("Open a folder to find its files here.") : tr("No file matches."));
    QVBoxLayout *const column = makeColumn(this);
    column->addLayout(makeRow({m_field}));
    column->addWidget(m_table);
    resize(600, 360);
    connect(m_field, &QLineEdit::textChanged, this, &QuickOpen::narrow);
    connect(m_field, &QLineEdit::returnPressed, this,
            [this] { choose(static_cast<size_t>(m_table->currentIndex().row())); });
    connect(m_table, &RowTable::clicked, this,
            [this](const QModelIndex &index) { choose(static_cast<size_t>(index.row())); });
    narrow();
}

void QuickOpen::narrow()
{
    const QString typed = m_field->text().remove(u' ');
    std::vector<std::pair<int, qsizetype>> ranks;
    for (qsizetype index = 0; index < m_shownPaths.size(); ++index) {
        if (const std::optional<int> rank = rankOf(m_shownPaths[index], typed)) {
            ranks.emplace_back(*rank, index);
        }
    }
    std::ranges::sort(ranks);
    m_table->rows().replace(ranks.size(), [&] {
        m_ranked.resize(ranks.size());
        std::ranges::transform(ranks, m_ranked.begin(), &std::pair<int, qsizetype>::second);
    });
    m_table->setCurrentRow(0);
}

void QuickOpen::choose(size_t row)
{
    if (row < m_ranked.size()) {
        accept();
        Q_EMIT chosen(m_paths[m_ranked[row]]);
    }
}

void QuickOpen::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        const int last = std::max(0, m_table->rows().rowCount() - 1);
        m_table->setCurrentRow(
            std::clamp(m_table->currentIndex().row() + (event->key() == Qt::Key_Up ? -1 : 1), 0, last));
    } else {
        QDialog::keyPressEvent(event);
    }
}

} // namespace vuescope
