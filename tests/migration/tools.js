// What the migration tests share: our findings for some files, and the edits of their fixes.
const { spawnSync } = require('child_process')
const fs = require('fs')
const os = require('os')
const path = require('path')
const { parseArgs } = require('util')
const { install } = require('../conformance/packages')

const cli = parseArgs({ options: { cli: { type: 'string' } } }).values.cli ?? 'build/bin/vuescope-cli'

/** Loads `name` from the pinned packages `specs`. */
const load = (name, ...specs) => require(require.resolve(name, { paths: [path.dirname(install(...specs))] }))

/** The diagnostics of `check --migrate` for each of `texts`. */
function diagnosticsOf(texts, kind) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'vuescope-migration-'))
  const files = texts.map((text, i) => path.join(folder, `${i}.html`))
  files.forEach((file, i) => fs.writeFileSync(file, texts[i]))
  const run = spawnSync(cli, ['check', '--migrate', '--format', 'json', '--as', kind, ...files], { encoding: 'utf8', maxBuffer: 2 ** 28 })
  fs.rmSync(folder, { recursive: true })
  if (run.status !== 0 && run.status !== 1) throw new Error(`${cli}: ${run.error ?? run.stderr}`)
  return run.stdout.trimEnd().split('\n').map(line => JSON.parse(line).diagnostics)
}

/** `text` with every offered fix applied. Two findings on one element share a fix. */
function withFixes(text, diagnostics) {
  const fixes = new Set(diagnostics.filter(d => d.fix).map(d => JSON.stringify(d.fix.edits)))
  const edits = [...fixes].flatMap(fix => JSON.parse(fix)).sort((a, b) => a.start - b.start)
  return edits.reduceRight((result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end), text)
}

const readSource = file => fs.readFileSync(file, 'utf8').replace(/^\uFEFF/, '')

module.exports = { cli, load, diagnosticsOf, withFixes, readSource }
