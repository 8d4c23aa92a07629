#include "app/cli/baseline.h"

#include "app/files/paths.h"
#include "app/files/text_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>

namespace vuescope::cli {
namespace {

constexpr int baselineFormat = 1;

QString fingerprintOf(const QString &text, const Diagnostic &diagnostic)
{
    constexpr int longestExcerpt = 80;
    return QString(diagnostic.name()) + u' ' +
           text.mid(diagnostic.range.start, diagnostic.range.length()).simplified().left(longestExcerpt);
}

} // namespace

Baseline::Baseline(const QString &path) : m_path(path), m_folder(parentOf(absolutePath(path)).value_or("/")) {}

QString Baseline::nameOf(const QString &path) const
{
    return displayPath(QDir(m_folder).relativeFilePath(absolutePath(path)));
}

QString Baseline::read()
{
    const TextFile file = readTextFile(m_path);
    const QJsonObject content = QJsonDocument::fromJson(file.text.toUtf8()).object();
    if (content[u"baseline"] != baselineFormat) {
        return file.error.isEmpty() ? QCoreApplication::translate("CommandLine", "it is not a baseline") : file.error;
    }
    const QJsonObject files = content[u"files"].toObject();
    for (auto entry = files.begin(); entry != files.end(); ++entry) {
        m_files[entry.key()] = entry->toObject();
    }
    return {};
}

QString Baseline::write() const
{
    QJsonObject files;
    for (const auto &[name, counts] : m_files) {
        files.insert(name, counts);
    }
    return exportTextFile(m_path,
                          QString::fromUtf8(QJsonDocument({{"baseline", baselineFormat}, {"files", files}}).toJson()));
}

void Baseline::add(const QString &path, const QString &text, const Diagnostics &diagnostics)
{
    QJsonObject counts;
    for (const Diagnostic &diagnostic : diagnostics) {
        const QString fingerprint = fingerprintOf(text, diagnostic);
        counts.insert(fingerprint, counts.value(fingerprint).toInt() + 1);
    }
    if (const QMutexLocker lock(&m_mutex); !counts.isEmpty()) {
        m_files[nameOf(path)] = counts;
    }
}

void Baseline::dropKnown(const QString &path, const QString &text, Diagnostics &diagnostics) const
{
    if (const auto known = m_files.find(nameOf(path)); known != m_files.end()) {
        QHash<QString, int> seen;
        std::erase_if(diagnostics, [&](const Diagnostic &diagnostic) {
            const QString fingerprint = fingerprintOf(text, diagnostic);
            return ++seen[fingerprint] <= known->second.value(fingerprint).toInt();
        });
    }
}

} // namespace vuescope::cli
