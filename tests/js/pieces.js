// Real JavaScript and TypeScript, and what Babel and our parser make of it.
const { spawnSync } = require('child_process')
const fs = require('fs')
const path = require('path')
const { corpus, install } = require('../conformance/packages')

// Release 7, which is the one that Vue 3.5 parses with.
const babel = require(path.join(install('@babel/parser@7.29.21'), '@babel/parser'))
const sfc = require(path.join(install('@vue/compiler-sfc@3.5.49'), '@vue/compiler-sfc'))

function expressionsIn(node, ts, found) {
  const add = (code, goal = 'expression') => code?.trim() && found.push({ code, goal, ts })
  if (node.type === 5) add(node.content.content)
  for (const { type, name, arg, exp } of node.props ?? []) {
    if (type !== 7) continue
    if (arg && !arg.isStatic) add(arg.content)
    const loop = name === 'for' && exp?.content.match(/^\s*\(?([^]*?)\)?\s+(?:in|of)\s+([^]*)$/)
    if (loop) [add(loop[1], 'parameters'), add(loop[2])]
    else add(exp?.content, name === 'slot' ? 'parameters' : name === 'on' && exp?.content.includes(';') ? 'body' : 'expression')
  }
  for (const child of node.children ?? []) expressionsIn(child, ts, found)
}

/** Every script block and every expression of the kit's Vue 2 and Vue 3 libraries, as {code, goal, ts, jsx}. */
function libraryPieces() {
  const found = []
  for (const file of [...corpus('vue2'), ...corpus('vue3')]) {
    const { script, scriptSetup, template } = sfc.parse(fs.readFileSync(file, 'utf8'), { templateParseOptions: { prefixIdentifiers: false } }).descriptor
    const blocks = [script, scriptSetup].filter(Boolean)
    for (const { content, lang = 'js' } of blocks) found.push({ code: content, goal: 'module', ts: lang.startsWith('ts'), jsx: lang !== 'ts' })
    if (template?.ast && !template.lang) expressionsIn(template.ast, blocks.some(block => block.lang?.startsWith('ts')), found)
  }
  return found
}

/** Babel's nodes for the piece, and how far their offsets lie past the piece's own. Throws where Babel refuses it. */
function babelParse({ code, goal, ts, jsx }, plugins = [['estree', { classFeatures: true }]]) {
  const options = {
    plugins: [...plugins, 'decorators-legacy', 'decoratorAutoAccessors', ...(ts ? ['typescript'] : []), ...(jsx ? ['jsx'] : [])],
    sourceType: goal === 'module' ? 'module' : 'script',
    allowReturnOutsideFunction: goal === 'body',
    allowNewTargetOutsideFunction: goal !== 'module' && goal !== 'script',
    attachComment: false,
  }
  if (goal === 'expression') return { role: 'expression', nodes: [babel.parseExpression(code, options)], shift: 0 }
  if (goal !== 'parameters') return { role: 'body', nodes: babel.parse(code, options).program.body, shift: 0 }
  const wrapper = babel.parseExpression(`function(${code}\n){}`, options)
  if (wrapper.type !== 'FunctionExpression') throw new SyntaxError('not a parameter list')
  return { role: 'params', nodes: wrapper.params, shift: 'function('.length }
}

/** The lines that `program` prints for the pieces. */
function ours(program, pieces, ...args) {
  const input = pieces.map(piece => JSON.stringify(piece)).join('\n')
  const run = spawnSync(program, args, { input, encoding: 'utf8', maxBuffer: 2 ** 30 })
  if (run.status !== 0) throw new Error(`${program} ended with ${run.signal ?? run.status}: ${run.error ?? run.stderr}`)
  return run.stdout.split('\n').slice(0, -1)
}

/** A seeded source of whole numbers below a limit. */
const randomBelow = seed => limit => (seed = (Math.imul(seed, 1103515245) + 12345) >>> 0, Math.floor(seed / 2 ** 32 * limit))

module.exports = { libraryPieces, babelParse, ours, randomBelow }
