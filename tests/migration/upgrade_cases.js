// For each kind of fix: a code, the files of a small project, and the events that show whether it still works.
const sfc = (template, options = '', rest = '') => `<template>\n  ${template}\n</template>\n<script>\n${rest}export default {\n  ${options}\n}\n</script>\n`
const data = "data: () => ({ a: 'x', n: 0, on: true, list: [1, 2], which: 'head' }),"
const app = (template, options = '') => ({ 'App.vue': sfc(`<div>${template}</div>`, data + options) })
const withChild = (template, child, options) => ({
  'App.vue': sfc(`<div>${template}</div>`, `${data} components: { Child },`, "import Child from './Child.vue'\n"),
  'Child.vue': child.startsWith('<template') ? child : sfc(child, options),
})
const card = '<section><slot name="head" :v="7">none</slot><slot :v="8"/></section>'
const toggle = '<u @click="on = !on"/>'

module.exports = [
  ['no-deprecated-slot-attribute', withChild('<child><b slot="head">{{ a }}</b>rest</child>', card)],
  ['no-deprecated-slot-attribute', withChild('<child>\n<p slot="head">1</p>\n<p>2</p>\n<p slot="head">3</p>\n</child>', card)],
  ['no-deprecated-slot-attribute', withChild(`${toggle}<child><b v-if="on" slot="head">1</b></child>`, card), [['u']]],
  ['no-deprecated-slot-attribute', withChild(`${toggle}<child><b v-if="on" slot="head">1</b><i v-else slot="head">2</i></child>`, card), [['u']]],
  ['no-deprecated-slot-attribute', withChild('<child><b v-for="i in list" :key="i" slot="head">{{ i }}</b></child>', card)],
  ['no-deprecated-slot-attribute', withChild('<child><child :slot="which"><b slot="head">1</b></child></child>', card)],
  ['no-deprecated-slot-scope-attribute', withChild('<child><b slot="head" slot-scope="p" v-if="p.v">{{ p.v }}</b></child>', card)],
  ['no-deprecated-v-bind-sync', withChild('<child :the-count.sync="n"/>{{ n }}', `<b @click="$emit('update:theCount', theCount + 1)"/>`, "props: ['theCount'],"), [['b']]],
  ['no-deprecated-v-on-native-modifier', withChild('<child @click.native="n++"/>{{ n }}', '<b/>'), [['b']]],
  ['no-deprecated-v-on-number-modifiers', app('<b @keyup.46="n++"/>{{ n }}'), [['b', 'keyup', { keyCode: 8, key: 'Backspace' }], ['b', 'keyup', { keyCode: 46, key: 'Delete' }]]],
  ['no-deprecated-dollar-listeners-api', withChild('<child @click="n++"/>{{ n }}', '<p><b v-bind="$attrs" v-on="$listeners"/></p>', 'inheritAttrs: false,'), [['b']]],
  ['no-deprecated-dollar-scopedslots-api', withChild('<child #head>1</child>', '<p><slot v-if="$scopedSlots.head" name="head"/></p>')],
  ['no-use-v-if-with-v-for', app('<b v-for="i in list" v-if="i > 1" :key="i">{{ i }}</b>')],
  ['no-v-for-template-key-on-child', app('<template v-for="i in list"><b :key="i">{{ i }}</b></template>')],
  ['attribute-before-v-bind-object', app(`<b id="own" v-bind="{ id: 'other' }"/>`)],
  ['no-deprecated-html-element-is', withChild('<p is="child"/>', '<b>1</b>')],
  ['no-lone-template', app('<template><b>1</b></template>')],
  ['transition-class-renamed', app(`${toggle}<transition enter-class="from" enter-active-class="x" leave-class="x"><b v-if="!on"/></transition>`), [['u']]],
  ['removed-white-space', app('<b>1</b>\n  <i>2</i>')],
  ['false-attribute', app(`${toggle}<b :aria-hidden="!on"/>`), [['u']]],
  ['false-attribute', app(`${toggle}<i :aria-checked="state" :disabled="never"/>`, 'computed: { never: () => false, state() { return !this.on } },'), [['u']]],
  ['require-explicit-emits', withChild('<child :data="n" @ping="a = $event"/><u @click="n++"/>{{ a }}', '<b/>', "props: ['data'], watch: { data() { this.$emit('ping', 'y') } },"), [['u']]],
  ['no-deprecated-functional-template', withChild('<child :text="a"/>', '<template functional>\n  <b>{{ props.text }}</b>\n</template>\n<script>\nexport default { props: ["text"] }\n</script>\n')],
  ['hook-event', withChild('<child @hook:mounted="n++"/>{{ n }}', '<b/>')],
  ['filters-option', app('{{ a | twice | wrap("!") }}', 'filters: { twice: x => x + x, wrap: (x, y) => y + x + y },')],
  ['no-deprecated-filter', { ...app('{{ a | upper }}'), 'main.js': "Vue.filter('upper', x => x.toUpperCase())" }],
  ['value-and-input', withChild('<child v-model="n"/><child :value="n" @input="a = $event"/>{{ a }}', `<b @click="$emit('input', value + 1)">{{ value }}</b>`, "props: ['value'],"), [['b'], ['b + b']]],
  ['no-deprecated-model-definition', withChild('<child v-model="n"/>', `<b @click="$emit('step', count + 1)">{{ count }}</b>`, "model: { prop: 'count', event: 'step' }, props: ['count'],"), [['b']]],
  ['require-explicit-emits', withChild('<child @click="n++"/>{{ n }}', `<b @click="$emit('click')"/>`), [['b']]],
  ['require-slots-as-functions', withChild('<child><i/><i/></child>', '<b>{{ count() }}</b>', 'methods: { count() { return this.$slots.default.length } },')],
  ['no-deprecated-destroyed-lifecycle', withChild(`${toggle}<child v-if="on" :done="() => n++"/>{{ n }}`, '<b/>', "props: ['done'], beforeDestroy() { this.done() },"), [['u'], ['u']]],
  ['router-view-in-wrapper', app('<router-link to="/other" class="go">go</router-link><keep-alive><router-view/></keep-alive>'), [['.go']]],
  ['no-deprecated-router-link-tag-prop', app('<router-link to="/other" tag="b">go</router-link><router-view/>'), [['b']]],
]
