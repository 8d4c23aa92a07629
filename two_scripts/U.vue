<script>
import Field from "./Field.vue"
</script>
<script setup>
const v=h(Field,{props:{value:1}})
</script><template><p/></template>
