import { readArguments, splitAtEquals } from '../../shell/arguments.ts'
import { type SimpleCommand, UNKNOWN } from '../../shell/command.ts'
import { baseName, joinPath } from '../../shell/paths.ts'
import { prerequisitesOf } from '../../shell/relations.ts'
import type { Surroundings } from '../surroundings.ts'
import { isScratch, realPath } from '../targets.ts'
import { isThrowawayName } from './data-files.ts'

const POSTGRES =
  '-h --host -p --port -U --username -d --dbname -c --command -f --file -v --set -o -F -P -j --maintenance-db'
const MYSQL = '-h --host -P --port -u --user -D --database -e --execute -S --socket'
const MONGO = '--eval --host --port -u --username -p --password -d --db -f --file --uri'

/** The variable by which each framework picks its settings. Prisma, for one, heeds none. */
const stageVariables = (): [tools: RegExp, variable: RegExp][] => [
  [/^(?:rails|rake)$/, /^(?:RAILS|RACK)_ENV$/],
  [/^mix$/, /^MIX_ENV$/],
  [/^(?:php|artisan|sail|console)$/, /^APP_ENV$/],
  [/^(?:python|manage\.py|django|flask)/, /^(?:DJANGO_SETTINGS_MODULE|FLASK_ENV|APP_ENV)$/],
  [/^(?:sequelize|knex|typeorm|mikro-orm|node|npm|pnpm|yarn|bun|make|just)/, /^(?:NODE|APP|RAILS|MIX)_ENV$/],
]

/** Whether a database, given by its name, file or URL, is one for tests or one that the command line made. */
export function isThrowaway(database: string, command: SimpleCommand, around: Surroundings): boolean {
  const [address = ''] = database.replace(/^.*\bdbname=(\S+).*$/, '$1').split('?')
  const file = address.replace(/^(?:file:|sqlite3?:(?:\/\/\/?(?=.))?)/, '')
  if (file === ':memory:') return true
  const isFile = !file.includes('://') && file.includes('/')
  if (isFile && isScratch(realPath(joinPath(command.folder, file), around.disk), around)) return true
  // A URL without a path names only a server.
  const name = /^[^/]*:\/\/[^/]*\/?$/.test(file) ? '' : baseName(file)
  return isThrowawayName(name) || wasCreated(name, command)
}

/** Creating a database fails if it exists, so what runs only after that works on a new one. */
function wasCreated(name: string, command: SimpleCommand): boolean {
  return prerequisitesOf(command).some(({ words: [program, ...args] }) =>
    program === 'createdb'
      ? readArguments(args, `${POSTGRES} -T -O -E`).operands[0] === name
      : args.some((word) => /^create database ["`]?(\w+)["`]?;?$/i.exec(word)?.[1] === name),
  )
}

/** Whether the database that a client or a framework's task works on is a throwaway one. */
export function worksOnThrowaway(tool: string, command: SimpleCommand, around: Surroundings): boolean {
  const { words, wrappers, source = '' } = command
  // Rake and make also take variables as arguments.
  const env: Record<string, string | undefined> = {
    ...command.env,
    ...Object.fromEntries(words.map(splitAtEquals)),
  }
  const named = databaseNamed(tool, words.slice(1), env)
  const isOne = (database: string): boolean =>
    database === UNKNOWN
      ? (source.match(/(?<=\$\{?)\w*(?:URL|URI|DSN|DB|DATABASE)\w*/g) ?? ['']).every(isThrowawayName)
      : isThrowaway(database, command, around)
  if (named !== undefined) return isOne(named)

  const given = env.DATABASE_URL ?? env.DB_DATABASE ?? env.DB_NAME
  if (given !== undefined) return isOne(given)
  const variable = stageVariables().find(([tools]) => tools.test(tool))?.[1]
  const stages = [
    ...Object.entries(env).flatMap(([name, value = '']) => (variable?.test(name) ? value : [])),
    ...readArguments(words, '-e --env --environment --settings').values('-e --env --environment --settings'),
    ...wrappers
      .filter(([program = '']) => /^(?:dotenv|env-cmd)/.test(program))
      .flatMap((wrapper) => readArguments(wrapper, '-e -f').values('-e -f')),
  ]
  const plain = stages.filter((stage) => /^[\w./-]+$/.test(stage))
  return plain.length > 0 && plain.every(isThrowawayName)
}

/** For a client, which reads no framework's settings: the empty text if it names none. Undefined for other tools. */
function databaseNamed(
  tool: string,
  args: string[],
  env: Record<string, string | undefined>,
): string | undefined {
  if (/^(?:psql|pgcli|dropdb|pg_restore)$/.test(tool)) {
    const { operands, values } = readArguments(args, POSTGRES)
    return (
      values('-d --dbname')[0] ?? (tool === 'pg_restore' ? undefined : operands[0]) ?? env.PGDATABASE ?? ''
    )
  }
  if (/^(?:mysql|mariadb|mycli)/.test(tool)) {
    // A password follows its option without a space.
    const { operands, values } = readArguments(
      args.filter((word) => !word.startsWith('-p')),
      MYSQL,
    )
    return values('-D --database')[0] ?? operands.at(-1) ?? ''
  }
  if (tool.startsWith('mongo')) {
    const { operands, values } = readArguments(args, MONGO)
    return values('-d --db --uri')[0] ?? (tool === 'mongorestore' ? '' : (operands[0] ?? ''))
  }
  if (/^(?:sqlite3?|duckdb|litecli)$/.test(tool)) {
    const file = args.find((word) => !word.startsWith('-')) ?? ':memory:'
    return file.includes(' ') ? '' : /^[\w.-]+$/.test(file) ? `./${file}` : file
  }
  return /^(?:redis|valkey|heroku|firebase|supabase|turso|wrangler|cqlsh|clickhouse|sqlcmd)/.test(tool)
    ? ''
    : undefined
}
