import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build, transform } from 'esbuild'
import { HOOK_NAMES } from '../src/hosts/host.ts'
import { buildWeb } from './build-web.ts'
import { withLazyModules } from './lazy-modules.ts'

export const repositoryRoot = fileURLToPath(new URL('..', import.meta.url))

const ENTRY_POINTS = {
  hooks: 'src/entry/hook.ts',
  cli: 'src/entry/command.ts',
  launcher: 'src/entry/launcher.ts',
}

/** This takes 3 ms off a hook, and halves what each release adds to the repository. */
const MINIFIED = { minify: true, lineLimit: 160 }

/** Builds every bundle and web page into `outdir`, and returns the source files that went into them. */
export async function buildBundles(outdir: string): Promise<string[]> {
  rmSync(outdir, { recursive: true, force: true })
  const inputs = new Set(await buildWeb(repositoryRoot, outdir))
  writeFileSync(join(outdir, 'worker.cjs'), "require('./cli.cjs')\n")
  for (const [name, entry] of Object.entries(ENTRY_POINTS)) {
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
      ...(name === 'hooks' ? { minifySyntax: true } : MINIFIED),
      metafile: true,
      write: false,
      logLevel: 'warning',
    })
    const bundle = outputFiles[0]?.text ?? ''
    const code = inAscii(name === 'hooks' ? await finishHooks(bundle) : bundle)
    for (const file of name === 'launcher' ? HOOK_NAMES : [name])
      writeFileSync(join(outdir, `${file}.cjs`), code)
    for (const output of Object.values(metafile.outputs)) {
      for (const input of Object.keys(output.inputs)) inputs.add(input)
    }
  }
  return [...inputs]
}

/** The result is one function, which the launcher compiles and calls. */
async function finishHooks(bundle: string): Promise<string> {
  const body = withLazyModules(bundle, ENTRY_POINTS.hooks)
  const { code } = await transform(body, { ...MINIFIED, format: 'cjs', target: 'node18' })
  return `(function (module, exports, require, __dirname) {${code}\n})\n`
}

/** esbuild leaves patterns as they are, and one Korean letter would make Node decode the whole file the slow way. */
function inAscii(code: string): string {
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
}
