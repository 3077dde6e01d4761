import { names, type Script, type SimpleCommand } from '../../shell/command.ts'
import { joinPath, resolvePath } from '../../shell/paths.ts'
import type { Objection } from '../policy.ts'
import type { Surroundings } from '../surroundings.ts'
import { isScratch, realPath } from '../targets.ts'
import { isListed, isRehearsal, type ToolTable, toolLine } from './tool-line.ts'

const FILE_DATABASES = names('sqlite3 sqlite duckdb')
const RESTORERS = names('pg_restore mongorestore')
const SQL_CLIENTS =
  names(`psql pgcli mysql mariadb mycli sqlite3 sqlite duckdb sqlcmd clickhouse clickhouse-client
  cockroach cqlsh usql turso wrangler prisma`)

const DROPS =
  /(?:^|;)\s*(?:drop\s+(?:database|schema|table|keyspace|owned)\b|truncate\s+["`\w]|delete\s+from\s+[\w."`]+\s*(?:where (?:true|1 ?= ?1) ?)?(?:;|$))/i

const RESETS: ToolTable = {
  dropdb: /^/,
  mysqladmin: /(?:^| )drop /,
  prisma: /^(?:migrate reset|db push.* --(?:force-reset|accept-data-loss))\b/,
  'supabase diesel sqlx': /^(?:(?:db|database) (?:drop|reset)|stop.* --no-backup)\b/,
  'drizzle-kit': /^push.* --force\b/,
  'rails rake sequelize sequelize-cli':
    /(?:^| )db:(?:drop|reset|purge|truncate_all|schema:load|migrate:reset|migrate:undo:all)\b/,
  'python manage.py django-admin django': /^(?:\S*manage\.py )?(?:flush|reset_db|migrate \w+ zero)(?: |$)/,
  'php artisan sail console':
    /(?:^| )(?:migrate:(?:fresh|reset|refresh)|db:wipe|doctrine:(?:database|schema):drop)\b/,
  node: /^ace (?:migration:(?:fresh|reset|refresh)|db:wipe)\b/,
  mix: /^ecto\.(?:drop|reset)\b/,
  'typeorm typeorm-ts-node-commonjs typeorm-ts-node-esm mikro-orm':
    /\b(?:schema:drop|(?:schema|migration):fresh)\b/,
  knex: /^migrate:rollback.* --all\b/,
  alembic: /^downgrade base\b/,
  'flyway liquibase dbmate goose migrate': /(?:^| )(?:clean|reset|drop(?:-?all)?)(?: |$)/i,
  'gradle gradlew mvn mvnw': /\b(?:flyway:?clean|liquibase:?dropAll)\b/i,
  dotnet: /^ef database drop\b/,
  'heroku turso wrangler': /^(?:pg:reset|db destroy|d1 delete)\b/,
  'redis-cli valkey-cli': /(?:^| )flush(?:all|db)\b/i,
  'npm pnpm yarn bun make just':
    /^(?:run (?:-\S+ )*)?(?:(?:db|prisma|migrate)[:-](?:reset|drop|wipe)|(?:reset|drop|wipe)[:-]db)(?: |$)/,
}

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
  const restoresOver = RESTORERS.has(tool) && words.some((word) => /^(?:--clean|--drop)$/.test(word))
  if (restoresOver || isListed(line, RESETS)) {
    return { rule: 'database', reason: 'It would drop or reset a database, with its data.', instead }
  }

  const texts = (): string[] => [
    input,
    ...words.slice(1).map((word) => written.get(resolvePath(folder, word)) ?? word),
  ]
  let drops = false
  if (tool.startsWith('mongo'))
    drops = texts().some((text) =>
      /\.drop(?:Database)?\(|\.(?:deleteMany|remove)\(\s*(?:\{\s*\}\s*)?\)/.test(text),
    )
  if (tool === 'redis-cli' || tool === 'valkey-cli') drops = /^flush(?:all|db)\b/im.test(input)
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
