<script lang="coffee">
import Field from "./Field.vue"
export default
  render: (h) -> h Field, props: value: 1
</script>

