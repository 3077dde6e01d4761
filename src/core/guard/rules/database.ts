import { lazyNames, type Script, type SimpleCommand } from '../../shell/command.ts'
import { resolvePath } from '../../shell/paths.ts'
import type { Objection } from '../policy.ts'
import type { Surroundings } from '../surroundings.ts'
import { emptiesFromCode } from './database-code.ts'
import { readSql } from './sql.ts'
import { isThrowaway, worksOnThrowaway } from './throwaway-database.ts'
import { isListed, isRehearsal, type ToolTable, toolLine, wholeLine } from './tool-line.ts'

/** Programs that run the SQL in their arguments or on their input. */
const SQL_CLIENTS =
  lazyNames(`psql pgcli mysql mysqlsh mariadb mycli sqlite3 sqlite sqlite-utils litecli duckdb sqlcmd
  Invoke-Sqlcmd invoke-sqlcmd sqlplus clickhouse clickhouse-client cockroach cqlsh usql snowsql snow spark-sql trino bq influx
  turso wrangler prisma heroku supabase fly flyctl railway pscale neonctl gcloud aws az wp drush`)
/** Frameworks, which run SQL only under one of `SQL_SUBCOMMANDS`, and can also run code. */
const FRAMEWORKS = lazyNames('rails mix artisan sail console flask django django-admin manage.py')
const SQL_SUBCOMMANDS = lazyNames('db dbconsole dbshell dbal:run-sql doctrine:query:sql')
const RUNTIMES = lazyNames('py node nodejs bun deno tsx ts-node ruby php')

const RESETS: ToolTable = {
  'dropdb pg_dropcluster': () => /^/,
  mysqladmin: () => /(?:^| )drop /,
  prisma: () => /^(?:migrate reset|db push.* --(?:force-reset|accept-data-loss))\b/,
  'supabase diesel sqlx': () => /^(?:(?:db|database) (?:drop|reset)|stop.* --no-backup)\b/,
  'drizzle-kit': () => /^push.* --force\b/,
  'rails rake sequelize sequelize-cli': () =>
    /(?:^| )db:(?:drop|reset|purge|truncate_all|schema:load|seed:replant|migrate:reset|migrate:undo:all|migrate.* VERSION=0)\b/,
  'python manage.py django-admin django': () =>
    /^(?:\S*manage\.py )?(?:flush|reset_db|reset_schema|migrate \w+ zero|db downgrade base)(?: |$)/,
  'php artisan sail console': () =>
    /(?:^| )(?:migrate:(?:fresh|reset|refresh)|db:wipe|doctrine:(?:database|schema):drop)\b/,
  node: () => /^ace (?:migration:(?:fresh|reset|refresh)|db:wipe)\b/,
  mix: () => /(?:^| )ecto\.(?:drop|reset|rollback.* --all)\b/,
  'typeorm typeorm-ts-node-commonjs typeorm-ts-node-esm mikro-orm': () =>
    /\b(?:schema:drop|(?:schema|migration):fresh)\b/,
  knex: () => /^migrate:rollback.* --all\b/,
  'alembic flask': () => /(?:^| )downgrade base\b/,
  'goose migrate': () => /(?:^| )(?:down-to 0|down -all)\b/,
  'atlas wp drush': () => /^(?:schema clean|db (?:reset|drop|clean)|site empty|sql[:-]drop)\b/,
  firebase: () =>
    /^(?:firestore:delete.* (?:--all-collections|-r|--recursive)\b|firestore:databases:delete|database:remove \/[^/ ]*(?: |$))/,
  yoyo: () => /^rollback.* --all\b/,
  convex: () => /^import.* --replace/,
  etcdctl: () => /^del .*--(?:prefix|from-key)\b/,
  'flyway liquibase dbmate goose migrate': () => /(?:^| )(?:clean|reset|drop(?:-?all)?)(?: |$)/i,
  'gradle gradlew mvn mvnw': () => /\b(?:flyway:?clean|liquibase:?dropAll)\b/i,
  dotnet: () => /^ef database (?:drop|update 0)\b/,
  'heroku turso wrangler': () => /^(?:pg:reset|db destroy|d1 delete)\b/,
  'redis-cli valkey-cli': () => /(?:^| )flush(?:all|db)\b/i,
  'npm pnpm yarn bun make just': () =>
    /^(?:run (?:-\S+ )*)?(?:(?:db|prisma|migrate)[:-](?:reset|drop|wipe)|(?:reset|drop|wipe)[:-]db)(?: |$)/,
}

