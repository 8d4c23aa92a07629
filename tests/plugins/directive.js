// Compile-time directives: one that needs no runtime, one that keeps it, and one in the place of Vue's own.
module.exports = {
  directives: {
    show(element, { value }) {
      ;(element.props ??= []).push({ name: 'hidden', value: `!(${value})` })
    },
    ripple(element) {
      ;(element.attrs ??= []).push({ name: 'data-ripple', value: '""' })
      element.classBinding = `['ripple',${element.classBinding ?? 'null'}]`
      return true
    },
    html(element, directive, warn) {
      warn('no HTML here')
      element.tag = 'safe-html'
      ;(element.attrs ??= []).push({ name: 'html', value: directive.value })
    },
  },
}
