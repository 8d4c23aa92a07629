#!/usr/bin/env node
// The fix for `?.` and `??` must give code that Bublé takes, with the same value and the same calls for any data.

const assert = require('assert')
const { spawnSync } = require('child_process')
const fs = require('fs')
const os = require('os')
const path = require('path')
const { parseArgs } = require('util')
const { randomSource } = require('../conformance/inputs')
const { install } = require('../conformance/packages')
const { compiler } = require('../conformance/reference')

const { values } = parseArgs({ options: { cli: { type: 'string', default: 'build/bin/vuescope-cli' }, seed: { type: 'string', default: '1' } } })
const { below, pick } = randomSource(Number(values.seed))
const buble = require(path.join(install('@vue/component-compiler-utils@3.3.0'), 'vue-template-es2015-compiler'))

const link = depth => pick([() => '.a', () => '?.a', () => '?.b', () => `?.[${expression(depth - 1)}]`, () => '?.f(1)', () => '.f?.()'])()
const chain = depth => pick(['a', 'b']) + Array.from({ length: below(3) }, () => link(depth)).join('')
function expression(depth) {
  if (depth <= 0) return pick(['a', 'b', "'a'", '0'])
  const inner = () => expression(depth - 1)
  return pick([
    () => chain(depth), () => chain(depth), () => `${chain(depth)} ?? ${chain(depth)}`, () => `(${chain(depth)} ?? b ?? (${inner()}))`,
    () => `!${chain(depth)}`, () => `${chain(depth)} + 1`, () => `(${inner()}) ? ${inner()} : ${inner()}`, () => `f(${inner()})`,
    () => `(${inner()}).a`, () => `[${inner()}, { a: ${inner()} }]`, () => `${chain(depth)} && (${inner()})`,
  ])()
}

function outcome(code, shape) {
  const calls = []
  const f = function (value) { calls.push([this?.name, value]); return value }
  const make = (digits, name) => [undefined, null, 0, ''][digits % 8] ?? (digits % 8 < 2 ? [undefined, null][digits % 8] : { name, f, a: make(digits >> 3, `${name}.a`), b: make(digits >> 5, `${name}.b`) })
  try {
    return JSON.stringify([new Function('a', 'b', 'f', `return ${code}`)(make(shape, 'a'), make(shape >> 2, 'b'), f), calls])
  } catch (error) {
    return JSON.stringify([error.name, calls])
  }
}

const project = fs.mkdtempSync(path.join(os.tmpdir(), 'vuescope-null-checks-'))
fs.writeFileSync(path.join(project, 'package.json'), JSON.stringify({ dependencies: { vue: '2.6.14', '@vue/cli-service': '4.5.19' } }))
const [head, tail] = ['<template><p :a="', '"/></template>']
const codes = Array.from({ length: 1500 }, () => expression(3))
codes.forEach((code, i) => fs.writeFileSync(path.join(project, `${i}.vue`), head + code + tail))
const run = spawnSync(values.cli, ['check', '--format', 'json', project], { encoding: 'utf8', maxBuffer: 2 ** 28 })
fs.rmSync(project, { recursive: true })

let fixed = 0
for (const { file, diagnostics } of run.stdout.trim().split('\n').map(line => JSON.parse(line))) {
  const before = codes[parseInt(path.basename(file))]
  const edits = diagnostics[0]?.fix?.edits
  if (!edits) continue
  const after = edits.reduceRight((text, edit) => text.slice(0, edit.start - head.length) + edit.text + text.slice(edit.end - head.length), before)
  buble(`var render = function () {${compiler('2.6').compile(`<p :a="${after}"/>`).render}}`)
  for (let round = 0; round < 40; round++) {
    const shape = below(2 ** 14)
    assert.strictEqual(outcome(after, shape), outcome(before, shape), `${before} became ${after}`)
  }
  fixed++
}
assert(fixed > codes.length / 4, `only ${fixed} were fixed`)
console.log(`${fixed} of ${codes.length} expressions were fixed, and behave the same`)
