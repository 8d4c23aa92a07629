#pragma once

#include "parser/analysis.h"
#include "parser/options/release.h"
#include "parser/source/file_templates.h"

#include <functional>

namespace vuescope {

/// How to read a file.
struct FileSettings {
    /// Empty: a page or a template, whichever the text looks like.
    std::optional<FileKind> kind{};
    Options options{};
    /// Whether to add findings of severity `migration`.
    bool migration = false;
    /// Whether `<template comments>` turns the option `comments` on, as it does with vue-loader.
    bool readsCommentsMark = false;
    /// The Vue that the file's project has, whichever the file is read as.
    std::optional<Release> projectVue{};

    bool operator==(const FileSettings &) const = default;
};

struct AnalyzedTemplate {
    AnalysisPtr analysis;
    /// The analysis's own, and those of the checks that only Vuescope makes.
    Diagnostics diagnostics;
};

struct FileAnalysis {
    QString text;
    FileSettings settings;
    FileKind kind = FileKind::Template;
    std::vector<AnalyzedTemplate> templates;
    /// Those that concern the file and no one template.
    Diagnostics general;

    /// In the order of the file.
    Diagnostics allDiagnostics() const;
    /// The index of the innermost template at `position`.
    std::optional<size_t> templateAt(int position) const;
};

/// The options for a file's templates, with what the file itself says about them.
Options optionsFor(const FileSettings &settings, const FileTemplates &found);

/// Gives each template of a file its tracer, or null.
using TracerSource = std::function<Tracer *()>;

/// Finds the file's templates and analyses each.
FileAnalysis analyzeFile(const QString &text, const FileSettings &settings, SyntaxChecker &checker,
                         const TracerSource &tracers = {});

/// Adds the checks that can be slow on a large broken file: of the whole render function, and for Vue 3 syntax.
void addLateChecks(FileAnalysis &file, SyntaxChecker &checker);

/// The result for a file that is too large to be read.
FileAnalysis refuseOversizedFile();

} // namespace vuescope
