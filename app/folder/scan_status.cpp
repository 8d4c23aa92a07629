#include "app/folder/scan_status.h"

#include "app/widgets/parts.h"

#include <QProgressBar>
#include <QToolButton>

namespace vuescope {

ScanStatus::ScanStatus(FolderScan &scan)
{
    auto *const bar = new QProgressBar;
    bar->setAccessibleName(tr("Files checked"));
    bar->setFormat("%v / %m");
    setLayout(
        makeRow({bar, makeButton(makeAction(this, ActionId::CancelScan, tr("Cancel"), [&scan] { scan.cancel(); }))}));
    const auto follow = [this, bar, &scan] {
        bar->setRange(0, scan.total());
        bar->setValue(scan.done());
        // A few files are done before the bar could be read.
        constexpr int fewestFiles = 20;
        setHidden(!scan.isRunning() || scan.total() < fewestFiles);
    };
    connect(&scan, &FolderScan::progressed, this, follow);
    hide();
}

} // namespace vuescope
