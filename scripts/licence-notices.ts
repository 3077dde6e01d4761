import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** The licence of every library that has a file among `inputs`, which are relative to `root`. */
export function licenceNotices(root: string, inputs: readonly string[]): string {
  const folders = inputs.flatMap((input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [])
  const notices = [...new Set(folders)].sort().map((folder) => noticeOf(join(root, folder)))
  return `${['The bundles in dist/ contain these libraries.', ...notices].join(`\n\n${'-'.repeat(78)}\n\n`)}\n`
}

function noticeOf(folder: string): string {
  const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry))
  if (!file) throw new Error(`${name} is bundled but ships no licence file`)
  return `${name} ${version}\n\n${readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim()}`
}
