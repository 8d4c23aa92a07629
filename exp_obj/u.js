import Field from "./Field.vue"
export default {Field}
