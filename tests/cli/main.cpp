#include "tests/support/suite.h"

int main(int argc, char *argv[])
{
    QCoreApplication application(argc, argv);
    return vuescope::test::runSuite(argc, argv);
}
