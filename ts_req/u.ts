import Field = require("./Field.vue")
export default {render(h){return h(Field,{props:{value:1}})}}
