;(() => {
  const placeholder = stage.cached(name => ({
    writtenAs: name,
    inheritAttrs: false,
    render({ $: instance }) {
      const { attrs, slots } = instance
      const standIn = stage.standIn?.(name, attrs, props => slots.default?.(props) ?? [], Vue.h)
      if (standIn) return standIn
      instance.filled = stage.fill(slots)
      // Mounting replaces a cached vnode with its clone in the list that it is given.
      const content = instance.filled.flatMap(([slot, vnodes]) => (slot === 'default' ? vnodes : [Vue.h('slot', { name: slot }, [...vnodes])]))
      return Vue.h(stage.tagFor(stage.nameFor(name)), stage.attributesFor(attrs), content)
    },
  }))

  // Only a development build knows the tags.
  const { config } = Vue.createApp({})
  const isNativeTag = tag => config.isNativeTag(tag) || stage.nativeTags.has(tag)
  const helpers = {
    ...Vue,
    resolveComponent: placeholder,
    resolveDynamicComponent: type => (!type ? Vue.resolveDynamicComponent(type) : typeof type === 'string' && isNativeTag(type) ? type : placeholder(stage.nameFor(type))),
    resolveDirective: () => ({}),
    // Its target is in a page that we do not have, so its content stays in place.
    Teleport: 'teleport',
  }

  stage.spareField = 'targetStart'

  const isHook = stage.cached(name => /^onVnode|^on(Before|After)?(Enter|Appear)$/.test(name))
  stage.disarm = vnode => {
    vnode.ref = null
    stage.silence(vnode.props, isHook)
  }

  stage.mount = (makeRenderCode, mark, container) => {
    const render = makeRenderCode(helpers, mark)
    // What `with (_ctx)` looks up on the instance.
    const has = (_, name) => name[0] !== '_' && !(name in globalThis)
    const app = Vue.createApp({
      render(instance, cache) {
        const scope = stage.scopeOver(new Proxy(instance, { has, get: (_, name) => instance[name] }))
        return render.call(scope, scope, cache, scope, scope, scope, scope)
      },
    })
    Object.assign(app.config, { warnHandler: stage.warn, errorHandler: stage.fail })
    return app.mount(container).$.subTree
  }

  const kinds = new Map([[Vue.Text, 'text'], [Vue.Comment, 'comment'], [Vue.Static, 'static'], [Vue.Fragment, 'fragment']])
  const builtIns = new Map(['Transition', 'TransitionGroup', 'KeepAlive', 'Suspense', 'BaseTransition'].map(name => [Vue[name], name]))

  function childrenOf({ component, suspense, children, type }) {
    if (component?.filled) return component.filled
    // A transition only hands its content on to a component within it.
    if (type === Vue.Transition) return childrenOf(component.subTree)
    const content = component ? [component.subTree] : type === Vue.Suspense ? [suspense.activeBranch] : children
    return [[undefined, Array.isArray(content) ? content.filter(Vue.isVNode) : []]]
  }

  stage.describe = vnode => {
    const { type, key, props, patchFlag, dynamicProps, children, targetStart: site } = vnode
    const kind = kinds.get(type) ?? (typeof type === 'string' ? 'element' : 'component')
    const text = typeof children === 'string' ? children : undefined
    const isLeaf = kinds.has(type) && kind !== 'fragment'
    const outline = Object.entries(props ?? {}).filter(([name]) => name !== 'key')
    return {
      site,
      kind,
      name: isLeaf ? text ?? '' : kind === 'fragment' ? 'Fragment' : builtIns.get(type) ?? type.writtenAs ?? type,
      fields: stage.copyOf({
        key: key ?? undefined,
        props: props ?? undefined,
        patchFlag: patchFlag || undefined,
        dynamicProps: dynamicProps ?? undefined,
        text: isLeaf ? undefined : text,
      }),
      outline: stage.copyOf(outline.map(([name, value]) => (/^on[A-Z]/.test(name) ? [name] : [name, value]))),
      children: childrenOf(vnode),
    }
  }
})()
