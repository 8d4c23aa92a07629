#include "app/cli/sarif_report.h"

#include "app/files/translations.h"
#include "parser/diagnostics/severity_text.h"
#include "parser/migrate/fix/fix.h"
#include "parser/text/line_index.h"
#include "parser/text/sentence.h"
#include "parser/view/json_writer.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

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
    const QString encoded = QString::fromLatin1(bytesOfPath(QDir::cleanPath(path)).toPercentEncoding("/"));
    return {{"uri", path.startsWith(u'/') ? "file://" + encoded : encoded}};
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

QJsonObject rule(const CatalogueEntry &entry)
{
    const QString title = titleOf(entry.code);
    const QString description = title + u' ' + meaningOf(entry);
    const QString advice = generalAdviceFor(entry.code);
    return {{"id", entry.name},
            {"shortDescription", message(title)},
            {"fullDescription", message(description)},
            {"help", message(advice.isEmpty() ? description : advice)},
            {"defaultConfiguration", QJsonObject{{"level", levelOf(entry.severity)}}}};
}

/// Stays the same when the problem's line moves or is indented anew, and in any language.
QString hashOfContext(const Diagnostic &diagnostic, const LineIndex &lines)
{
    constexpr int reach = 200;
    const Range line = lines.lineRange(lines.locate(diagnostic.range.start).line);
    const int start = std::min(diagnostic.range.start, line.end);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(QByteArrayView(diagnostic.name()));
    for (const Range side :
         {Range{std::max(line.start, start - reach), start}, Range{start, std::min(line.end, start + reach)}}) {
        hash.addData(QString(u'\n' + excerpt(textIn(lines.text(), side), reach)).toUtf8());
    }
    return QString::fromLatin1(hash.result().left(8).toHex());
}

} // namespace

QString opening()
{
    QJsonArray rules;
    std::ranges::transform(catalogue(), std::back_inserter(rules), rule);
    const QJsonObject driver{
        {"name", "Vuescope"}, {"version", QCoreApplication::applicationVersion()}, {"rules", rules}};
    return R"({"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","runs":[{"tool":)" +
           compact({{"driver", driver}}) + R"(,"language":")" + messageLanguage() +
           R"(","columnKind":"utf16CodeUnits","newlineSequences":["\r\n","\n","\r"],"results":[)";
}

QString results(const CheckedFile &checked, const Diagnostics &diagnostics)
{
    if (diagnostics.empty()) {
        return {};
    }
    const LineIndex lines(checked.analysis.text);
    Fixer fixer(checked.analysis);
    QStringList entries;
    QHash<QString, int> repeats;
    for (const Diagnostic &diagnostic : diagnostics) {
        const QString hash = hashOfContext(diagnostic, lines);
        QJsonObject result{
            {"ruleId", diagnostic.name()},
            {"ruleIndex", static_cast<int>(diagnostic.code)},
            {"level", levelOf(diagnostic.severity())},
            {"partialFingerprints", QJsonObject{{"contextHash/v1", hash + u':' + QString::number(++repeats[hash])}}},
            {"message", message(diagnostic.message() + u' ' + diagnostic.advice())},
            {"locations",
             locations({{"artifactLocation", artifact(checked.path)}, {"region", region(lines, diagnostic.range)}})}};
        if (const std::optional<Fix> fix = fixer.fixFor(diagnostic)) {
            result["fixes"] = QJsonArray{fixObject(*fix, checked.path, lines)};
        }
        entries << compact(result);
    }
    return entries.join(u',');
}

QString closing(const Inputs &inputs)
{
    const std::vector<Inputs::Unread> unreadable = inputs.unread();
    QJsonArray notifications;
    for (const auto &[path, reason] : unreadable) {
        notifications << QJsonObject{{"level", "error"},
                                     {"message", message(reason)},
                                     {"locations", locations({{"artifactLocation", artifact(path)}})}};
    }
    return R"(],"invocations":[)" +
           compact({{"executionSuccessful", unreadable.empty() && inputs.readCount() > 0},
                    {"toolExecutionNotifications", notifications}}) +
           "]}]}\n";
}

} // namespace vuescope::cli::sarif
