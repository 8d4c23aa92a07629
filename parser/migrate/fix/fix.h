#pragma once

#include "parser/source/analyzed_file.h"
#include "parser/source/source_editor.h"

namespace vuescope {

/// Edits that belong together, in the order of the file. Two fixes of one file are either the same, or have no edits
/// that overlap or start at one offset.
struct Fix {
    /// In the current language.
    QString title;
    std::vector<Edit> edits;
};

/// Finds the fixes for one file's diagnostics. A fix is offered only where it is known to be right.
class Fixer {
public:
    /// With `mayOverlap`, fixes are free to indent what others change, and the caller keeps them apart.
    explicit Fixer(const FileAnalysis &file, bool mayOverlap = false);
    Q_DISABLE_COPY_MOVE(Fixer)
    ~Fixer();

    std::optional<Fix> fixFor(const Diagnostic &diagnostic);
    /// The edits of all fixes, in the order of the file.
    std::vector<Edit> allEdits();

private:
    struct Cache;

    const View *viewOf(const Diagnostic &diagnostic) const;
    std::optional<Fix> rewriteNullChecks(const Diagnostic &diagnostic);

    const FileAnalysis &m_file;
    bool m_mayOverlap;
    std::unique_ptr<Cache> m_cache;
};

/// `edits` must be in the order of the file, and must not overlap.
QString withEdits(const QString &text, const std::vector<Edit> &edits);

} // namespace vuescope
