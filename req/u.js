const F=require("./Field.vue").default
export default {render(h){return h(F,{props:{value:1}})}}
