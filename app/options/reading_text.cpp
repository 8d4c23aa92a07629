#include "app/options/reading_text.h"

#include <QCoreApplication>

namespace vuescope {
namespace {

class ReadingText {
    Q_DECLARE_TR_FUNCTIONS(ReadingText)

public:
    explicit ReadingText(const Document &document)
        : m_choices(document.choices()), m_setup(document.setup()), m_file(*document.analysis())
    {
    }

    QString version() const
    {
        const QString readAs = versionName(m_file.settings.options.version);
        if (!m_choices.version && !m_setup.brokenManifest.isEmpty()) {
            return withSource("Vue " + readAs, tr("package.json is broken"));
        }
        if (m_choices.version || !m_setup.vue) {
            return withSource("Vue " + readAs, m_choices.version ? tr("your choice") : QString());
        }
        const Release has = m_setup.vue->release;
        const bool isKnown = Release{has.major, has.minor}.name() == readAs;
        return withSource(isKnown ? "Vue " + readAs : tr("Vue %1, read as %2").arg(has.name(), readAs),
                          m_setup.vue->source == FoundRelease::Source::Installed ? "node_modules"
                                                                                 : fileNameOf(m_setup.vue->file));
    }

    QString whitespace() const
    {
        const Options &options = m_file.settings.options;
        const bool dropped = options.whitespace == WhitespaceMode::Unset && !options.preserveWhitespace;
        const bool condensed = options.isVue3() ? options.whitespace != WhitespaceMode::Preserve
                                                : options.whitespace == WhitespaceMode::Condense;
        const QString mode = condensed ? tr("white space condensed")
                             : dropped ? tr("white space dropped")
                                       : tr("white space preserved");
        if (options.isVue3() ? m_choices.compilerOptions.contains("whitespace") : m_choices.setsWhitespace()) {
            return withSource(mode, tr("your choice"));
        }
        // The build of one major version does not decide for the other.
        const bool isTheBuilds = options.isVue3() == (versionFor(m_setup) == VueVersion::V3_5);
        return withSource(mode, m_setup.build && m_file.settings.browserOptions && isTheBuilds
                                    ? (m_setup.build->configFile.isEmpty() ? m_setup.build->tool
                                                                           : fileNameOf(m_setup.build->configFile))
                                    : QString());
    }

private:
    static QString withSource(const QString &what, const QString &source)
    {
        return source.isEmpty() ? what : what + " (" + source + u')';
    }

    const ReadingChoices &m_choices;
    const ProjectSetup &m_setup;
    const FileAnalysis &m_file;
};

} // namespace

QString readingInBrief(const Document &document)
{
    const ReadingText text(document);
    return text.version() + " · " + text.whitespace();
}

QStringList findingsFor(const Document &document, const QString &base)
{
    const ProjectSetup &setup = document.setup();
    const FileKind kind = document.analysis()->kind;
    if (kind == FileKind::Page || kind == FileKind::Script) {
        return {setup.describeVue(base),
                kind == FileKind::Page
                    ? ReadingText::tr("A page is compiled in the browser, with Vue's defaults.")
                    : ReadingText::tr("A template in a string is compiled in the browser, with Vue's defaults.")};
    }
    QStringList findings{setup.describeVue(base), setup.describeBuild(base), setup.describeConfig(base)};
    findings.removeAll(QString());
    return findings;
}

} // namespace vuescope
