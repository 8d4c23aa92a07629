#pragma once

#include "parser/diagnostics/catalogue.h"
#include "parser/text/range.h"
#include "parser/text/text.h"

#include <vector>

namespace vuescope {

/// A problem as a code and its arguments. It becomes text, in the current language, only when it is shown.
struct Diagnostic {
    Diagnostic(Code kind, Range place, Text first = {}, Text second = {});

    const char *name() const { return catalogueEntry(code).name; }
    Severity severity() const { return catalogueEntry(code).severity; }
    Origin origin() const { return catalogueEntry(code).origin; }
    QString message() const;
    QString advice() const;
    /// The message with the code, and the advice on a line below.
    QString explanation() const { return QStringLiteral("%1 [%2]\n%3").arg(message(), name(), advice()); }

    bool operator==(const Diagnostic &) const = default;

    Code code;
    /// Vue 3's number for the problem, or -1.
    int16_t vueCode = -1;
    Range range;
    std::array<QString, 2> arguments;
};

using Diagnostics = std::vector<Diagnostic>;

// In the current language, and without any one diagnostic's arguments. Advice that depends on those is left out.
QString titleOf(Code code);
QString generalAdviceFor(Code code);

/// Puts diagnostics in the order of the file, and merges repeats at one place.
void sortDiagnostics(Diagnostics &diagnostics);
void mergeInto(Diagnostics &sorted, const Diagnostics &more);

/// How many diagnostics there are of each severity.
class SeverityCounts {
public:
    SeverityCounts() = default;
    explicit SeverityCounts(const Diagnostics &diagnostics);

    int &operator[](Severity severity) { return m_counts[static_cast<size_t>(severity)]; }
    int operator[](Severity severity) const { return m_counts[static_cast<size_t>(severity)]; }
    SeverityCounts &operator+=(const SeverityCounts &other);
    int total() const;
    /// The gravest severity present. There must be one.
    Severity worst() const;

private:
    std::array<int, 4> m_counts{};
};

/// Gathers diagnostics up to limits::diagnostics of each severity, and counts the rest.
class DiagnosticCollector {
public:
    void add(Code code, Range range, Text first = {}, Text second = {});
    void add(const Diagnostic &diagnostic);
    /// In the order in which they were added.
    const Diagnostics &added() const { return m_diagnostics; }
    /// The sorted list, with a note that gives the total if it was cut short.
    Diagnostics take();

private:
    Diagnostics m_diagnostics;
    SeverityCounts m_counts;
};

} // namespace vuescope
