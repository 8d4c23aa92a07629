#pragma once

#include <QTest>

#include <functional>

namespace vuescope::test {

/// Makes a suite known to main(), under the name of its file without `_test.cpp`.
class SuiteRegistration {
public:
    SuiteRegistration(const char *file, QObject *(*create)()) noexcept;
};

/// Runs the suite that the first argument names, and gives it the other arguments.
int runSuite(int argc, char *argv[]);

/// While this lives, permissions hold for the test even where it runs as root. It gives `folder` to the stand-in.
class OrdinaryUser {
public:
    explicit OrdinaryUser(const QString &folder);
    Q_DISABLE_COPY_MOVE(OrdinaryUser)
    ~OrdinaryUser();
};

/// A path below the project's root.
QString projectPath(const QString &relative);
QByteArray bytesOf(const QString &path);
/// Creates the folders on the way.
QString writeBytes(const QString &path, const QByteArray &bytes);

} // namespace vuescope::test

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type.
#define VUESCOPE_SUITE(Suite)                                                                                          \
    static const vuescope::test::SuiteRegistration registrationOf##Suite(__FILE__,                                     \
                                                                         []() -> QObject * { return new Suite; });
// NOLINTEND(bugprone-macro-parentheses)
