#pragma once

#include "app/files/batch.h"

// A SARIF 2.1.0 log in three parts, so that results can be printed as they arrive.
namespace vuescope::cli::sarif {

struct Unreadable {
    QString path;
    QString reason;
};

QString opening();
/// One file's results, separated by commas.
QString results(const CheckedFile &checked, const Diagnostics &diagnostics);
QString closing(const std::vector<Unreadable> &unreadable);

} // namespace vuescope::cli::sarif
