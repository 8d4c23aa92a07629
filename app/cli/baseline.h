#pragma once

#include "parser/source/analyzed_file.h"

#include <QJsonObject>
#include <QMutex>

namespace vuescope::cli {

/// The findings that a team has accepted for now. Each is known by its file, its code and its own text, and not by its
/// line. Workers may share it.
class Baseline {
public:
    /// Files are named from the folder that holds the baseline.
    explicit Baseline(const QString &path);

    /// These two return why they failed, or nothing.
    QString read();
    QString write() const;

    void add(const QString &path, const QString &text, const Diagnostics &diagnostics);
    void dropKnown(const QString &path, const QString &text, Diagnostics &diagnostics) const;

private:
    QString nameOf(const QString &path) const;

    QString m_path;
    QString m_folder;
    QMutex m_mutex;
    /// By file, how often each finding occurs.
    std::map<QString, QJsonObject> m_files;
};

} // namespace vuescope::cli
