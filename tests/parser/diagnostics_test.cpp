#include "parser/options/limits.h"
#include "tests/parser/helpers.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace vuescope;
using namespace vuescope::test;

class DiagnosticsTest : public QObject {
    Q_OBJECT

    static bool needsGeneratedInput(Code code)
    {
        // Those from RenderError on come only of running code, which sandbox_test.cpp does.
        return code == Code::LimitExceeded || code == Code::TooManyProblems || code >= Code::RenderError;
    }

    static bool isOnlyInVue3(Code code)
    {
        return code >= Code::UnmatchedEndTag && code < Code::NoDeprecatedSlotAttribute;
    }

    static FileSettings settingsToShow(const CatalogueEntry &entry, std::optional<FileKind> kind)
    {
        FileSettings settings = as(kind, entry.severity == Severity::Migration);
        settings.projectVue = Release{2, entry.code == Code::NeedsVue26 || entry.code == Code::NeedsVue25 ? 4 : 7};
        settings.toolchain.runsBuble = entry.code == Code::BeyondBuble;
        if (isOnlyInVue3(entry.code)) {
            settings.projectVue = Release{3, 5};
            settings.options = Options::forVue(VueVersion::V3_5);
        }
        if (entry.code == Code::OptionConflict) {
            settings.options.mode = CodeMode::Function;
            settings.options.scopeId = "a";
        } else if (entry.code == Code::VModelOnReadOnly) {
            settings.options.bindingMetadata = BindingMetadata{{{"title", {"props"}}, {"draft", {"setup-ref"}}}};
        }
        return settings;
    }

    /// A cell of the manual's tables holds a source or, for a conflict of options, the options.
    static QStringList problemsInCell(const QString &cell, const CatalogueEntry &entry, std::optional<FileKind> kind)
    {
        FileSettings settings = settingsToShow(entry, kind);
        if (entry.code != Code::OptionConflict) {
            return problemsIn(cell, settings);
        }
        const QString refusal = applyCompilerOptions(QJsonDocument::fromJson(cell.toUtf8()).object(), settings.options);
        return refusal.isEmpty() ? problemsIn("<p/>", settings) : QStringList{refusal};
    }

private Q_SLOTS:
    /// A fixture is named for its code, and marks the expected range with ⟦ and ⟧.
    void everyCodeHasAFixture()
    {
        for (const CatalogueEntry &entry : catalogue()) {
            if (needsGeneratedInput(entry.code)) {
                continue;
            }
            const QFileInfoList files =
                QDir(projectPath("tests/parser/fixtures")).entryInfoList({entry.name + QString(".*")});
            QVERIFY2(files.size() == 1, entry.name);
            QString text = QString::fromUtf8(bytesOf(files[0].filePath()));
            const Range expected{static_cast<int>(text.indexOf(u'⟦')), static_cast<int>(text.indexOf(u'⟧')) - 1};
            text.remove(u'⟦').remove(u'⟧');
            const auto kind = files[0].suffix() == "vue" ? std::optional(FileKind::Component) : std::nullopt;
            const Diagnostics found = checked(text, settingsToShow(entry, kind)).allDiagnostics();
            const auto match = std::ranges::find(found, entry.code, &Diagnostic::code);
            QVERIFY2(match != found.end(), entry.name);
            QVERIFY2(match->range == expected,
                     qPrintable(entry.name + QString(" marks ") + textAt(text, match->range)));
            QVERIFY2(!match->message().contains(u'%') && !match->message().contains("``") && !match->advice().isEmpty(),
                     entry.name);
        }
    }

    void everyCodeIsDocumentedWithAnExampleAndItsFix()
    {
        const QString docs =
            QString::fromUtf8(bytesOf(projectPath("docs/diagnostics.md")) + bytesOf(projectPath("docs/migration.md")));
        for (const CatalogueEntry &entry : catalogue()) {
            const QString severity =
                entry.severity == Severity::Migration ? "" : severityName(entry.severity) + QString(" \\| ");
            const auto row =
                QRegularExpression(
                    QStringLiteral("\\n\\| `%1` \\| %2`?(.+?)`? \\| `?(.+?)`? \\|(?: (?:[\\d, ]+|none) \\|)?\\n")
                        .arg(entry.name, severity))
                    .match(docs);
            QVERIFY2(row.hasMatch(), entry.name);
            if (needsGeneratedInput(entry.code)) {
                continue;
            }
            const QString example = row.captured(1).replace("\\|", "|").replace(u'↵', u'\n');
            const auto kind = example.startsWith("<template") ? std::optional(FileKind::Component) : std::nullopt;
            const QString label = entry.name + QString(u':');
            QVERIFY2(!problemsInCell(example, entry, kind).filter(label).isEmpty(), entry.name);
            const QStringList left = problemsInCell(row.captured(2), entry, kind);
            QVERIFY2((isOnlyInVue3(entry.code) ? left : left.filter(label)).isEmpty(), entry.name);
        }
    }

