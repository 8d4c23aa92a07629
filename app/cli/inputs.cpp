#include "app/cli/inputs.h"

namespace vuescope::cli {

Inputs::Inputs(const Arguments &arguments)
    : m_checker(arguments.choices), m_versionIsChosen(arguments.choices.version.has_value())
{
    for (const QString &path : arguments.paths) {
        const bool isFolder = path != u"-" && stampOf(path).isFolder();
        const Listing part = isFolder ? listFolder(path, arguments.filter) : Listing{{{path, true}}, {}, {}};
        m_listing.files.insert(m_listing.files.end(), part.files.begin(), part.files.end());
        m_listing.leftOut += part.leftOut;
        m_listing.notes += part.notes;
    }
}

CheckedFile Inputs::noted(size_t index, CheckedFile checked)
{
    const QMutexLocker lock(&m_mutex);
    m_listing.leftOut.withoutVue += int{checked.isWithoutVue};
    if (!checked.error.isEmpty()) {
        m_reasons[index] = checked.error;
        m_failed = true;
    }
    if (checked.setup.needsNotice() && !m_versionIsChosen) {
        m_projectNotes.insert(checked.setup.describeVue(absolutePath(".")));
    }
    return checked;
}

void Inputs::passOver(size_t index, const CheckedFile &checked)
{
    const Diagnostics all = checked.analysis.allDiagnostics();
    const QMutexLocker lock(&m_mutex);
    m_reasons[index] = checked.obstacle();
    m_failed = m_failed || std::ranges::find(all, Code::LimitExceeded, &Diagnostic::code) != all.end();
}

std::vector<Inputs::Unread> Inputs::unread() const
{
    std::vector<Unread> files;
    files.reserve(m_reasons.size());
    for (const auto &[index, reason] : m_reasons) {
        files.push_back({m_listing.files[index].path, reason});
    }
    return files;
}

int Inputs::readCount() const { return static_cast<int>(size() - m_reasons.size()) - m_listing.leftOut.withoutVue; }

ExitStatus Inputs::finish(ExitStatus status, const QString &summary) const
{
    std::fflush(stdout);
    std::ranges::for_each(m_listing.notes, complain);
    std::ranges::for_each(m_projectNotes, complain);
    for (const auto &[path, reason] : unread()) {
        complain(tr("cannot read %1: %2").arg(path, reason));
    }
    const bool foundNothing = readCount() == 0 && m_reasons.empty();
    QStringList parts{
        foundNothing      ? tr("no .vue file and no HTML template was found")
        : readCount() > 0 ? summary
                          : QString(),
        m_reasons.empty() ? QString() : tr("%n file(s) could not be read", nullptr, static_cast<int>(m_reasons.size())),
        m_listing.leftOut.text()};
    parts.removeAll(QString());
    if (!parts.isEmpty()) {
        complain(parts.join("; "));
    }
    return m_failed || foundNothing ? Failure : status;
}

} // namespace vuescope::cli
