#include "parser/diagnostics/diagnostic.h"

#include "parser/options/limits.h"
#include "parser/text/sentence.h"

#include <QCoreApplication>

#include <numeric>

namespace vuescope {
namespace {

/// The second argument is a whole sentence from Vue's runtime, a plug-in or another diagnostic.
bool quotesMessage(Code code)
{
    return catalogueEntry(code).origin == Origin::Runtime || code == Code::PluginFailed ||
           code == Code::PluginWarning || code == Code::Vue3Refuses;
}

QString worded(const Diagnostic &diagnostic, const char *Wording::*part)
{
    const CatalogueEntry &entry = catalogueEntry(diagnostic.code);
    const bool lacksArgument = entry.optionalArgument > 0 && diagnostic.arguments[entry.optionalArgument - 1].isEmpty();
    const Wording &wording =
        lacksArgument && entry.wordingWithout.*part != nullptr ? entry.wordingWithout : entry.wording;
    return fillIn(QCoreApplication::translate("Diagnostic", wording.*part), diagnostic.arguments);
}

} // namespace

Diagnostic::Diagnostic(Code kind, Range place, Text first, Text second)
    : code(kind), range(place),
      arguments{excerpt(first, kind == Code::Vue3Refuses ? 400 : 60), excerpt(second, quotesMessage(kind) ? 400 : 60)}
{
}

QString Diagnostic::message() const { return worded(*this, &Wording::message); }

QString Diagnostic::advice() const { return worded(*this, &Wording::advice); }

QString titleOf(Code code) { return QCoreApplication::translate("Diagnostic", catalogueEntry(code).title); }

QString generalAdviceFor(Code code)
{
    const CatalogueEntry &entry = catalogueEntry(code);
    const bool varies =
        entry.wordingWithout.advice != nullptr || std::string_view(entry.wording.advice).find('%') != notFound;
    return varies ? QString() : QCoreApplication::translate("Diagnostic", entry.wording.advice);
}

void mergeInto(Diagnostics &sorted, const Diagnostics &more)
{
    if (!more.empty()) {
        sorted.insert(sorted.end(), more.begin(), more.end());
        sortDiagnostics(sorted);
    }
}

void sortDiagnostics(Diagnostics &diagnostics)
{
    const auto key = [](const Diagnostic &diagnostic) {
        return std::tuple(diagnostic.range, diagnostic.code, diagnostic.vueCode);
    };
    if (!std::ranges::is_sorted(diagnostics, {}, key)) {
        std::ranges::stable_sort(diagnostics, {}, key);
    }
    diagnostics.erase(std::ranges::unique(diagnostics, {}, key).begin(), diagnostics.end());
}

SeverityCounts::SeverityCounts(const Diagnostics &diagnostics)
{
    for (const Diagnostic &diagnostic : diagnostics) {
        ++(*this)[diagnostic.severity()];
    }
}

SeverityCounts &SeverityCounts::operator+=(const SeverityCounts &other)
{
    std::ranges::transform(m_counts, other.m_counts, m_counts.begin(), std::plus());
    return *this;
}

int SeverityCounts::total() const { return std::accumulate(m_counts.begin(), m_counts.end(), 0); }

Severity SeverityCounts::worst() const
{
    return static_cast<Severity>(std::ranges::find_if(m_counts, [](int count) { return count > 0; }) -
                                 m_counts.begin());
}

void DiagnosticCollector::add(Code code, Range range, Text first, Text second)
{
    if (++m_counts[catalogueEntry(code).severity] <= limits::diagnostics) {
        m_diagnostics.emplace_back(code, range, first, second);
    }
}

void DiagnosticCollector::add(const Diagnostic &diagnostic)
{
    if (++m_counts[diagnostic.severity()] <= limits::diagnostics) {
        m_diagnostics.push_back(diagnostic);
    }
}

Diagnostics DiagnosticCollector::take()
{
    if (static_cast<size_t>(m_counts.total()) > m_diagnostics.size()) {
        const Range last = m_diagnostics.back().range;
        m_diagnostics.emplace_back(Code::TooManyProblems, last, viewOf(QString::number(m_counts.total())));
    }
    sortDiagnostics(m_diagnostics);
    m_counts = {};
    return std::move(m_diagnostics);
}

} // namespace vuescope