    void errorsThatVueMissesLieInTheTemplate_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("expected");
        QTest::newRow("scoped slot") << R"(<x-a><template #a="p">{{ p + }}</template></x-a>)"
                                     << QStringList{"invalid-render-code:+"};
        QTest::newRow("statements") << R"(<p :a="x; y"/>)" << QStringList{"invalid-render-code:x; y"};
        QTest::newRow("comment") << "<p :a=\"x // c\"/>" << QStringList{"invalid-render-code:x // c"};
        QTest::newRow("sync") << R"(<x-a :b.sync="1"/>)" << QStringList{"unassignable-target:1"};
        QTest::newRow("each once") << R"(<p><b v-if="a"/><i v-else :x="1 2" @y="if"/></p>)"
                                   << QStringList{"invalid-render-code:2", "invalid-render-code:if"};
        QTest::newRow("not twice") << R"(<p :a="1 2"/>)" << QStringList{"invalid-expression:2"};
        QTest::newRow("in v-once") << R"(<p><b v-if="a"/><i v-else v-once>{{ 1 2 }}</i></p>)"
                                   << QStringList{"invalid-render-code:2"};
        QTest::newRow("after entities") << R"(<p :a="a &amp;&amp; b c">&lt;😀{{ '😀' d }}</p>)"
                                        << QStringList{"invalid-expression:c", "invalid-expression:d"};
        QTest::newRow("second line") << "<p :a=\"[1,\n 2 3]\"/>" << QStringList{"invalid-expression:3"};
    }

    void errorsThatVueMissesLieInTheTemplate()
    {
        QFETCH(const QString, text);
        QFETCH(const QStringList, expected);
        QCOMPARE(problemsIn(text), expected);
    }

    void rangesSurviveDeindentingAndCondensing()
    {
        FileSettings settings = as(FileKind::Component);
        settings.options.whitespace = WhitespaceMode::Condense;
        QCOMPARE(problemsIn("<template>\r\n\t<p>\r\n\t\ta   b\r\n\t\t{{ x   yy }}\r\n\t</p>\r\n</template>", settings),
                 QStringList{"invalid-expression:yy"});
    }

    void vuesOwnFaultsAreWarnings()
    {
        const QFileInfoList files = QDir(projectPath("tests/vue-faults")).entryInfoList({"proto-*"});
        QVERIFY(files.size() > 10);
        for (const QFileInfo &file : files) {
            const auto kind = file.suffix() == "vue" ? FileKind::Component : FileKind::Template;
            const FileAnalysis result = checked(QString::fromUtf8(bytesOf(file.filePath())), as(kind));
            const Diagnostics found = result.allDiagnostics();
            QVERIFY2(!found.empty() && result.templates.at(0).view->root() != NodeId::None,
                     qPrintable(file.fileName()));
            QVERIFY(std::ranges::all_of(found, [](const Diagnostic &d) { return d.code == Code::PrototypeName; }));
        }
    }

    void vue3GetsOneNotice()
    {
        const auto notices = [](const QString &text) { return problemsIn(text).filter("vue3-file"); };
        QCOMPARE(notices(R"(<x-a v-model:a="b" v-model:c="d" :e/>)"), QStringList{"vue3-file:v-model:a"});
        QCOMPARE(notices("<p :id/>"), QStringList{"vue3-file::id"});
        QCOMPARE(notices("<p>{{ (a as User).name }}</p>"), QStringList{"vue3-file:a as User"});
        QCOMPARE(notices(R"(<p :a="b!.c"/>)"), QStringList{"vue3-file:b!"});
        QCOMPARE(notices("<p @a='(e: Event) => f(e)'/>"), QStringList{"vue3-file:e: Event"});
        QCOMPARE(notices("<p :id=\"\" :a=\"b ? (c) : d\" :e=\"f != g\" :h=\"'i as j' +\"/>"), QStringList());
    }

    void anOldVueMisreadsNewSyntax()
    {
        const QString text =
            R"(<x-a :[a]="b" @[c]="d"><template v-slot:e/><template #f/><p v-pre #g/><p :h="[i]"/></x-a>)";
        QCOMPARE(
            problemsIn(text, {.projectVue = Release{2, 5, 22}}),
            (QStringList{"needs-vue-2-6::[a]", "needs-vue-2-6:@[c]", "needs-vue-2-6:v-slot:e", "needs-vue-2-6:#f"}));
        QCOMPARE(problemsIn(text, {.projectVue = Release{2, 6}}), QStringList());
        const QString scopes = "<x-a><template scope=\"a\" slot=\"b\"/><template slot-scope=\"a\"/></x-a>";
        QCOMPARE(problemsIn(scopes, {.projectVue = Release{2, 4, 4}}), QStringList{"needs-vue-2-5:slot-scope"});
        QCOMPARE(problemsIn(scopes, {.projectVue = Release{2, 5}}), QStringList{"deprecated-scope:scope"});
    }

    void aTemplatesLanguageHasAnyCase()
    {
        QCOMPARE(problemsIn(R"(<template lang="HTML"><p></template>)", as(FileKind::Component)),
                 QStringList{"unclosed-tag:<p"});
    }

    void nestingIsLimited()
    {
        const auto nested = [](size_t depth) {
            return QString("<i>").repeated(static_cast<qsizetype>(depth)) +
                   QString("</i>").repeated(static_cast<qsizetype>(depth));
        };
        QCOMPARE(problemsIn(nested(limits::nesting)), QStringList());
        const FileAnalysis refused = checked(nested(limits::nesting + 1));
        QCOMPARE(refused.templates[0].view->root(), NodeId::None);
        QCOMPARE(refused.allDiagnostics().size(), 1U);
        QVERIFY(refused.allDiagnostics()[0].message().contains("2000"));
    }

    void longListsGiveTheirTotal()
    {
        const Diagnostics found =
            checked("<p>" + QString("</a>").repeated(limits::diagnostics + 5) + "<b></p>").allDiagnostics();
        const auto note = std::ranges::find(found, Code::TooManyProblems, &Diagnostic::code);
        QVERIFY(note != found.end() && note->message().contains("100006"));
        QCOMPARE(SeverityCounts(found)[Severity::Error], 1);
    }

    void placeholdersInUsersTextStay()
    {
        QVERIFY(Diagnostic(Code::ElseWithoutIf, {}, u"%2", u"b").message().startsWith("`%2`"));
    }
};

VUESCOPE_SUITE(DiagnosticsTest)
#include "diagnostics_test.moc"
