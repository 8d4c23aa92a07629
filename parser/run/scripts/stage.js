// What rendering takes under either Vue: the sample data, stand-ins for what the script would give, and the report.
// It works in a real DOM too. vue2.js and vue3.js add `mount`, `describe`, `disarm` and `spareField`.
globalThis.stage = (() => {
  const isPlain = value => Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value))

  /** A value as JSON can hold it. */
  function copyOf(value, depth = 6) {
    if (typeof value === 'function') return `ƒ ${value.name}`.trim()
    if (typeof value === 'symbol' || typeof value === 'bigint') return value.toString()
    if (value === null || typeof value !== 'object') return value
    if (value instanceof Date) return value.toJSON()
    if (depth === 0 || stage.instances.has(value) || !isPlain(value)) return '…'
    if (Array.isArray(value)) return value.map(item => copyOf(item, depth - 1))
    const copy = Object.create(null)
    for (const key of Object.keys(value)) copy[key] = copyOf(value[key], depth - 1)
    return copy
  }

  /** Patterns are slow in the sandbox, and the same few names come again and again. */
  function cached(work) {
    const results = new Map()
    return key => results.get(key) ?? results.set(key, work(key)).get(key)
  }

  const hyphenated = cached(name => name.replace(/\B[A-Z]/g, '-$&').toLowerCase())
  const isTagName = cached(name => /^[a-z][-.\w]*$/i.test(name))
  const attributeFor = cached(name =>
    !/^[a-z_][-.:\w]*$/i.test(name) || /^on[A-Z]/.test(name) ? '' : name === 'innerHTML' || name === 'textContent' ? name : hyphenated(name),
  )
  const spelt = value => (typeof value === 'function' ? value.name || 'ƒ' : JSON.stringify(copyOf(value)) ?? 'undefined')

  /** Returns `result`, or else shows its call. */
  function method(name, result) {
    return { [name]: (...given) => result ?? `${name}(${given.map(spelt).join(', ')})` }[name]
  }

  /** In sample data, a key that ends with `()` is a method. */
  function withMethods(value) {
    for (const key of Object.keys(value)) {
      if (value[key] !== null && typeof value[key] === 'object') withMethods(value[key])
      if (key.endsWith('()')) {
        value[key.slice(0, -2)] = method(key.slice(0, -2), value[key])
        delete value[key]
      }
    }
    return value
  }

  const stage = {
    data: {},
    problems: [],
    /** Our stand-ins for `this`, which are not data. */
    instances: new WeakSet(),
    /** The values of `is` that Vue 2 has taken for elements. */
    nativeTags: new Set(),
    cached,
    method,
    copyOf,

    setData(data, methods) {
      stage.data = withMethods(data)
      for (const name of methods) {
        if (!Object.hasOwn(stage.data, name)) stage.data[name] = method(name)
      }
    },

    /** The template's `this`: the data, and behind it the real instance. A proxy would make each name slow. */
    scopeOver(instance) {
      const { data } = stage
      for (const name of ['$options', '$props', '$refs']) {
        if (Object.hasOwn(data, name)) data[name] = Object.assign(Object.create(instance[name] ?? null), data[name])
      }
      const scope = Object.setPrototypeOf({ ...data, [Symbol.unscopables]: undefined }, instance)
      stage.instances.add(scope)
      return scope
    },

    /** In sample data, `is` may get any value. */
    nameFor: type => (typeof type === 'string' && isTagName(type) ? type : 'unnamed-component'),

    /** Mounting would call these hooks and refs, which belong to the script's world. */
    silence(holder, isHook) {
      for (const name in holder) {
        if (typeof holder[name] !== 'string' && isHook(name)) holder[name] = () => {}
      }
    },

    /** HTML ignores letter case, and `<Input>` must not become the element. */
    tagFor: cached(name => hyphenated(name) + (/^[A-Z][a-z\d]*$/.test(name) ? '-stub' : '')),

    /** A placeholder shows its props as attributes. */
    attributesFor(props) {
      const shown = {}
      for (const name in props) {
        const value = props[name]
        if (attributeFor(name)) shown[attributeFor(name)] = Object(value) !== value || name === 'class' || name === 'style' ? value : spelt(value)
      }
      return shown
    },

    /** The vnodes of each slot, by its name. */
    fill(slots) {
      const names = Object.keys(slots).filter(name => typeof slots[name] === 'function')
      return names.map(name => [name, slots[name](stage.data.$slotProps ?? {}) ?? []])
    },

    warn(message) {
      if (stage.problems.length < 1000) stage.problems.push({ kind: 'warning', message: String(message), stack: new Error().stack })
    },
    fail(error) {
      const kind = error === stage.tooMany ? 'vnodes' : /^InternalError: stack/.test(error) ? 'stack' : 'error'
      stage.problems.push({ kind, message: String(error), stack: String(error?.stack) })
    },
  }

  /** The vnodes as a flat list, parents first, since JSON's readers have a limit on depth. */
  function listed(root) {
    const list = []
    const visit = (vnode, parent, slot) => {
      const { children, ...entry } = stage.describe(vnode)
      const index = list.push({ ...entry, parent, slot }) - 1
      for (const [name, vnodes] of children) {
        for (const child of vnodes ?? []) visit(child, index, name)
      }
    }
    visit(root, -1)
    return list
  }

  globalThis.preview = request => {
    const { data, methods, mostVNodes } = JSON.parse(request)
    let count = 0
    // The render code passes each vnode through this, with the number of the call that made it. Vue clones vnodes,
    // so the number goes into a field that clones keep and that has no other use here.
    const mark = (site, vnode) => {
      if (++count > mostVNodes) throw (stage.tooMany ??= new RangeError())
      if (vnode && typeof vnode === 'object') {
        vnode[stage.spareField] ??= site
        stage.disarm(vnode)
      }
      return vnode
    }
    let result = {}
    try {
      stage.setData(JSON.parse(data), methods)
      const container = document.createElement('div')
      const root = stage.mount(globalThis.makeRenderCode, mark, container)
      if (stage.problems.every(problem => problem.kind === 'warning')) result = { html: container.innerHTML, vnodes: listed(root) }
    } catch (error) {
      stage.fail(error)
    }
    // Vue finds repeated keys after the render function has returned, so only the vnodes can say where.
    for (const problem of stage.problems) {
      const [, key] = /^Duplicate keys detected: '(.*)'\./.exec(problem.message) ?? []
      problem.site = key && result.vnodes?.find(({ fields }) => fields && 'key' in fields && String(fields.key) === key)?.site
    }
    const distinct = new Map(stage.problems.map(problem => [problem.message + problem.stack, problem]))
    return JSON.stringify({ ...result, problems: Array.from(distinct.values()) })
  }
  return stage
})()
