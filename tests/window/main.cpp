#include "tests/window/driver.h"

#include <QApplication>

int main(int argc, char *argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("DBUS_SESSION_BUS_ADDRESS");
    QApplication application(argc, argv);
    // The test of recovery starts this program again, and kills it.
    if (argc == 4 && argv[1] == std::string_view("--type-into")) {
        vuescope::test::Driver driver({argv[2]});
        driver.type(argv[3]);
        return QApplication::exec();
    }
    return vuescope::test::runSuite(argc, argv);
}
