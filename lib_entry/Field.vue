<template><input :value="value" @input="$emit('input', $event.target.value)"></template>
<script>
export default { props: ["value"] }
export const size = 1
</script>

