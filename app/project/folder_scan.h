#pragma once

#include "app/jobs/job.h"
#include "app/project/file_checker.h"

namespace vuescope {

/// Checks files in the background, as `vuescope-cli check` does, and hands over what is made of the results.
class FolderScan : public QObject {
    Q_OBJECT

public:
    /// Runs on any worker.
    using Digest = std::function<Job::Delivery(const CheckedFile &)>;

    FolderScan();

    void start(std::vector<SourceFile> files, const FileChecker &checker, Digest digest);
    /// Returns at once. What has not been delivered yet is dropped.
    void cancel();
    bool isRunning() const { return m_job.isBusy(); }
    int done() const { return m_done; }
    int total() const { return m_total; }
    /// Why the last scan ended early. Empty if it did not, or was cancelled.
    const QString &failure() const { return m_failure; }

Q_SIGNALS:
    /// After each batch, and at the start and the end.
    void progressed();

private:
    Job m_job;
    QString m_failure;
    int m_done = 0;
    int m_total = 0;
};

} // namespace vuescope
