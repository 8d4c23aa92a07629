<template><div><Text1 :value="x" @input="x=$event"/></div></template>
<script>
import {Text1} from "my-ui"
export default {components:{Text1},data(){return{x:"",k:"Field"}}}
</script>

