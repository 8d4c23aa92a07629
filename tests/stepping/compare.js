#!/usr/bin/env node
// Holds `trace` against an instrumented Vue 2.7: each `advance` with its pattern and groups, each of the scanner's
// calls, and the warnings between them, in order.
const { execFileSync } = require('child_process')
const fs = require('fs')
const os = require('os')
const path = require('path')
const { createRequire } = require('module')
const { parseArgs } = require('util')
const { edited, generated, randomSource } = require('../conformance/inputs')
const { corpus, install } = require('../conformance/packages')

const { values } = parseArgs({ options: { cli: { type: 'string' }, count: { type: 'string' }, seed: { type: 'string' } } })
const patterns = 'startTagOpen attribute dynamicArgAttribute startTagClose endTag comment conditionalComment doctype'.split(' ')
let events = []

function instrumentedVue() {
  const file = path.join(install('vue-template-compiler@2.7.16'), 'vue-template-compiler/build.js')
  const code = fs.readFileSync(file, 'utf8').replace('function advance(n) {', '$& taps.advance(n);')
  const exports = {}
  let matched = null
  const taps = { advance: n => (events.push(['advance', n, ...(matched ?? [])].join('|')), (matched = null)) }
  const hooks = new Function('exports', 'require', 'taps', 'console', `${code}
    ;return { patterns: { ${patterns} }, wrap(wrapper) { parseHTML = wrapper(parseHTML) } }`)(exports, createRequire(file), taps, { error() {} })
  for (const [name, pattern] of Object.entries(hooks.patterns)) {
    pattern.exec = text => {
      const match = RegExp.prototype.exec.call(pattern, text)
      matched = match && [name, ...match.slice(1).map(group => group ?? '∅')]
      return match
    }
  }
  hooks.wrap(scan => (html, handlers) => {
    const tapped = { ...handlers, warn: (...given) => (/no matching end/.test(given[0]) && events.push('unclosed'), handlers.warn?.(...given)) }
    for (const name of ['start', 'end']) tapped[name] = (...given) => ((matched = null), events.push(name), handlers[name]?.(...given))
    // What ends a text has matched only in looking ahead.
    tapped.chars = (text, start, end) => {
      if (start !== undefined) events[events.length - 1] = `advance|${text.length}`
      events.push('chars')
      handlers.chars?.(text, start, end)
    }
    scan(html, tapped)
  })
  return exports
}

function eventsIn(steps) {
  return steps.flatMap(({ kind, advance, pattern, groups = [], code }) => [
    ...(advance ? [['advance', advance, ...(pattern ? [pattern] : []), ...groups.map(group => group?.text ?? '∅')].join('|')] : []),
    ...(['start', 'end', 'chars'].includes(kind) ? [kind] : code === 'unclosed-tag' ? ['unclosed'] : []),
  ])
}

const vue = instrumentedVue()
const random = randomSource(Number(values.seed ?? 15))
const real = corpus().map(file => vue.parseComponent(fs.readFileSync(file, 'utf8')).template?.content).filter(Boolean)
const made = Array.from({ length: Number(values.count ?? 1500) }, (_, index) => (index % 2 ? generated(random) : edited(generated(random), random)))
const templates = [...real, ...made, '<!DOCTYPE html><![if IE]><ul><li>{{ age<18 ? a : b }}</ul>']
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'vuescope-stepping-'))
const files = templates.map((text, index) => path.join(scratch, `${index}.html`))
files.forEach((file, index) => fs.writeFileSync(file, templates[index]))
const output = execFileSync(values.cli, ['trace', '--as', 'template', '--format', 'json', ...files], { encoding: 'utf8', maxBuffer: 1 << 29 })
fs.rmSync(scratch, { recursive: true })

let [advances, differing] = [0, 0]
output.trim().split('\n').forEach((line, index) => {
  events = []
  try {
    vue.compile(templates[index])
  } catch {
    return
  }
  const ours = eventsIn(JSON.parse(line).steps)
  const at = Array.from({ length: Math.max(ours.length, events.length) }).findIndex((_, place) => ours[place] !== events[place])
  advances += events.filter(event => event.startsWith('advance')).length
  if (at >= 0 && differing++ < 10) console.log(`${JSON.stringify(templates[index].slice(0, 300))}\n  ours ${ours.slice(at, at + 3)}\n  Vue  ${events.slice(at, at + 3)}`)
})
console.log(`${differing} of ${templates.length} templates differ from Vue, over ${advances} calls of advance`)
process.exitCode = differing > 0 || advances === 0 ? 1 : 0
