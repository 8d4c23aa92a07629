// Rewrites `src` as a loader does, and tags, classes and fields of its own besides.
module.exports = {
  staticKeys: 'staticClass,staticStyle,harmless',
  modules: [
    {
      staticKeys: ['counted'],
      preTransformNode(element) {
        const href = element.attrsList.find(({ name }) => name === 'href')
        if (href) element.attrsMap.href = href.value = '/base/' + href.value
        if (element.tag === 'i') element.tag = 'em'
      },
      transformNode(element) {
        if (element.tag === 'span') element.harmless = true
        if (element.tag === 'li' || element.tag === 'svg') element.counted = element.parent ? element.parent.children.length : -1
        if (element.parent?.for && element.staticClass) element.staticClass = JSON.stringify('in-loop ' + JSON.parse(element.staticClass))
      },
      postTransformNode(element) {
        for (const attribute of element.attrs ?? []) {
          if (attribute.name === 'src') attribute.value = `require(${attribute.value})`
        }
        if (element.children.some(child => child.type === 2)) {
          ;(element.attrs ??= []).push({ name: 'data-live', value: '"yes"' })
          element.plain = false
        }
      },
      genData: element => (element.counted === undefined ? '' : `counted:${element.counted},`),
    },
  ],
}
