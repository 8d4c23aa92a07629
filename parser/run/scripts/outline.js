// Outlines a rendered page so that Vue 2's and Vue 3's compare.
;(() => {
  const { cached } = stage
  const camel = cached(name => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase()))
  const words = text => new Set(text.split(' '))
  const passedOn = words('class style innerHTML textContent')
  const fields = words('input select textarea')
  const holdersOfState = words('input select textarea option progress')
  const states = words('checked value true-value false-value')
  const eventsBehindModel = words('input change blur compositionstart compositionend')

  /** Makes placeholders and elements show their listeners, and spell the same thing the same way under either Vue. */
  stage.levelWith = renames => {
    const { method, fill, attributesFor } = stage
    const canonical = name => (Object.hasOwn(renames, camel(name)) ? renames[camel(name)] : camel(name))
    const listenerFor = cached(event => {
      const name = canonical(event.replace(/^[&~!]+|(Once|Capture|Passive)+$/g, '')).toLowerCase()
      return /^[-.:\w]+$/.test(name) && !event.startsWith('hook:') ? 'at:' + name : ''
    })
    const eventIn = cached(name => (/^on[A-Z]/.test(name) ? name[2].toLowerCase() + name.slice(3) : ''))
    stage.method = (name, result) => method(camel(name), result)
    stage.fill = slots => fill(slots).sort(([a], [b]) => (a < b ? -1 : 1))
    stage.attributesFor = (props, listeners) => {
      const values = {}
      const shown = {}
      for (const name in props) {
        if (eventIn(name)) shown[listenerFor(eventIn(name))] = ''
        else if (props[name] !== undefined && !name.endsWith('Modifiers')) values[canonical(name)] = props[name]
      }
      for (const name in listeners) shown[listenerFor(name)] = ''
      delete shown['']
      // As texts, since the two treat `false` and the names of HTML's own attributes differently.
      for (const [name, value] of Object.entries(attributesFor(values))) {
        if (passedOn.has(name)) shown[name] = value
        else shown['p:' + name] = String(value).replace('"…"', '{}')
      }
      return shown
    }
    // A link with `tag` gives that element, and one with `custom` only its content.
    stage.standIn = (name, props, content, h) => {
      if (camel(name).toLowerCase() !== 'routerlink') return undefined
      const { to, tag, custom, ...rest } = props
      if (tag === undefined && custom === undefined) return undefined
      const own = Object.entries(rest).filter(([key]) => !/^(exact|replace|append|event|(exactA|a)ctiveClass)$/.test(camel(key)))
      const vnodes = content({ navigate() {}, href: String(to) })
      return tag ? h(tag, { attrs: Object.fromEntries(own), on: { click() {} } }, vnodes) : vnodes.find(vnode => vnode.tag ?? vnode.type)
    }
    Element.prototype.addEventListener = function (event) {
      // Each Vue has its own set of these behind `v-model`.
      const isForModel = fields.has(this.localName) && eventsBehindModel.has(event)
      if (!isForModel && !event.startsWith('update:') && listenerFor(event)) this.setAttribute(listenerFor(event), '')
    }
  }

  const textLine = cached(text => text.trim() && JSON.stringify(text.trim().replace(/\s+/g, ' ')))
  const classes = cached(value => value.trim() && ` class="${[...new Set(value.replace(/-(enter|appear)-from\b/g, '-$1').match(/\S+/g))].sort().join(' ')}"`)
  const styles = cached(value => value && ` style="${value.split(/;\s*/).filter(Boolean).sort().join('; ')}"`)
  const shownName = cached(name => name.replace(/^p:/, '').replace(/^at:/, '@'))

  function attributeOf(element, name) {
    const value = element.getAttribute(name)
    if (name === 'class') return classes(value)
    if (name === 'style') return styles(value)
    // One Vue keeps a field's state in properties alone, and the other in attributes too.
    if (states.has(name) && holdersOfState.has(element.localName)) return ''
    // Vue 2 spells these in one way, whatever they are given.
    if ((name === 'disabled' || name === 'draggable') && value !== 'false') return ' ' + name
    return value === '' || value === name ? ' ' + shownName(name) : ` ${shownName(name)}=${JSON.stringify(value)}`
  }

  /** A line for each element and text. Comments, empty slots and white space beside tags are left out. */
  stage.outlineOf = (parent, indent = '') => {
    let lines = ''
    let text = ''
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (node.nodeType !== 1) {
        if (node.nodeType !== 8) text += node.nodeValue
        continue
      }
      const content = node.firstChild ? stage.outlineOf(node, indent + ' ') : ''
      if (node.localName === 'slot' && !content) continue
      if (text && textLine(text)) lines += indent + textLine(text) + '\n'
      text = ''
      let tag = indent + '<' + node.localName
      for (const name of node.getAttributeNames().sort()) tag += attributeOf(node, name)
      lines += tag + '>\n' + content
    }
    return text && textLine(text) ? lines + indent + textLine(text) + '\n' : lines
  }
})()
