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
                               {"optimize", &Options::optimize}};

QString applyWhitespace(const QJsonValue &value, Options &options)
{
    if (value != "preserve" && value != "condense") {
        return QCoreApplication::translate("Options", "option \"whitespace\" must be \"preserve\" or \"condense\"");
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

QString applyOption(const QString &name, const QJsonValue &value, Options &options)
{
    if (name == "whitespace") {
        return applyWhitespace(value, options);
    }
    if (name == "delimiters") {
        return applyDelimiters(value, options);
    }
    const auto *const known = std::ranges::find_if(switches, [&](const Switch &entry) { return name == entry.name; });
    // Ranges are always kept, so a configuration that asks for them is accepted as it is.
    if (known == std::end(switches) && name != "outputSourceRange") {
        QStringList names{"whitespace", "delimiters"};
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

QString versionName(VueVersion version) { return version == VueVersion::V2_6 ? "2.6" : "2.7"; }

std::optional<VueVersion> versionNamed(QStringView name)
{
    for (const VueVersion version : {VueVersion::V2_7, VueVersion::V2_6}) {
        if (name == versionName(version)) {
            return version;
        }
    }
    return std::nullopt;
}

} // namespace vuescope
