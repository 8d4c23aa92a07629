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

  const atLeast = (what, ours, yardstick, limit) => report(what, yardstick / ours, yardstick / ours >= limit, `at least ${limit}`, `${ms(ours)} and ${ms(yardstick)}`)

  const scripts = libraryPieces().filter(piece => piece.goal === 'module')
  const ourParse = Number(ourParser('build/tests/print-js-trees', scripts, '--rounds', '20')[0])
  // Without the ESTree plugin, which would slow Babel down.
  const babel = bestSeconds(20, () => scripts.forEach(piece => { try { babelParse(piece, []) } catch { /* one is broken */ } }))
  atLeast('parsing scripts, times Babel', ourParse, babel, 5)

  const pug = require(path.join(install('pug@3.0.4'), 'pug'))
  const pugBlocks = corpus('pug').map(file => vue.parseComponent(read(file)).template?.content).filter(text => text && pugToHtml(text)?.html)
  const pugFiles = pugBlocks.map((text, i) => write(`pug/${i}.pug`, text))
  const ourPug = Number(execFileSync('build/bin/vuescope-bench', ['--stage', 'pug', '--rounds', '20', ...pugFiles], { encoding: 'utf8' }))
  const theirPug = bestSeconds(20, () => pugBlocks.forEach(text => pug.render(text, { doctype: 'html' })))
  atLeast('converting Pug, times the pug package', ourPug, theirPug, 20)

  const components = corpus().map(read)
  // Each copy differs, or V8 would answer `new Function` from its cache.
  for (let i = 0; i < 10000; i++) write(`project/${i % 100}/${i}.vue`, components[i % components.length].replace(/(<template>\s*<[\w-]+)/, `$1 data-n="${i}"`))
  const project = path.join(scratch, 'project')
  const ours = secondsToFinish(['build/bin/vuescope-cli', 'check', project], [0, 1], /10000 files checked/)
  const theirs = secondsToFinish([process.execPath, __filename, project], [0], /^\d+$/m)
  atLeast('check on 10,000 components, times Node', ours, theirs, 15)

  const astGrep = path.join(install('@ast-grep/cli-linux-x64-gnu@0.51.4'), '@ast-grep/cli-linux-x64-gnu/ast-grep')
  const config = write('project/sgconfig.yml', "ruleDirs: []\nlanguageGlobs: { html: ['*.vue'] }\n")
  const rule = "{ id: a, language: html, rule: { kind: tag_name, regex: '^el-button$', inside: { kind: start_tag } } }"
  atLeast('query on 10,000 components, times ast-grep',
    secondsToFinish(['build/bin/vuescope-cli', 'query', 'el-button', project], [0], /el-button/),
    secondsToFinish([astGrep, 'scan', '--config', config, '--inline-rules', rule, '--report-style', 'short', project], [0], /\.vue:\d/), 10)

  const templateOf = text => vue.parseComponent(text).template
  // From here on, libraries that the compiler was not tuned to.
  process.env.CORPUS = 'keen-ui@1.3.2 cube-ui@1.12.56 vue-material@1.0.0-beta-15 at-ui@1.3.3'
  const others = corpus().map(read)
  const templates = others.map(templateOf).filter(block => block && !block.lang).map(block => block.content.trim())
  const joined = length => {
    let text = ''
    for (let i = 0; text.length < length; i++) text += `${templates[i % templates.length]}\n`
    return `<div>\n${text}</div>`
  }
  // Ordinary: nine in ten components have a shorter template.
  const byLength = others.filter(templateOf).sort((a, b) => templateOf(a).content.length - templateOf(b).content.length)
  const ordinaryFile = write('ordinary.vue', byLength[Math.floor(byLength.length * 0.9)])
  const ordinary = bench('keystroke', ordinaryFile)
  const image = `<img src="data:image/png;base64,${'iVBORw0KGgo+'.repeat(17_000)}">`
  const withImage = bench('tasks', write('image.vue', read(ordinaryFile).replace(/<template>[^>]*>/, `$&${image}`)))
  const largeFile = write('large.html', joined(400_000))
  const large = bench('keystroke', largeFile)
  const huge = bench('keystroke', write('huge.html', joined(1_000_000)))
  for (const [name, times] of Object.entries({ 'an ordinary component': ordinary, '400 KB': large, '1 MB': huge })) {
    atMost(`echo to bare, ${name}`, times.echo, times.bare, 1.5)
    atMost(`the same with keys that overlap, ${name}`, times.overlapping, times.bareOverlapping, 1.5)
  }
  atMost('settled to bare, an ordinary component', ordinary.settled, ordinary.bare, 5)
  atMost('a key with Preview to a key without, an ordinary component', ordinary.previewed, ordinary.settled, 3)
  atMost('a key with a 200 KB image on its line to a key without', withImage.keystroke, ordinary.settled, 3)
  atLeast("settled, times sooner than Vue compiles, 400 KB", large.settled, bestSeconds(12, () => vue.compile(read(largeFile), { outputSourceRange: true })), 10)
  const restores = [1, 2, 3, 4, 5].map(() => bench('tabs', ordinaryFile))
  const tabs = Object.fromEntries(Object.keys(restores[0]).map(count => [count, Math.min(...restores.map(run => run[count]))]))
  atMost('restoring the 300th tab to the 150th', (tabs[400] - tabs[200]) / 200, (tabs[200] - tabs[100]) / 100, 1.25)
  console.log(`starting with 1 tab ${ms(tabs[1])}, with 200 ${ms(tabs[200])}`)
  const smallFiles = templates.map((text, i) => write(`small/${i}.html`, text))
  for (const version of ['2.7', '3.5']) {
    for (const [name, files] of Object.entries({ 'small templates': smallFiles, '400 KB': [largeFile] })) {
      const seconds = stage => Number(execFileSync('build/bin/vuescope-bench', ['--stage', stage, '--vue', version, ...files], { encoding: 'utf8' }))
      atMost(`with the late checks to compile alone, Vue ${version}, ${name}`, seconds('checked'), seconds('compile'), 1.3)
    }
  }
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
