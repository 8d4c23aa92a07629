import W from "./w.js"
export default {render(h){return h(W,{props:{value:1}})}}
