#!/usr/bin/env node
// Holds our HTML against Pug's own, on seeded random Pug with mistakes in it.

const { spawnSync } = require('child_process')
const fs = require('fs')
const os = require('os')
const path = require('path')
const { parseArgs } = require('util')
const { randomSource } = require('../conformance/inputs')
const { pugToHtml } = require('../conformance/pug')

const option = fallback => ({ type: 'string', default: fallback })
const { values } = parseArgs({ options: { cli: option('build/bin/vuescope-cli'), seed: option('1'), count: option('3000') } })
const { below, pick } = randomSource(Number(values.seed))
console.warn = () => {}

const some = (most, make, between = '') => Array.from({ length: below(most + 1) }, make).join(between)
const names = ['a', 'b', 'class', 'class', 'style', 'id', ':c', '@d.e', 'v-f:[g]', '#h', "'i j'", '"[k]"', 'v-else']
const literals = ['"x"', "'y z'", '""', '`a\n  b`', '"a < b && \\"c\\""', "'\\u0041\\n'", '"a\\\n  b"', 'true', 'false', '0', '1.50', '-2', '"(]"', '`\\${a}`']
const attribute = () => pick(names) + pick(['', ...Array(4).fill(pick(['=', '=', ' = ', '!=']) + pick(literals))])
const words = () => some(3, () => pick(['a', ' ', '{{ b }}', '<i>', '&amp;', ']', '#', '\\#{c}', '\\#[d]', `#[${head()} e]`, '#[br]', '#[b: i f]']))
const head = () => pick(['p', 'x-a', 'a:b', 'div', 'img', 'template', '.a', '#b', 'block', 'p']) + some(2, () => pick(['.c', '.d-1', `(${some(3, attribute, pick([' ', ', ', '\n  ']))})`]))
const line = () => pick([head, head, head, () => `${head()} ${words()}`, () => `${head()}: ${head()}`, () => `${head()}.`, () => `${head()}/`,
  () => `| ${words()}`, () => '|', () => `<b>${words()}`, () => `// ${words()}`, () => '//- a', () => ''])()
const strays = ['(', ')', '"', "'", '`', ' ', '\t', '\n', '\r\n', '\r', '.', ':', '#', '#[', '#{', '=', '!', ',', '/', '|', '-', '+', '\\', 'if', 'else', 'each', '&']

function sample() {
  const unit = pick(['  ', '\t', '    '])
  let depth = 0
  let text = head() + some(5, () => `\n${unit.repeat(depth = below(depth + 2))}${line()}`) + pick(['', '\n'])
  for (let edits = below(3); edits > 1; edits--) {
    const at = below(text.length + 1)
    text = text.slice(0, at) + pick([...strays, '', '', '', '']) + text.slice(at + below(2))
  }
  return text
}

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'vuescope-pug-'))
const texts = Array.from({ length: Number(values.count) }, sample)
const tally = { html: 0, refused: 0, programs: 0 }
const failures = []
for (let first = 0; first < texts.length; first += 1000) {
  const files = texts.slice(first, first + 1000).map((text, i) => {
    fs.writeFileSync(path.join(scratch, `${i}.pug`), text)
    return path.join(scratch, `${i}.pug`)
  })
  const lines = spawnSync(values.cli, ['dump', ...files], { encoding: 'utf8', maxBuffer: 2 ** 28 }).stdout.split('\n')
  files.forEach((_, i) => {
    const [text, ours] = [texts[first + i], JSON.parse(lines[i])]
    const theirs = pugToHtml(text)
    const verdict = ours.diagnostics.find(d => d.code.startsWith('pug-'))
    tally[!theirs ? 'programs' : theirs.error ? 'refused' : 'html']++
    const agrees = !theirs || (theirs.error ? verdict?.severity === 'error' : ours.html === theirs.html.trim())
    if (!agrees) failures.push(`${JSON.stringify(text)}\n  Pug: ${JSON.stringify(theirs)}\n  we:  ${JSON.stringify(ours.html ?? verdict?.message)}`)
  })
}
fs.rmSync(scratch, { recursive: true })
console.log(failures.sort((a, b) => a.length - b.length).slice(0, 10).join('\n'))
console.log(`${failures.length} of ${texts.length} differ: ${JSON.stringify(tally)}`)
process.exitCode = failures.length || !tally.html || !tally.refused ? 1 : 0
