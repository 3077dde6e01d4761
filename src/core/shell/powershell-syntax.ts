import { lazyNames } from './command.ts'

/** A word, a bracketed group, or a method's name with its arguments as the group. */
export type Token = {
  text: string
  group?: Statement[]
  /** The group stands in braces. */
  isBlock?: boolean
  /** A comma joins it to the token before. */
  continuesList?: boolean
}

/** One command of a pipeline, with its text as written. */
export type Stage = { tokens: Token[]; source: string }

export type Statement = {
  stages: Stage[]
  /** `&&` follows it. */
  chained?: boolean
}

/** A statement that starts with one of these ends with its block. */
export const KEYWORDS = lazyNames('if elseif else try catch finally while for foreach do switch function')

const MAX_DEPTH = 64

function tokenPattern(): RegExp {
  const quoted = /'(?:[^']|'')*'?|"(?:[^"`]|`[\s\S]|"")*"?/.source
  const choices = [
    /@'[\s\S]*?(?:\n'@|$)|@"[\s\S]*?(?:\n"@|$)|<#[\s\S]*?(?:#>|$)|#.*/.source,
    /&&|\|\||[*\d]?>>?(?:&\d)?|[$@]\(|@\{|[;|&\n{}(),]/.source,
    /\$[\w:]{1,99}(?==)|=(?<=\$[\w:]{1,99} {0,9}=)/.source,
    // An argument that starts with a quote ends with it, and a backslash escapes nothing.
    quoted,
    `(?:\\$\\{[\\w:]*\\}|\`.|${quoted}|[^\\s;|&{}(),'">])+`,
  ]
  return new RegExp(choices.join('|'), 'g')
}

/** Statements, pipelines and brackets. Expressions stay flat lists of tokens. */
export function parsePowerShell(written: string): Statement[] {
  const script = written.replace(/`\r?\n/g, ' ')
  const pattern = tokenPattern()
  let ended = false

  function readStatements(depth: number): Statement[] {
    if (depth > MAX_DEPTH) throw new RangeError('Too deep')
    const statements: Statement[] = []
    let stages: Stage[] = []
    let tokens: Token[] = []
    let start = 0
    let end = 0
    let continuesList = false

    function endStage(): void {
      if (tokens.length > 0) stages.push({ tokens, source: script.slice(start, end) })
      tokens = []
    }
    function endStatement(chained = false): void {
      endStage()
      if (stages.length > 0) statements.push({ stages, chained })
      stages = []
    }

    while (!ended) {
      const match = pattern.exec(script)
      if (!match) {
        ended = true
        break
      }
      const [text] = match
      const previous = tokens.at(-1)
      if (text === ')' || text === '}') {
        if (depth > 0) break
      } else if (text === '|') endStage()
      else if (text === ',') continuesList = true
      else if (text === '\n') {
        if (previous && !continuesList) endStatement()
      } else if (text === ';' || text === '&&' || text === '||' || (text === '&' && previous))
        endStatement(text === '&&')
      else if (!/^<?#/.test(text)) {
        if (!previous) start = match.index
        const group = /^[$@]?[({]$/.test(text) ? readStatements(depth + 1) : undefined
        const isCall = text === '(' && match.index === end && /(?:\.|::)\w+$/.test(previous?.text ?? '')
        if (previous && isCall) previous.group = group
        else tokens.push({ text: group ? '' : text, group, isBlock: text === '{', continuesList })
        continuesList = false
        end = ended ? script.length : pattern.lastIndex
        const head = tokens[0]?.text.toLowerCase() ?? ''
        if (text === '{' && stages.length === 0 && KEYWORDS.has(head)) endStatement()
      }
    }
    endStatement()
    return statements
  }

  return readStatements(0)
}
