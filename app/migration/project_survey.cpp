#include "app/migration/project_survey.h"

#include "app/files/text_file.h"
#include "app/jobs/workers.h"
#include "app/migration/imports.h"
#include "app/project/file_names.h"
#include "app/project/navigator.h"
#include "parser/text/javascript.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <set>

namespace vuescope {
namespace {

/// The tags that a script lists in `Vue.config.ignoredElements`. A pattern counts for the prefix that it starts with.
QStringList ignoredElementsIn(const QString &script)
{
    static const QRegularExpression list(R"(ignoredElements\s*(?:=\s*\[([^\]]*)|\.push\(([^)]*)))");
    static const QRegularExpression entry(R"(['"`]([\w-]+)['"`]|/(\^?)([\w-]+))");
    QStringList tags;
    for (const QRegularExpressionMatch &each : list.globalMatch(script)) {
        for (const QRegularExpressionMatch &match : entry.globalMatch(each.captured(1) + each.captured(2))) {
            tags << (match.hasCaptured(1) ? match.captured(1)
                                          : (match.capturedLength(2) > 0 ? "" : "*") + match.captured(3) + u'*');
        }
    }
    return tags;
}

/// The signs in a text that a prop or an event is reached other than through its component's tag.
struct Routes {
    explicit Routes(const ContractChange &change)
    {
        const QString names = QRegularExpression::escape(change.prop) + u'|' + hyphenated(viewOf(change.prop)) + u'|' +
                              QRegularExpression::escape(change.event);
        const QString member = R"((?:\.(?:)" + names + R"()\b|\.\$(?:emit|on)\(.(?:)" + names + R"()\b))";
        byHand.setPattern(R"(\b(?:h|createElement|extend)\(\s*[A-Z]|\bextends\s*:|\$refs(?:\.\w+|\[[^\]\n]*\])+)" +
                          member);
        attribute.setPattern(R"([\s:@(](?:)" + names + ")[=.]");
        fromChild.setPattern(R"(\$parent)" + member);
    }

    QRegularExpression byHand;
    QRegularExpression attribute;
    QRegularExpression fromChild;
};

class Surveyor {
    Q_DECLARE_TR_FUNCTIONS(Fix)

public:
    Surveyor(const std::vector<CheckedFile> &files, const FileChecker &checker) : m_checker(checker)
    {
        std::set<QString> folders;
        for (const CheckedFile &file : files) {
            const QString path = realPath(checker.absolute(file.path));
            m_files[path].given = &file;
            for (auto folder = parentOf(path); folder && folders.insert(*folder).second; folder = parentOf(*folder)) {
                if (stampOf(joinPath(*folder, "package.json")).isFile()) {
                    m_roots.insert(*folder);
                    break;
                }
            }
        }
        for (const QString &root : m_roots) {
            std::ranges::for_each(listFolder(root, {}).files,
                                  [this](const SourceFile &file) { m_files[realPath(file.path)]; });
        }
    }

    ProjectSurvey run(const std::atomic_bool *cancelled)
    {
        QStringList paths;
        std::ranges::transform(m_files, std::back_inserter(paths), [](const auto &entry) { return entry.first; });
        Navigator navigator(paths, {});
        forEachOnAllCores(
            m_files.size(), [&](size_t index) { read(paths.at(static_cast<qsizetype>(index)), navigator); }, cancelled);

        ProjectFacts shared{.globalFilters = navigator.globalFilters()};
        for (const auto &[path, file] : m_files) {
            shared.webComponents += file.webComponents;
        }
        ProjectSurvey survey;
        for (const auto &[path, file] : m_files) {
            if (file.given != nullptr) {
                survey.facts.insert(path, factsFor(file, shared));
            }
            if (file.given != nullptr && file.offered.contract) {
                survey.contracts.push_back(changeFor(path, *file.offered.contract));
            }
        }
        return survey;
    }

private:
    struct File {
        /// Null for one that is only read.
        const CheckedFile *given = nullptr;
        std::vector<Navigator::Use> uses;
        Imports imports;
        /// Those between the braces of its imports and of `const { a } = require()`, and its tags in Pascal case.
        QSet<QString> words;
        QString text;
        bool isUnreadable = false;
        /// The start tags whose `is` may name any component that the file knows.
        QStringList dynamicTags;
        QStringList webComponents;
        ComponentInterface offered;
    };

    void read(const QString &path, Navigator &navigator)
    {
        File &file = m_files.at(path);
        const CheckedFile other = file.given == nullptr ? m_checker.check({path}) : CheckedFile();
        const FileAnalysis &analysis = (file.given != nullptr ? *file.given : other).analysis;
        file.isUnreadable = !other.error.isEmpty();
        const QString &text = file.text =
            analysis.text.isEmpty() && isScriptName(path) ? readTextFile(path).text : analysis.text;
        file.imports = Imports(path, text, m_resolver);
        file.webComponents = ignoredElementsIn(text);
        file.uses = navigator.usesIn(path, analysis);
        static const QRegularExpression list(R"(\{([^{}]*)\}\s*(?:from\b|=\s*(?:require|await)\b))");
        static const QRegularExpression separator(R"([^\w$]+)");
        for (const QRegularExpressionMatch &match : list.globalMatch(text)) {
            std::ranges::for_each(match.captured(1).split(separator), [&](const QString &word) { file.words << word; });
        }
        for (Navigator::Use &use : file.uses) {
            file.words << camelized(viewOf(u'-' + use.tag));
            static const QRegularExpression is(R"([\s:(]is\s*=)");
            if (const QString tag = toQString(textIn(text, use.startTag)); tag.contains(is)) {
                file.dynamicTags << tag;
            } else if (use.component) {
                use.component->path = realPath(use.component->path);
            }
        }
        file.offered = interfaceOf(analysis);
    }

