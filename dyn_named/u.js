import("./Field.vue").then(m=>new Vue({render:h=>h(m.default,{props:{value:1}})}))
