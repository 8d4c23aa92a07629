#include "app/cli/sarif_report.h"

#include "parser/describe/json_writer.h"
#include "parser/fix/fix.h"
#include "parser/text/line_index.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

namespace vuescope::cli::sarif {
namespace {

QString compact(const QJsonObject &object)
{
    return withUnsafeEscaped(viewOf(QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact))));
}

const char *levelOf(Severity severity)
{
    return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "note";
}

/// In a message, braces mark placeholders and `[text](target)` is a link.
QJsonObject message(QString text)
{
    text.replace(u'{', "{{").replace(u'}', "}}");
    if (text.contains("](")) {
        text.replace(u'[', "\\[").replace(u']', "\\]");
    }
    return {{"text", text}};
}

QJsonObject artifact(const QString &path)
{
    const QString encoded = QString::fromLatin1(QUrl::toPercentEncoding(QDir::cleanPath(path), "/"));
    return {{"uri", QDir::isAbsolutePath(path) ? "file://" + encoded : encoded}};
}

QJsonObject region(const LineIndex &lines, Range range)
{
    const LineColumn start = lines.locate(range.start);
    const LineColumn end = lines.locate(range.end);
    return {{"startLine", start.line}, {"startColumn", start.column}, {"endLine", end.line}, {"endColumn", end.column}};
}

QJsonArray locations(const QJsonObject &physicalLocation)
{
    return {QJsonObject{{"physicalLocation", physicalLocation}}};
}

QJsonObject fixObject(const Fix &fix, const QString &path, const LineIndex &lines)
{
    QJsonArray replacements;
    for (const Edit &edit : fix.edits) {
        replacements << QJsonObject{{"deletedRegion", region(lines, edit.range)},
                                    {"insertedContent", QJsonObject{{"text", edit.text}}}};
    }
    return {{"description", message(fix.title)},
            {"artifactChanges",
             QJsonArray{QJsonObject{{"artifactLocation", artifact(path)}, {"replacements", replacements}}}}};
}

} // namespace

QString opening()
{
    QJsonArray rules;
    for (const CatalogueEntry &entry : catalogue()) {
        const Diagnostic example(entry.code, {}, u"…", u"…");
        rules << QJsonObject{{"id", entry.name},
                             {"shortDescription", message(example.message())},
                             {"help", message(example.advice())},
                             {"defaultConfiguration", QJsonObject{{"level", levelOf(entry.severity)}}}};
    }
    const QJsonObject driver{
        {"name", "Vuescope"}, {"version", QCoreApplication::applicationVersion()}, {"rules", rules}};
    return R"({"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","runs":[{"tool":)" +
           compact({{"driver", driver}}) +
           R"(,"columnKind":"utf16CodeUnits","newlineSequences":["\r\n","\n","\r"],"results":[)";
}

QString results(const CheckedFile &checked, const Diagnostics &diagnostics)
{
    if (diagnostics.empty()) {
        return {};
    }
    const LineIndex lines(checked.analysis.text);
    Fixer fixer(checked.analysis);
    QStringList entries;
    for (const Diagnostic &diagnostic : diagnostics) {
        QJsonObject result{{"ruleId", diagnostic.name()},
                           {"ruleIndex", static_cast<int>(diagnostic.code)},
                           {"level", levelOf(diagnostic.severity())},
                           {"message", message(diagnostic.message() + u' ' + diagnostic.advice())},
                           {"locations", locations({{"artifactLocation", artifact(checked.path)},
                                                    {"region", region(lines, diagnostic.range)}})}};
        if (const std::optional<Fix> fix = fixer.fixFor(diagnostic)) {
            result["fixes"] = QJsonArray{fixObject(*fix, checked.path, lines)};
        }
        entries << compact(result);
    }
    return entries.join(u',');
}

QString closing(const std::vector<Unreadable> &unreadable)
{
    QJsonArray notifications;
    for (const auto &[path, reason] : unreadable) {
        notifications << QJsonObject{{"level", "error"},
                                     {"message", message(reason)},
                                     {"locations", locations({{"artifactLocation", artifact(path)}})}};
    }
    return R"(],"invocations":[)" +
           compact({{"executionSuccessful", unreadable.empty()}, {"toolExecutionNotifications", notifications}}) +
           "]}]}\n";
}

} // namespace vuescope::cli::sarif
