import { giveBriefing, giveLaterPart } from '../app/recall/briefing.ts'
import { isPaused } from '../app/session/pause.ts'
import { runHook } from './run-hook.ts'

/** The hosts' own subagents that have no tool to edit with. */
const READERS = ['Explore', 'Plan', 'claude-code-guide', 'explorer']

runHook('SubagentStart', async ({ app, visit, payload }) => {
  const mayEdit = !READERS.includes(String(payload.agent_type))
  const part = Number(process.argv[3] ?? 1)
  if (isPaused(app, visit)) return {}
  if (part > 1) return mayEdit ? giveLaterPart(app, visit, part) : {}
  return giveBriefing(app, visit, { mayEdit, withLaterParts: true })
})
