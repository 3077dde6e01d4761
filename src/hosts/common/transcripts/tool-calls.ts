import { describeAction, type Entry, type Step } from '../../../core/conversation/entry.ts'
import { asFields, asList, asText, type Fields } from '../../../core/json.ts'
import { tail } from '../../../core/text/clip.ts'

export type Call = Pick<Step, 'action' | 'cwd' | 'bySubagent'>

/** Test runners print their summary last, and sometimes a coverage table after it. */
const OUTPUT_LENGTH = 4000

/** Without steps no result ever closes a call, so only this many are remembered. */
const MAX_OPEN_CALLS = 128

/** Pairs tool calls with their results. With `steps` off it only remembers what was pending. */
export function trackCalls(steps: boolean) {
  const open = new Map<string, Call>()
  let latest: Call | undefined

  function stepOf(id: string, call: Call, at: number, outcome: Step['outcome'], output: string): Entry[] {
    if (!steps) return []
    return [{ kind: 'step', at, id, step: { ...call, outcome, output: tail(output, OUTPUT_LENGTH) } }]
  }

  return {
    stepOf,
    get: (id: string): Call | undefined => open.get(id),

    open(id: string, call: Call): void {
      if (!steps && open.size >= MAX_OPEN_CALLS) open.delete(open.keys().next().value ?? '')
      open.set(id, call)
      if (!call.bySubagent) latest = call
    },

    close(id: string, at: number, outcome: Step['outcome'], output: string): Entry[] {
      const call = open.get(id)
      open.delete(id)
      return call ? stepOf(id, call, at, outcome, output) : []
    },

    drop: (id: string): boolean => open.delete(id),

    /** The call with this id, or else the last one that the agent has not spoken since. */
    pending(id = ''): string | undefined {
      const call = open.get(id) ?? latest
      return call && describeAction(call.action)
    },

    agentSpoke(): void {
      latest = undefined
    },

    /** Ends the turn: what has no result by now is still running, or was cut off. */
    flush(at: number): Entry[] {
      const unfinished = steps ? [...open].flatMap(([id, call]) => stepOf(id, call, at, 'running', '')) : []
      open.clear()
      latest = undefined
      return unfinished
    },
  }
}

export type Calls = ReturnType<typeof trackCalls>

/** A tool that we know nothing of is summed up by its first text argument, usually a path or a query. */
export function otherTool(name: unknown, input: Fields): Step['action'] {
  const summary = asText(input.file_path) ?? Object.values(input).find((value) => asText(value))
  return { kind: 'other', name: asText(name) ?? 'tool', summary: asText(summary) ?? '' }
}

/** Hosts write content as a string, or as a list of blocks of which some have `text`. */
export function textIn(content: unknown): string {
  if (typeof content === 'string') return content
  return asList(content)
    .flatMap((block) => asText(asFields(block).text) ?? [])
    .join('\n')
}
