<script lang="ts"</p>>
import { a } from "b"
</script>
<template><p>a</p></template>
