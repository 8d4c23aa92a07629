#include "app/files/source_files.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QSet>

#include <deque>

namespace vuescope {
namespace {

bool isComponentName(const QString &path) { return path.endsWith(u".vue", Qt::CaseInsensitive); }

bool isHtmlName(const QString &path)
{
    return path.endsWith(u".html", Qt::CaseInsensitive) || path.endsWith(u".htm", Qt::CaseInsensitive);
}

} // namespace

QStringList sourceFilesIn(const QString &folder, const std::atomic_bool *cancelled)
{
    QStringList files;
    QSet<QString> entered;
    for (std::deque<QString> waiting{folder}; !waiting.empty() && (cancelled == nullptr || !*cancelled);) {
        const QFileInfo current(waiting.front());
        waiting.pop_front();
        if (entered.contains(current.canonicalFilePath())) {
            continue;
        }
        entered.insert(current.canonicalFilePath());
        if (!current.isReadable()) {
            files << current.filePath();
        }
        QStringList links;
        for (QDirIterator entries(current.filePath(), QDir::AllEntries | QDir::NoDotAndDotDot); entries.hasNext();) {
            const QFileInfo entry = entries.nextFileInfo();
            if (!entry.isDir()) {
                if (isComponentName(entry.fileName()) || isHtmlName(entry.fileName())) {
                    files << entry.filePath();
                }
            } else if (entry.fileName() != u"node_modules") {
                // Links wait until last, so that a file is listed under its real path where it has one here.
                entry.isSymLink() ? links.append(entry.filePath()) : waiting.push_front(entry.filePath());
            }
        }
        links.sort();
        waiting.insert(waiting.end(), links.begin(), links.end());
    }
    files.sort();
    return files;
}

std::optional<FileKind> kindOfFile(const QString &path, const QString &text)
{
    if (isHtmlName(path)) {
        return std::nullopt;
    }
    static const QRegularExpression startsWithBlock(R"(\A\s*+(?>(?:<!--.*?-->\s*+)*)<(?:template|script|style)\b)",
                                                    QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression templateBlock(R"((?:^|>)<template(?:>|\s+(?:lang|src|functional)\b))",
                                                  QRegularExpression::MultilineOption);
    const bool component = isComponentName(path) || (text.contains(startsWithBlock) && text.contains(templateBlock));
    return component ? std::optional(FileKind::Component) : std::nullopt;
}

} // namespace vuescope
