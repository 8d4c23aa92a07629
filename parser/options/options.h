#pragma once

#include <QJsonObject>
#include <QString>

#include <QHash>
#include <QStringList>

#include <memory>
#include <optional>

namespace vuescope {

enum class VueVersion : uint8_t { V2_7, V2_6, V3_5 };
enum class CodeMode : uint8_t { Module, Function };
enum class WhitespaceMode : uint8_t { Unset, Preserve, Condense };

/// Neither may be empty.
struct Delimiters {
    QString open;
    QString close;

    bool operator==(const Delimiters &) const = default;
};

/// What a component's script offers to its template.
struct BindingMetadata {
    struct Binding {
        /// Vue's word for it, such as `setup-ref` or `props`.
        QString type;
        /// The real name of a prop that has the type `props-aliased`.
        QString alias{};

        bool isConstant() const { return type == u"literal-const" || type == u"setup-const"; }
        bool operator==(const Binding &) const = default;
    };

    QHash<QString, Binding> bindings;
    bool isScriptSetup = true;

    bool operator==(const BindingMetadata &) const = default;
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

    /// Only for Vue 2: the code of a script or a module that exports `modules` and `directives`. It runs in the
    /// sandbox.
    std::optional<QString> plugin{};

    // Only for Vue 3.
    CodeMode mode = CodeMode::Module;
    bool prefixIdentifiers = true;
    bool hoistStatic = true;
    bool cacheHandlers = true;
    /// Expressions may be TypeScript. A component's script decides it.
    bool typeScript = false;
    /// The view shows the tree as the transforms leave it, where they ran.
    bool showsTransformed = false;
    QString scopeId{};
    std::optional<BindingMetadata> bindingMetadata{};
    /// Tags, in which `*` stands for any characters.
    QStringList customElements{};

    /// What a build uses.
    static Options forVue(VueVersion version);
    /// What Vue uses when it compiles in the browser.
    static Options inBrowser(VueVersion version);

    bool isVue3() const { return version == VueVersion::V3_5; }
    bool prefixesIdentifiers() const { return prefixIdentifiers || mode == CodeMode::Module; }
    /// Null for a name that the metadata lacks.
    const BindingMetadata::Binding *bindingOf(QStringView name) const
    {
        return bindingMetadata ? findBinding(name) : nullptr;
    }
    bool isCustomElement(QStringView tag) const;
    const BindingMetadata::Binding *findBinding(QStringView name) const;

    bool operator==(const Options &) const = default;
};

/// Sets the options that `compilerOptions` names. Returns what is wrong with it, or an empty string.
[[nodiscard]] QString applyCompilerOptions(const QJsonObject &compilerOptions, Options &options);

QString versionName(VueVersion version);
std::optional<VueVersion> versionNamed(QStringView name);

} // namespace vuescope
