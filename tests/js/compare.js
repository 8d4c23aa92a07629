#!/usr/bin/env node
// Holds our JavaScript parser against Babel's: the verdict, and each node's type, range and field.
//   compare.js [--program PATH] [--edits N] [--seed N] [FILE...]
const fs = require('fs')
const path = require('path')
const { parseArgs } = require('util')
const { babelParse, libraryPieces, ours, randomBelow } = require('./pieces')

const text = { type: 'string' }
const { values, positionals } = parseArgs({ options: { program: text, edits: text, seed: text }, allowPositionals: true })
const program = values.program ?? 'build/tests/print-js-trees'

/** Babel 7 gives the options of `import()` a second time, under the name that they once had. */
const isOldName = (node, key) => node.type === 'ImportExpression' && key === 'attributes'

function theirs(piece) {
  try {
    const { role, nodes, shift } = babelParse(piece)
    const found = []
    const visit = (node, field) => {
      if (Array.isArray(node)) return node.forEach(item => visit(item, field))
      if (typeof node?.type !== 'string') return
      found.push(`${node.type} ${node.start - shift} ${node.end - shift} ${field}`)
      for (const key of Object.keys(node)) if (!['extra', 'comments', 'errors'].includes(key) && !isOldName(node, key)) visit(node[key], key)
    }
    visit(nodes, role)
    return { nodes: found }
  } catch (error) {
    return { error: error.reasonCode ?? error.name, at: error.pos }
  }
}

/** The kind of difference and where it is, or nothing. */
function difference(piece, line) {
  const { nodes, error, at } = theirs(piece)
  if (line.startsWith('error')) return error ? null : ['only we refuse', Number(line.split(' ')[1])]
  if (error) return [`only Babel refuses: ${error}`, at]
  const [mine, other] = [new Set(line.split(',').slice(0, -1)), new Set(nodes)]
  const [extra, lacking] = [[...mine].findLast(node => !other.has(node)), nodes.findLast(node => !mine.has(node))]
  return extra || lacking ? ['the trees differ', Number((extra ?? lacking).split(' ')[1]), `${extra} against ${lacking}`] : null
}

/** Prints the differences by kind, and returns those of the pieces that have one. */
function compare(title, pieces) {
  const kinds = new Map()
  for (let first = 0; first < pieces.length; first += 5000) {
    const batch = pieces.slice(first, first + 5000)
    ours(program, batch).forEach((line, i) => {
      const [kind, at, detail = ''] = difference(batch[i], line) ?? []
      if (kind) kinds.set(kind, [...kinds.get(kind) ?? [], `${JSON.stringify(batch[i].code.slice(Math.max(0, at - 50), at + 50))} ${detail}`])
    })
  }
  const count = [...kinds.values()].flat().length
  console.log(`${title}: ${count} of ${pieces.length} differ`)
  for (const [kind, examples] of kinds) console.log(`  ${examples.length} ${kind}\n    ${examples.slice(0, 6).join('\n    ')}`)
  return count
}

/** An edit may cut a surrogate pair in two. */
const wellFormed = code => Buffer.from(code).toString()

function edited(pieces, count, seed) {
  const below = randomBelow(seed)
  const keys = ' \n\'"`()[]{}<>=!?.,;:+-*/\\&|@#$_a0'
  const groups = [pieces.filter(piece => piece.goal === 'module'), pieces.filter(piece => piece.goal !== 'module')].filter(group => group.length)
  return Array.from({ length: count }, () => {
    const group = groups[below(groups.length)]
    const piece = group[below(group.length)]
    const at = below(piece.code.length + 1)
    const removes = below(3) === 0
    return { ...piece, code: wellFormed(piece.code.slice(0, at) + (removes ? '' : keys[below(keys.length)]) + piece.code.slice(at + removes)) }
  })
}

/** Each line of corners.txt starts with its goal and its languages. */
const corners = fs.readFileSync(path.join(__dirname, 'corners.txt'), 'utf8').split('\n').filter(Boolean).flatMap(line => {
  const [, marks, all] = line.match(/^(\S+) (.*)$/)
  return all.split(' ¦ ').map(code => ({ code: code.replaceAll('↵', '\n'), goal: marks.split('+')[0], ts: marks.includes('+ts'), jsx: marks.includes('+jsx') }))
})
const fromFile = file => ({ code: fs.readFileSync(file, 'utf8'), goal: /\.c?js$/.test(file) ? 'body' : 'module', ts: /\.tsx?$/.test(file), jsx: !file.endsWith('.ts') })

const pieces = positionals.length ? positionals.map(fromFile) : libraryPieces()
const refused = pieces.filter(piece => theirs(piece).error).length
const wrong = compare(`as written (Babel refuses ${refused})`, pieces) + (positionals.length ? 0 : compare('corners', corners))
// Babel also makes some of the checks that TypeScript leaves to its type checker, so a few edits differ.
const edits = Number(values.edits ?? 3000)
const wrongEdits = compare('after one key', edited(pieces, edits, Number(values.seed ?? 1)))
process.exitCode = wrong > 0 || refused > pieces.length / 10 || wrongEdits > edits / 1000 ? 1 : 0
