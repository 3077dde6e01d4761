import type { Step } from '../conversation/entry.ts'
import { kindOfCheck } from './check-commands.ts'
import { readClaims } from './claims.ts'
import { isCode, pathInProject } from './code-files.ts'
import type { FinishedTurn } from './review-turn.ts'
import { readRunnerOutput } from './runner-output.ts'

const HARMLESS =
  /^(?:cd|ls|cat|head|tail|wc|grep|rg|echo|git (?:status|diff|log|show|add|commit|push))(?: |$)/
const LAUNCHER = /^(?:npx|bunx|uv run|pnpm exec|bundle exec) /

/**
 * A short cut for the hook, which spares most good turns the shell parser: since the last edit of code,
 * the tests passed and nothing else of note happened. False only means that `reviewTurn` must decide.
 */
export function isPlainlyFine({ steps, message, folder }: FinishedTurn): boolean {
  let tested = false
  for (const step of [...steps].reverse()) {
    const { action } = step
    if (action.kind === 'edit' && action.changes.some(({ path }) => isCode(pathInProject(path, folder))))
      return tested
    if (action.kind !== 'shell') continue
    const effect = effectOf(action.command, step)
    if (!effect) return false
    tested ||= effect === 'tests passed'
  }
  return tested || readClaims(message).passing().length === 0
}

function effectOf(command: string, { outcome, output }: Step): 'tests passed' | 'none' | undefined {
  const line = command.replaceAll(' 2>&1', '').replace(/"[^"$`\\]*"|'[^']*'/g, 'text')
  if (outcome !== 'ok' || !/^[\w ./:=@,*&|;-]+$/.test(line)) return undefined
  const parts = line.split(/[&|;]+/).map((part) => part.trim().replace(LAUNCHER, ''))
  const kinds = parts.filter((part) => !HARMLESS.test(part)).map((part) => kindOfCheck(part.split(/ +/)))
  if (kinds.length === 0) return 'none'
  if (kinds.some((kind) => kind === undefined || kind === 'run')) return undefined
  const { failure, success } = readRunnerOutput(output)
  const concerns = ['test', 'build', 'types', 'lint', 'command', 'start', 'crash'] as const
  if (concerns.some((concern) => failure(concern) >= 0)) return undefined
  return kinds.includes('test') && success('test') >= 0 ? 'tests passed' : 'none'
}
