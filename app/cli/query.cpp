#include "app/cli/commands.h"
#include "app/cli/diagnostic_json.h"
#include "parser/inspect/query/search.h"
#include "parser/text/sentence.h"

#include <QCoreApplication>

namespace vuescope::cli {
namespace {

using enum FieldSink::Shape;

struct Match {
    const View *view;
    NodeId node;
    NodeShape element;

    Range range() const { return view->source.toFile(element.span); }
    QString startTag() const { return excerpt(view->source.text(element.head), 160); }
};

std::vector<Match> matchesIn(const FileAnalysis &file, const Selector &selector)
{
    std::vector<Match> matches;
    for (const AnalyzedTemplate &entry : file.templates) {
        for (const NodeId node : findBySelector(*entry.view, selector)) {
            matches.push_back({entry.view.get(), node, entry.view->shapeOf(node)});
        }
    }
    return matches;
}

QString asLines(const QString &path, const std::vector<Match> &matches, const LineIndex &lines)
{
    QString text;
    for (const Match &match : matches) {
        const LineColumn place = lines.locate(match.range().start);
        text += printable(path) + QStringLiteral(":%1:%2: ").arg(place.line).arg(place.column) +
                printable(match.startTag()) + u'\n';
    }
    return text;
}

void writeAttribute(JsonWriter &json, const Template &source, const WrittenAttribute &attribute)
{
    json.field(u"name", attribute.name);
    json.field(u"value", attribute.value);
    writeRange(json, source.toFile(attribute.span));
    json.field(u"nameRange", Object, [&] { writeRange(json, source.toFile(attribute.nameSpan())); });
    if (const std::optional<Span> value = attribute.valueSpanIn(source.text())) {
        json.field(u"valueRange", Object, [&] { writeRange(json, source.toFile(*value)); });
    }
}

QString asJson(const QString &path, const std::vector<Match> &matches, const LineIndex &lines)
{
    JsonWriter json;
    const View *view = nullptr;
    Markup markup;
    const auto writeAttributes = [&](const Match &match) {
        if (std::exchange(view, match.view) != view) {
            markup = view->markup();
        }
        const auto element = std::ranges::lower_bound(markup.elements, match.element.span.start, {},
                                                      [](const WrittenElement &each) { return each.span.start; });
        for (const WrittenAttribute &attribute : markup.attributesOf(*element)) {
            json.nest(Object, [&] { writeAttribute(json, view->source, attribute); });
        }
    };
    json.nest(Object, [&] {
        json.field(u"file", path);
        json.field(u"matches", Array, [&] {
            for (const Match &match : matches) {
                json.nest(Object, [&] {
                    json.field(u"tag", match.element.name);
                    writeRange(json, match.range(), &lines);
                    json.field(u"startTag", match.startTag());
                    json.field(u"attributes", Array, [&] { writeAttributes(match); });
                });
            }
        });
    });
    return json.take() + u'\n';
}

} // namespace

ExitStatus runQuery(const Arguments &arguments)
{
    const std::expected<Selector, SelectorError> parsed = parseSelector(arguments.selector);
    if (!parsed) {
        const SelectorError &error = parsed.error();
        complain(QCoreApplication::translate("CommandLine", "bad selector at column %1: %2")
                     .arg(error.position + 1)
                     .arg(error.message));
        complain("  " + arguments.selector);
        complain(QString(2 + displayWidth(printable(arguments.selector.left(error.position))), u' ') + u'^');
        return Failure;
    }
    Inputs inputs(arguments);
    OrderedOutput output;
    std::atomic_bool anyMatch = false;
    inputs.checkAll([&](size_t index, const CheckedFile &checked) {
        if (!checked.obstacle().isEmpty()) {
            inputs.passOver(index, checked);
        }
        const std::vector<Match> matches = matchesIn(checked.analysis, *parsed);
        if (matches.empty()) {
            output.submit(index, {});
            return;
        }
        anyMatch = true;
        output.submit(index, (arguments.format == Format::Json ? asJson : asLines)(checked.path, matches,
                                                                                   LineIndex(checked.analysis.text)));
    });
    return inputs.finish(anyMatch ? Success : Findings);
}

} // namespace vuescope::cli
