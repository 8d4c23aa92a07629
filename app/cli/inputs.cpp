#include "app/cli/inputs.h"

#include "app/jobs/workers.h"
#include "app/project/file_names.h"

namespace vuescope::cli {

Inputs::Inputs(const Arguments &arguments)
    : m_checker(arguments.choices), m_versionIsChosen(arguments.choices.version.has_value())
{
    for (const QString &path : arguments.paths) {
        if (path == u"-" || !stampOf(path).isFolder()) {
            m_listing.files.push_back({path, true});
            continue;
        }
        const Listing part = listFolder(path, arguments.filter);
        m_listing.files.append_range(part.files);
        m_listing.leftOut += part.leftOut;
        m_listing.notes += part.notes;
    }
}

CheckedFile Inputs::noted(size_t index, CheckedFile checked)
{
    const QMutexLocker lock(&m_mutex);
    if (checked.isWithoutVue) {
        m_skipped.insert(index);
        m_listing.leftOut.withoutVue += int{isHtmlName(checked.path)};
    }
    if (checked.external) {
        m_externals.emplace(checked.external->path, *checked.external);
    }
    if (checked.setup.build && !checked.setup.build->configured.computed.isEmpty()) {
        m_projectNotes.insert(checked.setup.describeConfig(absolutePath(".")));
    }
    if (!checked.error.isEmpty()) {
        m_reasons[index] = checked.error;
        m_failed = true;
    }
    if (checked.setup.needsNotice() && !m_versionIsChosen) {
        m_projectNotes.insert(checked.setup.describeVue(absolutePath(".")));
    }
    return checked;
}

void Inputs::checkAll(const std::function<void(size_t, const CheckedFile &)> &visit)
{
    const size_t listed = size();
    forEachOnAllCores(listed, [&](size_t index) { visit(index, check(index)); });

    std::map<QString, ExternalTemplate> externals = std::exchange(m_externals, {});
    for (size_t index = 0; index < listed && !externals.empty(); ++index) {
        const QString path = m_checker.absolute(m_listing.files[index].path);
        if (!m_skipped.contains(index)) {
            externals.erase(path);
        } else if (externals.contains(path) && isHtmlName(path)) {
            --m_listing.leftOut.withoutVue;
        }
    }
    for (const auto &[path, external] : externals) {
        m_listing.files.push_back({.path = pathBelow(absolutePath("."), path).value_or(path), .external = external});
    }
    forEachOnAllCores(externals.size(), [&](size_t index) { visit(listed + index, check(listed + index)); });
}

void Inputs::passOver(size_t index, const CheckedFile &checked)
{
    const Diagnostics all = checked.analysis.allDiagnostics();
    const QMutexLocker lock(&m_mutex);
    m_reasons[index] = checked.obstacle();
    m_failed = m_failed || std::ranges::contains(all, Code::LimitExceeded, &Diagnostic::code);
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

int Inputs::readCount() const { return static_cast<int>(size() - m_reasons.size() - m_skipped.size()); }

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
        foundNothing      ? tr("no .vue file and no other template was found")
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
