#include "app/project/reading.h"

#include "app/project/file_names.h"

#include "parser/source/page.h"

#include <QRegularExpression>

namespace vuescope {
namespace {

bool looksLikeComponent(const QString &text)
{
    static const QRegularExpression startsWithBlock(R"(\A\s*+(?>(?:<!--.*?-->\s*+)*)<(?:template|script|style)\b)",
                                                    QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression templateBlock(R"((?:^|>)<template(?:>|\s+(?:lang|src|functional|comments)\b))",
                                                  QRegularExpression::MultilineOption);
    return text.contains(startsWithBlock) && text.contains(templateBlock);
}

FileKind kindOfFile(const QString &path, const QString &text, const std::optional<ExternalTemplate> &external)
{
    if (external || isPugName(path)) {
        return !external || external->isPug ? FileKind::Pug : FileKind::Template;
    }
    if (!languageOf(path).isEmpty()) {
        return isScriptName(path) ? FileKind::Script : FileKind::Page;
    }
    if (isComponentName(path) || (!isHtmlName(path) && looksLikeComponent(text))) {
        return FileKind::Component;
    }
    return looksLikePage(dialectFor({}), text) ? FileKind::Page : FileKind::Template;
}

/// One at a time, so that a stored option from a later release does not cost the others.
void applyEach(const QJsonObject &compilerOptions, Options &options)
{
    for (auto option = compilerOptions.begin(); option != compilerOptions.end(); ++option) {
        std::ignore = applyCompilerOptions({{option.key(), option.value()}}, options);
    }
}

} // namespace

VueVersion versionFor(const ProjectSetup &setup)
{
    if (setup.vue && setup.vue->release.major >= 3) {
        return VueVersion::V3_5;
    }
    return setup.vue && setup.vue->release < Release{2, 7} ? VueVersion::V2_6 : VueVersion::V2_7;
}

FileSettings settingsFor(const QString &path, const QString &text, const ReadingChoices &choices,
                         const ProjectSetup &setup)
{
    FileSettings settings{.kind = choices.kind ? *choices.kind : kindOfFile(path, text, setup.external),
                          .migration = choices.migration,
                          .language = languageOf(path),
                          .isExternal = setup.external.has_value(),
                          .disabled = choices.disabled};
    const VueVersion version = choices.version.value_or(versionFor(setup));
    // A page and a string are compiled in the browser, where the build has no say.
    const bool isBuilt = settings.kind != FileKind::Page && settings.kind != FileKind::Script;
    settings.options = isBuilt ? Options::forVue(version) : Options::inBrowser(version);
    if (setup.vue) {
        settings.projectVue = setup.vue->release;
    }
    if (isBuilt && (setup.build || settings.options.isVue3())) {
        settings.browserOptions = Options::inBrowser(version);
        applyEach(choices.compilerOptions, *settings.browserOptions);
    }
    // The build of one major version says nothing of what the other's would do.
    if (isBuilt && setup.build && settings.options.isVue3() == (versionFor(setup) == VueVersion::V3_5)) {
        settings.toolchain = {setup.build->tool, setup.build->hasBuble && settings.options.version == VueVersion::V2_6};
        QJsonObject fromBuild = setup.build->compilerOptions;
        // Vue lets `whitespace` overrule `preserveWhitespace`, so a choice of either sets both of the build's aside.
        if (choices.setsWhitespace()) {
            fromBuild.remove("whitespace");
            fromBuild.remove("preserveWhitespace");
        }
        applyEach(fromBuild, settings.options);
        settings.readsCommentsMark = setup.build->readsCommentsMark && !choices.compilerOptions.contains("comments");
    }
    applyEach(choices.compilerOptions, settings.options);
    settings.options.plugin = settings.options.isVue3() ? std::nullopt : choices.plugin;
    return settings;
}

} // namespace vuescope
