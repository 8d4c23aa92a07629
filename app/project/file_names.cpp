#include "app/project/file_names.h"

#include <algorithm>

namespace vuescope {
namespace {

bool endsWithAny(const QString &path, std::initializer_list<QStringView> endings)
{
    return std::ranges::any_of(endings, [&](QStringView ending) { return path.endsWith(ending, Qt::CaseInsensitive); });
}

} // namespace

bool isComponentName(const QString &path) { return endsWithAny(path, {u".vue"}); }

bool isHtmlName(const QString &path) { return endsWithAny(path, {u".html", u".htm"}); }

bool isPugName(const QString &path) { return endsWithAny(path, {u".pug", u".jade"}); }

bool isScriptName(const QString &path)
{
    return endsWithAny(path, {u".js", u".ts", u".mjs", u".cjs", u".jsx", u".tsx", u".mts", u".cts"});
}

QString languageOf(const QString &path)
{
    if (endsWithAny(path, {u".blade.php"})) {
        return "blade";
    }
    return isScriptName(path) || endsWithAny(path, {u".twig", u".erb"}) ? path.section(u'.', -1).toLower() : QString();
}

} // namespace vuescope
