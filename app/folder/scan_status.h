#pragma once

#include "app/project/folder_scan.h"

#include <QWidget>

namespace vuescope {

/// A scan's progress with a button that cancels it. It is there only while the scan runs.
class ScanStatus : public QWidget {
    Q_OBJECT

public:
    explicit ScanStatus(FolderScan &scan);
};

} // namespace vuescope
