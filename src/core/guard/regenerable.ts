import { names } from '../shell/command.ts'
import { segmentsBelow } from '../shell/paths.ts'
import { coversPath, hasWildcard } from './glob.ts'
import type { Surroundings } from './surroundings.ts'

/** Only a tool makes these, wherever they are. */
const TOOL_FOLDERS =
  names(`node_modules bower_components .next .nuxt .output .svelte-kit .astro .angular .turbo
  .vite .parcel-cache .docusaurus .expo .swc .nyc_output .pnpm-store __pycache__ .pytest_cache .mypy_cache
  .ruff_cache .hypothesis .tox .nox .venv .eggs .ipynb_checkpoints .dart_tool .zig-cache .stack-work DerivedData
  storybook-static playwright-report blob-report htmlcov CMakeFiles .nx .nitro .open-next .sass-cache .jekyll-cache
  cdk.out .serverless .aws-sam .terragrunt-cache .cxx elm-stuff dist-newstyle`)

/** These are build output in a project, and may be anything elsewhere. */
const BUILD_FOLDERS = names(`dist build out target coverage obj _build .build _site .cache .gradle .terraform
  venv Pods test-results zig-out dist-ssr dist-electron cmake-build-debug cmake-build-release`)

/** Whether these hold anything of value depends on the project, which says so by ignoring them. */
const IF_IGNORED = names('tmp .tmp temp bin vendor generated')

const MANIFESTS = ['package.json', 'Cargo.toml', 'pyproject.toml', 'go.mod', 'pom.xml']
const SOURCE_FOLDERS = names('src source sources scripts pages .git .github')

const LEFTOVER =
  /(?:\.(?:py[co]|py\[\w+\]|o|class|tsbuildinfo|egg-info|log|tmp|swp|rej)|^\.DS_Store|^Thumbs\.db|^\.eslintcache|^\.coverage)$/
/** Editors and merges leave these too, but one that is named in full may be a folder that someone set aside. */
const BACKUP = /(?:\.orig|\.bak|~)$/

/** Whether a build or an install brings back whatever is at this real path. */
export function isRegenerable(path: string, around: Surroundings): boolean {
  const inProject = segmentsBelow(path, around.project) ?? segmentsBelow(path, around.workTree)
  if (!inProject) return isOutputElsewhere(path, around)
  const top = path.split('/').slice(0, -inProject.length).join('/')
  return inProject.some((name, index) => {
    if (TOOL_FOLDERS.has(name)) return true
    const ignored = (): boolean => isIgnored(`${top}/${inProject.slice(0, index + 1).join('/')}`, around)
    if (BUILD_FOLDERS.has(name))
      return !inProject.slice(0, index).some((parent) => SOURCE_FOLDERS.has(parent)) || ignored()
    if (!IF_IGNORED.has(name)) return false
    // With no `.gitignore` to read, go by custom.
    return around.disk.kind(top) === 'unknown' ? index === 0 && name.endsWith('tmp') : ignored()
  })
}

function isOutputElsewhere(path: string, { disk }: Surroundings): boolean {
  if (/^\/(?:usr|opt|etc)\/|\/lib\/node_modules/.test(path)) return false
  const segments = path.split('/')
  const isBesideManifest = (index: number): boolean =>
    MANIFESTS.some((manifest) => disk.kind([...segments.slice(0, index), manifest].join('/')) === 'file')
  return segments.some(
    (name, index) => TOOL_FOLDERS.has(name) || (BUILD_FOLDERS.has(name) && isBesideManifest(index)),
  )
}

/** A file that tools leave behind in a project, such as `*.pyc`. */
export function isLeftover(path: string, { workTree }: Surroundings): boolean {
  const name = segmentsBelow(path, workTree)?.at(-1) ?? ''
  return LEFTOVER.test(name) || (hasWildcard(path) && BACKUP.test(name))
}

/** Reads git's ignore files itself: running `git` would cost more than the rest of the hook. */
function isIgnored(folder: string, { workTree, disk }: Surroundings): boolean {
  const segments = segmentsBelow(folder, workTree) ?? []
  const files = segments.map((_, depth) => ({
    depth,
    file: [...segments.slice(0, depth), '.gitignore'].join('/'),
  }))
  let ignored = false
  for (const { depth, file } of [{ depth: 0, file: '.git/info/exclude' }, ...files]) {
    for (const raw of disk.readText(`${workTree}/${file}`)?.split('\n') ?? []) {
      const line = raw.trim()
      const glob = line.replace(/^!/, '')
      // Asking about a file inside lets `tmp/*` count as well as `tmp/`.
      if (/^[^#]/.test(glob) && coversPath(glob, [...segments.slice(depth), '\0'])) ignored = glob === line
    }
  }
  return ignored
}
