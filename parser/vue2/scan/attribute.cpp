#include "parser/vue2/scan/attribute.h"

#include "parser/text/word_table.h"

namespace vuescope::vue2 {
namespace {

constexpr auto knownNames = [] {
    WordTable<Known, 64> table;
    const auto bindable = [&](Known known, Text longhand) {
        table[longhand] = longhandOf(known);
        table[longhand.substr(u"v-bind"sv.size())] = shorthandOf(known);
        table[longhand.substr(u"v-bind:"sv.size())] = known;
    };
    bindable(Known::Key, u"v-bind:key");
    bindable(Known::Ref, u"v-bind:ref");
    bindable(Known::Slot, u"v-bind:slot");
    bindable(Known::Name, u"v-bind:name");
    bindable(Known::Is, u"v-bind:is");
    bindable(Known::Class, u"v-bind:class");
    bindable(Known::Style, u"v-bind:style");
    bindable(Known::Type, u"v-bind:type");
    bindable(Known::Value, u"v-bind:value");
    bindable(Known::TrueValue, u"v-bind:true-value");
    bindable(Known::FalseValue, u"v-bind:false-value");
    table[u"v-pre"] = Known::VPre;
    table[u"v-for"] = Known::VFor;
    table[u"v-if"] = Known::VIf;
    table[u"v-else-if"] = Known::VElseIf;
    table[u"v-else"] = Known::VElse;
    table[u"v-once"] = Known::VOnce;
    table[u"v-model"] = Known::VModel;
    table[u"v-bind"] = Known::VBind;
    table[u"scope"] = Known::Scope;
    table[u"slot-scope"] = Known::SlotScope;
    table[u"inline-template"] = Known::InlineTemplate;
    table[u"v-slot"] = Known::VSlot;
    return table;
}();

} // namespace

Known knownName(Text name)
{
    return name.starts_with(u'#') || hasPrefix(name, u"v-slot:"sv) ? Known::VSlot : knownNames.find(name);
}

} // namespace vuescope::vue2