const RESETS_BY_OPTION: ToolTable = {
  pg_restore: () => /(?:^| )(?:--clean|-c)(?: |$)/,
  mongorestore: () => /(?:^| )--drop(?: |$)/,
  // A whole index of Elasticsearch, or a whole database of CouchDB.
  curl: () => /^(?=.*(?:-X ?|--request )DELETE ).*:(?:9200|5984)\/[^/ ]+\/?(?: |$)/,
}

const INSTEAD =
  'Write a migration, or work in a new database: `createdb scratch`. Ask the user before any reset.'

export function databaseLoss(
  command: SimpleCommand,
  script: Script,
  around: Surroundings,
): Objection | undefined {
  const { written } = script
  const { words, folder, input = '' } = command
  if (isRehearsal(words)) return undefined
  const line = toolLine(words)
  const [tool = ''] = line.split(' ', 1)
  const unlessThrowaway = (reason: string): Objection | undefined =>
    worksOnThrowaway(tool, command, around) ? undefined : { rule: 'database', reason, instead: INSTEAD }
  if (isListed(line, RESETS) || isListed(wholeLine(words), RESETS_BY_OPTION))
    return unlessThrowaway('It would drop or reset a database, with its data.')

  const reason = 'It would drop, empty or overwrite a whole table or database.'
  const objection: Objection = { rule: 'database', reason, instead: INSTEAD }
  const args = words.slice(1)
  const scripts = (): string[] => [
    input,
    ...args.flatMap((word) => written.get(resolvePath(folder, word)) ?? []),
  ]
  const texts = (): string[] => [...args, ...scripts()]
  if (tool === 'mongo' || tool === 'mongosh') {
    const drops = texts().filter((text) =>
      /\.drop(?:Database)?\(|\.(?:deleteMany|remove)\(\s*(?:\{\s*\}\s*)?\)/.test(text),
    )
    if (drops.some((text) => /getSiblingDB|getDB|\buse\b/.test(text))) return objection
    return drops.length > 0 ? unlessThrowaway(reason) : undefined
  }
  if (tool === 'redis-cli' || tool === 'valkey-cli' || line.startsWith('heroku redis:'))
    return /^flush(?:all|db)\b/im.test(input) || deletesEveryKey(command, script) ? objection : undefined
  if (tool === 'cypher-shell')
    return texts().some((text) => /^match \(\w+\) detach delete/i.test(text)) ? objection : undefined

  const runsCode = FRAMEWORKS.has(tool) || RUNTIMES.has(tool) || tool.startsWith('python')
  if (runsCode && emptiesFromCode(tool, command, written)) return unlessThrowaway(reason)
  const runsSql = runsCode
    ? words.slice(1, 3).some((word) => SQL_SUBCOMMANDS.has(word))
    : SQL_CLIENTS.has(tool)
  const loss = runsSql ? readSql(args, scripts()) : undefined
  if (!loss) return undefined
  // In MySQL the name before a dot is another database, and in Postgres a schema of this one.
  const others = /^m[ya]/.test(tool) ? loss.tables.flatMap((table) => table.split('.').slice(0, -1)) : []
  if (![...loss.databases, ...loss.switchesTo, ...others].every((name) => isThrowaway(name, command, around)))
    return objection
  return loss.tables.length > others.length ? unlessThrowaway(reason) : undefined
}

/** As in `redis-cli --scan | xargs redis-cli del`. */
function deletesEveryKey({ words, pipedFrom }: SimpleCommand, { commands }: Script): boolean {
  const listing = wholeLine(commands[pipedFrom ?? -1]?.words ?? [])
  return (
    words.some((word) => /^(?:del|unlink)$/i.test(word)) &&
    / (?:--scan|(?:keys|--pattern) \*)$/i.test(listing)
  )
}
