#include "app/files/batch.h"
#include "app/files/text_file.h"
#include <QElapsedTimer>
using namespace vuescope;
int main(int argc, char **argv)
{
    const Stage stage = QString(argv[2]) == "parse" ? Stage::Parse : Stage::Compile;
    std::vector<QString> texts;
    for (int i = 5; i < argc; ++i)
        texts.push_back(readTextFile(argv[i]).text);
    double best = 1e9;
    SyntaxChecker checker;
    const Options options;
    for (int r = atoi(argv[4]); r > 0; --r) {
        QElapsedTimer t;
        t.start();
        for (auto &text : texts)
            analyze(Template(text), options, checker, stage);
        best = std::min(best, double(t.nsecsElapsed()) / 1e9);
    }
    printf("%.9f\n", best);
}
