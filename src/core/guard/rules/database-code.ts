import { maskCode } from '../../shell/code-values.ts'
import type { Script, SimpleCommand } from '../../shell/command.ts'
import { codeOf } from '../../shell/inline-code.ts'
import { readSql } from './sql.ts'

const MAX_CHARACTERS = 100_000

/** Each is part of one of the calls below, and far cheaper to look for. */
const SIGNS = ['delete', 'destroy', 'drop', 'truncate', 'flush', 'force']

/** The calls by which an ORM or a driver takes every row. A string in the code shows as `«0»`. */
const emptyingCalls = (): RegExp[] => [
  // Active Record and Ecto
  /\b[A-Z]\w*(?:\.(?:all|unscoped))?\.(?:delete|destroy)_all\b(?!\()|\b[A-Z]\w*(?:\.all)?\.(?:find_)?each\(&:(?:destroy|delete)|\bRepo\.delete_all\([\w.]+\)|\.(?:drop_table|truncate_tables)\b/,
  // Django and SQLAlchemy
  /\.objects(?:\.all\(\))?\.delete\(\)|\.drop_all\(|\.query(?:\([\w.]+\))?\.delete\(\)/,
  // Eloquent and Laravel's builders
  /\b[A-Z]\w*::(?:truncate\(|query\(\)->(?:delete|truncate)\(|table\(\xab\d+\xbb\)->(?:delete|truncate)\(\))|\bSchema::drop/,
  // Prisma, Mongo, Sequelize and Redis
  /\.(?:deleteMany|delete_many)\(\s*(?:\{\s*\}\s*)?\)|\.(?:dropDatabase|drop_database|flush(?:all|db|All|Db))\(|\.sync\(\{ ?force: ?true/,
]

/** Whether a one-liner, or the input of a framework's console, empties a table or drops a database. */
export function emptiesFromCode(tool: string, command: SimpleCommand, written: Script['written']): boolean {
  const { words, input = '' } = command
  const opensConsole = words
    .slice(1, 4)
    .some((word) => /^(?:runner|r|console|c|shell|shell_plus|tinker|run|eval)$/.test(word))
  const isFramework =
    /^(?:rails|mix|artisan|sail|flask|django|manage\.py)/.test(tool) ||
    /(?:artisan|manage\.py)$/.test(words[1] ?? '')
  const texts = isFramework && opensConsole ? [input, ...words.slice(2)] : [codeOf(command, written) ?? '']
  return texts.some((text) => {
    if (text.length > MAX_CHARACTERS || !SIGNS.some((sign) => text.toLowerCase().includes(sign))) return false
    const code = maskCode(text, /^(?:node|bun|deno|tsx|ts-node)/.test(tool) ? '//' : '#')
    if (code.strings.some((string) => string.endsWith(':memory:'))) return false
    const runsSql = /\b(?:execute|statement|query!?)[( ](?:[\w.]+, ?)?\xab(\d+)\xbb/g
    const statements = isFramework
      ? [...code.text.matchAll(runsSql)].map(([, at]) => code.strings[Number(at)] ?? '')
      : []
    return emptyingCalls().some((call) => call.test(code.text)) || readSql(statements) !== undefined
  })
}
