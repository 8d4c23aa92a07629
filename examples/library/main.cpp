#include <parser/analysis.h>

int main()
{
    vuescope::SyntaxChecker checker;
    const auto analysis = vuescope::analyze(vuescope::Template("<p>{{ greeting }}"), {}, checker);
    std::puts(qPrintable(analysis->code.render.code));
    for (const vuescope::Diagnostic &problem : analysis->diagnostics) {
        std::printf("%d: %s\n", problem.range.start, qPrintable(problem.message()));
    }
}
