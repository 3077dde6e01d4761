import { isWaiting, waitAfter } from '../../core/capture/back-off.ts'
import type { Facts } from '../../core/review/facts.ts'
import { needsReader, parseReading, READER_INSTRUCTIONS, readerInput } from '../../core/review/reader.ts'
import type { MessageReading } from '../../core/review/reading.ts'
import { SECOND } from '../../core/time.ts'
import type { Host } from '../../hosts/host.ts'
import { findCommand } from '../../process/find-command.ts'
import { readJudgeState, updateJudgeState } from '../../store/judge-state.ts'
import { saveFault } from '../../store/last-fault.ts'
import type { App } from '../app.ts'
import { countCalls, mayCallJudge } from '../capture/judge-budget.ts'
import { askModel } from '../judge/ask-model.ts'
import { isIgnored } from '../projects.ts'
import { withHostCommands } from '../session/client.ts'

/** The user is waiting for the turn to end. */
const DEADLINE = 8 * SECOND

/** A model's reading of the final message, where the outcome hangs on it. Undefined leaves it to the rules. */
export async function askReader(app: App, host: Host, facts: Facts): Promise<MessageReading | undefined> {
  const { folder } = facts.turn
  if (app.settings.judge.mode === 'offline' || !host.model || !needsReader(facts)) return undefined
  if (folder && isIgnored(app, folder)) return undefined
  try {
    return await ask(withHostCommands(app), host, facts)
  } catch {
    // A call that cannot be counted is not made. The other parts of the hook report the data folder.
    return undefined
  }
}

async function ask(app: App, host: Host, facts: Facts): Promise<MessageReading | undefined> {
  const state = readJudgeState(app.dataDir)
  // Its own back-off: a model that is too slow for a Stop hook can still judge in the background.
  const { count = 0, at = 0 } = state.readerFailures?.[host.name] ?? {}
  if (
    !findCommand(host.command, app.env) ||
    !mayCallJudge(app, state, host) ||
    isWaiting(at, waitAfter(count), app.now())
  )
    return undefined

  countCalls(app, 1)
  const answer = await askModel(app, host, {
    instructions: READER_INSTRUCTIONS,
    input: readerInput(facts),
    timeoutMs: DEADLINE,
    isHurried: true,
  })
  const reading = answer.ok ? parseReading(answer.text) : answer
  const failures = reading.ok ? undefined : { count: count + 1, at: app.now() }
  if (failures || count > 0)
    updateJudgeState(app.dataDir, ({ readerFailures }) => ({
      readerFailures: { ...readerFailures, [host.name]: failures },
    }))
  if (reading.ok) return reading.value
  saveFault(app.dataDir, {
    at: app.now(),
    where: "the review's reader",
    reason: `${reading.reason}, so the rules decided`,
  })
  return undefined
}
