// As much of a DOM as Vue needs to mount once, and `innerHTML` to read the result. Vue 3 sets a property where an
// element has one of that name, so whatever the real DOM lacks is private here.
;(() => {
  const words = text => new Set(text.split(' '))
  const voidTags = words('area base basefont bgsound br col embed frame hr img input keygen link meta param source track wbr')
  const rawTags = words('style script xmp iframe noembed noframes plaintext')
  const entities = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', '\xa0': '&nbsp;' }
  const escaped = (text, pattern) => text.replace(pattern, character => entities[character])
  const soundNames = new Set()
  const write = Symbol('write')
  const nothing = () => {}

  class Node {
    parentNode = null
    previousSibling = null
    nextSibling = null
    firstChild = null
    lastChild = null

    get childNodes() {
      const nodes = []
      for (let node = this.firstChild; node; node = node.nextSibling) nodes.push(node)
      return nodes
    }
    appendChild(node) {
      return this.insertBefore(node, null)
    }
    insertBefore(node, next) {
      if (node.nodeType === 11) {
        while (node.firstChild) this.insertBefore(node.firstChild, next)
        return node
      }
      node.parentNode?.removeChild(node)
      node.parentNode = this
      this.#join(next ? next.previousSibling : this.lastChild, node)
      this.#join(node, next)
      return node
    }
    removeChild(node) {
      this.#join(node.previousSibling, node.nextSibling)
      node.parentNode = node.previousSibling = node.nextSibling = null
      return node
    }
    #join(first, second) {
      first ? (first.nextSibling = second) : (this.firstChild = second)
      second ? (second.previousSibling = first) : (this.lastChild = first)
    }
  }

  /** A text, a comment, or a string of HTML, which is never parsed. */
  class Leaf extends Node {
    constructor(nodeType, text) {
      super()
      this.nodeType = nodeType
      this.nodeValue = String(text)
    }
    cloneNode() {
      return new Leaf(this.nodeType, this.nodeValue)
    }
    [write](out) {
      const isRaw = this.nodeType === 0 || rawTags.has(this.parentNode.localName)
      out.push(this.nodeType === 8 ? `<!--${this.nodeValue}-->` : isRaw ? this.nodeValue : escaped(this.nodeValue, /[&<>\xa0]/g))
    }
  }

  /** Takes any plain name with any value. A browser would drop those that are not CSS. */
  function styleOf(element) {
    const declarations = new Map()
    const set = (name, value, priority) => {
      if (!/^[-\w\x80-\uffff]+$/.test(name)) return
      const had = declarations.has(name)
      const text = String(value ?? '')
      text ? declarations.set(name, priority ? `${text} !${priority}` : text) : declarations.delete(name)
      if (had || text) element.setAttribute('style', Array.from(declarations, ([key, each]) => `${key}: ${each};`).join(' '))
    }
    const cssName = name => name.replace(/[A-Z]/g, capital => '-' + capital.toLowerCase())
    return new Proxy({ setProperty: set }, {
      has: () => true,
      get: (methods, name) => methods[name] ?? declarations.get(cssName(String(name))) ?? '',
      set(_, name, value) {
        if (name !== 'cssText') set(cssName(name), value)
        else for (const [, key, each] of String(value).matchAll(/([\w-]+)\s*:\s*((?:\([^)]*\)|[^;])*)/g)) set(key, each.trim())
        return true
      },
    })
  }

  class Element extends Node {
    #attributes = new Map()
    #isHtml
    #style
    nodeType = 1

    constructor(tag, isHtml) {
      super()
      this.#isHtml = isHtml
      this.localName = this.#checked(tag)
      this.tagName = isHtml ? this.localName.toUpperCase() : tag
    }
    #folded(name) {
      return this.#isHtml ? name.toLowerCase() : name
    }
    #checked(name) {
      if (!soundNames.has(name)) {
        if (!/^[:A-Z_a-z\xc0-\uffff][-.:\w\xb7-\uffff]*$/.test(name)) throw new Error(`the DOM takes no name such as "${name}"`)
        soundNames.add(name)
      }
      return this.#folded(name)
    }
    getAttribute(name) {
      return this.#attributes.get(this.#folded(name)) ?? null
    }
    getAttributeNames() {
      return Array.from(this.#attributes.keys())
    }
    hasAttribute(name) {
      return this.#attributes.has(this.#folded(name))
    }
    setAttribute(name, value) {
      this.#attributes.set(this.#checked(name), String(value))
    }
    removeAttribute(name) {
      this.#attributes.delete(this.#folded(name))
    }
    setAttributeNS(_, name, value) {
      this.#attributes.set(name, String(value))
    }
    removeAttributeNS() {}
    addEventListener() {}
    removeEventListener() {}
    get style() {
      return (this.#style ??= styleOf(this))
    }
    get classList() {
      const change = act => name => {
        const names = new Set(this.className.match(/\S+/g))
        names[act](name)
        this.className = Array.from(names).join(' ')
      }
      return { add: change('add'), remove: change('delete') }
    }
    get textContent() {
      return this.childNodes.map(node => node.textContent ?? node.nodeValue).join('')
    }
    set textContent(text) {
      this.#fill(3, text)
    }
    set innerText(text) {
      this.#fill(3, text)
    }
    get innerHTML() {
      const out = []
      this.#writeContent(out)
      return out.join('')
    }
    set innerHTML(html) {
      this.#fill(0, html)
    }
    #fill(nodeType, text) {
      const holder = this.localName === 'template' && nodeType === 0 ? this.content : this
      while (holder.firstChild) holder.removeChild(holder.firstChild)
      // Vue 3 wraps foreign content in its root to parse it, and then takes it out again.
      const [, root, content] = (holder !== this && /^<(svg|math)>([^]*)<\/\1>$/.exec(text)) || []
      if (root) holder.appendChild(new Element(root, false)).innerHTML = content
      else if (text != null && text !== '') holder.appendChild(new Leaf(nodeType, text))
    }
    #writeContent(out) {
      const holder = this.localName === 'template' && this.#isHtml ? this.content : this
      for (let node = holder.firstChild; node; node = node.nextSibling) node[write](out)
    }
    [write](out) {
      out.push('<' + this.localName)
      for (const [name, value] of this.#attributes) out.push(` ${name}="${escaped(value, /[&"\xa0]/g)}"`)
      out.push('>')
      if (this.#isHtml && voidTags.has(this.localName)) return
      this.#writeContent(out)
      out.push(`</${this.localName}>`)
    }
  }

  const asText = name => ({
    get() { return this.getAttribute(name) ?? '' },
    set(value) { this.setAttribute(name, value) },
  })
  const asFlag = name => ({
    get() { return this.hasAttribute(name) },
    set(value) { value ? this.setAttribute(name, '') : this.removeAttribute(name) },
  })
  const asState = value => ({ value, writable: true })
  const flags = names => Object.fromEntries(names.split(' ').map(name => [name, asFlag(name.toLowerCase())]))
  Object.defineProperties(Element.prototype, { className: asText('class'), ...flags('hidden') })

  const optionsIn = node => (node.localName === 'option' ? [node] : node.childNodes.flatMap(optionsIn))
  const fieldsWithValueAttribute = words('hidden submit image reset button checkbox radio')
  const media = () => ({ ...flags('autoplay controls loop playsInline'), muted: asState(false) })
  // Only the properties for which setting the attribute of the same name would give other HTML.
  const propertiesByTag = {
    input: () => ({
      ...flags('autofocus disabled multiple readOnly required formNoValidate'),
      type: asText('type'),
      checked: asState(false),
      indeterminate: asState(false),
      value: {
        get() { return this.getAttribute('value') ?? '' },
        set(value) { if (fieldsWithValueAttribute.has(this.type.toLowerCase())) this.setAttribute('value', value) },
      },
    }),
    textarea: () => ({ ...flags('autofocus disabled readOnly required'), value: asState('') }),
    select: () => ({
      ...flags('autofocus disabled multiple required'),
      value: asState(''),
      selectedIndex: asState(-1),
      options: { get() { return optionsIn(this) } },
    }),
    option: () => ({ ...flags('disabled'), selected: asState(false), value: asText('value') }),
    button: () => ({ ...flags('autofocus disabled formNoValidate'), value: asText('value') }),
    progress: () => ({ value: { get: () => 0, set(value) { if (Number.isFinite(+value)) this.setAttribute('value', +value) } } }),
    label: () => ({ htmlFor: asText('for') }),
    optgroup: () => flags('disabled'),
    fieldset: () => flags('disabled'),
    form: () => flags('noValidate'),
    details: () => flags('open'),
    dialog: () => flags('open'),
    ol: () => flags('reversed'),
    track: () => flags('default'),
    audio: media,
    video: media,
  }
  const classesByTag = new Map()
  function classFor(tag) {
    if (!Object.hasOwn(propertiesByTag, tag)) return Element
    if (!classesByTag.has(tag)) {
      classesByTag.set(tag, class extends Element {})
      Object.defineProperties(classesByTag.get(tag).prototype, propertiesByTag[tag]())
    }
    return classesByTag.get(tag)
  }

  Object.assign(globalThis, {
    window: globalThis,
    navigator: { userAgent: '' },
    Element,
    SVGElement: class {},
    addEventListener: nothing,
    setTimeout: nothing,
    requestAnimationFrame: nothing,
    document: {
      createElement(tag) {
        const element = new (classFor(tag.toLowerCase()))(tag, true)
        if (element.localName === 'template') element.content = Object.assign(new Node(), { nodeType: 11 })
        return element
      },
      createElementNS: (_, tag) => new Element(tag, false),
      createTextNode: text => new Leaf(3, text),
      createComment: text => new Leaf(8, text),
      createEvent: () => ({ timeStamp: 0, initEvent: nothing }),
      body: { offsetHeight: 0 },
    },
  })
})()
