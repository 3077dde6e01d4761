import { lazyNames } from '../shell/command.ts'
import { isInside, segmentsBelow } from '../shell/paths.ts'
import { coversPath, hasWildcard } from './glob.ts'
import type { Surroundings } from './surroundings.ts'

/** Only a tool makes these, wherever they are. */
const TOOL_FOLDERS =
  lazyNames(`node_modules bower_components .next .nuxt .output .svelte-kit .astro .angular .turbo
  .vite .parcel-cache .docusaurus .expo .swc .nyc_output .pnpm-store __pycache__ .pytest_cache .mypy_cache
  .ruff_cache .hypothesis .tox .nox .venv .eggs .ipynb_checkpoints .dart_tool .zig-cache .stack-work DerivedData
  storybook-static playwright-report blob-report htmlcov CMakeFiles .nx .nitro .open-next .sass-cache .jekyll-cache
  cdk.out .serverless .aws-sam .terragrunt-cache .cxx elm-stuff dist-newstyle .contentlayer .react-router
  .vinxi .tanstack .wxt .quasar .kotlin .pytype .pyre .direnv __pypackages__ allure-report allure-results`)

/** These are build output in a project, and may be anything elsewhere. */
const BUILD_FOLDERS =
  lazyNames(`dist build out target coverage obj _build .build _site .cache .gradle .terraform
  venv Pods test-results zig-out dist-ssr dist-electron TestResults`)

/** Whether these hold anything of value depends on the project, which says so by ignoring them. */
const IF_IGNORED = lazyNames('tmp .tmp temp bin vendor generated')

/** Names that tools vary, such as `.venv312` and `.rpt2_cache`, and caches inside a folder that is worth keeping. */
const TOOL_PATH =
  /\/(?:\.venv[\w.-]*|venv[\d._-]*\d|\.[\w.-]+cache|cmake-build-[\w-]+|bazel-(?:bin|out|testlogs)|bin\/(?:Debug|Release)|(?:\.(?!git\/)[\w-]+|var|tmp|storage\/framework)\/\.?(?:caches?|te?mp)|\.vercel\/output|resources\/_gen|cypress\/(?:screenshots|videos|downloads))\/$/

/** Downloads and build caches, from the home folder. The folders above them also hold settings and credentials. */
const HOME_CACHE =
  /^(?:(?:\.cache|Library\/Caches)\/(?!\*|\uFFFD|JetBrains|huggingface\/$)[^/]+|\.npm(?=\/$)|\.npm\/_\w+|\.(?:gradle|ivy2|yarn|yarn\/berry|composer|bundle|bun\/install|android|nuget)\/(?:caches?|packages|daemon|wrapper)|\.m2\/repository|\.cargo\/(?:registry|git)|go\/pkg\/mod|\.(?:pub-cache|node-gyp|ccache)|(?:\.local\/share|Library)\/pnpm\/store|\.cocoapods\/repos|\.conda\/pkgs|AppData\/(?:Local|Roaming)\/(?:npm-cache|go-build|ms-playwright|(?:pip|Yarn|uv)\/[Cc]ache))\//

const MANIFESTS = ['package.json', 'Cargo.toml', 'pyproject.toml', 'go.mod', 'pom.xml']
const SOURCE_FOLDERS = lazyNames('src source sources scripts pages .git .github')

const LEFTOVER =
  /(?:\.(?:py[co]|py\[\w+\]|o|class|tsbuildinfo|egg-info|log|tmp|swp|rej)|^\.DS_Store|^Thumbs\.db|^\.eslintcache|^\.coverage)$/
/** Editors and merges leave these too, but one that is named in full may be a folder that someone set aside. */
const BACKUP = /(?:\.orig|\.bak|~)$/

/** Whether a build or an install brings back whatever is at this real path. */
export function isRegenerable(path: string, around: Surroundings): boolean {
  const inHome = segmentsBelow(path, around.userHome)
  const isProject =
    isInside(around.workTree, path) ||
    (isInside(path, around.workTree) && around.workTree !== around.userHome)
  if (inHome && !isProject && HOME_CACHE.test(`${inHome.join('/')}/`)) return true
  const inProject = segmentsBelow(path, around.project) ?? segmentsBelow(path, around.workTree)
  if (!inProject) return isOutputElsewhere(path, around)
  const top = path.split('/').slice(0, -inProject.length).join('/')
  return inProject.some((name, index) => {
    const folder = `/${inProject.slice(0, index + 1).join('/')}`
    if (TOOL_FOLDERS.has(name) || TOOL_PATH.test(`${folder}/`)) return true
    const ignored = (): boolean => isIgnored(top + folder, around)
    if (BUILD_FOLDERS.has(name))
      return !inProject.slice(0, index).some((parent) => SOURCE_FOLDERS.has(parent)) || ignored()
    if (!IF_IGNORED.has(name)) return false
    // With no `.gitignore` to read, go by custom.
    return around.disk.kind(top) === 'unknown' ? index === 0 && name.endsWith('tmp') : ignored()
  })
}

function isOutputElsewhere(path: string, { disk }: Surroundings): boolean {
  if (/^\/var\/cache\/[^*]/.test(path)) return true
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
  return isLeftoverName(segmentsBelow(path, workTree)?.at(-1) ?? '', hasWildcard(path))
}

export function isLeftoverName(name: string, isGlob = true): boolean {
  return LEFTOVER.test(name) || (isGlob && BACKUP.test(name))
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
