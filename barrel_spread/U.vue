<template><div><Text1 :value="x" @input="x=$event"/></div></template>
<script>
import * as all from "./index.js"
export default {components:{...all},data(){return{x:"",k:"Field"}}}
</script>

