import type { Entry, Step } from '../../core/conversation/entry.ts'
import { asFields, asText, type Fields } from '../../core/json.ts'
import { type Call, type Calls, otherTool } from '../common/transcripts/tool-calls.ts'
import { actionOfTool } from './tools.ts'

/** The last line of a shell's result. A command that has failed still counts as a successful call. */
const ENDED = /<(?:shellId: (\S+) completed|exited) with exit code (-?\d+)>\s*$/
const STILL_RUNNING = /<command [^<>]*?shellId: ([\w-]+)[^<>]*>\s*$/

/** Pairs calls with their results, and a command that went on in the background with the read that sees it end. */
export function followTools(calls: Calls) {
  const inBackground = new Map<string, Call>()

  return {
    start({ toolCallId, toolName, arguments: input }: Fields, where: Omit<Call, 'action'>): void {
      const action = actionOfTool(toolName, input) ?? otherTool(toolName, asFields(input))
      calls.open(asText(toolCallId) ?? '', { action, ...where })
    },

    complete({ toolCallId, success, result, error }: Fields, at: number): Entry[] {
      const id = asText(toolCallId) ?? ''
      const call = calls.get(id)
      const { message, code } = asFields(error)
      if (success === false)
        return calls.close(
          id,
          at,
          code === 'denied' || code === 'rejected' ? 'refused' : 'failed',
          asText(message) ?? '',
        )

      const output = asText(asFields(result).content) ?? ''
      const ending = output.slice(-600)
      const [, shell = '', exitCode] = ENDED.exec(ending) ?? []
      const outcome: Step['outcome'] = Number(exitCode ?? 0) === 0 ? 'ok' : 'failed'
      if (call?.action.kind === 'shell') {
        const running = exitCode === undefined ? STILL_RUNNING.exec(ending)?.[1] : undefined
        if (running) inBackground.set(running, call)
        return calls.close(id, at, running ? 'running' : outcome, output)
      }
      const finished = inBackground.get(shell)
      if (!finished) return calls.close(id, at, 'ok', output)
      inBackground.delete(shell)
      calls.drop(id)
      return calls.stepOf(id, finished, at, outcome, output)
    },
  }
}
