#pragma once

#include <QJsonObject>
#include <QString>

#include <optional>

namespace vuescope {

enum class VueVersion : uint8_t { V2_7, V2_6 };
enum class WhitespaceMode : uint8_t { Unset, Preserve, Condense };

/// Neither may be empty.
struct Delimiters {
    QString open;
    QString close;

    bool operator==(const Delimiters &) const = default;
};

/// Vue's `compilerOptions`, and the release whose compiler to agree with.
struct Options {
    VueVersion version = VueVersion::V2_7;
    WhitespaceMode whitespace = WhitespaceMode::Unset;
    bool preserveWhitespace = true;
    bool comments = false;
    bool shouldDecodeNewlines = false;
    bool shouldDecodeNewlinesForHref = false;
    bool optimize = true;
    std::optional<Delimiters> delimiters;

    bool operator==(const Options &) const = default;
};

/// Sets the options that `compilerOptions` names. Returns what is wrong with it, or an empty string.
[[nodiscard]] QString applyCompilerOptions(const QJsonObject &compilerOptions, Options &options);

QString versionName(VueVersion version);
std::optional<VueVersion> versionNamed(QStringView name);

} // namespace vuescope
