#include "app/project/project_setup.h"

#include <QCoreApplication>
#include <mutex>

namespace vuescope {
namespace {

enum class Spacing : uint8_t { AsVue, Condensed, Dropped };

/// Some major releases of a tool, and what they do.
struct Tool {
    const char *package;
    int firstMajor;
    int lastMajor;
    /// The Vue that it brings or needs. Null where it takes either.
    const char *vue;
    /// Empty where it is no build for Vue 2.
    std::optional<Spacing> spacing{};
    bool usesVueLoader = true;
};

constexpr int anyLater = 20;

/// Where a project has several, the first decides: a bare vue-loader is often there only for Storybook or tests.
constexpr Tool tools[] = {
    {"@vue/cli-service", 4, 5, nullptr, Spacing::Condensed},
    {"@vue/cli-service", 3, 3, nullptr, Spacing::Dropped},
    {"@quasar/app", 1, 1, "~2.6", Spacing::Dropped},
    {"@quasar/app", 2, 2, "2", Spacing::Dropped},
    {"@quasar/app", 3, anyLater, "3"},
    {"@quasar/app-vite", 0, anyLater, "3"},
    {"@quasar/app-webpack", 0, anyLater, "3"},
    {"quasar", 1, 1, "2"},
    {"quasar", 2, anyLater, "3"},
    {"nuxt", 2, 2, "2", Spacing::AsVue},
    {"nuxt", 3, anyLater, "3"},
    {"nuxt-edge", 0, anyLater, "2", Spacing::AsVue},
    {"@vitejs/plugin-vue2", 0, anyLater, "~2.7", Spacing::Condensed, false},
    {"vite-plugin-vue2", 0, anyLater, "2", Spacing::Condensed, false},
    {"@vitejs/plugin-vue", 0, anyLater, "3"},
    {"laravel-mix", 5, 6, nullptr, Spacing::AsVue},
    {"vue-loader", 15, 15, "2", Spacing::AsVue},
    {"vue-template-compiler", 2, 2, "2"},
    {"vue-loader", 16, anyLater, "3"},
    {"vitepress", 0, anyLater, "3"},
};

constexpr Release vueLines[] = {{3, 5}, {2, 7}, {1, 0}};

/// The rows of `tools` that the package.json in `folder` has, each with the release found.
std::vector<std::pair<const Tool *, Release>> toolsIn(Packages &packages, const QString &folder)
{
    std::vector<std::pair<const Tool *, Release>> found;
    for (const Tool &tool : packages.hasManifest(folder) ? std::span<const Tool>(tools) : std::span<const Tool>()) {
        if (!packages.specifierOf(folder, tool.package)) {
            continue;
        }
        std::vector<Release> lines;
        for (int major = anyLater; major >= 0; --major) {
            const auto isKnown = [&](const Tool &row) {
                return qstrcmp(row.package, tool.package) == 0 && row.firstMajor <= major && major <= row.lastMajor;
            };
            if (std::ranges::any_of(tools, isKnown)) {
                lines.push_back({major, 99});
            }
        }
        const std::optional<FoundRelease> has = packages.find(folder, {tool.package, lines});
        if (has && has->release.major >= tool.firstMajor && has->release.major <= tool.lastMajor) {
            found.emplace_back(&tool, has->release);
        }
    }
    return found;
}

/// The files in which a tool's options for Vue may be set, without their endings.
QStringList configNamesFor(const QString &package)
{
    if (package == u"@vue/cli-service") {
        return {"vue.config"};
    }
    if (package.contains(u"vite")) {
        return {"vite.config"};
    }
    if (package.startsWith(u"nuxt")) {
        return {"nuxt.config"};
    }
    if (package.startsWith(u"@quasar")) {
        return {"quasar.conf", "quasar.config"};
    }
    return {"webpack.mix",          "webpack.config",        "webpack.common",        "webpack.base",
            "webpack.base.conf",    "webpack.config.base",   "build/vue-loader.conf", "build/webpack.base.conf",
            "build/webpack.config", "config/webpack.config", "config/webpack.common", "config/webpack/loaders/vue"};
}

void applyConfig(Packages &packages, const Tool &tool, const QString &folder, Build &build)
{
    for (const QString &name : configNamesFor(tool.package)) {
        for (const char *const ending : {"js", "cjs", "mjs", "ts", "mts", "cts"}) {
            const QString path = joinPath(folder, name + u'.' + ending);
            const ConfiguredOptions configured = readBuildConfig(packages.textOf(path), ending);
            // Only Vue CLI hands the loader's options to the configuration. The others merge what it gives into theirs.
            const bool replaces = configured.replacesLoaders && name == u"vue.config";
            if (configured.values.isEmpty() && configured.computed.isEmpty() && !replaces) {
                continue;
            }
            build.configFile = path;
            build.configured = configured;
            build.compilerOptions = replaces ? QJsonObject() : build.compilerOptions;
            for (const QString &option : configured.values.keys()) {
                build.compilerOptions[option] = configured.values[option];
            }
            return;
        }
    }
}

Build buildBy(Packages &packages, const Tool &tool, Release release, const QString &folder)
{
    Build build{tool.package, joinPath(folder, "package.json"), {}, tool.usesVueLoader};
    if (tool.lastMajor != anyLater) {
        build.tool += u' ' + QString::number(release.major);
    }
    if (tool.spacing == Spacing::Condensed) {
        build.compilerOptions["whitespace"] = "condense";
    } else if (tool.spacing == Spacing::Dropped) {
        build.compilerOptions["preserveWhitespace"] = false;
    }
    build.hasBuble = tool.usesVueLoader && !packages.specifierOf(folder, "vue-template-babel-compiler");
    applyConfig(packages, tool, folder, build);
    return build;
}

/// Such builds all leave the compiler's defaults alone, so only their configuration counts.
std::optional<Build> vue3BuildIn(Packages &packages, const QString &folder)
{
    for (const auto &[tool, release] : toolsIn(packages, folder)) {
        if (tool->vue == nullptr || qstrcmp(tool->vue, "3") == 0) {
            Build build{.tool = tool->package,
                        .file = joinPath(folder, "package.json"),
                        .compilerOptions = {},
                        .isForVue3 = true};
            applyConfig(packages, *tool, folder, build);
            return build;
        }
    }
    return std::nullopt;
}

QString shownFrom(const QString &base, const QString &path)
{
    return displayPath(pathBelow(base, path).value_or(path));
}

struct SetupWords {
    Q_DECLARE_TR_FUNCTIONS(ProjectSetup)
};

} // namespace

QString ProjectSetup::describeVue(const QString &base) const
{
    if (!brokenManifest.isEmpty()) {
        return SetupWords::tr(
                   "%1 cannot be read as JSON, so the project's Vue and build may differ from those used here.")
            .arg(shownFrom(base, brokenManifest));
    }
    if (!vue) {
        return SetupWords::tr("No Vue was found in a project.");
    }
    const QString patterns[] = {SetupWords::tr("Vue %1 is installed (%2)."), SetupWords::tr("Vue %1 is locked (%2)."),
                                SetupWords::tr("Vue %1 is the newest that %2 allows.")};
    const QString found =
        patterns[static_cast<size_t>(vue->source)].arg(vue->release.name(), shownFrom(base, vue->file));
    return predatesVSlot(vue->release)
               ? found + u' ' + SetupWords::tr("Its files are read as Vue 2.6, the oldest that Vuescope knows.")
               : found;
}

QString ProjectSetup::describeBuild(const QString &base) const
{
    if (!build) {
        return SetupWords::tr("No build was found, so Vue's defaults apply.");
    }
    const QJsonObject &options = build->compilerOptions;
    const bool condenses = build->isForVue3 ? options["whitespace"] != "preserve" : options["whitespace"] == "condense";
    const QString pattern = condenses ? SetupWords::tr("%1 (%2) condenses white space.")
                            : options.contains("whitespace") || options["preserveWhitespace"].toBool(true)
                                ? SetupWords::tr("%1 (%2) preserves white space.")
                                : SetupWords::tr("%1 (%2) drops white space between tags.");
    return pattern.arg(build->tool, shownFrom(base, build->file));
}

QString ProjectSetup::describeConfig(const QString &base) const
{
    if (!build || build->configFile.isEmpty()) {
        return {};
    }
    const QString file = shownFrom(base, build->configFile);
    const auto &[values, computed, replaces] = build->configured;
    QStringList sentences;
    if (!values.isEmpty() || computed.isEmpty()) {
        sentences
            << SetupWords::tr("%1 sets %2.").arg(file, values.isEmpty() ? "compilerOptions" : values.keys().join(", "));
    }
    if (!computed.isEmpty()) {
        sentences << SetupWords::tr("%1 computes %2, and Vuescope does not run it: if that differs from the options "
                                    "used here, set it yourself.")
                         .arg(file, computed.join(", "));
    }
    return sentences.join(u' ');
}

ProjectSetup Projects::findSetup(const QString &folder)
{
    if (const auto known = m_known.constFind(folder); known != m_known.constEnd()) {
        return *known;
    }
    const std::optional<QString> parent = parentOf(folder);
    ProjectSetup setup = parent ? findSetup(*parent) : ProjectSetup();
    // A dependency's components are compiled by the project that installed it.
    if (setup != ProjectSetup() && folder.contains(u"/node_modules/")) {
        return setup;
    }

    std::optional<QString> implied;
    std::optional<Build> build;
    for (const auto &[tool, release] : toolsIn(m_packages, folder)) {
        if (!implied && tool->vue != nullptr) {
            implied = tool->vue;
        }
        if (!build && tool->spacing) {
            build = buildBy(m_packages, *tool, release, folder);
        }
    }
    const bool takesHosts = setup.vue && m_packages.acceptsAsPeer(folder, "vue", setup.vue->release);
    if (m_packages.hasBrokenManifest(folder)) {
        setup.brokenManifest = joinPath(folder, "package.json");
    }
    if (implied || (m_packages.specifierOf(folder, "vue") && !takesHosts)) {
        setup.brokenManifest.clear();
        setup.vue = m_packages.find(folder, {"vue", vueLines, implied});
    } else if (const std::optional<FoundRelease> installed = m_packages.installedIn(folder, "vue")) {
        setup.vue = installed;
    }
    const bool isVue3 = setup.vue && setup.vue->release.major >= 3;
    build = isVue3 ? vue3BuildIn(m_packages, folder) : build;
    // A build further up counts only if it is for the same Vue.
    if (build || (setup.build && setup.build->isForVue3 != isVue3)) {
        setup.build = build;
    }
    m_known.insert(folder, setup);
    return setup;
}

ProjectSetup Projects::setupOf(const QString &folder)
{
    const QMutexLocker lock(&m_mutex);
    if (const auto settled = m_settled.constFind(folder); settled != m_settled.constEnd()) {
        return *settled;
    }
    // A link from outside may lead into a project.
    const ProjectSetup setup = findSetup(folder);
    return m_settled[folder] = setup != ProjectSetup() ? setup : findSetup(realPath(folder));
}

bool Projects::isOutdated()
{
    const std::unique_lock lock(m_mutex, std::try_to_lock);
    return lock.owns_lock() && m_packages.isOutdated();
}

} // namespace vuescope
