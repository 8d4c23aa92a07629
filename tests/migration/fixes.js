// Quick fixes, held against the real Vue 2.7 and Vue 3's compiler.
const assert = require('assert')
const { test } = require('node:test')
const { corpus } = require('../conformance/packages')
const { reference } = require('../conformance/reference')
const runtimes = require('./runtimes')
const { diagnosticsOf, load, readSource, withFixes } = require('./tools')

const vue3 = load('@vue/compiler-dom', '@vue/compiler-dom@3.5.49')

const components = () => ({
  card: { template: `<section><header><slot name="head">none</slot></header><slot :n="1"/><i v-if="$slots.foot"><slot name="foot"/></i><slot name="row" :n="2"/></section>` },
  toggle: { props: ['open'], template: `<button @click="$emit('update:open', !open)">{{ open }}</button>` },
})

const pagesOf = (template, events) =>
  runtimes.pagesOf(2, { template, components: components(), data: () => ({ a: 'x', shown: false, hits: 0, items: [1, 2] }) }, events)

function fixed(template) {
  const result = withFixes(template, diagnosticsOf([template], 'template')[0])
  assert.notStrictEqual(result, template)
  assert.deepStrictEqual(diagnosticsOf([result], 'template')[0], [])
  vue3.compile(result)
  return result
}

const keys = { 8: 'Backspace', 9: 'Tab', 13: 'Enter', 27: 'Escape', 32: ' ', 33: 'PageUp', 34: 'PageDown', 35: 'End', 36: 'Home',
  37: 'ArrowLeft', 38: 'ArrowUp', 39: 'ArrowRight', 40: 'ArrowDown', 45: 'Insert', 112: 'F1', 123: 'F12' }
const everyKey = Object.entries({ ...keys, 46: 'Delete', 65: 'a' }).map(([code, key]) => ['input', 'keyup', { keyCode: Number(code), key }])
const sameBehaviour = [
  ['neighbours', '<card><b slot="row" slot-scope="{ n }" @click="hits += n">{{ hits }}</b><u slot="foot" slot-scope="p">{{ hits }}</u> text</card>', [['b', 'click']]],
  ['keydown above no field', '<p @keydown.13="hits++"><button>{{ hits }}</button></p>', everyKey.map(([, , init]) => ['button', 'keydown', init])],
  ['slot-scope', '<card><b slot="row" slot-scope="{ n }" @click="hits += n">{{ hits }}</b></card>', [['b', 'click']]],
  ['scope', '<card><template scope="p"><b @click="hits += p.n">{{ hits }}</b></template></card>', [['b', 'click']]],
  ['.sync', '<p><toggle :open.sync="shown"/>{{ shown }}</p>', [['button', 'click'], ['button', 'click']]],
  ['tag', '<p><transition-group><b v-for="i in items" :key="i" @click="items.push(3)">{{ i }}</b></transition-group></p>', [['b', 'click']]],
  ...Object.keys(keys).map(code => [`key ${code}`, `<p><input @keyup.${code}="hits++">{{ hits }}</p>`, everyKey]),
]

for (const [name, template, events] of sameBehaviour) {
  test(`${name} behaves the same after its fix`, async () => {
    const before = await pagesOf(template, events)
    assert.ok(new Set(before).size > 1, 'the events have an effect')
    assert.deepStrictEqual(await pagesOf(fixed(template), events), before)
  })
}

test('a fix to an ordinary problem gives what was meant', async () => {
  assert.deepStrictEqual(await pagesOf(fixed('<p id="{{ a }}" title="{{ hits }}{{ hits + 1 }} {{ a }}"></p>')), ['<p id="x" title="01 x"></p>'])
  assert.deepStrictEqual(await pagesOf(fixed('<p><b>{{ a }}</p>')), ['<p><b>x</b></p>'])
})

test('real components compile with no new problem once every fix is applied', t => {
  const texts = corpus().map(readSource)
  const before = diagnosticsOf(texts, 'sfc')
  const results = texts.map((text, i) => withFixes(text, before[i]))
  const after = diagnosticsOf(results, 'sfc')
  const codes = diagnostics => diagnostics.map(d => d.code).sort()
  const vueCodes = text => codes(reference(text, { kind: 'sfc' })?.dump.diagnostics ?? []).filter(code => code !== 'deprecated-scope')
  results.forEach((result, i) => {
    assert.deepStrictEqual(codes(after[i]), codes(before[i].filter(d => !d.fix)), result)
    assert.deepStrictEqual(vueCodes(result), vueCodes(texts[i]), result)
  })
  const count = before.flat().filter(d => d.fix).length
  assert.ok(count > 0)
  t.diagnostic(`${count} findings fixed`)
})
