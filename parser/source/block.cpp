#include "parser/source/block.h"

#include <QStringList>

#include <algorithm>

namespace vuescope {

Block::Block(const Markup &markup, const WrittenElement &element)
    : tag(toQString(element.tag)), startTag(asRange(element.startTag)), content(asRange(element.content))
{
    for (const WrittenAttribute &written : markup.attributesOf(element)) {
        attributes.push_back({toQString(written.name), toQString(written.value), asRange(written.span)});
    }
}

Block::Block(const QString &file, const QString &language)
    : tag("script"), content{0, static_cast<int>(file.size())}, attributes{{"lang", language, {}}}
{
}

const Block::Attribute *Block::attribute(QStringView name) const
{
    const auto last = std::find_if(attributes.rbegin(), attributes.rend(),
                                   [name](const Attribute &each) { return each.name == name; });
    return last != attributes.rend() ? &*last : nullptr;
}

QString Block::valueOf(QStringView name) const
{
    const Attribute *const found = attribute(name);
    return found != nullptr ? found->value : QString();
}

js::Tree Block::parseScript(const QString &file, Arena &arena) const
{
    const QString language = valueOf(u"lang").toLower();
    // Vue 2's Babel preset takes JSX in any script. In plain TypeScript, `<T>a` is a cast.
    const bool isPlainTypeScript = isAmong(viewOf(language), {u"ts", u"mts", u"cts", u"typescript"});
    return js::parse(textIn(file, content),
                     {.goal = isModule ? js::Goal::Module : js::Goal::Script,
                      .language = {.typeScript = isPlainTypeScript || language == u"tsx", .jsx = !isPlainTypeScript},
                      .origin = content.start},
                     arena);
}

} // namespace vuescope
