#include "app/files/paths.h"
#include "app/widgets/icons.h"
#include "app/window/shell.h"

#include <QApplication>
#include <QCommandLineParser>

namespace {

/// Answers --help and --version, and refuses unknown options, by ending the program.
QStringList pathsFromArguments(int argc, char *argv[])
{
    QCoreApplication::setApplicationName("vuescope");
    QCoreApplication::setApplicationVersion(VUESCOPE_VERSION);
    QCommandLineParser parser;
    parser.setApplicationDescription("Inspects Vue templates. vuescope-cli does the same without a window.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("PATH", "Files or a folder to open.", "[PATH...]");
    parser.process(vuescope::argumentsFrom(argc, argv));
    return parser.positionalArguments();
}

bool asksOnlyForText(std::string_view argument)
{
    return argument == "--help" || argument == "-h" || argument == "--version" || argument == "-v";
}

} // namespace

int main(int argc, char *argv[])
{
    if (std::any_of(argv + 1, argv + argc, asksOnlyForText)) {
        QCoreApplication withoutDisplay(argc, argv);
        pathsFromArguments(argc, argv);
    }
    QApplication application(argc, argv);
    QApplication::setDesktopFileName("io.vuescope.Vuescope");
    QApplication::setWindowIcon(vuescope::themedIcon("io.vuescope.Vuescope").pixmap(128));
    vuescope::Shell shell(pathsFromArguments(argc, argv));
    return QApplication::exec();
}
