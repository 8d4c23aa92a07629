// Runs first in each sandbox.
;(() => {
  const quiet = () => {}
  globalThis.console = { log: quiet, info: quiet, warn: quiet, error: quiet, debug: quiet }

  // The engine does not look at the clock while it walks over an array's holes. No real array is this long within the
  // limit on memory.
  const longest = 2 ** 24
  const tooLong = () => {
    throw new RangeError('the array is too long for the sandbox')
  }
  const apply = Reflect.apply
  for (const name of 'concat copyWithin lastIndexOf reduce reduceRight splice unshift'.split(' ')) {
    const walk = Array.prototype[name]
    Array.prototype[name] = function (...given) {
      return this.length > longest || (name === 'concat' && given[0]?.length > longest) ? tooLong() : apply(walk, this, given)
    }
  }
  // These do not count their arguments, and are spared a list of them.
  for (const name of 'every filter flat flatMap forEach includes indexOf join map reverse shift slice some sort'.split(' ')) {
    const walk = Function.prototype.call.bind(Array.prototype[name])
    Array.prototype[name] = function (first, second) {
      return this.length > longest ? tooLong() : walk(this, first, second)
    }
  }
})()
