// Each piece of advice, followed to the letter and run on the real Vue.
const assert = require('assert')
const fs = require('fs')
const path = require('path')
const { test } = require('node:test')
const { pagesOf } = require('./runtimes')
const { diagnosticsOf, load } = require('./tools')

const vue3 = load('@vue/compiler-dom', '@vue/compiler-dom@3.5.49')

const shared = () => ({
  data: () => ({ a: 'x', n: 0, on: true, list: [1, 2], map: { k: 1 }, which: 'head' }),
  methods: { upper: text => text.toUpperCase() },
  filters: { upper: text => text.toUpperCase() },
})
const components = () => ({
  card: { template: '<section><slot name="head" :v="7">none</slot><slot name="item.name"/><slot :v="8"/></section>' },
  pager: { props: ['currentPage'], emits: ['update:currentPage', 'update:current-page'], template: `<p><b @click="$emit('update:currentPage', 1)"/><i @click="$emit('update:current-page', 2)"/></p>` },
  row: { template: '<tr><td>row</td></tr>' },
  myText: { props: ['someText'], template: '<u>{{ someText }}</u>' },
})

const covered = new Set()

/**
 * `before` on Vue 2 and `after` on each of `versions` show the same, where `after` is what the advice for `code` says.
 * That advice holds `words`. A template may be a component's options, and `events` must change what is shown.
 */
