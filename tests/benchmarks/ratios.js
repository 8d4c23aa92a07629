#!/usr/bin/env node
// Times the JavaScript parser, `check`, typing and stepping against their yardsticks, in one run. docs/performance.md has the method.
const { execFileSync, spawnSync } = require('child_process')
const fs = require('fs')
const os = require('os')
const path = require('path')
const { corpus, filesUnder, install } = require('../conformance/packages')
const { pugToHtml } = require('../conformance/pug')
const { babelParse, libraryPieces, ours: ourParser } = require('../js/pieces')
const vue = require('../conformance/reference').compiler('2.7')

const read = file => fs.readFileSync(file, 'utf8')

/** What a project would script for itself: split, compile, and make functions of the result. */
function checkWithVue(folder) {
  let problems = 0
  for (const file of filesUnder(folder)) {
    const block = vue.parseComponent(read(file)).template
    if (!block || block.lang) continue
    const { render, staticRenderFns, errors } = vue.compile(block.content, { outputSourceRange: true })
    problems += errors.length
    for (const code of [render, ...staticRenderFns]) {
      try { new Function(code) } catch { problems++ } // parsed, never called
    }
  }
  console.log(problems)
}

function bestSeconds(rounds, work) {
  return Math.min(...Array.from({ length: rounds }, () => {
    const start = performance.now()
    work()
    return (performance.now() - start) / 1000
  }))
}

/** A run counts only if it ends with one of `statuses` and says that it has done the work. */
function secondsToFinish([program, ...args], statuses, proof) {
  return bestSeconds(3, () => {
    const run = spawnSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 28, env: { ...process.env, LC_ALL: 'C.UTF-8', LANGUAGE: '' } })
    if (!statuses.includes(run.status) || !proof.test(run.stdout + run.stderr)) {
      throw new Error(`${program} ended with ${run.signal ?? run.status}: ${run.error ?? run.stderr}`)
    }
  })
}

function measure(scratch) {
  const write = (name, text) => {
    fs.mkdirSync(path.dirname(path.join(scratch, name)), { recursive: true })
    fs.writeFileSync(path.join(scratch, name), text)
    return path.join(scratch, name)
  }
  const bench = (stage, file) => JSON.parse(execFileSync('build/bin/vuescope-bench', ['--stage', stage, file], { encoding: 'utf8', stdio: 'pipe' }))
  const ms = seconds => `${(seconds * 1000).toFixed(1)} ms`
  const report = (what, ratio, met, target, detail) => {
    console.log(`${met ? 'met   ' : 'MISSED'} ${what}: ${ratio.toFixed(2)} (target ${target}); ${detail}`)
    if (!met) process.exitCode = 1
  }
  const atMost = (what, ours, yardstick, limit) => report(what, ours / yardstick, ours / yardstick <= limit, `at most ${limit}`, `${ms(ours)} and ${ms(yardstick)}`)

  const scripts = libraryPieces().filter(piece => piece.goal === 'module')
  const ourParse = Number(ourParser('build/tests/print-js-trees', scripts, '--rounds', '20')[0])
  // Without the ESTree plugin, which would slow Babel down.
  const babel = bestSeconds(20, () => scripts.forEach(piece => { try { babelParse(piece, []) } catch { /* one is broken */ } }))
  report('parsing scripts, times Babel', babel / ourParse, babel / ourParse >= 5, 'at least 5', `${ms(ourParse)} and ${ms(babel)}`)

  const pug = require(path.join(install('pug@3.0.4'), 'pug'))
  const pugBlocks = corpus('pug').map(file => vue.parseComponent(read(file)).template?.content).filter(text => text && pugToHtml(text)?.html)
  const pugFiles = pugBlocks.map((text, i) => write(`pug/${i}.pug`, text))
  const ourPug = Number(execFileSync('build/bin/vuescope-bench', ['--stage', 'pug', '--rounds', '20', ...pugFiles], { encoding: 'utf8' }))
  const theirPug = bestSeconds(20, () => pugBlocks.forEach(text => pug.render(text, { doctype: 'html' })))
  report('converting Pug, times the pug package', theirPug / ourPug, theirPug / ourPug >= 20, 'at least 20', `${ms(ourPug)} and ${ms(theirPug)}`)

  const components = corpus().map(read)
  // Each copy differs, or V8 would answer `new Function` from its cache.
  for (let i = 0; i < 10000; i++) write(`project/${i % 100}/${i}.vue`, components[i % components.length].replace(/(<template>\s*<[\w-]+)/, `$1 data-n="${i}"`))
  const project = path.join(scratch, 'project')
  const ours = secondsToFinish(['build/bin/vuescope-cli', 'check', project], [0, 1], /10000 files checked/)
  const theirs = secondsToFinish([process.execPath, __filename, project], [0], /^\d+$/m)
  report('check on 10,000 components, times Node', theirs / ours, theirs / ours >= 5, 'at least 5', `${ms(ours)} and ${ms(theirs)}`)

  const templateOf = text => vue.parseComponent(text).template
  const templates = components.map(templateOf).filter(block => block && !block.lang).map(block => block.content.trim())
  const joined = length => {
    let text = ''
    for (let i = 0; text.length < length; i++) text += `${templates[i % templates.length]}\n`
    return `<div>\n${text}</div>`
  }
  // Ordinary: nine in ten components have a shorter template.
  const byLength = components.filter(templateOf).sort((a, b) => templateOf(a).content.length - templateOf(b).content.length)
  const ordinary = bench('keystroke', write('ordinary.vue', byLength[Math.floor(byLength.length * 0.9)]))
  const largeFile = write('large.html', joined(400_000))
  const large = bench('keystroke', largeFile)
  const huge = bench('keystroke', write('huge.html', joined(1_000_000)))
  for (const [name, times] of Object.entries({ 'an ordinary component': ordinary, '400 KB': large, '1 MB': huge })) {
    atMost(`echo to bare, ${name}`, times.echo, times.bare, 2)
  }
  atMost('settled to bare, an ordinary component', ordinary.settled, ordinary.bare, 5)
  atMost('a key with Preview to a key without, an ordinary component', ordinary.previewed, ordinary.settled, 3)
  atMost("settled to Vue's compile, 400 KB", large.settled, bestSeconds(12, () => vue.compile(read(largeFile), { outputSourceRange: true })), 0.33)
  const tasks = bench('tasks', largeFile)
  atMost('a jump between steps to a keystroke, 400 KB', tasks.stepJump, tasks.keystroke, 2)
  atMost('a key side by side to a key with one side, 400 KB', tasks.keystrokeSideBySide, tasks.keystroke, 2)
const { bytesPerCharacter } = bench('memory', largeFile)
  report('bytes a character', bytesPerCharacter, bytesPerCharacter <= 40, 'at most 40', '400 KB')
  console.log(`other tasks at 400 KB: ${Object.entries(tasks).map(([name, seconds]) => `${name} ${ms(seconds)}`).join(', ')}`)
}

if (process.argv[2]) {
  checkWithVue(process.argv[2])
} else {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'vuescope-ratios-'))
  try { measure(scratch) } finally { fs.rmSync(scratch, { recursive: true }) }
}
