<template>
  <section class="todos">
    <h1>Things to <em>do</em></h1>
    <input v-model.trim="draft" @keyup.enter="add">
    <ul v-if="todos.length">
      <li v-for="todo in todos" :key="todo.id"
          :class="{ done: todo.done }" @click="toggle(todo)">
        {{ todo.title }}
      </li>
    </ul>
    <p v-else>Nothing left.</p>
  </section>
</template>

<script>
export default {
  data: () => ({ draft: '', todos: [] }),
  methods: {
    add() {
      this.todos.push({ id: Date.now(), title: this.draft, done: false })
      this.draft = ''
    },
    toggle(todo) {
      todo.done = !todo.done
    },
  },
}
</script>

<style scoped>
.done { text-decoration: line-through; }
</style>
