#include "app/cli/commands.h"
#include "app/files/paths.h"
#include "app/files/translations.h"

#include <QCoreApplication>

#include <clocale>

using namespace vuescope::cli;

namespace {

ExitStatus runCommand(const Arguments &arguments)
{
    switch (arguments.command) {
    case Command::Dump: return runDump(arguments);
    case Command::Trace: return runTrace(arguments);
    case Command::Query: return runQuery(arguments);
    case Command::Render: return runRender(arguments);
    case Command::Fix: return runFix(arguments);
    case Command::Check: break;
    }
    return runCheck(arguments);
}

ExitStatus run(const Arguments &arguments)
{
    ExitStatus status = Failure;
    if (const QString failure = vuescope::runOnWorker([&] { status = runCommand(arguments); }); !failure.isEmpty()) {
        complain(failure);
    }
    return status;
}

} // namespace

int main(int argc, char *argv[])
{
    // Output is UTF-8 whatever the locale, so widths must be measured in it too.
    qputenv("LC_CTYPE", "C.UTF-8");
    QCoreApplication application(argc, argv);
    std::setlocale(LC_CTYPE, "C.UTF-8");
    QCoreApplication::setApplicationName("vuescope-cli");
    QCoreApplication::setApplicationVersion(VUESCOPE_VERSION);
    vuescope::Translations translations;
    translations.use(QLocale::system());

    const std::expected<Arguments, int> parsed = parseArguments(vuescope::argumentsFrom(argc, argv));
    const int status = parsed ? run(*parsed) : parsed.error();
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        complain(QCoreApplication::translate("CommandLine", "cannot write the output"));
        return Failure;
    }
    return status;
}
