#!/usr/bin/env node
// Times `check --migrate` and `fix --to 3` against ESLint on copies of the Vue 2 corpus, and counts what each mends.
const { spawn, spawnSync } = require('child_process')
const fs = require('fs')
const os = require('os')
const path = require('path')
const { corpus, install } = require('../conformance/packages')

const cli = path.resolve('build/bin/vuescope-cli')
const modules = install('eslint@10.17.0', 'eslint-plugin-vue@10.14.0', 'vue-eslint-parser@10.5.1')
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'vuescope-migration-'))
const project = path.join(scratch, 'project')
const originals = new Map(corpus().map(file => [path.join(project, file.replace(/^.*vuescope-conformance\//, '')), fs.readFileSync(file)]))

function restore() {
  for (const [file, bytes] of originals) {
    fs.mkdirSync(path.dirname(file), { recursive: true })
    fs.writeFileSync(file, bytes)
  }
  // Each library is a package, within which a component's users are sought.
  for (const entry of fs.readdirSync(project, { withFileTypes: true })) {
    if (entry.isDirectory()) fs.writeFileSync(path.join(project, entry.name, 'package.json'), '{}')
  }
}

function run(program, ...words) {
  const start = performance.now()
  const { stdout, stderr, status } = spawnSync(program, words, { cwd: project, encoding: 'utf8', maxBuffer: 2 ** 28 })
  if (status !== 0 && status !== 1) throw new Error(`${program}: ${stderr}`)
  return { stdout, seconds: (performance.now() - start) / 1000 }
}

const best = (...command) => Math.min(...[1, 2, 3].map(() => (restore(), run(...command).seconds)))
const reportsOf = (...words) => run(cli, 'check', '--format', 'json', ...words, '.').stdout.trimEnd().split('\n').map(line => JSON.parse(line))
const findings = () => reportsOf('--migrate').flatMap(report => report.diagnostics).filter(d => d.severity === 'migration')
const refused = () => reportsOf('--vue', '3.5').filter(report => report.diagnostics.some(d => d.severity === 'error')).map(report => report.file)

function report(what, value, met, target) {
  console.log(`${met ? 'met   ' : 'MISSED'} ${what}: ${value} (target ${target})`)
  if (!met) process.exitCode = 1
}

async function measure() {
  restore()
  const [found, refusedBefore] = [findings(), refused()]
  const rules = [...new Set(found.map(d => d.code))].filter(code => /^(no|require)-/.test(code))
  fs.writeFileSync(path.join(project, 'eslint.config.cjs'), `module.exports = [{ ignores: ['*.cjs', '!**/.*'] }, { files: ['**/*.vue'],
    linterOptions: { noInlineConfig: true }, plugins: { vue: require('${modules}/eslint-plugin-vue') },
    languageOptions: { parser: require('${modules}/vue-eslint-parser'), parserOptions: { ecmaFeatures: { jsx: true } } },
    rules: ${JSON.stringify(Object.fromEntries(rules.map(rule => [`vue/${rule}`, 'error'])))} }]`)
  const eslint = [process.execPath, `${modules}/eslint/bin/eslint.js`, '.']
  const [ourCheck, theirCheck] = [best(cli, 'check', '--migrate', '.'), best(...eslint)]
  report(`check --migrate, times ESLint (${ourCheck.toFixed(3)} s and ${theirCheck.toFixed(2)} s)`, (theirCheck / ourCheck).toFixed(1), theirCheck / ourCheck >= 100, 100)
  const theirFix = best(...eslint, '--fix')
  const theirs = found.length - findings().length
  const ourFix = best(cli, 'fix', '--to', '3', '.')
  const ours = found.length - findings().length
  report(`fix --to 3, times eslint --fix (${ourFix.toFixed(2)} s and ${theirFix.toFixed(2)} s)`, (theirFix / ourFix).toFixed(1), theirFix / ourFix >= 5, 5)
  report(`mended of ${found.length} findings in ${originals.size} files, where ESLint mends ${theirs}`, ours, ours >= found.length * 0.9, '9 in 10')
  const broken = refused().filter(file => !refusedBefore.includes(file))
  report('files that Vue 3 refuses only afterwards', broken.length, broken.length === 0, 0)

  // Killed as soon as it has begun to write.
  const finished = new Map([...originals.keys()].map(file => [file, fs.readFileSync(file)]))
  const changed = [...originals.keys()].filter(file => !finished.get(file).equals(originals.get(file))).sort()
  restore()
  const child = spawn(cli, ['fix', '--to', '3', '.'], { cwd: project, stdio: 'ignore' })
  const watchers = changed.slice(0, 20).map(file => fs.watch(file, () => child.kill('SIGKILL')))
  await new Promise(resolve => child.on('exit', resolve))
  watchers.forEach(watcher => watcher.close())
  const count = versions => changed.filter(file => fs.readFileSync(file).equals(versions.get(file))).length
  const damaged = changed.length - count(originals) - count(finished)
  report(`damaged files after a kill with ${count(finished)} of ${changed.length} written`, damaged, damaged === 0, 0)
}

measure().finally(() => fs.rmSync(scratch, { recursive: true }))
