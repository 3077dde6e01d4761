import { createHash } from 'node:crypto'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'

const pages = [
  { name: 'page', title: 'Off the Wall', connectsTo: "'self'" },
  { name: 'demo', title: 'Off the Wall: a demo', connectsTo: "'none'" },
]

/** Builds the local page and the demo, each as one HTML file, and returns the source files in them. */
export async function buildWeb(root: string, outdir: string): Promise<string[]> {
  mkdirSync(outdir, { recursive: true })
  const icon = readFileSync(join(root, 'src/web/shared/logo.svg'), 'utf8')
  const inputs: string[] = []
  for (const page of pages) {
    const { outputFiles, metafile } = await build({
      absWorkingDir: root,
      entryPoints: [`src/web/${page.name}/main.tsx`, `src/web/${page.name}/styles.css`],
      outdir,
      write: false,
      bundle: true,
      minify: true,
      lineLimit: 500,
      charset: 'utf8',
      target: 'es2022',
      loader: { '.svg': 'dataurl' },
      preserveSymlinks: true,
      metafile: true,
      logLevel: 'warning',
    })
    const textOf = (ending: string): string =>
      outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? ''
    const html = asDocument({ ...page, icon, script: textOf('.js'), style: textOf('.css') })
    writeFileSync(join(outdir, `${page.name}.html`), html)
    inputs.push(...Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs)))
  }
  return inputs
}

type Parts = Record<'title' | 'connectsTo' | 'icon' | 'script' | 'style', string>

/** The policy lets only this script and this style run, and lets no string become markup. */
function asDocument({ title, connectsTo, icon, script, style }: Parts): string {
  // After a `<!--`, this would make the HTML parser pass over the closing tag.
  if (/<script/i.test(script))
    throw new Error(`The script of "${title}" holds "<script" and cannot be inlined`)
  const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    'img-src data:',
    `connect-src ${connectsTo}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ]
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}">
<style>${style}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
<script>${script}</script>
</body>
</html>
`
}
