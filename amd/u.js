export default {components:{T:r=>require(["./Field.vue"],r)},render(h){return h("T",{props:{value:1}})}}
