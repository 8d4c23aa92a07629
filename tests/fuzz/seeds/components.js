const row = '<i :a.sync="b">\u0041'
Vue.component('a', { template: `<p a="{{ b }}">\`
</p>`, delimiters: ['[[', ']]'] })
export default { template: ['<x-a>', "<p slot-scope=\"a\"/>"].join('\n') + row, components: { B: { template: `<a>${b}` } } }
