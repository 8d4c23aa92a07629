#!/usr/bin/env node
// What our parser accepts, the syntax checker passes without asking an engine. So V8 must accept it too.
//   verdicts.js [--program PATH] [--count N] [--seed N]
const { parseArgs } = require('util')
const { ours, randomBelow } = require('./pieces')

const text = { type: 'string' }
const { values } = parseArgs({ options: { program: text, count: text, seed: text } })
const below = randomBelow(Number(values.seed ?? 1))
const tokens = (String.raw`a a b $x 名 1 0 01 08 1. .5 1e3 1n 1_0 's' "d" '\x4' '\u{' '\n' '\01' \u0061 ( ( ) ) [ ] { { } } , , ; : : ? ?. ??
  || && | => => = = == += ||= ++ -- + - * ** / // /* */ ! < > <!-- --> . . ... #a in of new typeof delete void function return if else for
  do while break continue var let const async await yield this super null eval arguments __proto__ '__proto__' class extends static get
  with import target 'use\x20strict'; "use strict";`.replace('"use strict"', '"use~strict"') + ' `t` `${ }` `').split(/\s+/)
const makers = { returned: code => new Function(`return ${code}`), body: code => new Function(code), parameters: code => new Function(code, '') }

const pieces = Array.from({ length: Number(values.count ?? 300_000) }, (_, i) => ({
  goal: Object.keys(makers)[i % 3],
  code: Array.from({ length: 1 + below(8) }, () => tokens[below(tokens.length)].replace('~', ' ') + (' \n'[below(4)] ?? '')).join(''),
}))
const lines = ours(values.program ?? 'build/tests/print-js-trees', pieces)
const accepted = pieces.filter((_, i) => !lines[i].startsWith('error'))
const wrong = accepted.filter(({ goal, code }) => {
  try {
    makers[goal](code) // parsed, never called
    return false
  } catch (error) {
    // The checker has the body of a pattern judged separately.
    return !error.message.startsWith('Invalid regular expression:')
  }
})
for (const piece of wrong.slice(0, 20)) console.log(`only we accept ${JSON.stringify(piece)}`)
console.log(`we accept ${accepted.length} of ${pieces.length}, and V8 refuses ${wrong.length} of those`)
process.exitCode = wrong.length > 0 || accepted.length < pieces.length / 50 ? 1 : 0
