#include "parser/vue2/tree/filters.h"
#include "parser/js/parse.h"
#include "parser/migrate/upgrade/steps.h"
#include "parser/text/javascript.h"
#include "parser/vue2/tree/context.h"
#include "parser/vue2/tree/written_code.h"

#include <QRegularExpression>

namespace vuescope::upgrade {
namespace {

using namespace vue2;

/// A value with its filters, as views into one text.
struct Pipeline {
    std::vector<Text> parts;
    ValueLocator locator;

    static QString nameOf(Text filter) { return camelized(trimmed(filter.substr(0, filter.find(u'(')))); }
    Span span() const { return locator.locate(textBetween(parts.front().data(), endOf(parts.back()))); }
};

std::vector<Pipeline> pipelinesIn(const View *view)
{
    std::vector<Pipeline> found;
    const auto *const compilation = dynamic_cast<const Compilation *>(view);
    if (compilation == nullptr) {
        return found;
    }
    forEachWrittenCode(
        compilation->tree(), view->source, [](Text head) { return head.contains(u'|'); },
        [&, value = Text()](const EmbeddedCode &piece) mutable {
            if (piece.form == EmbeddedCode::Form::Expression) {
                value = piece.code;
            } else if (piece.form == EmbeddedCode::Form::FilterName) {
                if (found.empty() || found.back().parts.front().data() != value.data()) {
                    found.push_back({{value}, piece.within.locatorIn(view->source)});
                }
                found.back().parts.push_back(piece.code);
            } else if (piece.form == EmbeddedCode::Form::FilterArguments) {
                Text &filter = found.back().parts.back();
                filter = textBetween(filter.data(), std::min(endOf(piece.code) + 1, endOf(piece.within.text)));
            }
        });
    return found;
}

/// `a | f(1) | g` becomes `g(f(a, 1))`.
void rewrite(const Pipeline &pipeline, const std::function<QString(const QString &)> &calleeFor, SourceEditor &editor)
{
    QString opening;
    const char16_t *end = endOf(pipeline.parts.front());
    for (const Text filter : std::span(pipeline.parts).subspan(1)) {
        opening.prepend(calleeFor(Pipeline::nameOf(filter)) + u'(');
        const size_t open = filter.find(u'(');
        const bool hasArguments = open != notFound && trimmed(filter.substr(open + 1)) != u")";
        const char16_t *const kept = hasArguments ? trimmed(filter.substr(open + 1)).data() : endOf(filter);
        editor.replace(pipeline.locator.locate(textBetween(end, kept)), hasArguments ? ", " : ")");
        end = endOf(filter);
    }
    editor.surround(opening, pipeline.locator.locate(pipeline.parts.front().substr(0, 1)), {});
}

QStringList localFiltersOf(const OwnComponent &component)
{
    QStringList names;
    for (const Member &member : component.declared.members) {
        if (member.sort == Member::Sort::Filter) {
            names << member.name;
        }
    }
    return names;
}

/// Why the local filters cannot become methods, or nothing.
QString obstacleToMoving(const Case &at, const QStringList &local)
{
    const OwnComponent &component = *at.component;
    const js::Node *const methods = component.option(u"methods");
    const js::Node *const filters = component.option(u"filters");
    if (filters == nullptr ||
        (methods != nullptr && !(methods->child(js::Role::Value)->is(js::Kind::ObjectExpression) &&
                                 filters->child(js::Role::Value)->is(js::Kind::ObjectExpression)))) {
        return Case::tr("`filters` or `methods` is not written out as an object.");
    }
    for (const QString &name : local) {
        // A name that the template declares or reads is another thing's.
        const QRegularExpression declared(R"((?:v-for|v-slot|slot-scope|scope|#[\w-]+)[^=\s]*=["'][^"']*(?<![\w$.]))" +
                                          QRegularExpression::escape(name) + R"((?![\w$]))");
        const bool isRead = std::ranges::any_of(
            component.uses, [&](const MemberUse &use) { return QStringView(use.name->text) == name; });
        if (component.member(name) != nullptr || isRead || !js::isPlainIdentifier(viewOf(name)) ||
            (component.view != nullptr && toQString(component.view->source.text()).contains(declared))) {
            return Case::tr("The filter `%1` cannot be a method under that name, which is taken or no identifier.")
                .arg(name);
        }
    }
    return at.file.text.contains(u"$options.filters") ? Case::tr("The script reads `$options.filters`.") : QString();
}

void moveToMethods(const Case &at, ScriptEditor &editor)
{
    const js::Node &filters = *at.component->option(u"filters");
    const js::Node *const methods = at.component->option(u"methods");
    if (methods == nullptr) {
        editor.renameKey(filters, "methods");
        return;
    }
    const js::Node &object = *filters.child(js::Role::Value);
    // With any comments between them.
    QString entries = toQString(textIn(at.file.text, Range{object.range.start + 1, object.range.end - 1})).trimmed();
    entries.chop(entries.endsWith(u',') ? 1 : 0);
    if (!entries.isEmpty()) {
        editor.addEntries(*methods->child(js::Role::Value), {entries});
    }
    editor.removeEntry(filters);
}

} // namespace

Upgrade callFilters(const Case &at)
{
    const OwnComponent &component = *at.component;
    if (component.view == nullptr) {
        return none(Case::tr("The template that uses it is not in this file."));
    }
    const QStringList local = localFiltersOf(component);
    const auto isLocal = [&](const QString &name) {
        return std::ranges::any_of(local, [&](const QString &each) { return camelized(viewOf(each)) == name; });
    };
    const auto usesLocal = [&](const Pipeline &pipeline) {
        return std::ranges::any_of(std::span(pipeline.parts).subspan(1), isLocal, Pipeline::nameOf);
    };
    std::vector<Pipeline> pipelines = pipelinesIn(component.view);
    const auto isFound = [&](const Pipeline &pipeline) {
        return component.view->source.toFile(pipeline.span()).overlaps(at.finding.range);
    };
    const bool movesLocal =
        at.finding.code == Code::FiltersOption ||
        std::ranges::any_of(pipelines, [&](const Pipeline &each) { return isFound(each) && usesLocal(each); });
    std::erase_if(pipelines,
                  [&](const Pipeline &pipeline) { return movesLocal ? !usesLocal(pipeline) : !isFound(pipeline); });

    QString obstacle = movesLocal ? obstacleToMoving(at, local) : pipelines.empty() ? cannotSpell().whyNot : QString();
    ScriptEditor editor(at.file.text, component);
    for (const Pipeline &pipeline : pipelines) {
        SourceEditor inTemplate(component.view->source);
        rewrite(
            pipeline,
            [&](const QString &name) {
                // Without the component's script, or with a mixin, a filter may be anybody's.
                const bool mayBeHidden = !component.declared.bases.empty() || at.file.settings.isExternal ||
                                         (component.option(u"filters") != nullptr && local.isEmpty());
                if (!isLocal(name) &&
                    ((mayBeHidden && !at.facts.globalFilters.contains(name)) || !js::isPlainIdentifier(viewOf(name)))) {
                    obstacle =
                        Case::tr("The filter `%1` may come from a mixin or another file, and not be a global one.")
                            .arg(name);
                }
                return isLocal(name) ? name : "$filters." + name;
            },
            inTemplate);
        editor.add(inTemplate);
    }
    if (!obstacle.isEmpty()) {
        return none(obstacle);
    }
    if (movesLocal) {
        moveToMethods(at, editor);
    }
    return from(movesLocal ? Case::tr("Make methods of the filters") : changeTo("$filters"), editor);
}

} // namespace vuescope::upgrade
