/** What some statements would drop, empty or overwrite whole. */
export type SqlLoss = {
  /** The databases that are dropped. */
  databases: string[]
  /** The tables and schemas, as they are named. */
  tables: string[]
  /** The databases that the statements switch to, with `USE` or `\c`. */
  switchesTo: string[]
}

const DROP =
  /^drop (database|keyspace|schema|table|owned by|all objects) ?(?:if exists )?(.*?)(?: cascade| with .*)?$/
const TRUNCATE = /^truncate (?:table )?(?:only )?([\w["`].*?)(?: restart identity)?(?: cascade)?$/
const CHANGE = /^(?:delete (?:\w+ )?from|update) (?:only )?([^ (]+)( .*)?$/
const ALWAYS_TRUE = /\bwhere (?:true|1|1 ?= ?1)(?: returning .*)?$/

/**
 * Undefined if nothing is lost. A client gives up on an argument at its first error, so whatever one creates is
 * new. It goes on after an error in a script, where only a temporary table is sure to be.
 */
export function readSql(args: readonly string[], scripts: readonly string[] = []): SqlLoss | undefined {
  const loss: SqlLoss = { databases: [], tables: [], switchesTo: [] }
  const temporary = new Set<string>()
  for (const [index, text] of [...args, ...scripts].entries()) {
    const created = new Set<string>()
    for (const [, name = ''] of text.matchAll(/(?:^|;)\s{0,9}(?:\\c(?:onnect)?|use) +([^\s;]+)/gim))
      loss.switchesTo.push(bare(name))
    const statements = statementsOf(text)
    const isRolledBack =
      /^(?:begin|start transaction)$/.test(statements[0] ?? '') &&
      statements.at(-1) === 'rollback' &&
      !statements.includes('commit')
    for (const statement of statements) {
      const [, isTemporary, made] =
        /^create (temp(?:orary)? )?(?:table|database) (?!if )([^ (]+)/.exec(statement) ?? []
      if (made && (isTemporary || index < args.length)) (isTemporary ? temporary : created).add(bare(made))
      const [, kind = '', dropped] = DROP.exec(statement) ?? []
      // Not every database can roll back more than a change of rows.
      const names =
        dropped ?? TRUNCATE.exec(statement)?.[1] ?? (isRolledBack ? undefined : tableChangedWhole(statement))
      const list = kind === 'database' || kind === 'keyspace' ? loss.databases : loss.tables
      for (const name of names?.split(',').map(bare) ?? [])
        if (!temporary.has(name) && !created.has(name)) list.push(name)
    }
  }
  return loss.databases.length + loss.tables.length > 0 ? loss : undefined
}

function tableChangedWhole(statement: string): string | undefined {
  const [, table, rest = ''] = CHANGE.exec(statement) ?? []
  if (statement.startsWith('update') && !rest.includes(' set ')) return undefined
  return /\b(?:where|limit|join)\b|\uFFFD/.test(rest) && !ALWAYS_TRUE.test(rest) ? undefined : table
}

/** In lower case. Without the option that carries them, and without strings, comments and client commands. */
function statementsOf(text: string): string[] {
  return text
    .replace(/^(?:--[\w-]+=|-[ceQq])/, '')
    .replace(/'[^']*(?:'|$)|--.*|\/\*[\s\S]*?(?:\*\/|$)|^[\\.].*/gm, (skipped) =>
      skipped.startsWith("'") ? "''" : ' ',
    )
    .replace(/\s+/g, ' ')
    .toLowerCase()
    .split(/;|\bas ?\((?= ?delete )|(?<=\$ ?)begin /)
    .map((statement) => statement.trim().replace(/^explain analyze /, ''))
    .filter(Boolean)
}

function bare(name: string): string {
  return name.replace(/["`[\]]/g, '').trim()
}
