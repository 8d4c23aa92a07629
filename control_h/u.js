import Field from "./Field.vue"
export default {render(h){return h(Field,{props:{value:1}})}}
