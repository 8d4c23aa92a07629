export default {render(h){return h(()=>import("./Field.vue"),{props:{value:1}})}}
