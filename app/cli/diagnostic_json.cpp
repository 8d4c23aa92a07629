#include "app/cli/diagnostic_json.h"

namespace vuescope::cli {

using enum FieldSink::Shape;

void writeRange(JsonWriter &json, Range range, const LineIndex *lines)
{
    json.field(u"start", range.start);
    json.field(u"end", range.end);
    if (lines != nullptr) {
        const LineColumn start = lines->locate(range.start);
        json.field(u"line", start.line);
        json.field(u"column", start.column);
    }
}

void writeOrigin(JsonWriter &json, const QString &path, const Template *source)
{
    json.field(u"file", path);
    if (source != nullptr && !source->selector().isEmpty()) {
        json.field(u"template", source->selector());
    }
}

void writeDiagnostics(JsonWriter &json, const Diagnostics &diagnostics, FixSources &fixes, const LineIndex *lines)
{
    const auto writeFix = [&](const Fix &fix) {
        json.field(u"title", fix.title);
        json.field(u"edits", Array, [&] {
            for (const Edit &edit : fix.edits) {
                json.nest(Object, [&] {
                    writeRange(json, edit.range);
                    json.field(u"text", edit.text);
                });
            }
        });
    };
    const auto writeFixes = [&](const Diagnostic &diagnostic) {
        if (const std::optional<Fix> fix = fixes.fixer.fixFor(diagnostic)) {
            json.field(u"fix", Object, [&] { writeFix(*fix); });
        } else if (const Upgrade upgrade = fixes.upgrader.upgradeFor(diagnostic); upgrade.fix) {
            json.field(u"fixForVue3", Object, [&] { writeFix(*upgrade.fix); });
        } else if (!upgrade.whyNot.isEmpty()) {
            json.field(u"noFix", upgrade.whyNot);
        }
    };
    json.field(u"diagnostics", Array, [&] {
        for (const Diagnostic &diagnostic : diagnostics) {
            json.nest(Object, [&] {
                json.field(u"code", QString(diagnostic.name()));
                json.field(u"severity", QString(severityName(diagnostic.severity())));
                json.field(u"origin", QString(originName(diagnostic.origin())));
                if (diagnostic.vueCode >= 0) {
                    json.field(u"vueCode", diagnostic.vueCode);
                }
                json.field(u"message", diagnostic.message());
                json.field(u"advice", diagnostic.advice());
                writeRange(json, diagnostic.range, lines);
                writeFixes(diagnostic);
            });
        }
    });
}

} // namespace vuescope::cli
