// Drops attributes that real components have, before and after Vue has processed them.
const dropped = /^:?(aria-.*|role|tabindex|type|class)$/

module.exports = {
  modules: [
    {
      preTransformNode(element) {
        if (element.tag === 'input') return
        for (let index = element.attrsList.length; index-- > 0; ) {
          const { name } = element.attrsList[index]
          if (dropped.test(name)) {
            element.attrsList.splice(index, 1)
            delete element.attrsMap[name]
          }
        }
        return element
      },
    },
    {
      postTransformNode(element) {
        if (element.attrs) element.attrs = element.attrs.filter(({ name }) => name !== 'id' && name !== 'disabled')
        delete element.staticStyle
      },
    },
  ],
}
