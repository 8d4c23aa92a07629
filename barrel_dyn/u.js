import("./index.js").then(({Field})=>new Vue({render:h=>h(Field,{props:{value:1}})}))
