<script setup lang="ts">
const f = () => {}
</script>
<template>
  <p v-on="{ input<pre>: f, blur<T>(e: T) {} }" :a="{ f<T>, g<T>, }" />
</template>
