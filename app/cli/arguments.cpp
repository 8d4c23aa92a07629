#include "app/cli/arguments.h"

#include "app/cli/terminal.h"
#include "app/files/text_file.h"
#include "parser/run/sample/sample_data.h"
#include "parser/source/silencing.h"

#include <QCommandLineParser>
#include <QJsonDocument>

#include <unistd.h>

namespace vuescope::cli {
namespace {

struct UsageError {
    QString message;
};

const QStringList &commandNames()
{
    static const QStringList names{"check", "dump", "trace", "query", "render", "fix"};
    return names;
}

class ArgumentParser {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    static QString summaryOf(Command command)
    {
        const QStringList summaries{
            tr("Report the problems in files and folders."),
            tr("Print the tree, scanner events, diagnostics and render code as JSON."),
            tr("Print the steps that the parser takes."),
            tr("Find the elements that match a CSS-like selector."),
            tr("Run each template's render function in a sandbox, and print the HTML."),
            tr("Fix files in place. To compare behaviour, it runs their templates' code in a sandbox.")};
        return summaries[static_cast<int>(command)];
    }

    static QString overview()
    {
        QString text = tr("Usage: vuescope-cli COMMAND [options] PATH...\nInspects Vue templates.\n\nCommands:\n");
        for (int index = 0; const QString &name : commandNames()) {
            text += "  " + name.leftJustified(7) + summaryOf(static_cast<Command>(index++)) + u'\n';
        }
        return text +
               tr("\n\"vuescope-cli COMMAND --help\" lists a command's options; \"--version\" prints the version.\n");
    }

    explicit ArgumentParser(Command command)
    {
        m_arguments.command = command;
        m_parser.setApplicationDescription(summaryOf(command));
        m_parser.addOptions(
            {{{"h", "help"}, tr("Show this help.")},
             {"version", tr("Show the version.")},
             {"vue", tr("The compiler to agree with. By default the project's, else 2.7."), "2.7|2.6|3.5"},
             {"options", tr("Vue's compilerOptions, as JSON. By default those of the project's build."), "JSON"},
             {"as", tr("How to read the files. By default their names and content tell."), kindNames().join(u'|')},
             {"plugin", tr("A script that exports Vue 2's modules and directives. It runs in a sandbox."), "FILE"},
             {"exclude", tr("In folders, skip what matches this pattern. It may be given several times."), "GLOB"},
             {"no-ignore", tr("In folders, also read what Git ignores.")}});
        if (command == Command::Check || command == Command::Fix) {
            m_parser.addOption(
                {"disable", tr("Pass over the problems with this code. It may be given several times."), "CODE"});
        }
        if (command == Command::Fix) {
            m_parser.addOptions(
                {{"to", tr("Also make the changes that are right only once the project runs on Vue 3."), "3"},
                 {"diff", tr("Print a patch, and write nothing.")},
                 {"accept", tr("Also change the files that would then render differently.")}});
        } else if (command != Command::Dump) {
            m_parser.addOption({"format", tr("The output format."), formats().join(u'|')});
        }
        if (command == Command::Check || command == Command::Dump) {
            m_parser.addOption({"migrate", tr("Also report what breaks in Vue 3.")});
        }
        if (command == Command::Check) {
            m_parser.addOptions(
                {{"fail-on",
                  tr("The mildest severity that gives exit status 1: error (the default), warning, tip or migration."),
                  "SEVERITY"},
                 {"baseline", tr("Report only what this file does not list."), "FILE"},
                 {"write-baseline", tr("List all that is found in this file, and succeed."), "FILE"},
                 {"color", tr("By default only on a terminal, and not if NO_COLOR is set."), "auto|always|never"}});
        }
        if (command == Command::Render) {
            m_parser.addOption({"data",
                                tr("The data to render with, as JSON. By default it is made up to suit each template."),
                                "FILE"});
        }
        if (command == Command::Query) {
            m_parser.addPositionalArgument("SELECTOR", tr("For example: el-table > template[slot-scope]"));
        }
        m_parser.addPositionalArgument("PATH", tr("Files, folders, or - for standard input."), "PATH...");
    }

    std::expected<Arguments, int> parse(const QStringList &words)
    {
        if (!m_parser.parse(words)) {
            throw UsageError{m_parser.errorText()};
        }
        if (m_parser.isSet("help")) {
            print(m_parser.helpText().replace(QCoreApplication::arguments().front(),
                                              "vuescope-cli " + commandNames()[static_cast<int>(m_arguments.command)]));
            return std::unexpected(Success);
        }
        if (m_parser.isSet("version")) {
            m_parser.showVersion();
        }
        readOptions();
        readTeamOptions();
        readPaths();
        return m_arguments;
    }

private:
    /// The content of the file that an option names.
    QString fileOf(const QString &option) const
    {
        const TextFile file = readTextFile(m_parser.value(option));
        if (!file.error.isEmpty()) {
            throw UsageError{tr("cannot read %1: %2").arg(m_parser.value(option), file.error)};
        }
        return file.text;
    }

    QStringList formats() const
    {
        if (m_arguments.command == Command::Render) {
            return {"html", "json", "data"};
        }
        return m_arguments.command == Command::Check ? QStringList{"text", "json", "sarif", "summary", "html"}
                                                     : QStringList{"text", "json"};
    }

    bool isSet(const QString &option) const { return m_parser.optionNames().contains(option); }

