#include "parser/fix/fix.h"
#include "tests/parser/helpers.h"

using namespace vuescope;
using namespace vuescope::test;

class FixTest : public QObject {
    Q_OBJECT

    static QString fixed(const QString &text, FileKind kind = FileKind::Template)
    {
        return withEdits(text, Fixer(checked(text, as(kind, true))).allEdits());
    }

private Q_SLOTS:
    void fixes_data()
    {
        QTest::addColumn<QString>("expected");
        const std::pair<const char *, const char *> rows[] = {
            {R"(<x-a><template slot="b" slot-scope='{ c }'>d</template></x-a>)",
             R"(<x-a><template v-slot:b='{ c }'>d</template></x-a>)"},
            {R"(<x-a><template scope="p">d</template></x-a>)",
             R"(<x-a><template v-slot:default="p">d</template></x-a>)"},
            {R"(<x-a>t<p slot="b" id="c">d</p><br slot=e></x-a>)",
             R"(<x-a>t<template v-slot:b><p id="c">d</p></template><template v-slot:e><br></template></x-a>)"},
            {R"(<x-a><x-b slot="b"><i slot="c"/></x-b></x-a>)",
             R"(<x-a><template v-slot:b><x-b><template v-slot:c><i/></template></x-b></template></x-a>)"},
            {R"(<x-a :open.sync="shown"/>)", R"(<x-a :open="shown" @update:open="shown = $event"/>)"},
            {R"(<input @keyup.13.stop="f" @keyup.34="g">)", R"(<input @keyup.enter.stop="f" @keyup.page-down="g">)"},
            {R"(<transition-group name="a"/>)", R"(<transition-group tag="span" name="a"/>)"},
            {R"(<p id="{{ x }}" title="a {{ b + 1 }}{{ c }}"/>)", "<p :id=\"x\" :title=\"'a ' + (b + 1) + '' + c\"/>"},
            {R"(<x-a><p slot="b">c</p>)", R"(<x-a><template v-slot:b><p>c</p></template></x-a>)"},
            {"<div><b>bold\n</div>", "<div><b>bold</b>\n</div>"},
            {"<ul><li><b>a</b>\n</ul>", "<ul><li><b>a</b></li>\n</ul>"},
            {"<div><p>a</p>\n", "<div><p>a</p></div>\n"}};
        for (const auto &[before, after] : rows) {
            QTest::newRow(before) << after;
        }
    }

    void fixes()
    {
        QFETCH(const QString, expected);
        QCOMPARE(fixed(QTest::currentDataTag()), expected);
    }

    void whatIsUnsureIsOnlyExplained_data()
    {
        QTest::addColumn<QString>("text");
        for (const char *const text : {R"(<x-a><p slot="b"/><p slot="b"/></x-a>)",
                                       R"(<x-a><p slot="b"/><template #b/></x-a>)",
                                       R"(<x-a><div><p slot="b"/></div></x-a>)",
                                       R"(<x-a><p slot="b" v-for="c in d"/></x-a>)",
                                       R"(<x-a><p slot="b" v-if="c"/><p v-else slot="d"/></x-a>)",
                                       R"(<x-a><p slot="b"/><p :slot="c"/></x-a>)",
                                       R"(<x-a>text<p slot-scope="s"/></x-a>)",
                                       R"(<x-a><slot slot="b"/></x-a>)",
                                       R"(<x-a><p slot="b.c"/></x-a>)",
                                       R"(<transition><p slot="b"/></transition>)",
                                       R"(<component :is="c"><p slot="b"/></component>)",
                                       R"(<x-a :my-prop.sync="b"/>)",
                                       R"(<x-a :myProp.sync="b"/>)",
                                       R"(<x-a :b.sync="c.d"/>)",
                                       R"(<x-a :b.sync="c" @update:b="f"/>)",
                                       R"(<x-a :key.sync="c"/>)",
                                       R"(<x-a v-bind.sync="c"/>)",
                                       R"(<input @keyup.46="f">)",
                                       R"(<input @keydown.13="f">)",
                                       R"(<p id="{{ a, b }}"/>)",
                                       R"(<div v-once><x-a><p slot="b"/></x-a></div>)",
                                       R"(<x-a><x-b v-if="c" slot-scope="s"><p slot="b"/></x-b></x-a>)",
                                       R"(<input @keypress.38="f">)",
                                       R"(<input @keyup.13="f" @keyup.enter="g">)",
                                       R"(<x-a @keyup.13="f"/>)",
                                       R"(<transition-group v-bind="a"/>)",
                                       R"(<p class="{{ a }}" :class="b"/>)",
                                       R"(<p id="{{ a + }}"/>)",
                                       "<p id=\"it's {{ a }}\"/>",
                                       "<div><div>a</div>",
                                       "<div><x-a>\n<p>b</p></div>",
                                       "<div><b>a</strong></div>"}) {
            QTest::newRow(text) << text;
        }
    }

    void whatIsUnsureIsOnlyExplained()
    {
        QFETCH(const QString, text);
        QVERIFY(!problemsIn(text, as(FileKind::Template, true)).isEmpty());
        QCOMPARE(fixed(text), text);
    }

    void editsKeepAComponentsLineEndings()
    {
        QCOMPARE(fixed("<template>\r\n  <x-a>\r\n    <p\r\n      slot-scope=\"{\r\n        a }\"\r\n      "
                       "id=\"b\"/>\r\n  </x-a>\r\n</template>",
                       FileKind::Component),
                 "<template>\r\n  <x-a>\r\n    <template v-slot:default=\"{\r\n        a }\"><p\r\n      "
                 "id=\"b\"/></template>\r\n  </x-a>\r\n</template>");
    }

    void whatStillWorksInVue3IsNoFinding()
    {
        QCOMPARE(
            problemsIn(
                R"(<div class="a" @b="c" v-bind="d"><p v-for="a in b" ref="r" :id.prop="a || b">{{ '$set' + bus.$on + { $off: 1 } }}</p>)"
                R"(<component :is="a"/><th scope="col"/><i v-pre slot="a">{{ a | b }}</i></div>)",
                as(FileKind::Template, true)),
            QStringList());
    }
};

VUESCOPE_SUITE(FixTest)
#include "fix_test.moc"
