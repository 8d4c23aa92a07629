// `fix`, and what a team needs of `check`, through the command line and on the real Vue 2 and Vue 3.
const assert = require('assert')
const { spawn, spawnSync } = require('child_process')
const { once } = require('events')
const fs = require('fs')
const os = require('os')
const path = require('path')
const { test, after } = require('node:test')
const { install } = require('../conformance/packages')
const { pagesOf, windows } = require('./runtimes')
const { cli, load } = require('./tools')

const root = fs.mkdtempSync(path.join(os.tmpdir(), 'vuescope-upgrade-'))
after(() => fs.rmSync(root, { recursive: true }))

function project(files) {
  const folder = fs.mkdtempSync(`${root}/`)
  const write = (name, text) => fs.writeFileSync(path.join(folder, name), text)
  const read = name => fs.readFileSync(path.join(folder, name), 'utf8')
  Object.entries({ 'package.json': '{}', ...files }).forEach(entry => write(...entry))
  const run = (...words) => spawnSync(path.resolve(cli), words, { cwd: folder, encoding: 'utf8' })
  const all = () => Object.fromEntries(Object.keys(files).map(name => [name, read(name)]))
  return { folder, write, read, run, all }
}

function optionsOf(files, name = 'App.vue') {
  const [, functional, template, script] = /^<template( functional)?>([^]*)<\/template>\s*<script>([^]*)<\/script>/.exec(files[name])
  const options = new Function('Child', script.replace(/^import.*/m, '').replace('export default', 'return'))(/import/.test(script) && optionsOf(files, 'Child.vue'))
  if (!functional) return { ...options, template: template.trim() }
  const { render } = windows[2].Vue.compile(template.trim())
  return { ...options, functional: true, render: (h, { props }) => render.call({ props, _c: h, _v: String, _s: String }) }
}

windows[2].eval(fs.readFileSync(`${install('vue-router@3.6.5')}/vue-router/dist/vue-router.js`, 'utf8'))
windows[3].eval(`${fs.readFileSync(`${install('vue-router@5.7.7')}/vue-router/dist/vue-router.global.js`, 'utf8')}; window.VueRouter = VueRouter`)
windows[2].Vue.filter('upper', text => text.toUpperCase())
const routes = () => [{ path: '/', component: { template: '<i>home</i>' } }, { path: '/other', component: { template: '<i>other</i>' } }]

