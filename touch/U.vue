<template><div><Field :value="x"/></div></template>
<script>
import Field from "./Field.vue"
export default {components:{Field},data(){return{x:"",k:"Field"}}}
</script>

