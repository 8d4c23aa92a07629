#pragma once

#include "parser/options/toolchain.h"
#include "parser/source/file_templates.h"

namespace vuescope {

class Scripts;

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
    /// As for findTemplates.
    QString language{};
    /// For the strings in a component's script, which no build compiles. Empty: the same as `options`.
    std::optional<Options> browserOptions{};
    Toolchain toolchain{};
    /// The file is a template that a component names with `src`, so it is built like a block.
    bool isExternal = false;
    /// Those that are never reported.
    std::vector<Code> disabled{};

    bool operator==(const FileSettings &) const = default;
};

/// The options for one of a file's templates, with what the file itself says about them.
Options optionsFor(const FileSettings &settings, const std::vector<Block> &blocks, const FoundTemplate &found);

struct AnalyzedTemplate {
    ViewPtr view;
    /// The view's own, and those of the checks that only Vuescope makes.
    Diagnostics diagnostics;
    /// As in FoundTemplate.
    Range owner{};
};

struct FileAnalysis {
    QString text;
    FileSettings settings;
    FileKind kind = FileKind::Template;
    std::vector<AnalyzedTemplate> templates;
    /// Those that concern the file and no one template.
    Diagnostics general;
    /// A component's blocks, or a page's scripts.
    std::vector<Block> blocks;
    std::vector<UnreadableTemplate> unreadable{};
    /// Only while the search for migration work needs them, since they take many times the memory of the text.
    std::shared_ptr<const Scripts> keptScripts{};

    /// Those that are kept, or else parsed now. The text must outlive them.
    std::shared_ptr<const Scripts> scripts() const;

    /// What keeps a template of the file from being shown, if anything.
    std::optional<Diagnostic> obstacle() const;

    /// In the order of the file.
    Diagnostics allDiagnostics() const;
    /// Those of one template. The first has those of the file too.
    Diagnostics diagnosticsOf(size_t templateIndex) const;
    /// The index of the innermost template at `position`.
    std::optional<size_t> templateAt(int position) const;
};

} // namespace vuescope
