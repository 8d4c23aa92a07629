// Runs first in each sandbox.
;(() => {
  const quiet = () => {}
  globalThis.console = { log: quiet, info: quiet, warn: quiet, error: quiet, debug: quiet }

  // The engine does not look at the clock while it walks over an array's holes. No real array is this long within the
  // limit on memory.
  const longest = 2 ** 24
  const apply = Reflect.apply
  const walkers = 'concat copyWithin every filter flat flatMap forEach includes indexOf join lastIndexOf map reduce ' +
    'reduceRight reverse shift slice some sort splice unshift'
  for (const name of walkers.split(' ')) {
    const walk = Array.prototype[name]
    Array.prototype[name] = function (...given) {
      if (this.length > longest || (name === 'concat' && given[0]?.length > longest)) {
        throw new RangeError('the array is too long for the sandbox')
      }
      return apply(walk, this, given)
    }
  }
})()
