#pragma once

#include "app/document/document.h"

#include <QDialog>

namespace vuescope {

/// The fixes for the problems at `position` or, failing that, on `line`. The last is "fix all" where that does more.
std::vector<Fix> fixesAt(const FileAnalysis &file, int position, Range line);
/// All fixes of the file as one, if it has any.
std::optional<Fix> fixOfAll(const FileAnalysis &file);

/// Offers fixes, shows what each would change, and applies the chosen one as a single undo step.
class FixDialog : public QDialog {
    Q_OBJECT

public:
    FixDialog(QWidget *parent, Document &document, const std::vector<Fix> &fixes, int chosen);
};

} // namespace vuescope
