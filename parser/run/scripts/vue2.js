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
    const pascal = name => name.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase())
    const find = stage.cached(name => builtIn[name] ?? builtIn[pascal(name)] ?? make(name))
    return new Proxy({}, { getOwnPropertyDescriptor: () => ({ configurable: true }), get: (_, name) => find(name) })
  }

  // Vue 2 looks these up as components first. It tries other spellings after the written one.
  const isUnlistedSvg = name => /^((linear|radial)Gradient|clipPath|textPath|animate(Motion|Transform)|fe[A-Z]\w+)$/.test(name[0].toLowerCase() + name.slice(1))

  const registries = {
    components: everything(Vue.options.components, name => (isUnlistedSvg(name) ? undefined : Placeholder)),
    directives: everything(Vue.options.directives, () => ({})),
    filters: everything({}, name => stage.method(name)),
  }

  function takeSampleData() {
    const { $options: options, _renderProxy: instance, _c: create } = this
    Object.assign(options, registries)
    this._c = (tag, data, children, normalization) => {
      const isDynamic = tag && data?.tag
      if (isDynamic && Vue.config.isReservedTag(stage.nameFor(tag))) stage.nativeTags.add(tag)
      return create(isDynamic ? stage.nameFor(tag) : tag, data, children, normalization)
    }
    this._renderProxy = stage.scopeOver(instance)
  }

  const Placeholder = Vue.extend({
    inheritAttrs: false,
    beforeCreate() {
      if (this.$vnode.data.inlineTemplate) takeSampleData.call(this)
    },
    render(h) {
      const name = this.$vnode.componentOptions.tag
      const standIn = stage.standIn?.(name, this.$attrs, props => this.$scopedSlots.default?.(props) ?? [], h)
      if (standIn) return standIn
      this.filled = stage.fill(this.$scopedSlots)
      const content = this.filled.map(([slot, vnodes]) => (slot === 'default' ? vnodes : h('slot', { attrs: { name: slot } }, vnodes)))
      return h(stage.tagFor(stage.nameFor(name)), { attrs: stage.attributesFor(this.$attrs, this.$listeners) }, content)
    },
  })

  stage.spareField = 'asyncMeta'

  const isHook = stage.cached(name => /^hook:|enter|appear/i.test(name))
  stage.disarm = ({ data, componentOptions }) => {
    if (typeof data?.ref === 'function') data.ref = () => {}
    if (componentOptions) stage.silence(componentOptions.listeners, isHook)
  }

  stage.mount = (makeRenderCode, mark, container) => {
    const [render, ...staticRenderFns] = makeRenderCode(Vue, mark)
    const vm = new Vue({ render, staticRenderFns, beforeCreate: takeSampleData }).$mount()
    container.appendChild(vm.$el)
    return vm._vnode
  }

  stage.rehearse = (makeRenderCode, mark) => {
    const [render, ...staticRenderFns] = makeRenderCode(Vue, (site, vnode) => {
      stage.fill(vnode?.data?.scopedSlots ?? {})
      return mark(site, vnode)
    })
    new Vue({ render, staticRenderFns, beforeCreate: takeSampleData })._render()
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
