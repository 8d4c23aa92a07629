#include "parser/file_analysis.h"
#include "parser/source/pug/pug.h"
#include "tests/benchmarks/measure.h"

#include <malloc.h>

namespace vuescope::bench {

size_t heapInUse()
{
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

double measureThroughput(const std::vector<QString> &templates, const Options &options, Stage stage, int rounds)
{
    SyntaxChecker checker;
    double best = qInf();
    for (int round = 0; round < rounds; ++round) {
        best = std::min(best, secondsFor([&] {
                            for (const QString &text : templates) {
                                analyze(Template(text), options, checker, stage);
                            }
                        }));
    }
    return best;
}

double measureWholePath(const std::vector<QString> &templates, const Options &options, int rounds)
{
    SyntaxChecker checker;
    const FileSettings settings{.kind = FileKind::Template, .options = options, .isExternal = true};
    double best = qInf();
    for (int round = 0; round < rounds; ++round) {
        best = std::min(best, secondsFor([&] {
                            for (const QString &text : templates) {
                                FileAnalysis file = analyzeFile(text, settings, checker);
                                addLateChecks(file, checker);
                            }
                        }));
    }
    return best;
}

double measurePugConversion(const std::vector<QString> &texts, int rounds)
{
    double best = qInf();
    for (int round = 0; round < rounds; ++round) {
        best = std::min(best, secondsFor([&] {
                            for (const QString &text : texts) {
                                if (!pug::convert(Template(text))) {
                                    qFatal("a file is not plain Pug");
                                }
                            }
                        }));
    }
    return best;
}

QJsonObject measureAnalysisMemory(const std::vector<QString> &templates, const Options &options)
{
    SyntaxChecker checker;
    std::vector<AnalysisPtr> kept;
    qsizetype characters = 0;
    const size_t before = heapInUse();
    for (const QString &text : templates) {
        kept.push_back(analyze(Template(text), options, checker));
        characters += text.size();
    }
    return {{"bytesPerCharacter", static_cast<double>(heapInUse() - before) / static_cast<double>(characters)}};
}

} // namespace vuescope::bench
