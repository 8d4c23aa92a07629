#include "app/files/text_file.h"
#include "tests/benchmarks/measure.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTextStream>

using namespace vuescope;

namespace {

int refuse(const QString &reason)
{
    QTextStream(stderr) << "vuescope-bench: " << reason << '\n';
    return 2;
}

int print(const QJsonObject &result)
{
    std::puts(QJsonDocument(result).toJson(QJsonDocument::Compact).constData());
    return 0;
}

/// With default settings, and without touching the user's.
int runInWindow(int argc, char *argv[], QJsonObject (*measure)(const QString &), const QString &path)
{
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    QApplication application(argc, argv);
    return print(measure(path));
}

} // namespace

int main(int argc, char *argv[])
{
    QCommandLineParser parser;
    parser.addOptions({{"stage", "", "name"}, {"rounds", "", "count", "12"}, {"vue", "", "version", "2.7"}});
    const bool understood = parser.parse(QStringList(argv, argv + argc));
    const QString stage = parser.value("stage");
    const int rounds = parser.value("rounds").toInt();
    const QHash<QString, QJsonObject (*)(const QString &)> windowStages{{"keystroke", bench::measureKeystrokes},
                                                                        {"tasks", bench::measureWindowTasks},
                                                                        {"tabs", bench::measureRestoring},
                                                                        {"growth", bench::measureGrowth}};
    const std::optional<VueVersion> version = versionNamed(parser.value("vue"));
    if (!understood || !version || rounds < 1 || parser.positionalArguments().isEmpty() ||
        !(windowStages.contains(stage) ||
          QStringList{"parse", "compile", "checked", "pug", "memory"}.contains(stage))) {
        return refuse("usage: --stage parse|compile|checked|pug|memory [--vue V] [--rounds N] FILE..., or --stage "
                      "keystroke|tasks|tabs|growth FILE");
    }

    std::vector<QString> texts;
    for (const QString &path : parser.positionalArguments()) {
        const TextFile file = readTextFile(path);
        if (!file.error.isEmpty()) {
            return refuse(path + ": " + file.error);
        }
        texts.push_back(file.text);
    }
    if (windowStages.contains(stage)) {
        return runInWindow(argc, argv, windowStages[stage], parser.positionalArguments().front());
    }
    if (stage == u"memory") {
        return print(bench::measureAnalysisMemory(texts, Options::forVue(*version)));
    }
    const double seconds = stage == u"pug" ? bench::measurePugConversion(texts, rounds)
                           : stage == u"checked"
                               ? bench::measureWholePath(texts, Options::forVue(*version), rounds)
                               : bench::measureThroughput(texts, Options::forVue(*version),
                                                          stage == u"parse" ? Stage::Parse : Stage::Compile, rounds);
    std::puts(QByteArray::number(seconds, 'f', 9).constData());
    return 0;
}
