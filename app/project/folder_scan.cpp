#include "app/project/folder_scan.h"

namespace vuescope {

FolderScan::FolderScan()
{
    connect(&m_job, &Job::progressed, this, &FolderScan::progressed);
    connect(&m_job, &Job::failed, this, [this](const QString &reason) { m_failure = reason; });
}

void FolderScan::start(std::vector<SourceFile> files, const FileChecker &checker, Digest digest)
{
    m_done = 0;
    m_total = static_cast<int>(files.size());
    m_failure.clear();
    m_job.start([this, files = std::move(files), checker, digest = std::move(digest)](Job::Run &run) {
        const auto check = [&](size_t index) {
            run.report([this, deliver = digest(checker.check(files[index]))] {
                deliver();
                ++m_done;
            });
        };
        forEachOnAllCores(files.size(), check, &run.cancelled());
        return Job::Delivery();
    });
    Q_EMIT progressed();
}

void FolderScan::cancel()
{
    m_job.cancel();
    Q_EMIT progressed();
}

} // namespace vuescope
