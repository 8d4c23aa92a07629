// What our findings say of Vue 3, held against its compiler and its runtime.
const assert = require('assert')
const { test } = require('node:test')
const runtimes = require('./runtimes')
const { diagnosticsOf, load } = require('./tools')

const window = runtimes.windows[3]
const { compile } = load('@vue/compiler-dom', '@vue/compiler-dom@3.5.49')

const codeOf = template => compile(template).code.replace(/\s+/g, ' ')

function mount(template, data = {}) {
  const components = { card: { template: '<section><slot name="head">none</slot><slot :n="1"/></section>' } }
  return runtimes.mount(3, { template, components, data: () => data })
}
const html = (template, data) => mount(template, data).host.innerHTML

/** `check` proves the claim that our finding `code` makes about `template`. */
function claim(code, template, check) {
  test(code, () => {
    assert.ok(diagnosticsOf([template], 'template')[0].some(d => d.code === code))
    check(template)
  })
}

claim('no-deprecated-slot-attribute', '<card><b slot="head"/></card>', t => assert.match(html(t), /none/))
claim('no-deprecated-slot-scope-attribute', '<card><b slot-scope="p">{{ typeof p }}</b></card>', t => assert.match(html(t), /undefined/))
claim('no-deprecated-scope-attribute', '<card><template scope="p"/></card>', t => assert.match(codeOf(t), /scope: "p"/))
claim('no-deprecated-filter', '<p>{{ a | b }}</p>', t => assert.strictEqual(html(t, { a: 1, b: 2 }), '<p>3</p>'))
claim('no-deprecated-v-bind-sync', '<card :a.sync="b"/>', t => assert.doesNotMatch(codeOf(t), /update/i))
claim('no-deprecated-v-on-native-modifier', '<card @click.native="f"/>', t => assert.strictEqual(codeOf(t), codeOf('<card @click="f"/>')))
claim('no-deprecated-v-on-number-modifiers', '<input @keyup.13="n++">', t => {
  const { vm, host } = mount(t, { n: 0 })
  host.firstChild.dispatchEvent(new window.KeyboardEvent('keyup', { keyCode: 13, key: 'Enter' }))
  assert.strictEqual(vm.n, 0)
  host.firstChild.dispatchEvent(new window.KeyboardEvent('keyup', { key: '13' }))
  assert.strictEqual(vm.n, 1)
})
claim('no-v-for-template-key-on-child', '<p><template v-for="a in b"><i :key="a"/></template></p>', t => assert.throws(() => compile(t), /key should be placed/))
claim('no-use-v-if-with-v-for', '<p><i v-for="a in 2" v-if="a"/></p>', t => assert.doesNotMatch(html(t), /<i/))
claim('no-deprecated-html-element-is', '<div is="card"/>', t => assert.doesNotMatch(html(t), /section/))
claim('no-lone-template', '<p><template>a</template></p>', t => assert.match(html(t), /<template/))
claim('no-deprecated-inline-template', '<card inline-template><b/></card>', t => assert.match(html(t), /<section.*<b>/))
claim('no-child-content', '<p v-html="a">b</p>', t => assert.throws(() => compile(t), /override element children/))
claim('no-deprecated-dollar-listeners-api', '<p>{{ typeof $listeners }}</p>', t => assert.match(html(t), /undefined/))
claim('no-deprecated-dollar-scopedslots-api', '<p>{{ typeof $scopedSlots }}</p>', t => assert.match(html(t), /undefined/))
claim('attribute-before-v-bind-object', '<p id="a" v-bind="{ id: 1 }"/>', t => assert.strictEqual(html(t), '<p id="1"></p>'))
claim('same-key-on-branches', '<p><b v-if="a" key="k"/><i v-else key="k"/></p>', t => assert.throws(() => compile(t), /unique keys/))
claim('is-on-component', '<card is="b"/>', t => assert.match(html(t), /^<section is="b"/))
claim('hook-event', '<card @hook:mounted="old++" @vue:mounted="now++"/>', t => {
  const { vm } = mount(t, { old: 0, now: 0 })
  assert.deepStrictEqual([vm.old, vm.now], [0, 1])
})
claim('transition-class-renamed', '<transition enter-class="a" leave-class="b"/>', () => {
  const names = ['enterClass', 'leaveClass', 'enterFromClass', 'leaveFromClass']
  assert.deepStrictEqual(names.filter(name => name in window.Vue.Transition.props), names.slice(2))
})
claim('transition-group-without-tag', '<transition-group><b key="a"/></transition-group>', t => assert.strictEqual(html(t), '<b></b>'))
for (const name of ['$set', '$delete', '$on', '$off', '$once', '$children']) {
  claim('removed-instance-api', `<p>{{ typeof ${name} }}</p>`, t => assert.match(html(t), /undefined/))
}
