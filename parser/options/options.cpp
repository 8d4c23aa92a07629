#include "parser/options/options.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace vuescope {
namespace {

struct Switch {
    const char *name;
    bool Options::*member;
};

constexpr Switch switches[] = {{"preserveWhitespace", &Options::preserveWhitespace},
                               {"comments", &Options::comments},
                               {"shouldDecodeNewlines", &Options::shouldDecodeNewlines},
                               {"shouldDecodeNewlinesForHref", &Options::shouldDecodeNewlinesForHref},
                               {"optimize", &Options::optimize},
                               {"prefixIdentifiers", &Options::prefixIdentifiers},
                               {"hoistStatic", &Options::hoistStatic},
                               {"cacheHandlers", &Options::cacheHandlers}};

QString mustBeEither(const char *option, const char *first, const char *second)
{
    return QCoreApplication::translate("Options", "option \"%1\" must be \"%2\" or \"%3\"").arg(option, first, second);
}

QString applyMode(const QJsonValue &value, Options &options)
{
    if (value != "module" && value != "function") {
        return mustBeEither("mode", "module", "function");
    }
    options.mode = value == "module" ? CodeMode::Module : CodeMode::Function;
    return {};
}

QString applyTree(const QJsonValue &value, Options &options)
{
    if (value != "parsed" && value != "transformed") {
        return mustBeEither("tree", "parsed", "transformed");
    }
    options.showsTransformed = value == "transformed";
    return {};
}

QString applyScopeId(const QJsonValue &value, Options &options)
{
    if (!value.isString()) {
        return QCoreApplication::translate("Options", "option \"scopeId\" must be a string");
    }
    options.scopeId = value.toString();
    return {};
}

QString applyCustomElements(const QJsonValue &value, Options &options)
{
    const QJsonArray tags = value.toArray();
    if (!value.isArray() ||
        !std::all_of(tags.begin(), tags.end(), [](const QJsonValue &tag) { return tag.isString(); })) {
        return QCoreApplication::translate("Options", "option \"customElements\" must be a list of strings");
    }
    options.customElements = value.toVariant().toStringList();
    return {};
}

QString applyBindings(const QJsonValue &value, Options &options)
{
    const QStringList types{
        "data",      "props",   "props-aliased", "setup-let", "setup-const", "setup-reactive-const", "setup-maybe-ref",
        "setup-ref", "options", "literal-const"};
    QJsonObject given = value.toObject();
    BindingMetadata metadata{{}, given.take("__isScriptSetup").toBool(true)};
    const QJsonObject aliases = given.take("__propsAliases").toObject();
    bool isSound = value.isObject();
    for (const QString &name : given.keys()) {
        const QString type = given.value(name).toString();
        isSound = isSound && types.contains(type);
        metadata.bindings.insert(name, {type, aliases.value(name).toString(name)});
    }
    if (!isSound) {
        return QCoreApplication::translate("Options",
                                           "option \"bindingMetadata\" must give each name one of these types: %1")
            .arg(types.join(", "));
    }
    options.bindingMetadata = std::move(metadata);
    return {};
}

bool matchesPattern(QStringView tag, QStringView pattern)
{
    const QList<QStringView> parts = pattern.split(u'*');
    if (parts.size() == 1 || !tag.startsWith(parts.front())) {
        return tag == pattern;
    }
    qsizetype at = parts.front().size();
    for (qsizetype index = 1; index + 1 < parts.size(); ++index) {
        if (at = tag.indexOf(parts[index], at); at < 0) {
            return false;
        }
        at += parts[index].size();
    }
    return tag.sliced(at).endsWith(parts.back());
}

QString applyWhitespace(const QJsonValue &value, Options &options)
{
    if (value != "preserve" && value != "condense") {
        return mustBeEither("whitespace", "preserve", "condense");
    }
    options.whitespace = value == "condense" ? WhitespaceMode::Condense : WhitespaceMode::Preserve;
    return {};
}

QString applyDelimiters(const QJsonValue &value, Options &options)
{
    const Delimiters delimiters{value[0].toString(), value[1].toString()};
    if (value.toArray().size() != 2 || delimiters.open.isEmpty() || delimiters.close.isEmpty()) {
        return QCoreApplication::translate("Options", "option \"delimiters\" must be two strings, neither empty");
    }
    options.delimiters = delimiters;
    return {};
}

constexpr std::pair<const char *, QString (*)(const QJsonValue &, Options &)> valued[] = {
    {"whitespace", applyWhitespace},
    {"delimiters", applyDelimiters},
    {"mode", applyMode},
    {"scopeId", applyScopeId},
    {"bindingMetadata", applyBindings},
    {"customElements", applyCustomElements},
    {"tree", applyTree}};

QString applyOption(const QString &name, const QJsonValue &value, Options &options)
{
    for (const auto &[option, apply] : valued) {
        if (name == option) {
            return apply(value, options);
        }
    }
    const auto *const known = std::ranges::find_if(switches, [&](const Switch &entry) { return name == entry.name; });
    if (name == u"modules" || name == u"directives") {
        return QCoreApplication::translate("Options",
                                           "\"%1\" holds functions, so it comes from a plug-in: see --plugin")
            .arg(name);
    }
    // Ranges are always kept, so a configuration that asks for them is accepted as it is.
    if (known == std::end(switches) && name != "outputSourceRange") {
        QStringList names;
        for (const auto &entry : valued) {
            names << entry.first;
        }
        for (const Switch &entry : switches) {
            names << entry.name;
        }
        return QCoreApplication::translate("Options", "unknown compiler option \"%1\" (known: %2)")
            .arg(name, names.join(", "));
    }
    if (!value.isBool()) {
        return QCoreApplication::translate("Options", "option \"%1\" must be true or false").arg(name);
    }
    if (known != std::end(switches)) {
        options.*known->member = value.toBool();
    }
    return {};
}

} // namespace

QString applyCompilerOptions(const QJsonObject &compilerOptions, Options &options)
{
    for (auto entry = compilerOptions.begin(); entry != compilerOptions.end(); ++entry) {
        if (QString problem = applyOption(entry.key(), entry.value(), options); !problem.isEmpty()) {
            return problem;
        }
    }
    return {};
}

Options Options::forVue(VueVersion version)
{
    Options options;
    options.version = version;
    options.comments = options.isVue3();
    return options;
}

Options Options::inBrowser(VueVersion version)
{
    Options options = forVue(version);
    if (options.isVue3()) {
        options.mode = CodeMode::Function;
        options.prefixIdentifiers = options.cacheHandlers = false;
    }
    return options;
}

const BindingMetadata::Binding *Options::findBinding(QStringView name) const
{
    if (!bindingMetadata) {
        return nullptr;
    }
    const auto found = bindingMetadata->bindings.constFind(QString::fromRawData(name.data(), name.size()));
    return found != bindingMetadata->bindings.constEnd() ? &*found : nullptr;
}

bool Options::isCustomElement(QStringView tag) const
{
    return std::ranges::any_of(customElements, [tag](const QString &pattern) { return matchesPattern(tag, pattern); });
}

QString versionName(VueVersion version)
{
    return version == VueVersion::V3_5 ? "3.5" : version == VueVersion::V2_6 ? "2.6" : "2.7";
}

std::optional<VueVersion> versionNamed(QStringView name)
{
    for (const VueVersion version : {VueVersion::V2_7, VueVersion::V2_6, VueVersion::V3_5}) {
        if (name == versionName(version)) {
            return version;
        }
    }
    return std::nullopt;
}

} // namespace vuescope
