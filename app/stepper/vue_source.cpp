#include "app/stepper/vue_source.h"

#include "parser/js/parse.h"
#include "parser/text/line_index.h"

#include <QDirIterator>
#include <QFileInfo>

namespace vuescope {
namespace {

/// The name that a node gives to a function, a class or a constant, or null.
const js::Node *nameGivenBy(const js::Node &node)
{
    using enum js::Kind;
    if (node.is(Property) || node.is(MethodDefinition)) {
        return node.child(js::Role::Value)->is(FunctionExpression) ? node.child(js::Role::Key) : nullptr;
    }
    if (node.is(VariableDeclaration)) {
        return node.text == u"const" ? node.firstChild->firstChild : nullptr;
    }
    return node.is(FunctionDeclaration) || node.is(FunctionExpression) || node.is(ClassDeclaration)
               ? node.child(js::Role::Id)
               : nullptr;
}

} // namespace

VueSource::VueSource(int majorVersion) : m_release(majorVersion >= 3 ? "3.5.49" : "2.7.16")
{
    const QString root = ":/vue/" + m_release + u'/';
    QStringList paths;
    for (QDirIterator files(root, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        paths << files.next();
    }
    // The compiler proper comes before the platform's modules, which repeat some of its names.
    paths.sort();
    for (const QString &path : std::as_const(paths)) {
        if (QFile file(path); file.open(QIODevice::ReadOnly)) {
            index(path.mid(root.size()), QString::fromUtf8(file.readAll()));
        }
    }
}

void VueSource::index(const QString &path, const QString &text)
{
    Arena arena(static_cast<size_t>(text.size()) * 8);
    const LineIndex lines(text);
    const js::Tree tree =
        js::parse(viewOf(text), {.goal = js::Goal::Module, .language = {.typeScript = path.endsWith(u".ts")}}, arena);
    js::forEachNode(*tree.root, [&](const js::Node &node) {
        const js::Node *const name = nameGivenBy(node);
        const LineColumn place = name != nullptr ? lines.locate(node.range.start) : LineColumn();
        const bool isConstant = node.is(js::Kind::VariableDeclaration);
        // A function's own constants are of no interest.
        if (name != nullptr && (!isConstant || place.column == 1)) {
            const int start = node.range.start - place.column + 1;
            QString code = text.mid(start, node.range.end - start);
            const auto indent = static_cast<qsizetype>(skipWhile(viewOf(code), 0, isSpace));
            code = code.mid(indent).replace(u'\n' + QString(indent, u' '), "\n");
            m_byName[toQString(name->text)].append({path, place.line, code, !isConstant});
        }
    });
}

std::optional<VueSource::Excerpt> VueSource::find(const QString &name, bool prefersFunction) const
{
    const QString file = name.section(u'@', 1);
    QList<Excerpt> found = m_byName.value(name.section(u'@', 0, 0));
    found.removeIf([&](const Excerpt &each) { return !file.isEmpty() && QFileInfo(each.path).baseName() != file; });
    const auto preferred = std::ranges::find(found, prefersFunction, &Excerpt::isFunction);
    return found.isEmpty() ? std::nullopt : std::optional(preferred != found.end() ? *preferred : found.front());
}

} // namespace vuescope
