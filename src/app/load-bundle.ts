import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Script } from 'node:vm'
import { codeCacheFile, readCodeCache, writeCodeCache } from '../store/code-cache.ts'

/** The cache holds only functions that have run, so now and then it takes in those that later runs reach. */
const REFRESH_CHANCE = 1 / 16

/**
 * A `require` for our bundles that keeps their compiled code between runs. Parsing and compiling are
 * otherwise most of what a hook costs. Node has such a cache of its own only from version 22.
 */
export function bundleLoader(home: string): (file: string) => unknown {
  const loaded = new Map<string, { exports: unknown }>()

  return function load(file) {
    const known = loaded.get(file)
    if (known) return known.exports

    const cache = codeCacheFile(home, file)
    const cachedData = readCodeCache(cache)
    const source = `(function (module, exports, require, __dirname) {${readFileSync(file, 'utf8')}\n})`
    const script = new Script(source, { filename: file, cachedData })
    if (!cachedData || script.cachedDataRejected || Math.random() < REFRESH_CHANCE) {
      process.once('beforeExit', () => writeCodeCache(home, cache, script.createCachedData()))
    }

    const bundle = { exports: {} }
    loaded.set(file, bundle)
    const folder = dirname(file)
    const requireFrom = (id: string): unknown => (id.startsWith('./') ? load(join(folder, id)) : require(id))
    script.runInThisContext()(bundle, bundle.exports, requireFrom, folder)
    return bundle.exports
  }
}
