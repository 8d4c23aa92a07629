#pragma once

#include "app/project/module_resolver.h"
#include "parser/source/analyzed_file.h"

namespace vuescope {

/// A template in a file of its own, which a component names with `<template src>`.
struct ExternalTemplate {
    /// Both are absolute.
    QString path;
    QString component;
    bool isPug = false;

    bool operator==(const ExternalTemplate &) const = default;
};

/// Finds the way between components and such templates. Threads may share it.
class ExternalTemplates {
public:
    /// Finds the file that a component's block names, and takes back the diagnostic which says that there is none.
    std::optional<ExternalTemplate> follow(const QString &component, FileAnalysis &analysis);

    /// The other way. It looks at the components in the file's folder and in the one above, once.
    std::optional<ExternalTemplate> find(const QString &path);

private:
    std::optional<ExternalTemplate> namedIn(const QString &component, const Block *block);
    void search(const QString &folder);

    ModuleResolver m_resolver;
    QMutex m_mutex;
    QSet<QString> m_searched;
    QHash<QString, ExternalTemplate> m_byPath;
};

} // namespace vuescope
