#include "parser/migrate/fix/fix.h"
#include "parser/source/build_config.h"
#include "tests/parser/helpers.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTest>

using namespace vuescope;
using namespace vuescope::test;

class ScriptsTest : public QObject {
    Q_OBJECT

    static FileSettings inLanguage(FileKind kind, const char *language)
    {
        return {.kind = kind, .migration = true, .language = language};
    }

    static QString templatesIn(const QString &text, const FileSettings &settings)
    {
        QStringList found;
        const FileAnalysis file = checked(text, settings);
        for (const AnalyzedTemplate &entry : file.templates) {
            found << entry.view->source.selector() + u'=' + toQString(entry.view->source.text());
        }
        for (const UnreadableTemplate &entry : file.unreadable) {
            found << entry.selector + u'?';
        }
        return found.join(u' ');
    }

private Q_SLOTS:
    void templatesAreFound()
    {
        const std::pair<const char *, const char *> rows[] = {
            {"new Vue({ template: '<a/>' })", "template=<a/>"},
            {"Vue.component('x-a', { 'template': `<a>\\u0041\\n</a>` })", "x-a=<a>A\n</a>"},
            {"const B = Vue.extend({ template: '<a>' + \"</a>\" })", "B=<a></a>"},
            {"const template = ['<a>', '</a>'].join('').trim(); export default { name: 'n', template }", "n=<a></a>"},
            {"export const c = defineComponent({ template: 'text' as string })", "c=text"},
            {"createApp({ components: { D: { template: '<d/>' } } })", "D=<d/>"},
            {"@Component({ template: '<e/>' }) export default class E {}", "E=<e/>"},
            {"f({ props: [], template: '<f/>' }, { path: '/', component: { template: '<g/>' } })",
             "template=<f/> template=<g/>"},
            {"Vue.compile('<h/>'); Handlebars.compile('<i/>')", "Vue.compile=<h/>"},
            {"new Vue({ template: `<a>${b}</a>` }); Vue.component('c', { template: '<a>' + d })", "template? c?"},
            {"const a = '<a>' + b, b = a + a; new Vue({ template: b })", "template?"},
            {"import { Component } from '@angular/core'; @Component({ template: '<a/>' }) class A {}", ""},
            {"angular.module('a').component('b', { template: '<a/>', bindings: {} })", ""},
            {"new Ractive({ el: '#a', data: {}, template: '<a/>' }); tooltip({ template: '<a/>' })", ""},
            {"export default { template: './index.html' }; new Vue({ template: '#a' })", ""}};
        for (const auto &[code, expected] : rows) {
            QCOMPARE(templatesIn(code, inLanguage(FileKind::Script, "ts")), expected);
        }
        QCOMPARE(templatesIn("<script>Vue.component('b', { template: '<b/>' })</script><template><a/></template>",
                             as(FileKind::Component)),
                 "=<a/> b=<b/>");
        QCOMPARE(templatesIn("<body><script>Vue.component('b', { template: '<b/>' })</script><p id=app></p>",
                             as(FileKind::Page)),
                 "b=<b/> #app=<p id=app></p>");
    }

    void problemsAndFixesLandInTheString()
    {
        const FileSettings settings = inLanguage(FileKind::Script, "js");
        QCOMPARE(problemsIn("new Vue({ template: '<p :a=\"\\'\\x41\\' ' +\r\n  `\\u0062\"/>` })", settings),
                 QStringList{"invalid-expression:\\u0062"});
        // No build sees it, and the component's own options count.
        QCOMPARE(problemsIn("new Vue({ delimiters: ['[[', ']]'], template: '<p :a=\"010\">{{ a b }} [[ c d ]]</p>' })",
                            settings),
                 QStringList{"invalid-expression:d"});

        const std::pair<const char *, const char *> rows[] = {
            {"'<p title=\"a {{ b }}\"/>'", "'<p :title=\"\\'a \\' + b\"/>'"},
            {"\"<transition-group/>\"", "\"<transition-group tag=\\\"span\\\"/>\""},
            {"'<x-a><p slot-scope=\"b\">' + \"</p></x-a>\"",
             "'<x-a><template #default=\"b\"><p>' + \"</p></template></x-a>\""},
            {"`<x-a :b.sync='c'/>`", "`<x-a :b='c' @update:b='c = $event'/>`"},
            {"'<p title=\"{{ a' + ' }}\"/>'", "'<p title=\"{{ a' + ' }}\"/>'"}};
        for (const auto &[before, after] : rows) {
            const QString pattern = "new Vue({ template: %1 })";
            const FileAnalysis file = checked(pattern.arg(before), settings);
            QCOMPARE(withEdits(file.text, Fixer(file).allEdits()), pattern.arg(after));
        }
    }

