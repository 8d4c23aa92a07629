import MyField from "./Field.vue"
export default {render(){return <my-field value={1} />}}
