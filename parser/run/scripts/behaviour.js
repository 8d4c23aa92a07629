// Renders a template over several sets of data, and outlines each result so that Vue 2's and Vue 3's compare.
;(() => {
  const camel = name => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase())
  const isObject = value => value !== null && typeof value === 'object'
  const opposite = value =>
    Array.isArray(value) ? [] : typeof value === 'string' ? (value ? '' : 'a') : typeof value === 'number' ? +!value : value === false
  const mostTries = 32

  /** Makes placeholders and elements show their listeners, and spell the same thing the same way under either Vue. */
  function levelWith(renames) {
    const { method, fill, attributesFor } = stage
    const canonical = name => (Object.hasOwn(renames, camel(name)) ? renames[camel(name)] : camel(name))
    const listenerFor = event => 'at:' + canonical(event.replace(/^[&~!]+|(Once|Capture|Passive)+$/g, '')).toLowerCase()
    stage.method = (name, result) => method(camel(name), result)
    stage.fill = slots => fill(slots).sort(([a], [b]) => (a < b ? -1 : 1))
    stage.attributesFor = (props, listeners = {}) => {
      const isListener = name => /^on[A-Z]/.test(name)
      const events = Object.keys(props).filter(isListener).map(name => name[2].toLowerCase() + name.slice(3))
      const values = Object.entries(props).filter(([name, value]) => !isListener(name) && !/Modifiers$/.test(name) && value !== undefined)
      const shown = attributesFor(Object.fromEntries(values.map(([name, value]) => [canonical(name), value])))
      // As texts, since the two treat `false` and the names of HTML's own attributes differently.
      const asProps = Object.entries(shown).map(([name, value]) => (name === 'class' || name === 'style' ? [name, value] : ['p:' + name, String(value).replace('"…"', '{}')]))
      const heard = [...events, ...Object.keys(listeners)].filter(name => !name.startsWith('hook:')).map(listenerFor)
      return Object.fromEntries([...asProps, ...heard.filter(name => /^[-.:\w]+$/.test(name)).map(name => [name, ''])])
    }
    // A link with `tag` gives that element, and one with `custom` only its content.
    stage.standIn = (name, { to, tag, custom, ...rest }, content, h) => {
      if (camel(name).toLowerCase() !== 'routerlink' || (tag === undefined && custom === undefined)) return undefined
      const own = Object.entries(rest).filter(([key]) => !/^(exact|replace|append|event|(exactA|a)ctiveClass)$/.test(camel(key)))
      const vnodes = content({ navigate() {}, href: String(to) })
      return tag ? h(tag, { attrs: Object.fromEntries(own), on: { click() {} } }, vnodes) : vnodes.find(vnode => vnode.tag ?? vnode.type)
    }
    Element.prototype.addEventListener = function (event) {
      // Each Vue has its own set of these behind `v-model`.
      const isForModel = /^(input|select|textarea)$/.test(this.localName) && /^(input|change|blur|composition.*)$/.test(event)
      if (!isForModel && !event.startsWith('update:') && /^[-.:\w]+$/.test(event)) this.setAttribute(listenerFor(event), '')
    }
  }

  /** A line for each element and text. Comments, empty slots and white space beside tags are left out. */
  function outlineOf(parent, indent = '') {
    const lines = []
    let text = ''
    const endText = () => {
      if (text.trim()) lines.push(indent + JSON.stringify(text.trim().replace(/\s+/g, ' ')))
      text = ''
    }
    for (const node of parent.childNodes) {
      if (node.nodeType !== 1) {
        if (node.nodeType !== 8) text += node.nodeValue
        continue
      }
      const content = outlineOf(node, indent + ' ')
      if (node.localName === 'slot' && content.length === 0) continue
      endText()
      const attributes = node.getAttributeNames().sort().map(name => {
        const value = node.getAttribute(name)
        if (name === 'class') return value.trim() && ` class="${[...new Set(value.replace(/-enter-from\b/g, '-enter').match(/\S+/g))].sort().join(' ')}"`
        if (name === 'style') return value && ` style="${value.split(/;\s*/).filter(Boolean).sort().join('; ')}"`
        // One Vue keeps a field's state in properties alone, and the other in attributes too.
        if (/^(checked|(true-|false-)?value)$/.test(name) && /^(input|select|textarea|option|progress)$/.test(node.localName)) return ''
        // Vue 2 spells these in one way, whatever they are given.
        if (/^(disabled|draggable)$/.test(name) && value !== 'false') return ' ' + name
        const shown = name.replace(/^p:/, '').replace(/^at:/, '@')
        return value === '' || value === name ? ' ' + shown : ` ${shown}=${JSON.stringify(value)}`
      })
      lines.push(`${indent}<${node.localName}${attributes.join('')}>`, ...content)
    }
    endText()
    return lines
  }

  /** `changes` gives the value of each name, wherever it stands in the data. */
  function dataWith(json, changes) {
    const change = (key, value) => (Object.hasOwn(changes, key) ? (changes[key] === null ? opposite(value) : changes[key]) : value)
    return JSON.stringify(JSON.parse(json, change))
  }

  /** Offers the data under the names that it has after an upgrade too. */
  function addAliases(data, prop) {
    const join = (...names) => Object.assign({}, ...names.map(name => data[name]).filter(isObject))
    data.$filters = new Proxy({}, { get: (_, name) => stage.method(String(name)) })
    if (prop && prop in data) data.modelValue = data[prop]
    if (data.$slots || data.$scopedSlots) data.$slots = data.$scopedSlots = join('$scopedSlots', '$slots')
    if (isObject(data.props)) Object.assign(data, data.props, { $props: data.props })
  }

  globalThis.outlines = request => {
    const { data, methods, switches, given, renames, prop, mostVNodes } = JSON.parse(request)
    levelWith(renames)
    const reached = new Set()
    const run = json => {
      let count = 0
      const sites = []
      stage.problems = []
      try {
        stage.setData(json, methods)
        addAliases(stage.data, prop)
        const container = document.createElement('div')
        stage.mount(globalThis.makeRenderCode, (site, vnode) => {
          if (++count > mostVNodes) throw new RangeError('too many vnodes')
          if (isObject(vnode)) stage.disarm(vnode)
          sites.push(site)
          return vnode
        }, container)
        if (stage.problems.every(({ kind }) => kind === 'warning')) {
          const before = reached.size
          sites.forEach(site => reached.add(site))
          return { data: json, lines: outlineOf(container), isNew: reached.size > before }
        }
      } catch (error) {
        stage.fail(error)
      }
      return { data: json, error: stage.problems.find(({ kind }) => kind !== 'warning').message }
    }
    if (given) return JSON.stringify({ runs: given.map(run) })

    // Changes one name at a time, and goes on from each set of data that reaches a part of the template for the first time.
    const source = String(globalThis.makeRenderCode)
    const siteCount = source.split('_$(').length - 1
    const literals = Array.from(source.matchAll(/(\w+)\s*[!=]==?\s*(?:'([^'\\]*)'|"([^"\\]*)"|(\d+))/g), ([, name, single, double, number]) => [name, single ?? double ?? +number])
    const steps = [...switches.map(name => [name, null]), ...literals]
    const flipped = Object.fromEntries(switches.map(name => [name, null]))
    const kept = [{}, flipped]
    const tried = new Set(kept.map(changes => dataWith(data, changes)))
    const runs = Array.from(tried, run)
    for (const changes of kept) {
      for (const [name, value] of steps) {
        const json = reached.size < siteCount && tried.size < mostTries && dataWith(data, { ...changes, [name]: value })
        if (!json || tried.has(json)) continue
        tried.add(json)
        const result = run(json)
        if (!result.isNew) continue
        // A condition within an expression makes no vnode, so the new part is seen with all else flipped too.
        runs.push(result, ...(value === null ? [] : [run(dataWith(data, { ...flipped, ...changes, [name]: value }))]))
        kept.push({ ...changes, [name]: value })
      }
    }
    return JSON.stringify({ runs, isComplete: reached.size >= siteCount })
  }
})()
