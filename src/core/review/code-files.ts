import { includesAny, isListed, wordsInName } from './word-lists.ts'

const SOURCE_EXTENSIONS = `js jsx cjs mjs ts tsx cts mts vue svelte astro py pyi ipynb rb erb php go rs java kt kts scala
  groovy clj cljs cljc swift m mm c cc cpp cxx h hh hpp hxx cu cs fs fsx vb dart ex exs erl hs ml mli elm lua pl pm r jl zig
  nim sol gd sh bash zsh fish ps1 sql tf prisma proto`

/** Source files in these can only be tried by publishing or migrating something, or are not the product. */
const UNCHECKABLE_FOLDERS =
  '.github .gitlab .circleci .buildkite .husky .git node_modules migration migrations migrate'
const UNCHECKABLE_TOP_FOLDERS = 'doc docs documentation ci deploy'

const SCRATCH_FOLDERS = ['/tmp/', '/var/tmp/', '/var/folders/', '/dev/', '$tmp', '${tmp', '$temp', '${temp']

function withSlashes(path: string): string {
  const slashed = path.replaceAll('\\', '/')
  if (slashed.startsWith('./')) return slashed.slice(2)
  return slashed.startsWith('/private/') ? slashed.slice('/private'.length) : slashed
}

/** The path from the project's folder, or the path as it is if it lies elsewhere. */
export function pathInProject(path: string, folder: string | undefined): string {
  const whole = withSlashes(path)
  const root = withSlashes(folder ?? '')
  const prefix = root.endsWith('/') ? root : `${root}/`
  return folder && whole.toLowerCase().startsWith(prefix.toLowerCase()) ? whole.slice(prefix.length) : whole
}

export const extensionOf = (path: string): string =>
  path.includes('.') ? path.slice(path.lastIndexOf('.') + 1).toLowerCase() : ''

/** Whether a change to this file can call for a check. `path` comes from `pathInProject`. */
export function isSourceFile(path: string): boolean {
  const extension = extensionOf(path)
  if (!isListed(extension, SOURCE_EXTENSIONS) || isScratch(path)) return false
  // Terraform is checked without deploying it, wherever it is kept.
  if (extension === 'tf') return true
  const folders = path.toLowerCase().split('/')
  const name = folders.pop() ?? ''
  if (folders.some((folder) => isListed(folder, UNCHECKABLE_FOLDERS))) return false
  const [top = ''] = folders
  // A hidden folder at the top holds the settings of a tool or an agent.
  if (isListed(top, UNCHECKABLE_TOP_FOLDERS) || /^\.\w/.test(top)) return false
  const isScript =
    isListed(extension, 'sh bash ps1') ||
    folders.some((folder) => isListed(folder, 'script scripts bin tools'))
  if (isScript && wordsInName(path).some((word) => isListed(word, 'release deploy publish ci'))) return false
  return !includesAny(name, ['releaserc.', 'release.config.', 'release-it.', '.css.', '.style.', '.styles.'])
}

export function isTestFile(path: string): boolean {
  return wordsInName(path).some((word) => isListed(word, 'test tests spec specs e2e'))
}

export function isScratch(path: string): boolean {
  const name = path.toLowerCase()
  return SCRATCH_FOLDERS.some((folder) => name.startsWith(folder)) || name.includes('/appdata/local/temp/')
}
