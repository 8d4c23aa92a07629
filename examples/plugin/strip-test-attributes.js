// Takes attributes that only tests need out of the render code.
//   vuescope-cli dump --plugin strip-test-attributes.js App.vue
const forTests = /^(?::|v-bind:)?data-(?:test|testid|cy)$/

module.exports = {
  modules: [
    {
      preTransformNode(element) {
        element.attrsList = element.attrsList.filter(({ name }) => !forTests.test(name))
        for (const name of Object.keys(element.attrsMap)) {
          if (forTests.test(name)) delete element.attrsMap[name]
        }
      },
    },
  ],
}
