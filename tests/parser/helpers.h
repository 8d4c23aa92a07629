#pragma once

#include "parser/file_analysis.h"
#include "tests/support/suite.h"

namespace vuescope::test {

inline FileAnalysis checked(const QString &text, const FileSettings &settings = {})
{
    SyntaxChecker checker;
    FileAnalysis file = analyzeFile(text, settings, checker);
    addLateChecks(file, checker);
    return file;
}

inline FileSettings as(std::optional<FileKind> kind, bool migration = false) { return {kind, {}, migration}; }

inline ViewPtr analyzed(const QString &text, const Options &options = {})
{
    SyntaxChecker checker;
    return dialectFor(options).analyze(Template(text), options, checker, Stage::Compile, nullptr);
}

inline NodeId childOf(const View &view, NodeId parent, size_t index) { return view.childrenOf(parent).at(index).node; }

inline QString textAt(const QString &text, Range range) { return text.mid(range.start, range.length()); }

/// Each diagnostic as `code:text that it marks`.
inline QStringList problemsIn(const QString &text, const FileSettings &settings = {})
{
    QStringList problems;
    for (const Diagnostic &diagnostic : checked(text, settings).allDiagnostics()) {
        problems << diagnostic.name() + QString(u':') + textAt(text, diagnostic.range);
    }
    return problems;
}

} // namespace vuescope::test
