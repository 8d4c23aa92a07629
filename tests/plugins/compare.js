#!/usr/bin/env node
// With each plug-in, the render code of the corpus and of generated templates is that of Vue with the same options.
const { execFileSync } = require('child_process')
const fs = require('fs')
const os = require('os')
const path = require('path')
const { parseArgs } = require('util')
const { generated, randomSource } = require('../conformance/inputs')
const { corpus } = require('../conformance/packages')
const { compiler } = require('../conformance/reference')

const { values } = parseArgs({ options: { cli: { type: 'string' } } })
const vue = compiler('2.7')
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'vuescope-plugins-'))
const random = randomSource(15)
const templates = [
  ...corpus().map(file => vue.parseComponent(fs.readFileSync(file, 'utf8')).template?.content).filter(Boolean),
  ...Array.from({ length: 400 }, () => generated(random)),
  '<p data-test="a"><b :data-cy="b" id="c"/></p>',
]
const files = templates.map((text, index) => path.join(scratch, `${index}.html`))
files.forEach((file, index) => fs.writeFileSync(file, templates[index]))

const codeOf = ({ render, staticRenderFns }) => [render, ...staticRenderFns].join('\n')
function compiled(text, options) {
  try {
    return codeOf(vue.compile(text, options))
  } catch {
    return null
  }
}

for (const name of ['drop-attributes.js', 'rewrite-src.js', 'directive.js', '../../examples/plugin/strip-test-attributes.js']) {
  const plugin = path.join(__dirname, name)
  const output = execFileSync(values.cli, ['dump', '--as', 'template', '--plugin', plugin, ...files], { encoding: 'utf8', maxBuffer: 1 << 30 })
  let [changed, differing] = [0, 0]
  output.trim().split('\n').forEach((line, index) => {
    const dump = JSON.parse(line)
    const [ours, theirs] = [codeOf(dump), compiled(templates[index], require(plugin))]
    changed += theirs !== compiled(templates[index], {})
    if (theirs !== null && ours !== theirs && differing++ < 5) {
      const at = Math.max(0, [...ours].findIndex((character, place) => character !== theirs[place]) - 60)
      const failure = dump.diagnostics.find(({ code }) => code === 'plugin-failed')?.message ?? ''
      console.log(`${templates[index].slice(0, 300)}\n  ours ${ours.slice(at, at + 160)}\n  Vue  ${theirs.slice(at, at + 160)}\n  ${failure}`)
    }
  })
  console.log(`${path.basename(name)}: changes ${changed} of ${templates.length} templates, and ${differing} differ from Vue`)
  if (differing > 0 || changed === 0) process.exitCode = 1
}
fs.rmSync(scratch, { recursive: true })
