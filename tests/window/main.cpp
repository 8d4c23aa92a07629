#include "tests/window/driver.h"

#include <QApplication>

#include <sys/resource.h>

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
    // So does the test of a system that has no thread to give.
    if (argc == 3 && argv[1] == std::string_view("--without-threads")) {
        const rlimit tooLittleForAStack{size_t{60} << 20U, RLIM_INFINITY};
        setrlimit(RLIMIT_DATA, &tooLittleForAStack);
        vuescope::Shell shell({argv[2], argv[2] + QString("/a.vue")});
        QTest::qWait(100);
        for (const QLabel *const label : shell.window().findChildren<QLabel *>()) {
            std::puts(label->isVisible() ? qPrintable(label->text()) : "");
        }
        return 0;
    }
    return vuescope::test::runSuite(argc, argv);
}
