#pragma once

#include "app/migration/fix_plan.h"

#include "app/project/reading.h"
#include "app/project/source_files.h"

#include <QStringList>

#include <expected>

namespace vuescope::cli {

enum class Command : uint8_t { Check, Dump, Trace, Query, Render, Fix };
enum class Format : uint8_t { PlainText, Json, Sarif, Summary, Html, SampleData };

struct Arguments {
    Command command = Command::Check;
    Format format = Format::PlainText;
    ReadingChoices choices;
    /// The mildest severity that makes `check` fail.
    Severity failOn = Severity::Error;
    bool color = false;
    QString selector;
    /// For `render`, as JSON. Without it, each template gets what it needs.
    std::optional<QString> sampleData;
    FixRequest fix;
    bool printsDiff = false;
    /// The files that `check` reads and writes accepted findings in, if any.
    QString baseline;
    QString newBaseline;
    FileFilter filter;
    QStringList paths;
};

/// The arguments, or the exit status where they have been answered already: with help, the version or a complaint.
std::expected<Arguments, int> parseArguments(QStringList words);

} // namespace vuescope::cli
