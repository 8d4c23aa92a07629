#include "app/project/module_resolver.h"

#include "app/files/paths.h"
#include "app/files/text_file.h"
#include "parser/js/parse.h"
#include "parser/js/values.h"

#include <QDir>

namespace vuescope {
namespace {

QString resolvedFrom(const QString &folder, const QString &path)
{
    return QDir::cleanPath(path.startsWith(u'/') ? path : joinPath(folder, path));
}

std::optional<QString> fileMeantBy(const QString &path)
{
    // TypeScript imports `a.ts` as `a.js`.
    for (const QString &stem : {path, QString(path + "/index"), path.endsWith(u".js") ? path.chopped(3) : path}) {
        for (const char *const ending : {"", ".mjs", ".js", ".ts", ".jsx", ".tsx", ".vue"}) {
            if (stampOf(stem + ending).isFile()) {
                return stem + ending;
            }
        }
    }
    return std::nullopt;
}

/// What the `*` of `pattern` stands for in `specifier`, if that fits it.
std::optional<QString> starIn(const QString &pattern, const QString &specifier)
{
    const QString head = pattern.section(u'*', 0, 0);
    const QString tail = pattern.section(u'*', 1);
    const bool fits = pattern.contains(u'*') ? specifier.startsWith(head) && specifier.mid(head.size()).endsWith(tail)
                                             : pattern == specifier;
    return fits ? std::optional(specifier.mid(head.size()).chopped(tail.size())) : std::nullopt;
}

} // namespace

/// These files may have comments and trailing commas, so they are read as JavaScript.
void ModuleResolver::readConfig(const QString &path, Aliases &aliases, int depth)
{
    constexpr int deepestExtends = 4;
    const QString text = depth <= deepestExtends ? readTextFile(path).text : QString();
    const QString folder = parentOf(path).value_or(path);
    Arena arena;
    const js::Node *const config = js::parse(viewOf(text), {.goal = js::Goal::Expression}, arena).root->firstChild;
    const js::Constants constants({});
    if (const std::optional<QString> base = constants.stringOf(constants.propertyOf(config, u"extends"));
        base && base->startsWith(u'.')) {
        readConfig(resolvedFrom(folder, base->endsWith(u".json") ? *base : *base + ".json"), aliases, depth + 1);
    }
    const js::Node *const options = constants.propertyOf(config, u"compilerOptions");
    if (const std::optional<QString> baseUrl = constants.stringOf(constants.propertyOf(options, u"baseUrl"))) {
        aliases.baseUrl = resolvedFrom(folder, *baseUrl);
    }
    const js::Node *const paths = constants.propertyOf(options, u"paths");
    for (const js::Node &entry : js::Node::Siblings(paths != nullptr ? paths->firstChild : nullptr)) {
        Alias alias{js::keyOf(entry).value_or(QString()), {}};
        const js::Node *const targets = entry.child(js::Role::Value);
        for (const js::Node &target : js::Node::Siblings(targets != nullptr ? targets->firstChild : nullptr)) {
            alias.targets << resolvedFrom(aliases.baseUrl.isEmpty() ? folder : aliases.baseUrl,
                                          constants.stringOf(&target).value_or(QString()));
        }
        aliases.paths.insert(aliases.paths.begin(), alias);
    }
}

ModuleResolver::Aliases ModuleResolver::aliasesFor(const QString &folder)
{
    if (const auto known = m_byFolder.constFind(folder); known != m_byFolder.constEnd()) {
        return *known;
    }
    const std::optional<QString> parent = parentOf(folder);
    Aliases aliases = parent ? aliasesFor(*parent) : Aliases();
    if (stampOf(joinPath(folder, "package.json")).isFile()) {
        aliases.root = folder;
    }
    for (const char *const name : {"jsconfig.json", "tsconfig.json", "tsconfig.app.json"}) {
        if (stampOf(joinPath(folder, name)).isFile()) {
            readConfig(joinPath(folder, name), aliases, 0);
        }
    }
    // The pattern with the longest start wins.
    std::ranges::stable_sort(aliases.paths, std::greater(),
                             [](const Alias &alias) { return alias.pattern.section(u'*', 0, 0).size(); });
    return m_byFolder[folder] = aliases;
}

std::optional<QString> ModuleResolver::resolve(const QString &importer, const QString &specifier)
{
    const QString folder = parentOf(importer).value_or(importer);
    if (specifier.startsWith(u'.') || specifier.startsWith(u'/')) {
        return fileMeantBy(resolvedFrom(folder, specifier));
    }
    const QMutexLocker lock(&m_mutex);
    const Aliases aliases = aliasesFor(folder);
    QStringList candidates;
    for (const auto &[pattern, targets] : aliases.paths) {
        if (const std::optional<QString> star = starIn(pattern, specifier)) {
            candidates += QStringList(targets).replaceInStrings("*", *star);
        }
    }
    if (specifier.startsWith(u"@/") || specifier.startsWith(u"~/")) {
        // Vue CLI means `src`, and Nuxt the project itself.
        for (std::optional<QString> root = folder; root; root = root == aliases.root ? std::nullopt : parentOf(*root)) {
            if (aliases.root.isEmpty() || root == aliases.root) {
                candidates << resolvedFrom(*root, "src" + specifier.mid(1)) << resolvedFrom(*root, specifier.mid(2));
            }
        }
    } else if (!aliases.baseUrl.isEmpty()) {
        candidates << resolvedFrom(aliases.baseUrl, specifier);
    }
    for (std::optional<QString> holder = folder; holder && specifier.endsWith(u".vue"); holder = parentOf(*holder)) {
        candidates << resolvedFrom(*holder, "node_modules/" + specifier);
    }
    for (const QString &candidate : std::as_const(candidates)) {
        if (std::optional<QString> file = fileMeantBy(candidate)) {
            return file;
        }
    }
    return std::nullopt;
}

} // namespace vuescope
