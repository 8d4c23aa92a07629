#include "app/help/help_menu.h"

#include "app/help/manual.h"
#include "app/widgets/actions.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"
#include "app/widgets/row_table.h"

#include <QApplication>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QScreen>

namespace vuescope {
namespace {

/// A row for each command that has a key: its menu, its name and its keys.
void listShortcuts(const QList<QAction *> &actions, const QString &menu, QList<QStringList> &rows)
{
    for (const QAction *const action : actions) {
        if (action->menu() != nullptr) {
            static const QRegularExpression mnemonic(R"(\(&.\)|&)");
            listShortcuts(action->menu()->actions(), menu.isEmpty() ? action->text().remove(mnemonic) : menu, rows);
        } else if (!action->shortcuts().isEmpty()) {
            rows << QStringList{menu, action->iconText(),
                                QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText)};
        }
    }
}

} // namespace

HelpMenu::HelpMenu(QMainWindow &window) : QMenu(tr("&Help"), &window), m_window(window)
{
    fillMenu(this, {makeAction(this, ActionId::Manual, tr("&Manual"), [this] { showManual(); }),
                    makeAction(this, ActionId::Shortcuts, tr("&Shortcuts"), [this] { showShortcuts(); }), nullptr,
                    makeAction(this, ActionId::About, tr("&About Vuescope"), [this] { showAbout(); }),
                    makeAction(this, ActionId::AboutQt, tr("About &Qt"), &QApplication::aboutQt)});
}

void HelpMenu::showManual()
{
    m_manual = m_manual != nullptr ? m_manual.data() : new Manual(&m_window);
    m_manual->show();
    m_manual->activateWindow();
}

void HelpMenu::showShortcuts()
{
    QList<QStringList> all;
    listShortcuts(m_window.menuBar()->actions(), {}, all);
    const auto shown = std::make_shared<QList<QStringList>>();
    auto *const table = new RowTable("shortcutList", tr("Shortcuts"), {tr("Menu"), tr("Command"), tr("Keys")},
                                     [shown](size_t row, int column, int role) {
                                         return role == Qt::DisplayRole
                                                    ? shown->at(static_cast<qsizetype>(row)).at(column)
                                                    : QVariant();
                                     });
    table->setColumnWidths({10, 0, 30});
    QLineEdit *const filter = makeField("shortcutFilter", tr("Filter by command or key"));
    const auto narrow = [all, shown, table](const QString &text) {
        QList<QStringList> fitting = all;
        fitting.removeIf([&](const QStringList &row) { return row.filter(text, Qt::CaseInsensitive).isEmpty(); });
        table->rows().replace(static_cast<size_t>(fitting.size()), [&] { *shown = fitting; });
    };
    connect(filter, &QLineEdit::textChanged, table, narrow);
    narrow({});
    auto *const dialog = new QDialog(&m_window);
    dialog->setWindowTitle(tr("Shortcuts"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QVBoxLayout *const column = makeColumn(dialog);
    column->addLayout(makeRow({filter}));
    column->addWidget(table);
    dialog->resize(QSize(620, 640).boundedTo(screen()->availableSize() * 0.9));
    dialog->show();
}

void HelpMenu::showAbout()
{
    askPlainly(&m_window, QMessageBox::Information,
               tr("Vuescope %1, an inspector for Vue templates.").arg(VUESCOPE_VERSION),
               tr("It agrees with the compilers of Vue 3.5.49, 2.7.16 and 2.6.14, and is built with Qt, "
                  "KSyntaxHighlighting and QuickJS. The Chinese text is model-translated."));
}

} // namespace vuescope
