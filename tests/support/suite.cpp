#include "tests/support/suite.h"

#include "app/files/paths.h"

#include <filesystem>
#include <fstream>
#include <unistd.h>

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

OrdinaryUser::OrdinaryUser(const QString &folder)
{
    constexpr uid_t nobody = 65534;
    if (getuid() == 0 && (chown(qPrintable(folder), nobody, nobody) != 0 || seteuid(nobody) != 0)) {
        qFatal("cannot stop being root");
    }
}

OrdinaryUser::~OrdinaryUser() { std::ignore = seteuid(getuid()); }

QString projectPath(const QString &relative) { return QStringLiteral(VUESCOPE_SOURCE_DIR "/") + relative; }

QByteArray bytesOf(const QString &path)
{
    std::ifstream file(bytesOfPath(path).constData());
    return QByteArray::fromStdString({std::istreambuf_iterator<char>(file), {}});
}

QString writeBytes(const QString &path, const QByteArray &bytes)
{
    const std::filesystem::path place = bytesOfPath(path).toStdString();
    std::filesystem::create_directories(place.parent_path());
    if (!std::ofstream(place).write(bytes.constData(), bytes.size()).flush()) {
        qFatal("cannot write %s", qPrintable(path));
    }
    return path;
}

} // namespace vuescope::test
