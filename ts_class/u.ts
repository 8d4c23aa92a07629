import Field from "./Field.vue"
export default class B extends Field { f(){return this.value} }
