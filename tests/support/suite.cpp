#include "tests/support/suite.h"

#include <QDir>

namespace vuescope::test {
namespace {

std::map<QString, QObject *(*)()> &suites()
{
    static std::map<QString, QObject *(*)()> all;
    return all;
}

} // namespace

SuiteRegistration::SuiteRegistration(const char *file, QObject *(*create)()) noexcept
{
    suites()[QString(file).section(u'/', -1).remove("_test.cpp")] = create;
}

int runSuite(int argc, char *argv[])
{
    const auto suite = suites().find(argc > 1 ? argv[1] : "");
    if (suite == suites().end()) {
        qCritical("name a suite: the name of its file without _test.cpp");
        return 2;
    }
    const std::unique_ptr<QObject> instance(suite->second());
    return QTest::qExec(instance.get(), argc - 1, argv + 1);
}

QString projectPath(const QString &relative) { return QStringLiteral(VUESCOPE_SOURCE_DIR "/") + relative; }

QByteArray bytesOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString writeBytes(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("cannot write %s", qPrintable(path));
    }
    return path;
}

} // namespace vuescope::test
