import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { Script } from 'node:vm'
import { foldersOf } from '../app/folders.ts'
import { codeCacheFile, readCodeCache, writeCodeCache } from './code-cache.ts'

/*
 * The file that a host runs, built once under each hook's name. It loads the hooks' bundle with the
 * code that V8 compiled in earlier runs, since compiling is otherwise most of what a hook costs.
 */

/** The cache holds only functions that have run, so now and then it takes in those that later runs reach. */
const REFRESH_CHANCE = 1 / 16

const hook = basename(__filename, '.cjs')
const bundle = join(__dirname, 'hooks.cjs')
const { dataDir } = foldersOf(process.env)
// Each hook of each host runs other functions, and gets a cache of its own.
const cache = codeCacheFile(dataDir, bundle, [hook, ...process.argv.slice(2, 4)])
const cachedData = readCodeCache(cache)
const script = new Script(readFileSync(bundle, 'latin1'), { filename: bundle, cachedData })
if (!cachedData || script.cachedDataRejected || Math.random() < REFRESH_CHANCE)
  process.once('beforeExit', () => writeCodeCache(dataDir, cache, script.createCachedData()))

/** The bundle asks for `node:fs` once for each source file, and Node's own look-up is slow. */
const modules: Record<string, unknown> = {}
function requireOnce(id: string): unknown {
  modules[id] ??= require(id)
  return modules[id]
}

const loaded = { exports: {} as typeof import('./hook.ts') }
script.runInThisContext()(loaded, loaded.exports, requireOnce, __dirname)
void loaded.exports.runHook(hook)
