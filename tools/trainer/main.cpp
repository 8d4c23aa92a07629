// Gives the parser ordinary work, for the build to count where it spends its time. See cmake/Profile.cmake.
#include "parser/analysis.h"
#include "parser/inspect/code_layout.h"
#include "parser/inspect/outline.h"
#include "parser/inspect/query/search.h"
#include "parser/rewrite.h"

#include <QDirIterator>

using namespace vuescope;

namespace {

QStringList componentsIn(const QString &folder)
{
    QStringList texts;
    for (QDirIterator paths(folder, {"*.vue"}, QDir::Files, QDirIterator::Subdirectories); paths.hasNext();) {
        if (QFile file(paths.next()); file.open(QFile::ReadOnly)) {
            texts << QString::fromUtf8(file.readAll());
        }
    }
    texts.sort();
    return texts;
}

/// What the window and `query` do with a template.
void inspect(const View &view, SyntaxChecker &checker)
{
    static const Selector selector = *parseSelector("div[v-if] > [@click]");
    const QString text = toQString(view.source.text());
    for (const Stage stage : {Stage::Parse, Stage::Compile}) {
        analyze(Template(text), view.options, checker, stage);
    }
    const CodeLayout layout(view, view.options.isVue3() ? CodeLayout::Style::Raw : CodeLayout::Style::Indented);
    for (const Child &child : pathAt(view, static_cast<int>(text.size() / 2))) {
        layout.rangesOf(child.node);
    }
    findBySelector(view, selector);
}

FileAnalysis check(const QString &text, VueVersion version, bool migration, SyntaxChecker &checker)
{
    FileAnalysis file = analyzeFile(
        text, {.kind = FileKind::Component, .options = Options::forVue(version), .migration = migration}, checker);
    addLateChecks(file, checker);
    for (const AnalyzedTemplate &each : file.templates) {
        inspect(*each.view, checker);
    }
    return file;
}

} // namespace

int main(int argc, char *argv[])
{
    const QStringList components = componentsIn(argc == 2 ? QString::fromLocal8Bit(argv[1]) : QString());
    SyntaxChecker checker;
    for (const QString &text : components) {
        check(text, VueVersion::V2_6, false, checker);
        const Rewritten upgraded =
            rewriteFile(check(text, VueVersion::V2_7, true, checker), FixGoal::Vue3, {}, checker);
        check(upgraded.file.text, VueVersion::V3_5, false, checker);
    }
    return components.isEmpty() ? EXIT_FAILURE : EXIT_SUCCESS;
}
