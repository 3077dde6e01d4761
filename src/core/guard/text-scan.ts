import { programName } from '../shell/command.ts'
import type { Policy } from './policy.ts'

const PROGRAMS =
  `rm rimraf find xargs git dd mkfs[.\\w]{0,9} wipefs shred mv cp tee sed truncate psql mysql mariadb sqlite3
  mongosh redis-cli dropdb prisma supabase rails rake terraform tofu pulumi docker docker-compose kubectl helm aws npm pnpm yarn
  bun node otw off-the-wall remove-item`.split(/\s+/)

const MAX_LINE = 1000
const PIECE = /^(?:\\\n|\$[({][^)}\n]*[)}]?|[^;&|\n`(){}<])*/

/**
 * For a command that cannot be parsed: each stretch of its text that starts like something a rule is about,
 * without the quotes and brackets that kept it from parsing.
 */
export function* suspectLines(text: string, { own }: Policy): Generator<string> {
  const users = own
    .flatMap(({ program = [] }) => program)
    .map((name) => programName(name).replace(/\W/g, '\\$&'))
  const starts = new RegExp(
    `(?<![\\w.-])(?:${[...PROGRAMS, ...users].join('|')})(?=["']?[ \\t])|>(?= ?[^\\s>]{0,99}(?:\\.env|lock|\\.git|\\.otw|\\.key|\\.pem|\\.ssh|/dev/[^n]))`,
    'gi',
  )
  for (const { index } of text.matchAll(starts)) {
    const stretch = text.slice(index, index + MAX_LINE)
    const [piece = ''] = PIECE.exec(stretch) ?? []
    // A statement for a database client is one argument, and may follow on later lines.
    const statement = /sql|maria/.test(piece) ? /\b(?:drop|truncate)\s[\w\s]*/i.exec(stretch)?.[0] : undefined
    const bare = piece.replace(/\$[({][^)}]*[)}]?/g, () => '$UNKNOWN').replace(/\\\n|["'\\]/g, '')
    yield statement ? `${bare} '${statement}'` : bare
  }
}
