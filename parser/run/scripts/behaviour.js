// Seeks sets of data that take a template's branches both ways, and outlines what each renders.
;(() => {
  const isObject = value => value !== null && typeof value === 'object'
  const opposite = value =>
    Array.isArray(value) ? [] : typeof value === 'string' ? (value ? '' : 'a') : typeof value === 'number' ? +!value : value === false
  const mostTries = 32

  /** `changes` gives the value of each name, wherever it stands in the data. Null stands for the opposite. */
  function dataWith(json, changes) {
    const change = holder => {
      for (const key in holder) {
        if (isObject(holder[key])) change(holder[key])
        if (Object.hasOwn(changes, key)) holder[key] = changes[key] ?? opposite(holder[key])
      }
      return holder
    }
    return JSON.stringify(change(JSON.parse(json)))
  }

  /** Offers the data under the names that it has after an upgrade too. */
  function addAliases(data, prop) {
    const join = (...names) => Object.assign({}, ...names.map(name => data[name]).filter(isObject))
    data.$filters = new Proxy({}, { get: (_, name) => stage.method(String(name)) })
    if (prop && prop in data) data.modelValue = data[prop]
    if (data.$slots || data.$scopedSlots) data.$slots = data.$scopedSlots = join('$scopedSlots', '$slots')
    if (isObject(data.props)) Object.assign(data, data.props, { $props: data.props })
  }

  /** Changes one name at a time, and goes on from each set of data that reaches a part of the template for the first time. */
  function search({ data, switches, guards }, run) {
    const reached = new Set()
    const tried = new Set()
    const runs = []
    const kept = []
    const keep = (changes, json = dataWith(data, changes)) => {
      const { sites = [], ...result } = run(json, true)
      for (const site of sites) reached.add(site)
      tried.add(json)
      runs.push(result)
      kept.push([changes, new Set(sites).add(-1)])
    }
    const flipped = Object.fromEntries(switches.map(name => [name, null]))
    keep({})
    if (switches.length > 0) keep(flipped)
    for (const [base, sitesOfBase] of kept) {
      guards.forEach(([parent, steps], site) => {
        for (const [name, value] of sitesOfBase.has(parent) ? steps : []) {
          if (reached.has(site) || tried.size >= mostTries) return
          const changes = { ...base, [name]: value }
          if (value === null && base[name] === null) delete changes[name]
          const json = dataWith(data, changes)
          if (tried.size === tried.add(json).size || !run(json, false).sites?.some(each => !reached.has(each))) continue
          keep(changes, json)
          // A condition within an expression makes no vnode, so the new part is seen with all else flipped too.
          if (value !== null) keep({ ...flipped, ...changes })
        }
      })
    }
    return { runs, isComplete: reached.size >= guards.length, nativeTags: Array.from(stage.nativeTags) }
  }

  globalThis.outlines = text => {
    const request = JSON.parse(text)
    stage.levelWith(request.renames)
    stage.nativeTags = new Set(request.nativeTags)
    const run = (json, isOutlined) => {
      const sites = []
      const mark = (site, vnode) => {
        if (sites.push(site) > request.mostVNodes) throw new RangeError('too many vnodes')
        if (isObject(vnode)) stage.disarm(vnode)
        return vnode
      }
      stage.problems = []
      // Both versions get the same by chance.
      Math.random = () => 0.5
      try {
        stage.setData(json, request.methods)
        addAliases(stage.data, request.prop)
        const container = document.createElement('div')
        const render = (!isOutlined && stage.rehearse) || stage.mount
        render(globalThis.makeRenderCode, mark, container)
        if (stage.problems.length === 0) return { data: json, sites, outline: isOutlined && stage.outlineOf(container) }
      } catch (error) {
        stage.fail(error)
      }
      return { data: json, error: stage.problems[0].message }
    }
    const again = json => ({ ...run(json, true), data: undefined, sites: undefined })
    return JSON.stringify(request.given ? { runs: request.given.map(again) } : search(request, run))
  }
})()
