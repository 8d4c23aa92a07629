// Seeks sets of data that take a template's branches both ways, and outlines what each renders.
;(() => {
  const isObject = value => value !== null && typeof value === 'object'
  const opposite = value =>
    Array.isArray(value) ? [] : typeof value === 'string' ? (value ? '' : 'a') : typeof value === 'number' ? +!value : value === false
  const mostTries = 48


  /**
   * `changes` gives the value of each name, wherever it stands in the data. Null stands for the opposite.
   * Changes with the same outcome get the same `identity`.
   */
  function dataWith(json, changes) {
    let place = 0
    let identity = ''
    const change = holder => {
      for (const key in holder) {
        const value = holder[key]
        if (typeof value === 'object' && value !== null) change(value)
        ++place
        if (Object.hasOwn(changes, key) && value !== (holder[key] = changes[key] ?? opposite(value))) identity += `${place}:${holder[key]};`
      }
      return holder
    }
    return { data: change(JSON.parse(json)), identity }
  }

  /** Offers the data under the names that it has after an upgrade too. */
  function addAliases(data, prop) {
    const join = (...names) => Object.assign({}, ...names.map(name => data[name]).filter(isObject))
    data.$filters = new Proxy({}, { get: (_, name) => stage.method(String(name)) })
    if (prop && prop in data) data.modelValue = data[prop]
    if (data.$slots || data.$scopedSlots) data.$slots = data.$scopedSlots = join('$scopedSlots', '$slots')
    if (isObject(data.props)) Object.assign(data, data.props, { $props: data.props })
  }

  /**
   * Changes one name at a time, and returns the sets of data that reach a part of the template for the first time.
   * A mount on each Vue costs as much as ten rehearsals, so a set takes in all the changes that lose none of its parts.
   */
  function explore({ data, guards }, starts, flipped, rehearse) {
    const reached = new Set(starts.flatMap(start => Array.from(start.sites)))
    const tried = new Set(starts.map(start => start.identity))
    const sets = starts.map(start => ({ ...start, wanted: [] }))
    const claim = sites => Array.from(sites).filter(site => reached.size < reached.add(site).size)
    const namesOnTheWayTo = site => (site < 0 ? [] : [...guards[site][1].map(([name]) => name), ...namesOnTheWayTo(guards[site][0])])
    const step = (set, site, name, value) => {
      // A condition within an expression makes no vnode, so a part that needs a certain value is seen with all else
      // flipped too. Those two sets must be opposites, and take in no other change.
      const isPaired = value !== null && !set.isFlipped
      const kept = isPaired ? Object.fromEntries(namesOnTheWayTo(site).filter(each => Object.hasOwn(set.changes, each)).map(each => [each, set.changes[each]])) : set.changes
      const changes = { ...kept, [name]: value }
      if (value === null && set.changes[name] === null) delete changes[name]
      const changed = dataWith(data, changes)
      const sites = tried.size < tried.add(changed.identity).size ? rehearse(changed.data) : []
      const wanted = claim(sites)
      if (wanted.length === 0) return
      if (!isPaired && !set.isPaired && set.wanted.every(each => sites.has(each))) Object.assign(set, { changes, sites, wanted: [...set.wanted, ...wanted] })
      else sets.push({ ...set, changes, sites, isPaired, wanted })
      if (!isPaired) return
      const other = { ...flipped, ...changes }
      const otherSites = rehearse(dataWith(data, other).data)
      sets.push({ changes: other, sites: otherSites, isPaired, isFlipped: true, wanted: [...wanted.filter(each => otherSites.has(each)), ...claim(otherSites)] })
    }
    for (const set of sets) {
      const origin = { ...set, isPaired: false, wanted: [] }
      guards.forEach(([parent, steps], site) => {
        for (const [name, value] of steps) {
          if (!reached.has(site) && tried.size < mostTries && (parent < 0 || set.sites.has(parent))) step(set, site, name, value)
        }
      })
      // Its changes may have hidden parts that were on the way to others.
      if (set.changes !== origin.changes) sets.push(origin)
    }
    return sets.filter(set => set.wanted.length > 0)
  }

  function search(request, run) {
    const reached = new Set()
    const runs = []
    const mount = (changes, isFlipped) => {
      const { data, identity } = dataWith(request.data, changes)
      const json = JSON.stringify(data)
      const { sites, ...result } = run(data, true)
      for (const site of sites ?? []) reached.add(site)
      runs.push({ ...result, data: json })
      return { changes, isFlipped, identity, sites: new Set(sites) }
    }
    const rehearse = data => new Set(run(data, false).sites)
    const flipped = Object.fromEntries(request.switches.map(name => [name, null]))
    const starts = request.switches.length > 0 ? [mount({}, false), mount(flipped, true)] : [mount({}, false)]
    for (const { changes } of explore(request, starts, flipped, rehearse)) mount(changes)
    return { runs, isComplete: reached.size >= request.guards.length, nativeTags: Array.from(stage.nativeTags) }
  }

  globalThis.outlines = text => {
    const request = JSON.parse(text)
    stage.levelWith(request.renames)
    stage.nativeTags = new Set(request.nativeTags)
    const run = (data, isOutlined) => {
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
        stage.setData(data, request.methods)
        addAliases(stage.data, request.prop)
        const container = document.createElement('div')
        const render = (!isOutlined && stage.rehearse) || stage.mount
        render(globalThis.makeRenderCode, mark, container)
        if (stage.problems.length === 0) return { sites, outline: isOutlined && stage.outlineOf(container) }
      } catch (error) {
        stage.fail(error)
      }
      return { error: stage.problems[0].message }
    }
    const again = json => ({ ...run(JSON.parse(json), true), sites: undefined })
    return JSON.stringify(request.given ? { runs: request.given.map(again) } : search(request, run))
  }
})()
