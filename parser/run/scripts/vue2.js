;(() => {
  Object.assign(Vue.config, {
    productionTip: false,
    devtools: false,
    ignoredElements: [/^/],
    warnHandler: stage.warn,
    errorHandler: stage.fail,
  })

  /** A registry that has whatever is asked of it. */
  function everything(builtIn, make) {
    const made = new Map()
    const pascal = name => name.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase())
    return new Proxy({}, {
      getOwnPropertyDescriptor: () => ({ configurable: true }),
      get(_, name) {
        if (!made.has(name)) made.set(name, [name, pascal(name)].map(key => builtIn[key]).find(Boolean) ?? make(name))
        return made.get(name)
      },
    })
  }

  // Vue 2 looks these up as components first. It tries other spellings after the written one.
  const isUnlistedSvg = name => /^((linear|radial)Gradient|clipPath|textPath|animate(Motion|Transform)|fe[A-Z]\w+)$/.test(name[0].toLowerCase() + name.slice(1))

  function takeSampleData() {
    const { $options: options, _renderProxy: instance, _c: create } = this
    options.components = everything(Vue.options.components, name => (isUnlistedSvg(name) ? undefined : placeholder(name)))
    options.directives = everything(Vue.options.directives, () => ({}))
    options.filters = everything({}, stage.method)
    this._c = (tag, ...rest) => create(tag && rest[0]?.tag ? stage.nameFor(tag) : tag, ...rest)
    this._renderProxy = stage.scopeOver(instance, name => name in instance)
  }

  const placeholder = name => ({
    inheritAttrs: false,
    beforeCreate() {
      if (this.$vnode.data.inlineTemplate) takeSampleData.call(this)
    },
    render(h) {
      const standIn = stage.standIn?.(name, this.$attrs, props => this.$scopedSlots.default?.(props) ?? [], h)
      if (standIn) return standIn
      this.filled = stage.fill(this.$scopedSlots)
      const content = this.filled.map(([slot, vnodes]) => (slot === 'default' ? vnodes : h('slot', { attrs: { name: slot } }, vnodes)))
      return h(stage.tagFor(stage.nameFor(name)), { attrs: stage.attributesFor(this.$attrs, this.$listeners) }, content)
    },
  })

  stage.spareField = 'asyncMeta'

  stage.disarm = ({ data, componentOptions }) => {
    if (typeof data?.ref === 'function') data.ref = () => {}
    stage.silence(componentOptions?.listeners, /^hook:|enter|appear/i)
  }

  stage.mount = (makeRenderCode, mark, container) => {
    const [render, ...staticRenderFns] = makeRenderCode(Vue, mark)
    const vm = new Vue({ render, staticRenderFns, beforeCreate: takeSampleData }).$mount()
    container.appendChild(vm.$el)
    return vm._vnode
  }

  stage.describe = vnode => {
    const { componentOptions: component, componentInstance: instance, asyncMeta: site } = vnode
    if (!vnode.tag) return { site, kind: vnode.isComment ? 'comment' : 'text', name: vnode.text, children: [] }
    // Vue keeps its own working state in the data too.
    const { hook, pendingInsert, normalizedStyle, transition, directives, ...data } = vnode.data ?? {}
    if (component) data.on = component.listeners
    if (directives) data.directives = directives.map(({ name, value, arg, modifiers }) => ({ name, value, arg, modifiers }))
    const listeners = Object.keys(data.on ?? {}).map(name => ['@' + name])
    const classes = ['staticClass', 'class'].filter(name => data[name]).map(name => [name, data[name]])
    const props = Object.entries({ ...component?.propsData, ...data.attrs, ...data.domProps })
    return {
      site,
      kind: component ? 'component' : 'element',
      name: component ? component.tag : vnode.tag,
      fields: stage.copyOf({ key: vnode.key, isStatic: vnode.isStatic || undefined, data: vnode.data && data, propsData: component?.propsData }),
      outline: stage.copyOf([...classes, ...props, ...listeners]),
      children: instance?.filled ?? [[undefined, component ? instance && [instance._vnode] : vnode.children]],
    }
  }
})()
