import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Script } from 'node:vm'
import { codeCacheFile, readCodeCache, writeCodeCache } from '../store/code-cache.ts'

/** The cache holds only functions that have run, so now and then it takes in those that later runs reach. */
const REFRESH_CHANCE = 1 / 16

/**
 * A `require` for our bundles that keeps their compiled code between runs. Parsing and compiling are
 * otherwise most of what a hook costs. Node has such a cache of its own only from version 22.
 */
export function bundleLoader(home: string, folder: string): (id: string) => unknown {
  // Built-in modules too: a bundle asks for `node:fs` once per source file, and Node's own look-up is slow.
  const loaded = new Map<string, unknown>()

  function load(id: string): unknown {
    if (!loaded.has(id)) loaded.set(id, id.startsWith('./') ? run(join(folder, id)) : require(id))
    return loaded.get(id)
  }

  function run(file: string): unknown {
    const cache = codeCacheFile(home, file)
    const cachedData = readCodeCache(cache)
    const source = `(function (module, exports, require, __dirname) {${readFileSync(file, 'utf8')}\n})`
    const script = new Script(source, { filename: file, cachedData })
    if (!cachedData || script.cachedDataRejected || Math.random() < REFRESH_CHANCE) {
      process.once('beforeExit', () => writeCodeCache(home, cache, script.createCachedData()))
    }
    const bundle = { exports: {} }
    script.runInThisContext()(bundle, bundle.exports, load, folder)
    return bundle.exports
  }

  return load
}
