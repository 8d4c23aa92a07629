#include "parser/migrate/fix/fix.h"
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
             R"(<x-a><template #b='{ c }'>d</template></x-a>)"},
            {R"(<x-a><template scope="p">d</template></x-a>)", R"(<x-a><template #default="p">d</template></x-a>)"},
            {R"(<x-a>t<p slot="b" slot-scope="s" id="c">d</p><br slot=e slot-scope=s></x-a>)",
             R"(<x-a>t<template #b="s"><p id="c">d</p></template><template #e=s><br></template></x-a>)"},
            {R"(<p @keydown.27="f"><button v-if="a" @keydown.13="g">b</button></p>)",
             R"(<p @keydown.esc="f"><button v-if="a" @keydown.enter="g">b</button></p>)"},
            {R"(<x-a :open.sync="shown"/>)", R"(<x-a :open="shown" @update:open="shown = $event"/>)"},
            {R"(<input @keyup.13.stop="f" @keyup.34="g">)", R"(<input @keyup.enter.stop="f" @keyup.page-down="g">)"},
            {R"(<transition-group name="a"/>)", R"(<transition-group tag="span" name="a"/>)"},
            {R"(<p id="{{ x }}" title="a {{ b + 1 }}{{ c }}"/>)", "<p :id=\"x\" :title=\"'a ' + (b + 1) + '' + c\"/>"},
            {R"(<x-a><p slot-scope="s">c</p>)", R"(<x-a><template #default="s"><p>c</p></template></x-a>)"},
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
        for (const char *const text : {R"(<el-popover><button slot="reference"/></el-popover>)",
                                       R"(<x-a><template slot="b">c</template></x-a>)",
                                       R"(<x-a><p slot="b" slot-scope="s"/><p slot="b"/></x-a>)",
                                       R"(<x-a><p slot="b" slot-scope="s"/><template #b/></x-a>)",
                                       R"(<x-a><div><p slot-scope="s"/></div></x-a>)",
                                       R"(<x-a><p slot-scope="s" v-for="c in d"/></x-a>)",
                                       R"(<x-a><p slot-scope="s" v-if="c"/><p v-else slot="d"/></x-a>)",
                                       R"(<x-a><p slot="b" slot-scope="s"/><p :slot="c"/></x-a>)",
                                       R"(<x-a>text<p slot-scope="s"/></x-a>)",
                                       R"(<x-a><slot slot-scope="s"/></x-a>)",
                                       R"(<x-a><p slot="b.c" slot-scope="s"/></x-a>)",
                                       R"(<transition><p slot-scope="s"/></transition>)",
                                       R"(<component :is="c"><p slot-scope="s"/></component>)",
                                       R"(<form @keydown.13="f"><p><input></p></form>)",
                                       R"(<p @keydown.13="f" contenteditable/>)",
                                       R"(<p @keydown.13="f"><b :contentEditable="a"/></p>)",
                                       R"(<p @keydown.13="f"><x-a/></p>)",
                                       R"(<p @keydown.13="f"><slot/></p>)",
                                       R"(<p @keydown.13="f" v-html="a"/>)",
                                       R"(<p @keydown.13="f" v-bind="a"/>)",
                                       R"(<p @keydown.13="f" ref="editor"/>)",
                                       R"(<p @keyup.13="f" is="x-a"/>)",
                                       R"(<x-a :my-prop.sync="b"/>)",
                                       R"(<x-a :myProp.sync="b"/>)",
                                       R"(<x-a :b.sync="c.d"/>)",
                                       R"(<x-a :b.sync="c" @update:b="f"/>)",
                                       R"(<x-a :key.sync="c"/>)",
                                       R"(<x-a v-bind.sync="c"/>)",
                                       R"(<input @keyup.46="f">)",
                                       R"(<input @keydown.13="f">)",
                                       R"(<p id="{{ a, b }}"/>)",
                                       R"(<div v-once><x-a><p slot-scope="s"/></x-a></div>)",
                                       R"(<x-a><x-b v-if="c" slot-scope="s"><p slot-scope="t"/></x-b></x-a>)",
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

    void nothingBecomesVSlotBeforeVue26()
    {
        FileSettings settings = as(FileKind::Template, true);
        const QString text = R"(<x-a><template scope="s"/><p slot="b" slot-scope="s"/></x-a>)";
        settings.projectVue = Release{2, 5, 22};
        QVERIFY(Fixer(checked(text, settings)).allEdits().empty());
        settings.projectVue = Release{2, 6, 0};
        QVERIFY(!Fixer(checked(text, settings)).allEdits().empty());
    }

    void editsKeepAComponentsLineEndings()
    {
        QCOMPARE(fixed("<template>\r\n  <x-a>\r\n    <p\r\n      slot-scope=\"{\r\n        a }\"\r\n      "
                       "id=\"b\"/>\r\n  </x-a>\r\n</template>",
                       FileKind::Component),
                 "<template>\r\n  <x-a>\r\n    <template #default=\"{\r\n        a }\">\r\n      <p\r\n        "
                 "id=\"b\"/>\r\n    </template>\r\n  </x-a>\r\n</template>");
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
