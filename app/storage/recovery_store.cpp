#include "app/storage/recovery_store.h"

#include "app/files/file_writer.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

#include <QStandardPaths>
#include <QUuid>

namespace vuescope {
namespace {

constexpr int draftFormat = 1;
constexpr QFile::Permissions privateFile = QFile::ReadOwner | QFile::WriteOwner;

QByteArray serialized(const Draft &draft)
{
    return QJsonDocument(QJsonObject{{"format", draftFormat},
                                     {"path", draft.path},
                                     {"name", draft.name},
                                     {"text", draft.text},
                                     {"encoding", draft.encoding.name()},
                                     {"byteOrderMark", draft.encoding.hasByteOrderMark},
                                     {"base", QString::fromLatin1(draft.baseDigest.toHex())}})
        .toJson(QJsonDocument::Compact);
}

/// QLockFile judges a lock by the process named in it, and so takes an empty file for held. Its removal goes by the
/// system's own lock on the file, which only a running program has.
bool takeOver(QLockFile &lock)
{
    lock.setStaleLockTime(0);
    return lock.tryLock() || (lock.removeStaleLockFile() && lock.tryLock());
}

std::optional<Draft> readDraft(const QString &path)
{
    QFile file(path);
    const QJsonObject json =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
    const auto form = QStringConverter::encodingForName(json["encoding"].toString().toLatin1());
    if (json["format"] != draftFormat || !form) {
        return std::nullopt;
    }
    return Draft{json["path"].toString(),
                 json["name"].toString(),
                 json["text"].toString(),
                 {*form, json["byteOrderMark"].toBool()},
                 QByteArray::fromHex(json["base"].toString().toLatin1())};
}

} // namespace

RecoveryStore::RecoveryStore()
    : m_root(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/vuescope/recovery"),
      m_folder(m_root + u'/' + QUuid::createUuid().toString(QUuid::WithoutBraces)), m_lock(m_folder + ".lock")
{
    m_writer.setMaxThreadCount(1);
    QDir().mkpath(m_root);
    QFile::setPermissions(m_root, privateFile | QFile::ExeOwner);
    m_lock.tryLock();
    QDir().mkdir(m_folder, privateFile | QFile::ExeOwner);
}

RecoveryStore::~RecoveryStore()
{
    m_writer.waitForDone();
    QDir().rmdir(m_folder);
}

std::vector<RecoveryStore::Orphan> RecoveryStore::adoptOrphans()
{
    std::vector<Orphan> orphans;
    for (const QFileInfo &folder : QDir(m_root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        QLockFile lock(folder.filePath() + ".lock");
        if (folder.filePath() == m_folder || !takeOver(lock)) {
            continue;
        }
        // A file that this release cannot read is left where it is.
        for (const QFileInfo &file :
             QDir(folder.filePath()).entryInfoList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
            if (const std::optional<Draft> draft = readDraft(file.filePath())) {
                QFile::rename(file.filePath(), fileFor(file.completeBaseName()));
                orphans.push_back({file.completeBaseName(), *draft});
            }
        }
        QDir().rmdir(folder.filePath());
    }
    return orphans;
}

void RecoveryStore::keep(const QString &id, std::function<Draft()> makeDraft)
{
    m_writer.start([this, path = fileFor(id), makeDraft = std::move(makeDraft)] {
        if (const QString error = writeFile(path, serialized(makeDraft()), Readers::OwnerOnly); !error.isEmpty()) {
            Q_EMIT failed(error);
        }
    });
}

void RecoveryStore::discard(const QString &id)
{
    m_writer.start([path = fileFor(id)] { QFile::remove(path); });
}

} // namespace vuescope