    void aServersSyntaxGivesNoProblem()
    {
        const std::pair<const char *, const char *> views[] = {
            {"blade", "@extends('a') @section('b') <x-c :d=\"$e->f\"> <p title=\"{{ $a->b }}\" :c='@json($d)' "
                      "@click=\"e\" {{ $f }} {{ $g }}>{!! $h !!} "
                      "{{-- <i> --}} a@if.b @if ($i > 1) <b class=\"a\"> @else <b> @endif @{{ x yy }}</b></p> <?php "
                      "echo 1 ?> </x-c> <hr> <script>a</script> @endsection"},
            {"twig", "<body><p id=\"app\" {% if a %}class=\"b\"{% else %}class=\"c\"{% endif %} :d=\"{{ e|f({g: {h: "
                     "1}}) }}\">{# <i> #}{{ a ~ b }}{{ '{{ x yy }}' }}</p></body>"},
            {"erb", "<p :a=\"<%= b.to_json %>\"><% if c %><b><% else %><b d><% end %></b><% e.each do |f| %><i>{{ x yy "
                    "}}</i><% end %></p>"}};
        for (const auto &[language, view] : views) {
            QCOMPARE(problemsIn(view, inLanguage(FileKind::Page, language)), QStringList{"invalid-expression:yy"});
        }
    }

    void aBuildsOptionsAreReadAndNotRun()
    {
        const std::pair<const char *, const char *> rows[] = {
            {"tap(o => { o.compilerOptions.whitespace = 'preserve'; return o })", "{\"whitespace\":\"preserve\"}"},
            {"const d = ['[[', ']]']; tap(o => ({ ...o, compilerOptions: { delimiters: d } }))",
             "{\"delimiters\":[\"[[\",\"]]\"]} replaces"},
            {"o.compilerOptions = { ...o.compilerOptions, comments: true }", "{\"comments\":true}"},
            {"o.compilerOptions = o.compilerOptions || {}; Object.assign(o.compilerOptions, { preserveWhitespace: "
             "false })",
             "{\"preserveWhitespace\":false}"},
            {"merge(o, { compilerOptions: { comments: isDev } })", "{} comments"},
            {"if (process.env.A) o.compilerOptions.whitespace = 'preserve'", "{} whitespace"},
            {"vue({ template: { compilerOptions: require('./a') } })", "{} compilerOptions"},
            {"// compilerOptions: { comments: true }", "{}"}};
        for (const auto &[code, expected] : rows) {
            const ConfiguredOptions found = readBuildConfig(code, "js");
            QStringList parts =
                QStringList{QJsonDocument(found.values).toJson(QJsonDocument::Compact)} + found.computed;
            QCOMPARE((found.replacesLoaders ? parts << "replaces" : parts).join(u' '), expected);
        }
    }

    void aBuildsErrorsStandOnTheirTokens()
    {
        FileSettings settings = as(FileKind::Component);
        settings.toolchain.runsBuble = true;
        QCOMPARE(problemsIn("<template><p><b v-for='(_, k, _) in a' :c='\"?.\" + d?.e | f(g ?? 010)' @h='delete k'/>{{ "
                            "package }} {{ i?.[j] }}</p></template>",
                            settings),
                 (QStringList{"duplicate-parameter:_", "unsupported-by-buble:?.", "unsupported-by-buble:??",
                              "legacy-octal:010", "delete-of-variable:k", "unsupported-by-buble:?."}));
        const QString text = "<template><p :c='\"?.\" + d?.e'/></template>";
        QCOMPARE(checked(text, settings).allDiagnostics().at(0).range.start, text.lastIndexOf("?."));
    }
};

VUESCOPE_SUITE(ScriptsTest)
#include "scripts_test.moc"
