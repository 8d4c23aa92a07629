// Keeps a copy of the tree for a plug-in, calls its hooks, and reports what they changed. plugin.cpp is the other end.
;(() => {
  const { parse, stringify } = JSON
  const words = text => new Set(text.split(' '))
  const writable = words('tag attrsList attrsMap rawAttrsMap attrs props staticClass classBinding staticStyle styleBinding plain')
  const links = words('parent children ifConditions scopedSlots')
  const vuesOwn = words(
    'type ns start end pre for alias iterator1 iterator2 if elseif else once key ref refInFor slotScope slotTarget ' +
    'slotTargetDynamic slotName component inlineTemplate dynamicAttrs directives events nativeEvents hasBindings forbidden ' +
    'processed static staticRoot staticInFor model wrapData wrapListeners')
  const isOwn = name => !writable.has(name) && !links.has(name) && !vuesOwn.has(name)

  /** Unlike an exception of the plug-in's, it is shown without a name. */
  class Refusal extends Error {
    toString() {
      return this.message
    }
  }

  const nodes = []
  const nodeWith = id => (nodes[id] ??= {})
  let atWork = null
  let modules = []
  let directives = {}

  const views = new WeakMap()
  const isView = new WeakSet()
  const refuse = (_, name) => {
    throw new Refusal(`it changes \`${String(name)}\` outside the element's own fields, which Vuescope does not support`)
  }
  /** Everything but the element at work can only be read. */
  function readOnly(value) {
    if (value === null || typeof value !== 'object' || value === atWork || isView.has(value)) return value
    if (!views.has(value)) {
      const get = (target, name) => readOnly(target[name] === undefined ? undefined : behind.get(target[name]) ?? target[name])
      views.set(value, new Proxy(value, { get, set: refuse, deleteProperty: refuse, defineProperty: refuse }))
      isView.add(views.get(value))
      behind.set(views.get(value), value)
    }
    return views.get(value)
  }
  const behind = new WeakMap()

  function update([id, parentId, fields]) {
    const node = nodeWith(id)
    const linked = value => (value === 'self' ? node : nodeWith(value.$node))
    for (const name of Object.keys(node)) {
      if (!isOwn(name)) delete node[name]
    }
    for (const name of Object.keys(fields)) {
      if (name !== '$range' && (fields.type !== 1 || !isOwn(name))) node[name] = fields[name]
    }
    if (fields.type !== 1) return
    node.parent = parentId < 0 ? undefined : nodeWith(parentId)
    node.children = fields.children.map(linked)
    for (const branch of node.ifConditions ?? []) branch.block = linked(branch.block)
    for (const name in node.scopedSlots) node.scopedSlots[name] = linked(node.scopedSlots[name])
  }

  function spelling(value) {
    try {
      return stringify(value, (_, each) => (isView.has(each) || each === atWork ? '…' : each)) ?? 'null'
    } catch {
      return '"…"'
    }
  }
  const snapshotOf = node => new Map(Object.keys(node).map(name => [name, links.has(name) ? node[name] : spelling(node[name])]))

  function text(value, what) {
    if (typeof value !== 'string') throw new Refusal(`it leaves ${what} as something other than a string`)
    return value
  }

  /** Each entry says which of the old ones it is, so that it keeps its place in the source. */
  function entriesOf(list, old, what) {
    if (!Array.isArray(list)) throw new Refusal(`it leaves \`${what}\` as something other than an array`)
    return list.map(entry => {
      const [index, before] = old.get(entry) ?? [-1]
      return { index, isSame: before === spelling(entry), name: text(entry?.name, `a name in \`${what}\``), value: String(entry.value), dynamic: !!entry.dynamic }
    })
  }

  /** What is taken back of the fields that differ. A field that is gone is null. */
  function changesIn(element, changed, old) {
    const changes = {}
    for (const name of changed) {
      const value = element[name]
      if (isOwn(name)) {
        changes.own = `{${Object.keys(element).filter(isOwn).map(key => `${stringify(key)}:${spelling(element[key])}`)}}`
        changes.ownNames = Object.keys(element).filter(isOwn)
      } else if (!writable.has(name)) {
        throw new Refusal(`it changes \`${name}\`, which Vuescope does not support`)
      } else if (name === 'attrsList' || name === 'attrsMap') {
        changes.attrsList = entriesOf(element.attrsList, old, 'attrsList')
        changes.attrsMap = Object.entries(element.attrsMap).filter(([, each]) => each != null).map(([key, each]) => [key, String(each)])
      } else if (name === 'attrs' || name === 'props') {
        changes[name] = value ? entriesOf(value, old, name) : null
      } else if (name !== 'rawAttrsMap') {
        changes[name] = name === 'plain' ? !!value : value || name === 'tag' ? text(value, `\`${name}\``) : null
      }
    }
    return changes
  }

  /** Such as `attrs (−data-test)`. */
  function summaryOf(name, before, after) {
    if (name === 'attrsList' || name === 'attrs' || name === 'props') {
      const [was, is] = [before, after].map(list => new Map((parse(list ?? 'null') ?? []).map(entry => [entry.name, entry.value])))
      const keys = Array.from(new Set([...was.keys(), ...is.keys()])).filter(key => was.get(key) !== is.get(key))
      return `${name} (${keys.map(key => (!is.has(key) ? '−' : was.has(key) ? '' : '+') + key).join(' ')})`
    }
    return name === 'attrsMap' || name === 'rawAttrsMap' ? name : after === undefined ? `−${name}` : `${name} = ${after}`
  }

  globalThis.module = { exports: (globalThis.exports = {}) }
  globalThis.process = { env: { NODE_ENV: 'production' } }
  globalThis.require = name => {
    throw new Error(`it asks for "${name}", and the sandbox has no modules`)
  }

  globalThis.describePlugin = form => {
    const exported = form === 'module' ? exports.default ?? exports : module.exports
    ;({ modules = [], directives = {} } = exported ?? {})
    if (!Array.isArray(modules) || (!exported?.modules && !exported?.directives)) {
      throw new Refusal('it must export `modules`, an array, or `directives`, an object')
    }
    const hooks = ['preTransformNode', 'transformNode', 'postTransformNode', 'genData']
    return stringify({
      ...Object.fromEntries(hooks.map(hook => [hook, modules.flatMap((each, index) => (each[hook] ? [index] : []))])),
      directives: Object.keys(directives),
      staticKeys: exported.staticKeys === undefined ? undefined : String(exported.staticKeys),
    })
  }

  globalThis.callHook = request => {
    const { updates, siblings, id, hook, index } = parse(request)
    updates.forEach(update)
    if (siblings) {
      const [parentId, kept, added] = siblings
      const { children } = nodeWith(parentId)
      children.length = kept
      for (const each of added) children.push(nodeWith(each))
    }
    const element = (atWork = nodeWith(id))
    const linked = Array.from(links).filter(name => name in element).map(name => [name, element[name]])
    for (const [name, value] of linked) element[name] = readOnly(value)
    const lists = [element.attrsList, element.attrs ?? [], element.props ?? []]
    const old = new Map(lists.flatMap(list => list.map((entry, at) => [entry, [at, spelling(entry)]])))
    const before = snapshotOf(element)

    const warnings = []
    const warn = message => void warnings.push(String(message))
    const isDirective = hook === 'directive'
    // Vue takes each hook off its module, so it has no `this`.
    const run = isDirective ? directives[element.directives[index].name] : modules[index][hook]
    const result = isDirective ? run(element, element.directives[index], warn) : hook === 'genData' ? run(element) : run(element, { warn })
    if (result && result !== element && (hook === 'preTransformNode' || hook === 'transformNode')) {
      throw new Refusal('it returns another element, which Vuescope does not support')
    }

    const after = snapshotOf(element)
    const changed = Array.from(new Set([...before.keys(), ...after.keys()])).filter(name => before.get(name) !== after.get(name))
    const changes = changesIn(element, changed, old)
    for (const [name, value] of linked) element[name] = value
    const summary = changed.map(name => summaryOf(name, before.get(name), after.get(name))).join(', ')
    return stringify({ changes, summary, warnings, result: hook === 'genData' ? `${result}` : !!result })
  }
})()
