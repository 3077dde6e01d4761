import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build, type Plugin } from 'esbuild'
import { buildWeb } from './build-web.ts'

export const repositoryRoot = fileURLToPath(new URL('..', import.meta.url))

const HOOKS = ['session-start', 'user-prompt-submit', 'pre-tool-use', 'stop', 'subagent-start']

const entryPoints: Record<string, string> = {
  ...Object.fromEntries(HOOKS.map((hook) => [hook, 'src/hooks/launch.ts'])),
  ...Object.fromEntries(HOOKS.map((hook) => [`hook-${hook}`, `src/hooks/${hook}.ts`])),
  worker: 'src/worker/main.ts',
  cli: 'src/cli/main.ts',
}

/** Builds every bundle and web page into `outdir`, and returns the source files that went into them. */
export async function buildBundles(outdir: string): Promise<string[]> {
  rmSync(outdir, { recursive: true, force: true })
  const bundles = new Map(Object.entries(entryPoints))
  const inputs = new Set(await buildWeb(repositoryRoot, outdir))
  // A Map's iterator also visits what `splitRarePaths` adds on the way.
  for (const [name, entry] of bundles) {
    const { metafile, outputFiles } = await build({
      absWorkingDir: repositoryRoot,
      entryPoints: [entry],
      outfile: join(outdir, `${name}.cjs`),
      bundle: true,
      platform: 'node',
      target: 'node18',
      format: 'cjs',
      mainFields: ['module', 'main'],
      supported: { 'dynamic-import': false },
      preserveSymlinks: true,
      // This takes a millisecond off the prompt hook, and halves what each release adds to the repository.
      minify: true,
      lineLimit: 160,
      metafile: true,
      write: false,
      logLevel: 'warning',
      plugins: [splitRarePaths(bundles)],
    })
    mkdirSync(outdir, { recursive: true })
    for (const { path, text } of outputFiles) writeFileSync(path, inAscii(text))
    for (const output of Object.values(metafile.outputs)) {
      for (const input of Object.keys(output.inputs)) inputs.add(input)
    }
  }
  return [...inputs]
}

/**
 * Turns each relative `import()` in the source into a bundle of its own, required when reached.
 * A hook pays to parse every byte of its file, so laziness inside one file would save little.
 */
function splitRarePaths(bundles: Map<string, string>): Plugin {
  return {
    name: 'split-rare-paths',
    setup(bundler) {
      bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ kind, path, resolveDir }) => {
        if (kind !== 'dynamic-import') return undefined
        const source = resolve(resolveDir, path)
        const name = `lazy-${basename(dirname(source))}-${basename(source, '.ts')}`
        if ((bundles.get(name) ?? source) !== source) throw new Error(`Two modules would be ${name}.cjs`)
        bundles.set(name, source)
        return { path: `./${name}.cjs`, external: true }
      })
    },
  }
}

/** esbuild leaves patterns as they are, and one Korean letter would make Node decode the whole file the slow way. */
function inAscii(code: string): string {
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
}
