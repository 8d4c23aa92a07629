#include "app/editor/fix_dialog.h"

#include "parser/migrate/upgrade/upgrader.h"

#include "app/widgets/code_view.h"
#include "app/widgets/parts.h"
#include "app/widgets/prose.h"
#include "parser/inspect/compare/text_diff.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>

namespace vuescope {

std::optional<Fix> fixOfAll(const FileAnalysis &file)
{
    std::vector<Edit> edits = Fixer(file).allEdits();
    return edits.empty() ? std::nullopt : std::optional(Fix{FixDialog::tr("Fix all in this file"), std::move(edits)});
}

std::vector<Fix> fixesAt(const FileAnalysis &file, int position, Range line)
{
    constexpr size_t mostFixes = 10;
    Diagnostics nearby = file.allDiagnostics();
    std::erase_if(nearby, [&](const Diagnostic &diagnostic) { return !diagnostic.range.overlaps(line); });
    std::ranges::stable_partition(nearby,
                                  [&](const Diagnostic &diagnostic) { return diagnostic.range.touches(position); });

    Fixer fixer(file);
    Upgrader upgrader(file);
    std::vector<Fix> fixes;
    const auto offer = [&](const std::optional<Fix> &fix) {
        if (fix && !std::ranges::contains(fixes, fix->edits, &Fix::edits)) {
            fixes.push_back(*fix);
        }
    };
    for (const Diagnostic &diagnostic : nearby) {
        if (fixes.size() >= mostFixes) {
            break;
        }
        if (const std::optional<Fix> fix = fixer.fixFor(diagnostic)) {
            offer(fix);
        } else if (const std::optional<Fix> upgrade = upgrader.upgradeFor(diagnostic).fix) {
            offer(Fix{FixDialog::tr("For Vue 3 only: %1").arg(upgrade->title), upgrade->edits});
        }
    }
    offer(fixOfAll(file));
    return fixes;
}

FixDialog::FixDialog(QWidget *parent, Document &document, const std::vector<Fix> &fixes, int chosen) : QDialog(parent)
{
    setWindowTitle(tr("Quick Fix"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto *const choices = new QListWidget;
    choices->setObjectName("fixChoices");
    choices->setItemDelegate(new ProseDelegate(choices));
    choices->setAccessibleName(tr("Fixes"));
    for (const Fix &fix : fixes) {
        choices->addItem(fix.title);
    }
    choices->setFixedHeight(choices->sizeHintForRow(0) * std::min(choices->count(), 5) + 2 * choices->frameWidth() + 2);
    auto *const preview = new CodeView("fixPreview", tr("Preview"));
    preview->setColoured(false);
    preview->setFrameShape(QFrame::StyledPanel);
    auto *const buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *const apply = buttons->addButton(tr("Apply"), QDialogButtonBox::AcceptRole);
    auto *const column = new QVBoxLayout(this);
    column->addWidget(choices);
    column->addWidget(preview);
    column->addWidget(buttons);
    resize(760, 380);
    // A button can be the default only once it is in the dialog.
    apply->setDefault(true);
    choices->setFocus();

    connect(choices, &QListWidget::currentRowChanged, this, [preview, fixes, text = document.text()](int row) {
        const TextDiff diff = diffLines(QString(text).remove(u'\r'),
                                        withEdits(text, fixes[static_cast<size_t>(row)].edits).remove(u'\r'), 2);
        preview->setText(diff.text, diff.changes());
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(choices, &QListWidget::doubleClicked, this, &QDialog::accept);
    // The edits fit only the text that they were made for, and another program may change the file meanwhile.
    const QMetaObject::Connection rejectOnChange =
        connect(&document.buffer(), &TextBuffer::changed, this, &QDialog::reject);
    connect(this, &QDialog::accepted, &document, [&document, fixes, choices, rejectOnChange] {
        disconnect(rejectOnChange);
        document.buffer().apply(fixes[static_cast<size_t>(choices->currentRow())].edits);
    });
    choices->setCurrentRow(chosen);
}

} // namespace vuescope