    ProjectFacts factsFor(const File &file, ProjectFacts facts) const
    {
        for (const Navigator::Use &use : file.uses) {
            if (const auto found = use.component ? m_files.find(use.component->path) : m_files.end();
                found != m_files.end()) {
                facts.eventsByTag.insert(use.tag, found->second.offered.events);
            }
        }
        return facts;
    }

    /// Whether a file that knows the component may reach the prop or the event other than through its tag.
    bool mayReachUnseen(const ContractChange &change, const File &file) const
    {
        const Routes &routes = m_routes.try_emplace({change.prop, change.event}, change).first->second;
        return file.text.contains(routes.byHand) || !file.dynamicTags.filter(routes.attribute).isEmpty() ||
               std::ranges::any_of(file.uses, [&](const Navigator::Use &use) {
                   const auto child = use.component ? m_files.find(use.component->path) : m_files.end();
                   return child != m_files.end() && child->second.text.contains(routes.fromChild);
               });
    }

    /// Each script that only exports a component again, with a name that it gives it.
    using Barrels = std::vector<std::pair<QString, QString>>;

    /// Whether a file has a component's name from a barrel in it, wherever it may have got that from.
    static bool mentions(const Barrels &barrels, const QString &path, const File &file)
    {
        return std::ranges::any_of(barrels, [&](const auto &entry) {
            const auto &[barrel, name] = entry;
            return path != barrel &&
                   (name == u"default" ? file.imports.files.contains(barrel) : file.words.contains(name));
        });
    }

    /// Adds one file's edits, and returns why it keeps the change from being made, or nothing.
    QString addUser(ContractChange &change, const ModelContract &contract, const Barrels &barrels, const QString &path,
                    const File &file) const
    {
        if (file.isUnreadable) {
            return tr("%1 cannot be read, and may use the component.").arg(fileNameOf(path));
        }
        bool isUser = false;
        for (const Navigator::Use &use : file.uses) {
            if (!use.component || use.component->path != change.path) {
                continue;
            }
            if (file.given == nullptr) {
                return tr("%1 uses the component, and is not among the files to fix.").arg(fileNameOf(path));
            }
            const Upgrade upgrade = upgradeUser(contract, file.given->analysis, use.startTag);
            if (!upgrade.fix) {
                return fileNameOf(path) + ": " + upgrade.whyNot;
            }
            change.edits[path].append_range(upgrade.fix->edits);
            change.tags[path] << use.tag;
            isUser = true;
        }
        const bool imports =
            (file.imports.files.contains(change.path) && !file.imports.passedOn.contains(change.path)) ||
            (path != change.path && mentions(barrels, path, file));
        const bool takesAll = std::ranges::any_of(
            barrels, [&](const auto &entry) { return file.imports.wholeFiles.contains(entry.first); });
        const bool isUnseen = takesAll || (imports && !isUser && !file.text.contains(u".component(")) ||
                              ((imports || isUser || path == change.path) && mayReachUnseen(change, file));
        return isUnseen ? tr("%1 may use the component in a way that cannot be followed.").arg(fileNameOf(path))
                        : QString();
    }

    ContractChange changeFor(const QString &path, const ModelContract &contract) const
    {
        ContractChange change{path, contract.prop, contract.event, {}, contract.own.whyNot};
        change.edits[path] = contract.own.fix.value_or(Fix()).edits;
        if (std::ranges::none_of(m_roots, [&](const QString &root) { return pathBelow(root, path).has_value(); })) {
            change.whyNot = tr("No package.json above it says where to look for its users.");
        }
        Barrels barrels;
        for (const auto &[barrel, file] : m_files) {
            std::ranges::for_each(file.imports.passedOn.values(path),
                                  [&, &from = barrel](const QString &name) { barrels.emplace_back(from, name); });
        }
        for (auto user = m_files.begin(); user != m_files.end() && change.whyNot.isEmpty(); ++user) {
            change.whyNot = addUser(change, contract, barrels, user->first, user->second);
        }
        return change;
    }

    const FileChecker &m_checker;
    ModuleResolver m_resolver;
    mutable std::map<std::pair<QString, QString>, Routes> m_routes;
    std::set<QString> m_roots;
    std::map<QString, File> m_files;
};

} // namespace

ProjectSurvey surveyProjectsOf(const std::vector<CheckedFile> &files, const FileChecker &checker,
                               const std::atomic_bool *cancelled)
{
    return Surveyor(files, checker).run(cancelled);
}

} // namespace vuescope