function advice(code, words, before, after, versions, events = [], inPage = false) {
  const optionsOf = given => {
    const own = typeof given === 'string' ? { template: given } : given
    return { ...shared(), ...own, components: { ...components(), ...own.components } }
  }
  covered.add(code)
  test(`${code}: ${words}`, async () => {
    const source = before.source ?? optionsOf(before).template
    const found = diagnosticsOf([source], source.startsWith('<template') ? 'sfc' : 'template')[0].find(d => d.code === code)
    assert.ok(found.advice.includes(words), found.advice)
    assert.ok(versions.includes(2) || /once on Vue 3/i.test(found.advice), 'advice that is wrong on Vue 2 says so')
    const expected = await pagesOf(2, optionsOf(before), events, inPage)
    assert.ok(/>[^<]|"/.test(expected.at(-1)) && new Set(expected).size > Math.min(events.length, 1), `nothing to see in ${expected}`)
    for (const version of versions) assert.deepStrictEqual(await pagesOf(version, optionsOf(after), events, inPage), expected)
  })
}

advice('no-deprecated-slot-attribute', '<template v-slot:head>', '<card><template slot="head">a</template></card>', '<card><template v-slot:head>a</template></card>', [3])
advice('no-deprecated-slot-attribute', '<template v-slot:item.name>', '<card><template slot="item.name">a</template></card>', '<card><template v-slot:item.name>a</template></card>', [3])
advice('no-deprecated-slot-attribute', '<template v-slot:[which]>', '<card><template :slot="which">a</template></card>', '<card><template v-slot:[which]>a</template></card>', [3])
advice('no-deprecated-slot-scope-attribute', '<template v-slot:head="r">', '<card><template slot="head" slot-scope="r" v-if="r.v">{{ r.v }}</template></card>',
  '<card><template v-slot:head="r"><template v-if="r.v">{{ r.v }}</template></template></card>', [2, 3])
advice('no-deprecated-scope-attribute', '<template v-slot:default="r">', '<card><template scope="r">{{ r.v }}</template></card>', '<card><template v-slot:default="r">{{ r.v }}</template></card>', [2, 3])
advice('deprecated-scope', '`slot-scope`', '<card><template scope="r">{{ r.v }}</template></card>', '<card><template slot-scope="r">{{ r.v }}</template></card>', [2])
advice('no-deprecated-filter', 'Call a method', '<p>{{ a | upper }}</p>', '<p>{{ upper(a) }}</p>', [2, 3])
advice('no-deprecated-v-bind-sync', '`v-model:current-page`', '<div><pager :current-page.sync="n"/>{{ n }}</div>', '<div><pager v-model:current-page="n"/>{{ n }}</div>', [3], [['b'], ['i']])
advice('no-deprecated-v-bind-sync', 'plain `:title`', '<p :title.sync="a"/>', '<p :title="a"/>', [2, 3])
for (const [after, version] of [[':currentPage.sync', 2], ['v-model:currentPage', 3]]) {
  const data = () => ({ map: { currentPage: 0 } })
  advice('no-deprecated-v-bind-sync', 'each prop on its own', { data, template: '<div><pager v-bind.sync="map"/>{{ map.currentPage }}</div>' },
    { data, template: `<div><pager ${after}="map.currentPage"/>{{ map.currentPage }}</div>` }, [version], [['b']])
}
advice('no-deprecated-v-on-native-modifier', 'remove `.native`', '<card @click.native="n++">{{ n }}</card>', '<card @click="n++">{{ n }}</card>', [3], [['section']])
advice('no-deprecated-v-on-number-modifiers', '`$event.keyCode === 13`', '<p><input @keydown.13="n++">{{ n }}</p>', '<p><input @keydown="$event.keyCode === 13 && n++">{{ n }}</p>', [2, 3],
  [['input', 'keydown', { key: 'Enter', keyCode: 229 }], ['input', 'keydown', { key: 'Enter', keyCode: 13 }]])
const afterPrevent = listener => `<p @keydown="a += $event.defaultPrevented"><input ${listener}>{{ a }}</p>`
advice('no-deprecated-v-on-number-modifiers', '`.prevent`, `.stop` or `.once` did only after', afterPrevent('@keydown.13.prevent="n++"'),
  afterPrevent('@keydown="$event.keyCode === 13 && ($event.preventDefault(), n++)"'), [2, 3], [65, 13].map(keyCode => ['input', 'keydown', { keyCode, cancelable: true }]))
advice('no-v-for-template-key-on-child', 'move the key', '<p><template v-for="i in list"><b :key="i">{{ i }}</b></template></p>', '<p><template v-for="i in list" :key="i"><b>{{ i }}</b></template></p>', [3])
advice('no-use-v-if-with-v-for', 'and its later branches', '<p><b v-for="i in list" v-if="i > 1">{{ i }}</b><u v-else/></p>',
  '<p><template v-for="i in list"><b v-if="i > 1">{{ i }}</b><u v-else/></template></p>', [2, 3])
advice('no-deprecated-html-element-is', '`<component>`', '<div is="card"/>', '<component is="card"/>', [2, 3])
advice('no-deprecated-html-element-is', '`is="vue:name"`', '<table><tbody><tr is="row"></tr></tbody></table>', '<table><tbody><tr is="vue:row"></tr></tbody></table>', [3], [], true)
advice('is-on-component', '`<component>`', '<pager is="card"/>', '<component is="card"/>', [2, 3])
advice('no-lone-template', 'keep its content', '<p><template>a</template></p>', '<p>a</p>', [2, 3])
advice('no-deprecated-functional-template', 'write `x` for `props.x`',
  { source: '<template functional><b v-on="listeners">{{ props.x }}</b></template>', template: '<inner :x="n" @click="n++"/>',
    components: { inner: { functional: true, render: (h, { props, listeners }) => h('b', { on: listeners }, String(props.x)) } } },
  { template: '<inner :x="n" @click="n++"/>', components: { inner: { props: ['x'], template: '<b>{{ x }}</b>' } } }, [3], [['b']])
advice('no-deprecated-inline-template', "the component's own template", { template: '<inner :x="a" inline-template><b>{{ x }}</b></inner>', components: { inner: { props: ['x'] } } },
  { template: '<inner :x="a"/>', components: { inner: { props: ['x'], template: '<b>{{ x }}</b>' } } }, [2, 3])
advice('no-child-content', 'Remove the content', '<p v-html="a">b</p>', '<p v-html="a"></p>', [2, 3])
const around = inner => ({ source: inner.template, template: '<inner @click="n++">{{ n }}</inner>', components: { inner } })
advice('no-deprecated-dollar-listeners-api', '`inheritAttrs: false`', around({ template: '<p><b v-on="$listeners"/><slot/></p>' }),
  around({ inheritAttrs: false, template: '<p><b v-bind="$attrs"/><slot/></p>' }), [3], [['b'], ['p']])
advice('no-deprecated-dollar-scopedslots-api', '`$slots`', around({ template: '<p>{{ typeof $scopedSlots.default }}</p>' }), around({ template: '<p>{{ typeof $slots.default }}</p>' }), [3])
advice('attribute-before-v-bind-object', 'in front', '<p k="2" v-bind="map"/>', '<p v-bind="map" k="2"/>', [2, 3])
advice('same-key-on-branches', 'Remove the keys', '<p @click="on = !on"><b v-if="on" key="k">a</b><i v-else key="k">b</i></p>', '<p @click="on = !on"><b v-if="on">a</b><i v-else>b</i></p>', [2, 3], [['p']])
for (const [hook, name] of Object.entries({ beforeMount: 'beforeMount', mounted: 'mounted', beforeUpdate: 'beforeUpdate', updated: 'updated', beforeDestroy: 'beforeUnmount', destroyed: 'unmounted' })) {
  const page = event => `<div><b @click="a += a"/><i @click="on = false"/><my-text v-if="on" :some-text="a" @${event}="$refs.log ? $refs.log.title += a : $nextTick(() => $refs.log.title += a)"/><s ref="log"/></div>`
  advice('hook-event', `\`@vue:${name}\``, page(`hook:${hook}`), page(`vue:${name}`), [3], [['b'], ['i']])
}
const hooked = (event, inner) => ({ template: `<p><inner @${event}="n++"/>{{ n }}</p>`, components: { inner: { template: '<b/>', ...inner } } })
advice('hook-event', 'an event of its own', hooked('hook:created'), hooked('born', { created() { this.$emit('born') } }), [2, 3])
const fading = name => `<p @click="n++"><transition ${name}="from" enter-active-class=""><b v-if="n">a</b></transition></p>`
advice('transition-class-renamed', '`enter-from-class`', fading('enter-class'), fading('enter-from-class'), [3], [['p']])
advice('transition-group-without-tag', '`tag="span"`', '<transition-group><b key="a">a</b></transition-group>', '<transition-group tag="span"><b key="a">a</b></transition-group>', [2, 3])
advice('removed-instance-api', '`splice` on an array', `<p @click="$set(map, 'j', 2); $delete(map, 'k'); $delete(list, 0)">{{ map }}{{ list }}</p>`,
  '<p @click="map.j = 2; delete map.k; list.splice(0, 1)">{{ map }}{{ list }}</p>', [3], [['p']])

test('what we advise for an old Vue works on it, and what we warn of does not', async () => {
  const shown = async template => (await pagesOf(2.3, { data: shared().data, components: components(), template }).catch(String))[0]
  assert.strictEqual(await shown('<card><template slot="head" scope="r">{{ r.v }}</template></card>'), '<section>7</section>')
  assert.strictEqual(await shown('<p v-bind="{ [which]: a }"></p>'), '<p head="x"></p>')
  for (const slot of ['slot="head" slot-scope="r"', 'v-slot:head="r"', '#head="r"']) {
    assert.notStrictEqual(await shown(`<card><template ${slot}>{{ r.v }}</template></card>`), '<section>7</section>')
  }
})

const textOf = page => fs.readFileSync(path.join(__dirname, '../../docs', page), 'utf8')
const vue3Section = /^## Vue 3$[^]*?(?=^## )/m
const tableOf = page => [...textOf(page).replace(vue3Section, '').matchAll(/^\| `([a-z0-9-]+)` \|.* \| `(.+)` \|$/gm)]

test('all advice for the move is tried', () => {
  const codes = tableOf('migration.md').map(row => row[1])
  assert.ok(codes.length > 20)
  // upgrade.js tries the advice that `fix --to 3` follows, and `vue3-refuses` gives that of Vue 3's own errors.
  const triedElsewhere = [...require('./upgrade_cases').map(([code]) => code), 'deep-selector', 'transition-class-in-style', 'vue3-refuses']
  assert.deepStrictEqual(codes.filter(code => !covered.has(code) && !triedElsewhere.includes(code)), [])
})

test("each of the manual's mended templates compiles and renders on Vue 2", async () => {
  const templates = tableOf('diagnostics.md').filter(row => row[1] !== 'needs-vue-2-5').map(row => row[2]).filter(text => !/^<(template|body)/.test(text))
  assert.ok(templates.length > 40)
  for (const template of templates) {
    const { errors, tips, render } = require('../conformance/reference').compiler('2.7').compile(template)
    assert.deepStrictEqual([template, ...errors, ...tips], [template])
    new Function(render) // parsed, never called
  }
})

test("each of the manual's mended templates for Vue 3 compiles there", () => {
  const rows = [...vue3Section.exec(textOf('diagnostics.md'))[0].matchAll(/^\| `[a-z0-9-]+` \| \w+ \| `.+?` \| `(.+?)` \|/gm)]
  assert.ok(rows.length > 25)
  for (const template of rows.map(row => row[1].replaceAll('↵', '\n'))) {
    const kind = /^<(template(>| functional)|script)/.test(template) ? 'sfc' : 'template'
    const { dump, threw, valid } = require('../conformance/reference3').reference3(template, { kind })
    assert.deepStrictEqual([template, dump.diagnostics, Boolean(threw), valid === false], [template, [], false, false])
  }
})

test('a spelling for the browser means what the first one does in a string', async () => {
  const options = template => ({ ...shared(), components: components(), directives: { myMark: el => el.setAttribute('marked', '') }, template })
  for (const template of ['<myText :someText="a"></myText>', '<p tabIndex="1" v-myMark></p>', '<p :textContent.prop="a"></p>']) {
    const page = `<body><div id="app">${template}</div></body>`
    const advised = diagnosticsOf([page], 'page')[0].reduceRight((text, d) => text.slice(0, d.start) + d.advice.match(/^Write `(.+)`/)[1] + text.slice(d.end), page)
    assert.deepStrictEqual(await pagesOf(2, options(advised.slice(6, -7).replace('</myText>', '</my-text>')), [], true), await pagesOf(2, options(page.slice(6, -7))))
  }
  const renamed = diagnosticsOf(['<body><x-a id="app" @myEvent="f" :[myKey]="a" #mySlot><Button></Button></x-a></body>'], 'page')[0]
  assert.deepStrictEqual(renamed.map(d => d.advice.startsWith('No other spelling')), [true, true, true, true])
})

test('a key is a finding exactly where a build of Vue 3 refuses it', () => {
  const keys = ['key="k"', ':key="k"', ':key="1"', `:key="'k'"`, ':key="i"', ':key="i.id"', ':key="k + 1"', ':key="s"', ':key="true"']
  const templates = keys.flatMap(first => keys.map(second => `<card #default="s"><p v-for="i in list"><b v-if="a" ${first}/><i v-else ${second}/></p></card>`))
  const refused = template => {
    const errors = []
    vue3.compile(template, { mode: 'module', prefixIdentifiers: true, onError: error => errors.push(error) })
    return errors.length > 0
  }
  const ours = diagnosticsOf(templates, 'template')
  assert.deepStrictEqual(templates.filter((_, i) => ours[i].some(d => d.code === 'same-key-on-branches')), templates.filter(refused))
})
