<template><div><Text1 :value="x" @input="x=$event"/></div></template>
<script>
export default {data(){return{x:"",k:"Field"}}}
</script>

