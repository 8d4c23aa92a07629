#include "parser/run/behaviour.h"

#include "parser/js/syntax_checker.h"
#include "parser/options/limits.h"
#include "parser/run/runnable_code.h"
#include "parser/run/site_guards.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace vuescope {
namespace {

class Comparison {
    Q_DECLARE_TR_FUNCTIONS(Behaviour)

public:
    using enum Behaviour::Verdict;

    Comparison(Previewer &previewer, const Renames &renames, const std::atomic_bool *cancelled)
        : m_previewer(previewer), m_cancelled(cancelled)
    {
        QJsonObject canonical{{"modelValue", "value"}, {"update:modelValue", "input"}};
        std::ranges::for_each(renames.props, [&](const QString &prop) { canonical[prop] = "value"; });
        std::ranges::for_each(renames.events, [&](const QString &event) { canonical[event] = "input"; });
        m_request = {{"renames", canonical}, {"prop", renames.ownProp}, {"mostVNodes", limits::vnodes}};
    }

    Behaviour of(const FileAnalysis &before, const FileAnalysis &after, size_t index) const
    try {
        const View &oldView = *before.templates[index].view;
        const View &newView = *after.templates[index].view;
        if (oldView.code.render.code.isEmpty() || newView.code.render.code.isEmpty()) {
            return {.verdict = NotVerified, .reason = tr("it has no render code")};
        }
        // A list's first item meets a condition, and the second does not.
        const SampleData sample = inferSampleData(before, index, 2);
        QJsonObject request = m_request;
        request["data"] = sample.json;
        request["methods"] = QJsonArray::fromStringList(sample.methods);
        const QJsonObject report = run(oldView, request, &sample.switches);
        const QJsonArray oldRuns = report[u"runs"].toArray();
        QJsonArray given;
        QStringList expected;
        for (const QJsonValueConstRef each : oldRuns) {
            if (const QJsonObject outcome = each.toObject(); outcome.contains(u"outline")) {
                given << outcome[u"data"];
                expected << outcome[u"outline"].toString();
            }
        }
        if (given.isEmpty()) {
            return {.verdict = NotVerified, .reason = oldRuns.at(0)[u"error"].toString()};
        }
        request["given"] = given;
        request["nativeTags"] = report[u"nativeTags"];
        request["methods"] = QJsonArray::fromStringList(sample.methods + inferSampleData(after, index).methods);
        const QJsonArray newRuns = run(newView, request)[u"runs"].toArray();
        for (qsizetype each = 0; each < given.size(); ++each) {
            if (newRuns.at(each)[u"outline"] != expected.at(each)) {
                return differenceOf(given.at(each).toString(), expected.at(each), newRuns.at(each).toObject());
            }
        }
        return {report[u"isComplete"].toBool() ? Same : SameWhereReached};
    } catch (const js::Sandbox::Failure &failure) {
        return {.verdict = NotVerified, .reason = js::reasonFor(failure)};
    }

    static Behaviour ofOtherTemplates()
    {
        return {.verdict = NotVerified, .reason = tr("its templates are not the same ones")};
    }

private:
    /// With `switches`, it seeks its own data.
    QJsonObject run(const View &view, QJsonObject request, const QStringList *switches = nullptr) const
    {
        // Stringified content is not made of elements that could be compared.
        Options options = view.options;
        SyntaxChecker checker;
        const ViewPtr plain = options.isVue3() && std::exchange(options.hoistStatic, false)
                                  ? view.dialect().analyze(view.source, options, checker, Stage::Compile, nullptr)
                                  : nullptr;
        const RunnableCode code(plain != nullptr ? *plain : view, m_previewer.maxDepth());
        if (switches != nullptr) {
            request["switches"] = QJsonArray::fromStringList(*switches);
            request["guards"] = guardsOfSites(code.script(), *switches);
        }
        return m_previewer.outline(code, options, request, m_cancelled);
    }

    static Behaviour differenceOf(const QString &data, const QString &outline, const QJsonObject &outcome)
    {
        const QStringList expected = outline.split(u'\n', Qt::SkipEmptyParts);
        const QStringList lines = outcome[u"outline"].toString().split(u'\n', Qt::SkipEmptyParts);
        const auto [first, second] = std::ranges::mismatch(expected, lines);
        const bool hasFailed = outcome.contains(u"error");
        return {Differs, data, first != expected.end() ? first->trimmed() : tr("(nothing)"),
                hasFailed               ? outcome[u"error"].toString()
                : second != lines.end() ? second->trimmed()
                                        : tr("(nothing)")};
    }

    Previewer &m_previewer;
    const std::atomic_bool *m_cancelled;
    QJsonObject m_request;
};

} // namespace

QString Behaviour::text() const
{
    switch (verdict) {
    case Verdict::Untouched: return QCoreApplication::translate("Behaviour", "No template has changed.");
    case Verdict::Same: return QCoreApplication::translate("Behaviour", "It renders the same.");
    case Verdict::SameWhereReached:
        return QCoreApplication::translate("Behaviour", "It renders the same, but the sample data missed a branch.");
    case Verdict::NotVerified: return QCoreApplication::translate("Behaviour", "Not verified: %1.").arg(reason);
    case Verdict::Differs: break;
    }
    return QCoreApplication::translate("Behaviour", "It renders differently.\nBefore: %1\nAfter:  %2\nData:   %3")
        .arg(before, after, data);
}

Behaviour compareBehaviour(Previewer &previewer, const FileAnalysis &before, const FileAnalysis &after, Compared which,
                           const Renames &renames, const std::atomic_bool *cancelled)
{
    if (before.templates.size() != after.templates.size()) {
        return Comparison::ofOtherTemplates();
    }
    const Comparison comparison(previewer, renames, cancelled);
    Behaviour worst;
    for (size_t index = 0; index < before.templates.size() && worst.verdict != Behaviour::Verdict::Differs; ++index) {
        const bool isChanged =
            before.templates[index].view->source.text() != after.templates[index].view->source.text();
        const Behaviour each = isChanged || which == Compared::All ? comparison.of(before, after, index) : Behaviour();
        worst = each.verdict > worst.verdict ? each : worst;
    }
    return worst;
}

} // namespace vuescope
