// Vue 2.3, 2.7 and 3.5, each in a page of its own, behind one interface.
const fs = require('fs')
const { install } = require('../conformance/packages')
const { load } = require('./tools')

function pageWith(spec, file) {
  const { window } = new (load('jsdom', 'jsdom@31.3.0').JSDOM)('<body></body>', { runScripts: 'outside-only', pretendToBeVisual: true })
  window.console = { ...console, info() {}, warn() {}, error() {} }
  window.eval(`${fs.readFileSync(`${install(spec)}/vue/dist/${file}`, 'utf8')}; window.Vue = Vue`)
  return window
}

const windows = { 2.3: pageWith('vue@2.3.3', 'vue.js'), 2: pageWith('vue@2.7.16', 'vue.js'), 3: pageWith('vue@3.5.49', 'vue.global.js') }

/** `inPage`: the browser parses the template first. */
function mount(version, { template, prepare, ...options }, inPage = false) {
  const window = windows[version]
  const host = window.document.body.appendChild(window.document.createElement('main'))
  host.innerHTML = inPage ? template : '<p></p>'
  const all = inPage ? options : { template, ...options }
  const app = version < 3 ? new window.Vue(all) : window.Vue.createApp(all)
  prepare?.(app)
  const vm = version < 3 ? app.$mount(host.firstChild) : app.mount(host)
  return { vm, host }
}

/** What the page shows at first, and after each of `events` has been sent to the element that its selector names. */
async function pagesOf(version, options, events = [], inPage = false) {
  const { vm, host } = mount(version, options, inPage)
  const pages = []
  const look = async () => {
    await vm.$nextTick()
    // A router takes several turns to arrive.
    await new Promise(resolve => setImmediate(resolve))
    pages.push(host.innerHTML.replace(/<!--.*?-->/g, ''))
  }
  await look()
  for (const [selector, type = 'click', init] of events) {
    // Vue drops an event that is no younger than its listener.
    await new Promise(resolve => setTimeout(resolve, 2))
    host.querySelector(selector).dispatchEvent(new windows[version][init ? 'KeyboardEvent' : 'MouseEvent'](type, { bubbles: true, ...init }))
    await look()
  }
  host.remove()
  return pages
}

module.exports = { windows, mount, pagesOf }