/** With what the application's entry gives. */
async function onVue(version, files, events) {
  const { VueRouter } = windows[version]
  const router = version === 2 ? new VueRouter({ mode: 'abstract', routes: routes() }) : VueRouter.createRouter({ history: VueRouter.createMemoryHistory(), routes: routes() })
  await router.push('/')
  const prepare = app => Object.assign(app.use(router).config.globalProperties, { $filters: { upper: text => text.toUpperCase() } })
  const pages = await pagesOf(version, { ...optionsOf(files), ...(version === 2 ? { router } : { prepare }) }, events)
  return pages.map(page => page.replace(/ +/g, ' ').replace(/ ?(<\/?(p|section)>) ?/g, '$1').replace(/<a [^>]*>|(<b) (class="(router-link-[^"]*)?"|aria-current="page"| )+/g, '$1').replace(/class="(from x|x from)"/, 'from'))
}

for (const [index, [code, files, events = []]] of require('./upgrade_cases').entries()) {
  test(`${code}, case ${index}, works on Vue 3 as it did on Vue 2`, async () => {
    const { run, all } = project(files)
    assert.ok(run('check', '--migrate', '.').stdout.includes(`[${code}]`))
    const fixed = run('fix', '--to', '3', '.')
    assert.strictEqual(fixed.status, 0, fixed.stdout)
    const upgraded = all()
    const expected = await onVue(2, files, events)
    assert.ok(new Set(expected).size > Math.min(events.length, 1), `nothing to see in ${expected}`)
    assert.deepStrictEqual(await onVue(3, upgraded, events), expected, JSON.stringify(upgraded))
    run('fix', '--to', '3', '.')
    assert.deepStrictEqual(all(), upgraded)
  })
}

test('deep-selector and transition-class-in-style keep what a style selects', () => {
  const style = '.a >>> .b, .c /deep/ .d .e, .f ::v-deep .g { top: 0 }\n.x-enter, .x-leave-to { top: 1px }\n.x-enter-active { top: 2px }'
  const { run, read } = project({ 'A.vue': `<template><p/></template>\n<style scoped>${style}</style>` })
  run('fix', '--to', '3', '.')
  const compiled = (version, source) => load('@vue/compiler-sfc', `@vue/compiler-sfc@${version}`).compileStyle({ source, id: 'data-v-1', scoped: true, filename: 'a' }).code.replace(/\s+/g, ' ')
  assert.doesNotMatch(read('A.vue'), />>>|\/deep\/|::v-deep/)
  assert.strictEqual(compiled('3.5.49', /scoped>([^]*)<\/style/.exec(read('A.vue'))[1]), compiled('2.7.16', style.replace('.x-enter,', '.x-enter-from,')))
})

const slotted = '<template>\n\t<x-a>\n\t\t<p slot="b">c</p>\n\t</x-a>\n</template>\n'

test("edits look like the file's own, and a patch gives the same bytes", () => {
  const saved = text => '\uFEFF' + text.replaceAll('\n', '\r\n')
  const files = { 'a b.vue': saved(slotted), 'Pug.vue': '<template lang="pug">\nx-a\n  p(slot="b") c\n</template>', 'a.js': "Vue.component('a', { template: '<x-a :b.sync=\"c\"/>' })" }
  const [patched, written] = [project(files), project(files)]
  const { stdout: input } = patched.run('fix', '--to', '3', '--diff', '.')
  assert.deepStrictEqual(patched.all(), files)
  assert.strictEqual(spawnSync('git', ['apply'], { cwd: patched.folder, input }).status, 0)
  written.run('fix', '--to', '3', '.')
  assert.deepStrictEqual(patched.all(), written.all())
  assert.deepStrictEqual(written.all(), {
    'a b.vue': saved('<template>\n\t<x-a>\n\t\t<template #b>\n\t\t\t<p>c</p>\n\t\t</template>\n\t</x-a>\n</template>\n'),
    'Pug.vue': '<template lang="pug">\nx-a\n  template(#b)\n    p c\n</template>',
    'a.js': "Vue.component('a', { template: '<x-a v-model:b=\"c\"/>' })",
  })
})

test('plain fix makes no change that needs Vue 3, and web components keep their slots', () => {
  const { run, read } = project({ 'A.vue': slotted, 'main.js': "Vue.config.ignoredElements = [/^x-/]" })
  run('fix', '.')
  assert.match(run('fix', '--to', '3', '.').stdout, /No fix: .*web component/)
  assert.strictEqual(read('A.vue'), slotted)
})

test('a result that renders differently in a branch is held back until it is accepted', () => {
  const text = '<template><x-a><p slot="b" v-if="kind === 1">1</p><p slot="b" v-else-if="kind === 2" :title="on">{{ on ? 1 : 2 }}</p></x-a></template>'
  const { run, read } = project({ 'A.vue': text })
  const held = run('fix', '--to', '3', '.')
  assert.match(held.stdout, /renders differently[^]*Before: <p>\n.*After: +<p title="false">\n.*"kind":2/)
  assert.deepStrictEqual([held.status, read('A.vue')], [1, text])
  run('fix', '--to', '3', '--accept', '.')
  assert.match(read('A.vue'), /#b/)
})

test('a difference is found in whichever branch it hides', () => {
  const conditions = ['a && !b', 'b && !a', "kind === 'x'", "kind === 'y'", "size === 1 && kind === 'x'", 'size === 2']
  const branches = conditions.map((condition, i) => `<p v-if="${condition}"><b v-if="!c${i}">B${i}</b><i v-else>I${i}</i></p>`).join('')
  const places = conditions.flatMap((_, i) => [`B${i}`, `I${i}`])
  const files = Object.fromEntries(places.map(place => [`${place}.vue`, `<template><x-a :v.sync="v">${branches.replace(place, '<u :title="[false][0]"/>')}</x-a></template>`]))
  const { run, all } = project(files)
  assert.strictEqual(run('fix', '--to', '3', '.').stdout.match(/renders differently/g).length, places.length)
  assert.deepStrictEqual(all(), files)
})

test('a condition within an expression is seen both ways, whatever else depends on its name', () => {
  const hidden = `<b v-if="kind === 'w'">k</b><p v-if="kind === 'z'" :title="x ? [false][0] : 1">a</p>`
  const other = '<u v-if="y"><i v-if="x">b</i><s v-else>c</s></u>'
  const bodies = [hidden, hidden + other, other + hidden, hidden.replace('x ?', '!x ?') + other]
  const { run } = project(Object.fromEntries(bodies.map((body, i) => [`A${i}.vue`, `<template><div><x-a :v.sync="v"/>${body}</div></template>`])))
  assert.strictEqual(run('fix', '--to', '3', '.').stdout.match(/renders differently/g).length, bodies.length)
})

test('hard links to one file are fixed together', () => {
  const { run, read, folder } = project({ 'A.vue': slotted })
  fs.linkSync(`${folder}/A.vue`, `${folder}/B.vue`)
  assert.strictEqual(run('fix', '--to', '3', '.').status, 0)
  assert.match(read('B.vue'), /#b/)
})

for (const [signal, prelude] of [['SIGINT', ''], ['SIGHUP', ''], ['SIGHUP', "trap '' HUP; "]]) {
  test(`${prelude ? 'an ignored ' : ''}${signal} leaves no stray file behind`, async () => {
    const files = Object.fromEntries(Array.from({ length: 300 }, (_, i) => [`A${i}.vue`, '<template><p v-if="a"/></template><script>export default { destroyed() {} }</script>']))
    const { folder, all } = project(files)
    const child = spawn('sh', ['-c', `${prelude}exec "$0" fix --to 3 .`, path.resolve(cli)], { cwd: folder, stdio: 'ignore' })
    const watcher = fs.watch(folder, () => child.kill(signal))
    await once(child, 'exit')
    watcher.close()
    assert.deepStrictEqual(fs.readdirSync(folder).filter(name => name.startsWith('.')), [])
    assert.ok(Object.values(all()).every(text => text.includes('unmounted') || (!prelude && text === files['A0.vue'])))
  })
}

test('a file that no patch fits is named, and left out of it', () => {
  const { run } = project({ 'Wide.vue': Buffer.from(`\ufeff${slotted}`, 'utf16le'), 'Plain.vue': slotted })
  const { stdout, stderr, status } = run('fix', '--to', '3', '--diff', '.')
  assert.deepStrictEqual([stdout.match(/^\+\+\+ .*/gm), status], [['+++ b/Plain.vue'], 2])
  assert.match(stderr, /Wide\.vue is in UTF-16LE, which no patch fits/)
})

test('a component keeps its v-model while a user is out of reach', () => {
  const files = require('./upgrade_cases').find(([code]) => code === 'value-and-input')[1]
  const { run, all } = project(files)
  assert.match(run('fix', '--to', '3', 'Child.vue').stdout, /App.vue uses the component/)
  assert.doesNotMatch(JSON.stringify(all()), /model-?value/i)
})

test('a component keeps its v-model wherever the old names may be used unseen', () => {
  const child = (options = '', template = '<template><b/></template>') => `${template}<script>export default { props: ['value'], ${options} methods: { f() { this.$emit('input') } } }</script>`
  const user = (tags, code = '') => `<template><p><child v-model="a"/>${tags}</p></template><script>import Child from './Child.vue'\nimport Inner from './Inner.vue'\nexport default { components: { Child, Inner }, ${code} }</script>`
  const base = { 'Child.vue': child(), 'App.vue': user(''), 'Inner.vue': '<template><i/></template>' }
  const isRenamed = (files, prepare = () => {}) => {
    const made = project({ ...base, ...files })
    prepare(made.folder)
    made.run('fix', '--to', '3', '--accept', '.')
    return made.read('Child.vue').includes('modelValue')
  }
  const barrel = { 'index.js': "import Child from './Child.vue'\nexport { Child }" }
  assert.ok(isRenamed({}))
  assert.ok(isRenamed(barrel))
  assert.ok(isRenamed({ 'Child.vue': child().replace(/default (.*)<\/script>/, 'default new Themed($1)</script>') }))
  for (const files of [
    { 'Child.vue': child('computed: { b: ({ value }) => value },') },
    { 'Child.vue': child('data: self => ({ b: self.value }),') },
    { 'Child.vue': child('provide() { return { group: this } },') },
    { 'Child.vue': child('', '<template><x-a v-on="$listeners"/></template>') },
    { 'Child.vue': child('', '<template src="./c.html"></template>'), 'c.html': '<b :title="value"/>' },
    { 'App.vue': user('<component :is="t" :value="a"/>') },
    { 'App.vue': user('<child v-on="{ input: f }"/>') },
    { 'App.vue': user('<child ref="c"/>', 'mounted() { this.$refs.c.value }') },
    { 'App.vue': user('<child><inner/></child>'), 'Inner.vue': '<template><i>{{ $parent.value }}</i></template>' },
    { 'main.js': "import Child from './Child.vue'\nVue.component('x', { render: h => h(Child) })" },
    { ...barrel, 'main.js': "import { Child } from './index'\nmount(Child, { propsData: { value: 1 } })" },
    { ...barrel, 'main.js': "import * as all from './index'\nObject.keys(all).forEach(name => Vue.component('x' + name, all[name]))" },
    { ...barrel, 'main.js': "import('./index').then(all => h(all.Child))" },
    { 'index.js': "export { default as Field } from './Child.vue'", 'B.vue': "<template><field :value=\"a\"/></template><script>import { Field } from 'ui'</script>" },
    { 'B.vue': "<template><component :is=\"Child\" :value=\"a\"/></template><script setup>import Child from './Child.vue'</script>" },
    { 'B.vue': "<script lang=\"coffee\">import Child from './Child.vue'\nexport default render: (h) -> h Child</script>" },
    { 'main.js': "define(['vue', './Child.vue'], (Vue, Child) => new Vue(Child))" },
    { 'main.js': "const routes = [{ component: () => import('./Child.vue'), props: { value: 1 } }]" },
    { 'Other.vue': Buffer.from(user('\xe9'), 'latin1') },
  ]) assert.ok(!isRenamed(files), JSON.stringify(files))
  assert.ok(!isRenamed({}, folder => fs.rmSync(`${folder}/package.json`)))

  const linked = project({ ...base, 'App.vue': user('<child :value="b" @input.native="f"/>'), 'B.vue': user('<child :value="b"/>').replace('./Child', './Link') })
  fs.symlinkSync('Child.vue', `${linked.folder}/Link.vue`)
  assert.strictEqual(linked.run('fix', '--to', '3', '.').status, 0)
  assert.deepStrictEqual(['App.vue', 'B.vue'].map(name => linked.read(name).includes(':model-value')), [true, true])
})

test("a v-model whose value is a mixin's is found, and said to be left", () => {
  const child = (template, options) => `<template><p @click="$emit('input', e.value)">${template}</p></template><script>export default { emits: ['input'], mixins: [m], ${options} }</script>`
  const { run } = project({ 'A.vue': child('{{ value }}', ''), 'B.vue': child('', 'watch: { value() {} }'), 'C.vue': child('', 'mounted() { this.value }'), 'D.vue': child('', '') })
  assert.deepStrictEqual(run('fix', '--to', '3', '.').stdout.match(/\w(?=\.vue.*\[value-and-input\])/g), ['A', 'B', 'C'])
})

test('what a fix would break is left as it is', () => {
  const styled = (style, template = '<p/>') => `<template>${template}</template><style lang="scss" scoped>${style}</style>`
  const files = {
    'A.vue': styled('.a { ::v-deep .b { &-inner { top: 0 } } }'),
    'B.vue': styled('.x-enter { top: 0; &-active { top: 1px } } .x-leave-to {}'),
    'C.vue': styled('.x-enter {} .x-enter-active {}', '<p class="x-enter"/>'),
    'D.vue': `<template><input v-on="$listeners" @keyup="$emit('change')"></template><script>export default { emits: ['change'] }</script>`,
    'E.vue': '<template src="./e.html"></template><script>export default { filters: { f: a => a } }</script>',
    'e.html': '<p>{{ a | f }}</p>',
    'F.vue': '<template><p/></template><script>export default { mounted() { this.$slots.default[0].elm.focus() } }</script>',
    'G.vue': '<template><p/></template><script>export default { mounted() { this.$refs.a.$scopedSlots = {} } }</script>',
  }
  const { run, all } = project(files)
  assert.strictEqual(run('fix', '--to', '3', '.').status, 1)
  assert.deepStrictEqual(all(), files)
})

test('a baseline survives moved lines, and comments and --disable silence a finding', () => {
  const { run, write } = project({ 'A.vue': slotted })
  const status = (...words) => run('check', '--fail-on', 'migration', ...words, '.').status
  assert.deepStrictEqual([status(), status('--write-baseline', 'b.json'), status('--disable', 'no-deprecated-slot-attribute'), status('--disable', 'x')], [1, 0, 0, 2])
  write('A.vue', '\n\n' + slotted)
  assert.deepStrictEqual([status('--baseline', 'b.json'), status('--baseline', 'A.vue')], [0, 2])
  write('A.vue', slotted.replace('</x-a>', '<i slot="b"/></x-a>'))
  assert.strictEqual(status('--baseline', 'b.json'), 1)
  for (const [comment, expected] of [['vuescope-disable-next-line no-deprecated-slot-attribute', 0], ['eslint-disable-next-line vue/no-deprecated-slot-attribute', 0], ['vuescope-disable-next-line hook-event', 1]]) {
    write('A.vue', slotted.replace('<p', `<!-- ${comment} -->\n<p`))
    assert.strictEqual(status(), expected)
  }
})

test("reports count the findings, and users' text stays text", () => {
  const { run } = project({ '<img src=x>.vue': slotted, 'B.vue': '<template><p :a="<script> +"/></template>' })
  assert.match(run('check', '--migrate', '--format', 'summary', '.').stdout, /1 +1 +no-deprecated-slot-attribute\n[^]*2 +1 +\.\n/)
  const { document } = new (load('jsdom', 'jsdom@31.3.0').JSDOM)(run('check', '--migrate', '--format', 'html', '.').stdout).window
  assert.deepStrictEqual([document.querySelectorAll('img, script').length, document.querySelectorAll('svg').length], [0, 3])
  assert.match(document.body.textContent, /<img src=x>\.vue/)
  assert.strictEqual(/Findings: (\d+)/.exec(document.body.textContent)[1], String(document.querySelectorAll('details tr').length))
})

test('render prints the HTML, and fails where the template does', () => {
  const { run } = project({ 'A.vue': '<template><p>{{ a.b }}</p></template>', 'good.json': '{"a":{"b":1}}', 'bad.json': '{"a":null}' })
  assert.deepStrictEqual([run('render', '--data', 'good.json', 'A.vue').stdout, run('render', '--data', 'bad.json', 'A.vue').status], ['<p>1</p>\n', 1])
})
