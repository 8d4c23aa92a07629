#!/usr/bin/env node
// Holds `render` against Vue's own compilers and runtimes in jsdom, with the same sample data and the same stand-ins.
const { spawnSync } = require('child_process')
const fs = require('fs')
const path = require('path')
const { parseArgs } = require('util')
const { corpus, filesUnder, install } = require('../conformance/packages')
const { compiler } = require('../conformance/reference')

const { values } = parseArgs({ options: { cli: { type: 'string' }, count: { type: 'string' } } })
const project = path.join(__dirname, '../..')
const load = spec => require(path.join(install(spec), spec.replace(/@[\d.]+$/, '')))
const { JSDOM, VirtualConsole } = load('jsdom@31.3.0')

const versions = {
  2.7: {
    library: 'vue2',
    runtime: path.join(install('vue@2.7.16'), 'vue/dist/vue.runtime.js'),
    adapter: 'vue2.js',
    compile(text, isComponent) {
      const vue = compiler('2.7')
      const { render, staticRenderFns } = vue.compile(isComponent ? vue.parseComponent(text).template.content : text)
      return `return [${[render, ...staticRenderFns].map(code => `function(){${code}}`)}]`
    },
  },
  3.5: {
    library: 'vue3',
    runtime: path.join(install('vue@3.5.49'), 'vue/dist/vue.runtime.global.js'),
    adapter: 'vue3.js',
    compile(text, isComponent) {
      const source = isComponent ? load('@vue/compiler-sfc@3.5.49').parse(text).descriptor.template.content : text
      const options = { prefixIdentifiers: true, hoistStatic: true, cacheHandlers: true, comments: true }
      const { code } = load('@vue/compiler-dom@3.5.49').compile(source, { ...options, expressionPlugins: ['typescript'], onWarn() {} })
      return load('sucrase@3.35.1').transform(`(function(){${code}})()`, { transforms: ['typescript'], disableESTransforms: true }).code.replace(/^/, 'return ')
    },
  },
}

function render(version, ...rest) {
  return spawnSync(values.cli, ['render', '--vue', version, ...rest], { encoding: 'utf8', maxBuffer: 1 << 30 }).stdout
}

/** jsdom rewrites the values of styles and drops those that are no CSS. We show them as Vue sets them. */
function withStylesRead(html, document) {
  return html.replace(/ style="([^"]*)"/g, (_, text) => {
    const { style } = document.createElement('p')
    const declarations = text.replace(/&quot;/g, '"').replace(/&amp;/g, '&').matchAll(/([\w-]+)\s*:\s*((?:\([^)]*\)|[^;])*)/g)
    for (const [, name, value] of declarations) style.setProperty(name, value.trim())
    const known = Array.from(style).filter(name => name.startsWith('--') || name in style)
    return known.length ? ` style="${known.map(name => `${name}: ${style.getPropertyValue(name)}`).sort().join('; ')}"` : ''
  })
}

/** We never parse a string of HTML, so its spelling may differ from the DOM's. */
function reparsed(html, document) {
  const holder = document.createElement('template')
  holder.innerHTML = html
  return holder.innerHTML
}

/** Marking a vnode also silences its refs and hooks. */
function withMarks(Vue, mark) {
  const makers = ['createVNode', 'createBlock', 'createElementVNode', 'createElementBlock']
  return { ...Vue, ...Object.fromEntries(makers.map(name => [name, (...given) => mark(0, Vue[name](...given))])) }
}

function compareVersion(version, { library, runtime, adapter, compile }) {
  const { window } = new JSDOM('', { runScripts: 'outside-only', pretendToBeVisual: true, virtualConsole: new VirtualConsole() })
  for (const script of [runtime, ...['stage.js', adapter].map(name => path.join(project, 'parser/run/scripts', name))]) {
    window.eval(fs.readFileSync(script, 'utf8'))
  }
  const lines = files => render(version, '--format', 'json', ...files).trim().split('\n').map(line => JSON.parse(line))
  const isBlock = line => !line.template && (line.html !== null || line.diagnostics.some(each => each.severity === 'error'))
  const all = lines(corpus(library)).filter(isBlock)
  const rendered = all.filter(line => line.html !== null)
  const count = Math.min(Number(values.count ?? 200), rendered.length)
  const sample = Array.from({ length: count }, (_, index) => rendered[Math.floor((index * rendered.length) / count)])
  const examples = lines(filesUnder(path.join(project, 'resources/examples'))).filter(line => line.html !== null)

  let differing = 0
  for (const line of [...sample, ...examples]) {
    const { file, html, template, vnodes } = line
    const whole = fs.readFileSync(file, 'utf8')
    const text = template ? whole.slice(...vnodes[0].$range) : whole
    const place = template ? examples.filter(each => each.file === file).indexOf(line) : 0
    const data = render(version, '--format', 'data', file).split(/(?<=^\{?\})\n/m)[place]
    window.stage.problems.length = 0
    const code = compile(text, file.endsWith('.vue'))
    window.makeRenderCode = (Vue, mark) => window.Function('Vue', code)(withMarks(Vue, mark))
    const real = JSON.parse(window.preview(JSON.stringify({ data, methods: [], mostVNodes: 1e6 })))
    let [ours, theirs] = [html, real.html ?? JSON.stringify(real.problems)].map(each => withStylesRead(each, window.document))
    if (ours !== theirs && /innerHTML|_createStaticVNode/.test(code)) {
      ;[ours, theirs] = [ours, theirs].map(each => reparsed(each, window.document))
    }
    if (ours !== theirs && differing++ < 12) {
      const at = Math.max(0, [...ours].findIndex((character, index) => character !== theirs[index]) - 60)
      console.log(`${file}\n  ours  ${ours.slice(at, at + 180)}\n  jsdom ${theirs.slice(at, at + 180)}`)
    }
  }
  window.close()
  console.log(`Vue ${version}: ${rendered.length} of ${all.length} render; ${differing} of ${count} and ${examples.length} examples differ from jsdom`)
  return differing === 0 && rendered.length >= 0.9 * all.length
}

process.exitCode = Object.entries(versions).map(entry => compareVersion(...entry)).every(Boolean) ? 0 : 1
