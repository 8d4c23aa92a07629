import Field from "./Field.vue"
export default {render(){return <Field value={1} onInput={this.f}/>}}
