<template><component :is="Field" :value="x" @input="x=$event"/></template>
<script setup>
import Field from "./Field.vue"
let x=1
</script>

