import { names, type Script, type SimpleCommand } from '../../shell/command.ts'
import { joinPath, resolvePath } from '../../shell/paths.ts'
import type { Objection } from '../policy.ts'
import type { Surroundings } from '../surroundings.ts'
import { isScratch, realPath } from '../targets.ts'
import { isRehearsal, toolLine } from './tool-line.ts'

const FILE_DATABASES = names('sqlite3 sqlite duckdb')
const SQL_CLIENTS =
  names(`psql pgcli mysql mariadb mycli sqlite3 sqlite duckdb sqlcmd clickhouse clickhouse-client
  cockroach cqlsh usql turso wrangler prisma`)

const DROPS =
  /(?:^|;)\s*(?:drop\s+(?:database|schema|table|keyspace|owned)\b|truncate\s+["`\w]|delete\s+from\s+[\w."`]+\s*(?:;|$))/i

/** Matched against the tool's name and operands, with its options last. */
const RESETS = [
  /^(?:dropdb|mysqladmin\b.* drop)(?: |$)/,
  /^prisma (?:migrate reset|db push.* --(?:force-reset|accept-data-loss))\b/,
  /^supabase db reset\b/,
  /^(?:rails|rake|sequelize(?:-cli)?) (?:\S+ )*db:(?:drop|reset|purge|truncate_all|schema:load|migrate:reset|migrate:undo:all)\b/,
  /^(?:python[\d.]* \S*manage\.py|manage\.py|django-admin) (?:flush|reset_db)\b/,
  /^(?:php \S*artisan|artisan|sail artisan) (?:migrate:(?:fresh|reset|refresh)|db:wipe)\b/,
  /^(?:php \S*console|console) doctrine:(?:database|schema):drop\b/,
  /^mix ecto\.(?:drop|reset)\b/,
  /^(?:typeorm\S* .*schema:drop|knex migrate:rollback.* --all|alembic downgrade base|flyway .*clean|liquibase .*drop-?[aA]ll)\b/,
  /^(?:(?:diesel|sqlx) (?:database|db) (?:drop|reset)|dotnet ef database drop|dbmate drop)\b/,
  /^(?:heroku pg:reset|turso db destroy|wrangler d1 delete)\b/,
  /^(?:redis|valkey)-cli (?:\S+ )*flush(?:all|db)\b/i,
  /^(?:npm|pnpm|yarn|bun|make|just) (?:run )?db[:-](?:reset|drop|wipe)(?: |$)/,
]

export function databaseLoss(
  command: SimpleCommand,
  { written }: Script,
  around: Surroundings,
): Objection | undefined {
  const { words, folder, input = '' } = command
  const line = toolLine(words)
  const [tool = ''] = line.split(' ', 1)
  const instead =
    'Write a migration, or work in a new database: `createdb scratch`. Ask the user before any reset.'
  if (isRehearsal(words)) return undefined
  if (RESETS.some((reset) => reset.test(line))) {
    return { rule: 'database', reason: 'It would drop or reset a database, with its data.', instead }
  }

  const texts = (): string[] => [
    input,
    ...words.slice(1).map((word) => written.get(resolvePath(folder, word)) ?? word),
  ]
  let drops = false
  if (tool.startsWith('mongo'))
    drops = texts().some((text) => /\.drop(?:Database)?\(|\.deleteMany\(\s*\{\s*\}\s*\)/.test(text))
  if (tool === 'redis-cli') drops = /^flush(?:all|db)\b/im.test(input)
  if (SQL_CLIENTS.has(tool)) {
    const file = FILE_DATABASES.has(tool) ? words.slice(1).find((word) => !word.startsWith('-')) : undefined
    if (file === ':memory:' || (file && isScratch(realPath(joinPath(folder, file), around.disk), around)))
      return undefined
    drops = texts().some((text) => DROPS.test(statementsOf(text)))
  }
  return drops
    ? { rule: 'database', reason: 'It would drop or empty a table or database.', instead }
    : undefined
}

/** Without the option that carries it, and without strings, comments and client commands, which are not statements. */
function statementsOf(text: string): string {
  return text
    .replace(/^(?:--[\w-]+=|-[ceQq])/, '')
    .replace(/'[^']*(?:'|$)|--.*|\/\*[\s\S]*?(?:\*\/|$)|^[\\.].*/gm, (skipped) =>
      skipped.startsWith("'") ? "''" : ' ',
    )
    .replace(/\s+/g, ' ')
}
