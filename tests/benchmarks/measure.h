#pragma once

#include "parser/analysis.h"

#include <QElapsedTimer>
#include <QJsonObject>

namespace vuescope::bench {

template <typename Work> double secondsFor(Work work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

inline double percentile95(std::vector<double> samples)
{
    std::ranges::sort(samples);
    return samples[(samples.size() - 1) * 95 / 100];
}

/// The bytes that the program holds on its heap.
size_t heapInUse();

// The stages. Each gives what its last line prints.
double measureThroughput(const std::vector<QString> &templates, const Options &options, Stage stage, int rounds);
double measurePugConversion(const std::vector<QString> &texts, int rounds);
QJsonObject measureAnalysisMemory(const std::vector<QString> &templates, const Options &options);
QJsonObject measureKeystrokes(const QString &path);
QJsonObject measureWindowTasks(const QString &path);
/// With several numbers of tabs, each a copy of the file.
QJsonObject measureRestoring(const QString &path);
/// Through analyzeFile and addLateChecks, as the programs go.
double measureWholePath(const std::vector<QString> &templates, const Options &options, int rounds);
QJsonObject measureGrowth(const QString &path);

} // namespace vuescope::bench
