#pragma once

#include "app/project/external_templates.h"
#include "app/project/packages.h"
#include "parser/source/build_config.h"

#include <QMutex>

namespace vuescope {

/// The tool that compiles a project's templates.
struct Build {
    /// Its package and major release: `@vue/cli-service 4`.
    QString tool;
    /// The package.json that names it.
    QString file;
    /// The tool's own, with those that the configuration sets.
    QJsonObject compilerOptions;
    /// Whether `<template comments>` keeps the comments.
    bool readsCommentsMark = false;
    /// Whether it passes the templates of Vue 2.6 through Bublé.
    bool hasBuble = false;
    bool isForVue3 = false;
    /// The file that says something of the options, if one does, and what.
    QString configFile{};
    ConfiguredOptions configured{};

    bool operator==(const Build &) const = default;
};

/// What a file's project says about how to read it.
struct ProjectSetup {
    std::optional<FoundRelease> vue;
    std::optional<Build> build;
    /// A package.json that might have said otherwise, but cannot be read.
    QString brokenManifest;
    /// Where the file is a component's template.
    std::optional<ExternalTemplate> external{};

    /// Whether describeVue has something to say that the user would not expect.
    bool needsNotice() const { return !brokenManifest.isEmpty() || (vue && predatesVSlot(vue->release)); }

    // What was found and where, as sentences in the current language. Paths are shown from `base`.
    QString describeVue(const QString &base) const;
    QString describeBuild(const QString &base) const;
    /// Empty where the build's configuration has nothing to say.
    QString describeConfig(const QString &base) const;

    bool operator==(const ProjectSetup &) const = default;
};

/// Finds the setup of the project that a folder is in, by reading files and running none. Threads may share it.
class Projects {
public:
    /// `folder` is absolute.
    ProjectSetup setupOf(const QString &folder);

    ExternalTemplates &externalTemplates() { return m_externalTemplates; }
    /// Whether the files that the answers so far came from have changed. False while an answer is being sought.
    bool isOutdated();

private:
    ProjectSetup findSetup(const QString &folder);

    QMutex m_mutex;
    Packages m_packages;
    ExternalTemplates m_externalTemplates;
    /// By folder: what its path says, and what setupOf answers.
    QHash<QString, ProjectSetup> m_known;
    QHash<QString, ProjectSetup> m_settled;
};

} // namespace vuescope
