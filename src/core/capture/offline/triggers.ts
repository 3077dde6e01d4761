// Triggers are the commands and paths at which a correction is shown to the agent again.

const MAX_TRIGGERS = 8

const TOOL_WITH_VERB =
  /\b(?:git (?:add|commit|push|pull|merge|rebase|reset|checkout|switch|stash|clean|tag)|gh (?:pr|issue|release)|(?:npm|pnpm|yarn|bun|pip|uv|poetry|cargo) (?:install|add|run|test|build|publish)|docker (?:build|run|compose|push)|terraform (?:apply|destroy)|kubectl (?:apply|delete))\b/g

/** A rule about the tool itself ("pnpm, never npm") applies to all of its commands. */
const TOOL_ALONE = /(?<![\w./-])(?:npm|npx|pnpm|yarn|pip|poetry|sudo)(?![\w/-])/g

/** Steps that people name by what they do. */
const STEPS = [
  ['git commit', /\bcommit(?:s|ting)?\b|co-authored-by|커밋/],
  [
    'git push',
    /\bforce[- ]push|\bpush(?:ing)? (?:\w+ )?(?:to|without|unless|until)\b|\bbefore (?:you )?push|푸[시쉬](?! ?알림)/,
  ],
  ['gh pr create', /\b(?:pr|pull request) (?:title|description|body)|\bpr ?(?:제목|설명|본문)/],
] as const

/** The commands that the words plainly name. */
export function commandsIn(words: string): string[] {
  const lowered = words.toLowerCase()
  const named = [
    ...(lowered.match(TOOL_WITH_VERB) ?? []),
    ...(lowered.replace(TOOL_WITH_VERB, '').match(TOOL_ALONE) ?? []),
    ...STEPS.filter(([, pattern]) => pattern.test(lowered)).map(([command]) => command),
  ]
  return [...new Set(named)].slice(0, MAX_TRIGGERS)
}

const FOLDER = /^(?:[\w.-]+\/)+$/
const FILE =
  /^(?:[\w.*-]+\/)*(?:[\w.*-]+\.(?:[cm]?[jt]sx?|json|ya?ml|toml|lock|md|py|go|rs|rb|java|kt|s?css|html|sql|sh|prisma|proto)|\.env[\w.]*)$/
const LOOKS_LIKE_FILE = /^(?:node|next|nuxt|vue|react|express|three|d3|chart)\.js$/i
const LONGEST_PATH = 80

/** The files and folders that the words plainly name, as globs. "and/or" is not a path, so `a/b` is not taken. */
export function pathsIn(words: string): string[] {
  const globs = (words.match(/[\w.*/:~-]+/g) ?? [])
    .filter((word) => word.length <= LONGEST_PATH && !word.startsWith('..'))
    .map((word) => word.replace(/^\.\/|[.:]+$/g, '').replace(/\/\*+$/, '/'))
    .flatMap((word) => {
      if (FOLDER.test(word)) return [`${word}**`]
      return FILE.test(word) && !LOOKS_LIKE_FILE.test(word) ? [word] : []
    })
  return [...new Set(globs)].slice(0, MAX_TRIGGERS)
}
