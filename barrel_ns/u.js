import * as all from "./index.js"
export default {render(h){return h(all[this.k],{props:{value:1}})}}
