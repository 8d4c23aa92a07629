#include "parser/migrate/style_findings.h"

#include <QRegularExpression>
#include <QSet>

namespace vuescope {
namespace {

/// A class such as `.cta-enter` may have nothing to do with a transition.
bool namesTransition(const QString &file, QStringView name)
{
    const auto has = [&](const char *before, const char *after) {
        return file.contains(before + name.toString() + after);
    };
    return name == u"v" || has("", "-enter-active") || has("", "-leave-active") || has("", "-enter-to") ||
           has("", "-leave-to") || has("name=\"", "\"") || has("name='", "'");
}

/// Those that look like a transition's, but that the template or the script names. Vue does not rename them.
QSet<QString> classesSetByHand(const FileAnalysis &file)
{
    static const QRegularExpression name(R"((?<![\w-])[\w-]+-(?:enter|leave|appear)(?![\w-]))");
    QSet<QString> names;
    for (const Block &block : file.blocks) {
        for (const QRegularExpressionMatch &match :
             name.globalMatch(block.tag != u"style" ? toQString(textIn(file.text, block.content)) : QString())) {
            names << match.captured();
        }
    }
    return names;
}

} // namespace

Diagnostics findMigrationWorkInStyles(const FileAnalysis &file)
{
    // Comments, strings and addresses are matched only to be passed over.
    static const QRegularExpression pattern(
        R"(/\*[\s\S]*?(?:\*/|$)|(?<![:\w])//.*|"[^"\n]*"|'[^'\n]*'|url\([^)]*\))"
        R"(|(?:\.([\w-]+?)|(&))-(?:enter|leave|appear)(?![\w-])|(>>>|/deep/|::v-deep(?![\w(-])))");
    DiagnosticCollector found;
    QHash<QString, bool> transitions;
    std::optional<QSet<QString>> written;
    for (const Block &block : file.blocks) {
        const QString style = block.tag == u"style" ? toQString(textIn(file.text, block.content)) : QString();
        if (!style.contains(u"-enter") && !style.contains(u"-leave") && !style.contains(u"-appear") &&
            !style.contains(u"deep") && !style.contains(u">>>")) {
            continue;
        }
        const QSet<QString> &writtenClasses = written ? *written : written.emplace(classesSetByHand(file));
        for (const QRegularExpressionMatch &match : pattern.globalMatch(style)) {
            const int start = block.content.start + static_cast<int>(match.capturedStart());
            const Range range{start, start + static_cast<int>(match.capturedLength())};
            const QString name = match.captured(1) + match.captured(2);
            if (!name.isEmpty() && !transitions.contains(name) && transitions.size() < 1000) {
                transitions[name] = namesTransition(file.text, name);
            }
            if (transitions.value(name) && !writtenClasses.contains(match.captured().mid(1))) {
                found.add(Code::TransitionClassInStyle, range, viewOf(match.captured()));
            } else if (match.capturedLength(3) > 0 && block.attribute(u"scoped") != nullptr) {
                found.add(Code::DeepSelector, range, viewOf(match.captured()));
            }
        }
    }
    return found.take();
}

} // namespace vuescope
