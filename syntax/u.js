// @flow
import Field from "./Field.vue"
export default {render(h: ?Fn){ return (h(Field,{props:{value:1}}): any)}}
