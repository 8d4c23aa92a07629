#pragma once

#include "app/cli/arguments.h"
#include "app/cli/terminal.h"
#include "app/project/file_checker.h"

#include <QCoreApplication>
#include <set>

namespace vuescope::cli {

/// The files of one run, and an account of each that gave no result. Workers may share it.
class Inputs {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    struct Unread {
        QString path;
        QString reason;
    };

    explicit Inputs(const Arguments &arguments);

    const FileChecker &checker() const { return m_checker; }
    size_t size() const { return m_listing.files.size(); }
    // Both take note of a file that cannot be read or is skipped.
    CheckedFile read(size_t index) { return noted(index, m_checker.read(m_listing.files[index])); }
    CheckedFile check(size_t index, const TracerSource &tracers = {})
    {
        return noted(index, m_checker.check(m_listing.files[index], tracers));
    }
    /// Checks each file on all cores, and then those that components name with `src` and that have not been read.
    void checkAll(const std::function<void(size_t index, const CheckedFile &)> &visit);

    /// For a file that was read, but whose templates the command cannot see. Only a limit makes the run fail.
    void passOver(size_t index, const CheckedFile &checked);

    // For when all files are done.
    std::vector<Unread> unread() const;
    int readCount() const;
    /// Says on standard error what was not read, and last `summary`, if any. Returns `status` unless the run has
    /// failed.
    ExitStatus finish(ExitStatus status, const QString &summary = {}) const;

private:
    CheckedFile noted(size_t index, CheckedFile checked);

    FileChecker m_checker;
    bool m_versionIsChosen;
    Listing m_listing;
    QMutex m_mutex;
    std::map<size_t, QString> m_reasons;
    std::set<QString> m_projectNotes;
    std::set<size_t> m_skipped;
    std::map<QString, ExternalTemplate> m_externals;
    bool m_failed = false;
};

} // namespace vuescope::cli
