// On real components, we find all that eslint-plugin-vue finds with the rules that we share, on the same lines.
const assert = require('assert')
const { test } = require('node:test')
const { corpus, install } = require('../conformance/packages')
const { generated, randomSource } = require('../conformance/inputs')
const { compiler } = require('../conformance/reference')
const { reference3 } = require('../conformance/reference3')
const { diagnosticsOf, load, readSource } = require('./tools')

const specs = ['eslint@10.17.0', 'eslint-plugin-vue@10.14.0', 'vue-eslint-parser@10.5.1']
const rules = ['no-deprecated-slot-attribute', 'no-deprecated-slot-scope-attribute', 'no-deprecated-scope-attribute',
  'no-deprecated-filter', 'no-deprecated-v-bind-sync', 'no-deprecated-v-on-native-modifier',
  'no-deprecated-v-on-number-modifiers', 'no-v-for-template-key-on-child', 'no-use-v-if-with-v-for',
  'no-deprecated-html-element-is', 'no-lone-template', 'no-deprecated-functional-template',
  'no-deprecated-inline-template', 'no-child-content', 'no-deprecated-dollar-listeners-api',
  'no-deprecated-dollar-scopedslots-api']

test('whatever builds on Vue 2 and is refused by Vue 3 has a finding', t => {
  const random = randomSource(16)
  const vue2 = compiler('2.7')
  const blocks = corpus().map(file => vue2.parseComponent(readSource(file)).template).filter(block => block && !block.lang)
  const builds = template => {
    try {
      const { errors, render, staticRenderFns } = vue2.compile(template)
      return errors.length === 0 && [render, ...staticRenderFns].every(code => new Function(code)) // parsed, never called
    } catch { return false }
  }
  const isRefused = template => {
    try {
      const { dump, threw, valid } = reference3(template, { kind: 'template' })
      return threw || valid === false || dump.diagnostics.some(d => d.severity === 'error')
    } catch { return true }
  }
  const refused = [...blocks.map(block => block.content), ...Array.from({ length: 20000 }, () => generated(random))].filter(builds).filter(isRefused)
  const ours = diagnosticsOf(refused, 'template')
  assert.ok(refused.length > 100)
  assert.deepStrictEqual(refused.filter((_, i) => !ours[i].some(d => d.severity === 'migration' || d.severity === 'error')), [])
  t.diagnostic(`${refused.length} are refused`)
})

test('every finding of eslint-plugin-vue is one of ours', t => {
  const linter = new (load('eslint', ...specs).Linter)()
  const config = {
    files: ['**/*.vue'],
    plugins: { vue: load('eslint-plugin-vue', ...specs) },
    languageOptions: { parser: load('vue-eslint-parser', ...specs), parserOptions: { ecmaFeatures: { jsx: true } } },
    rules: Object.fromEntries(rules.map(rule => [`vue/${rule}`, 'error'])),
  }
  const files = corpus()
  const texts = files.map(readSource)
  const ours = diagnosticsOf(texts, 'sfc')
  // The parser looks for its dependencies from the working folder, and would otherwise find the system's.
  process.chdir(install(...specs))
  const theirs = texts.flatMap((text, i) => linter.verify(text, config, { filename: 'a.vue', allowInlineConfig: false })
    .filter(message => message.ruleId).map(({ ruleId, line }) => ({ i, code: ruleId.slice('vue/'.length), line })))
  const missed = theirs.filter(({ i, code, line }) => !ours[i].some(d => d.code === code && d.line === line))
  assert.deepStrictEqual(missed.map(({ i, code, line }) => `${files[i]}:${line} ${code}`), [])
  assert.ok(theirs.length > 0)
  t.diagnostic(`${theirs.length} findings, ${theirs.filter(({ code }) => rules.indexOf(code) < 14).length} by the first fourteen rules`)
})