    /// The index of the option's value among `allowed`, or 0 where the option is absent.
    qsizetype choice(const QString &option, const QStringList &allowed) const
    {
        const qsizetype index = isSet(option) ? allowed.indexOf(m_parser.value(option)) : 0;
        if (index < 0) {
            throw UsageError{
                tr("--%1 cannot be \"%2\"; it takes %3").arg(option, m_parser.value(option), allowed.join(", "))};
        }
        return index;
    }

    void readOptions()
    {
        ReadingChoices &choices = m_arguments.choices;
        choices.migration = isSet("migrate");
        m_arguments.filter = {isSet("no-ignore"), m_parser.values("exclude")};
        if (isSet("vue")) {
            choices.version = static_cast<VueVersion>(choice(
                "vue", {versionName(VueVersion::V2_7), versionName(VueVersion::V2_6), versionName(VueVersion::V3_5)}));
        }
        if (isSet("as")) {
            choices.kind = static_cast<FileKind>(choice("as", kindNames()));
        }
        for (const QString &json : m_parser.values("options")) {
            readCompilerOptions(json);
        }
        if (isSet("plugin")) {
            if (choices.version == VueVersion::V3_5) {
                throw UsageError{tr("--plugin is for Vue 2's compiler, and Vue 3's has no modules")};
            }
            choices.plugin = fileOf("plugin");
        }
        if (isSet("data")) {
            m_arguments.sampleData = fileOf("data");
            if (const QString problem = problemWithSampleData(*m_arguments.sampleData); !problem.isEmpty()) {
                throw UsageError{m_parser.value("data") + ": " + problem};
            }
        }
        const qsizetype format = choice("format", formats());
        m_arguments.format = formats()[format] == u"data" ? Format::SampleData : static_cast<Format>(format);
        m_arguments.failOn = static_cast<Severity>(choice("fail-on", {"error", "warning", "tip", "migration"}));
        choices.migration = choices.migration || m_arguments.failOn == Severity::Migration;
        const qsizetype color = choice("color", {"auto", "always", "never"});
        m_arguments.color = color == 1 || (color == 0 && isatty(STDOUT_FILENO) != 0 &&
                                           qEnvironmentVariableIsEmpty("NO_COLOR") && qgetenv("TERM") != "dumb");
    }

    void readTeamOptions()
    {
        for (const QString &name :
             isSet("disable") ? m_parser.values("disable").join(u',').split(u',') : QStringList()) {
            const std::optional<Code> code = codeNamed(name.trimmed());
            if (!code) {
                throw UsageError{tr("--disable: no problem has the code \"%1\"").arg(name)};
            }
            m_arguments.choices.disabled.push_back(*code);
        }
        m_arguments.baseline = isSet("baseline") ? m_parser.value("baseline") : QString();
        m_arguments.newBaseline = isSet("write-baseline") ? m_parser.value("write-baseline") : QString();
        choice("to", {"3"});
        m_arguments.fix = {isSet("to") ? FixGoal::Vue3 : FixGoal::PresentVue, isSet("accept")};
        m_arguments.printsDiff = isSet("diff");
        m_arguments.choices.migration = m_arguments.choices.migration || m_arguments.command == Command::Fix;
    }

    void readCompilerOptions(const QString &json)
    {
        QJsonParseError error{};
        const QJsonDocument document = QJsonDocument::fromJson(json.toUtf8(), &error);
        if (!document.isObject()) {
            const QString detail =
                error.error != QJsonParseError::NoError ? " (" + error.errorString() + u')' : QString();
            throw UsageError{tr("--options must be a JSON object, such as %1").arg(R"({"whitespace":"condense"})") +
                             detail};
        }
        const QJsonObject given = document.object();
        Options scratch;
        if (const QString problem = applyCompilerOptions(given, scratch); !problem.isEmpty()) {
            throw UsageError{"--options: " + problem};
        }
        for (const QString &name : given.keys()) {
            m_arguments.choices.compilerOptions[name] = given[name];
        }
    }

    void readPaths()
    {
        QStringList &paths = m_arguments.paths = m_parser.positionalArguments();
        if (m_arguments.command == Command::Query && !paths.isEmpty()) {
            m_arguments.selector = paths.takeFirst();
        }
        if (m_arguments.command == Command::Fix && (paths.isEmpty() || paths.contains(u"-"))) {
            throw UsageError{tr("name the files or folders to fix")};
        }
        if (paths.isEmpty()) {
            throw UsageError{tr("name at least one file or folder, or - for standard input")};
        }
    }

    QCommandLineParser m_parser;
    Arguments m_arguments;
};

} // namespace

std::expected<Arguments, int> parseArguments(QStringList words)
try {
    const QString name = words.size() > 1 ? words.takeAt(1) : QString();
    if (name == u"--help" || name == u"-h" || name == u"help") {
        print(ArgumentParser::overview());
        return std::unexpected(Success);
    }
    if (name == u"--version") {
        QCommandLineParser().showVersion();
    }
    if (!commandNames().contains(name)) {
        const QString problem = name.isEmpty() ? ArgumentParser::tr("no command was given")
                                               : ArgumentParser::tr("unknown command \"%1\"").arg(name);
        throw UsageError{ArgumentParser::tr("%1; the commands are %2").arg(problem, commandNames().join(", "))};
    }
    return ArgumentParser(static_cast<Command>(commandNames().indexOf(name))).parse(words);
} catch (const UsageError &error) {
    complain(error.message);
    return std::unexpected(Failure);
}

} // namespace vuescope::cli
