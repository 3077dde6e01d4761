import { programName } from '../../shell/command.ts'
import { withoutLeadingOptions } from '../../shell/subcommand.ts'

const MAX_WORDS = 40
const MAX_WORD_LENGTH = 100

/** What `pnpm NAME` and `yarn NAME` run when it is no script of the project's. */
const LOCAL_TOOL =
  /^(?:prisma|supabase|sequelize|typeorm|knex|wrangler|cdk|serverless|sls|sst|next|vite|nuxt|astro)$/

/**
 * A command as one short line for a table of patterns: the tool, its subcommand and what follows.
 * An argument with a space in it is only data, and shows as `_`.
 */
export function toolLine(words: readonly string[]): string {
  let plain = withoutLeadingOptions(words)
  if (plain[0] === 'yarn' && plain[1] === 'workspace') plain = ['yarn', ...plain.slice(3)]
  if (/^(?:pnpm|yarn|bun)$/.test(plain[0] ?? '')) {
    const [tool = '', ...rest] = plain.slice(plain[1] === 'run' ? 2 : 1)
    if (LOCAL_TOOL.test(tool)) plain = [programName(tool), ...rest]
  }
  // A tool that takes nothing but options keeps them.
  const shown = plain.length === 1 ? words : plain
  const short = shown
    .slice(0, MAX_WORDS)
    .map((word) => (word.length > MAX_WORD_LENGTH || /\s/.test(word) ? '_' : word))
  return short.join(' ')
}

export function isRehearsal(words: readonly string[]): boolean {
  return (
    words.some((word) =>
      /^(?:--?help|--version|--dry-?run(?:=client|=server|=true)?|--preview-only)$/.test(word),
    ) || words.at(-1) === '-h'
  )
}
