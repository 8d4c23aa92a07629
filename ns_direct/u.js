import * as F from "./Field.vue"
export default {render(h){return h(F.default,{props:{value:1}})}}
