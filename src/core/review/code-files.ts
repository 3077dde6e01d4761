const SOURCE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|astro|pyi?|ipynb|rb|erb|php|go|rs|java|kts?|scala|groovy|clj[sc]?|swift|mm?|[ch](?:c|h|pp|xx)?|cu|cs|fsx?|vb|dart|exs?|erl|hs|mli?|elm|lua|p[lm]|r|jl|zig|nim|sol|gd|sh|bash|zsh|fish|ps1|sql)$/

/** Source files whose only real test is to publish or migrate something, or that are not the product. */
const NOT_CHECKABLE = [
  /(?:^|\/)(?:\.github|\.gitlab|\.circleci|\.buildkite|\.husky|\.git|node_modules|migrations?|migrate)\//,
  /^(?:docs?|documentation|\.?ci|deploy|\.claude|\.codex)\//,
  /(?:^|\/)(?:scripts?|bin|tools)\/(?:[^/]*[-_./])?(?:release|deploy|publish|ci)(?:[-_][^/]*)?[./]/,
  /(?:^|[-_./])(?:release|deploy|publish|ci)(?:[-_][^/]*)?\.(?:sh|bash|ps1)$/,
  /(?:^|\/)\.?release(?:rc|\.config|-it)\.\w+$/,
  /\.(?:css|styles?)\.[jt]s$/,
]

const SCRATCH = /^(?:\/tmp|\/var\/tmp|\/var\/folders|\/dev|\$\{?te?mp\w*\}?)\/|\/appdata\/local\/temp\//

const withSlashes = (path: string): string => path.replaceAll('\\', '/').replace(/^\/private(?=\/)|^\.\//, '')

/** The path from the project's folder, or the path as it is if it lies elsewhere. */
export function pathInProject(path: string, folder: string | undefined): string {
  const whole = withSlashes(path)
  const prefix = `${withSlashes(folder ?? '').replace(/\/$/, '')}/`
  return folder && whole.toLowerCase().startsWith(prefix.toLowerCase()) ? whole.slice(prefix.length) : whole
}

/** Whether a change to this file calls for a check. `path` comes from `pathInProject`. */
export function isCode(path: string): boolean {
  const name = path.slice(-400).toLowerCase()
  return SOURCE.test(name) && !isScratch(path) && !NOT_CHECKABLE.some((pattern) => pattern.test(name))
}

export function isScratch(path: string): boolean {
  return SCRATCH.test(path.toLowerCase())
}
