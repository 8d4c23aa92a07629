#include "app/migration/imports.h"

#include "app/files/paths.h"
#include "app/project/component_files.h"
#include "app/project/file_names.h"

#include <QRegularExpression>

namespace vuescope {
namespace {

QMultiHash<QString, QString> componentsPassedOnBy(const QString &path, ModuleResolver &resolver)
{
    ComponentFiles files(resolver, {});
    const ParsedFile &file = files.fileAt(path);
    const auto componentOf = [](std::optional<Value> value) {
        return value && value->node == nullptr ? realPath(value->file->path) : QString();
    };
    QMultiHash<QString, QString> names;
    QSet<QString> used{QString()};
    file.scripts.forEachNode([&](const js::Node &node) {
        if (node.role == js::Role::Exported) {
            names.insert(componentOf(files.followExport(path, toQString(node.text))), toQString(node.text));
        }
        const bool loads = (node.has(js::Node::Reads) && node.role != js::Role::Local) ||
                           node.is(js::Kind::ImportExpression) || node.is(js::Kind::CallExpression);
        if (loads && file.scripts.importOf(&node)) {
            used << componentOf(files.follow({&file, &node}));
        }
    });
    std::ranges::for_each(used, [&](const QString &component) { names.remove(component); });
    const bool isSound =
        std::ranges::none_of(file.scripts.trees(), [](const js::Tree &tree) { return tree.error.has_value(); });
    return isSound ? names : QMultiHash<QString, QString>();
}

} // namespace

Imports::Imports(const QString &path, const QString &text, ModuleResolver &resolver)
{
    static const QRegularExpression import(
        R"((import\s*\{[^{}]*\}\s*)?(?|(?:from|import|require)[\s(\[]*['"]([^'"\n]+)|['"]([^'"\s]+\.vue))['"])");
    for (const QRegularExpressionMatch &match : import.globalMatch(text)) {
        if (const std::optional<QString> target = resolver.resolve(path, match.captured(2))) {
            const QString file = realPath(*target);
            files << file;
            if (!match.hasCaptured(1)) {
                wholeFiles << file;
            }
        }
    }
    if (isScriptName(path) && std::ranges::any_of(files, isComponentName)) {
        passedOn = componentsPassedOnBy(path, resolver);
    }
}

} // namespace vuescope
