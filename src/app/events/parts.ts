import { messageOf } from '../../core/result.ts'
import { plain } from '../../core/text/printable.ts'
import { shortId } from '../../core/text/short-id.ts'
import type { Reply } from '../../hosts/host.ts'
import { saveFault } from '../../store/last-fault.ts'
import { firstTime } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import { otwCommand } from '../installation.ts'
import type { HookContext } from '../session/hook-context.ts'

export type Part = () => Reply | undefined | Promise<Reply | undefined>

/** Runs the parts of a hook in order and joins what they say. A fault in one costs only that one. */
export async function gatherReplies(
  app: App,
  hook: HookContext,
  parts: Record<string, Part>,
): Promise<Reply> {
  const replies: Reply[] = []
  for (const [name, part] of Object.entries(parts)) {
    try {
      replies.push((await part()) ?? {})
    } catch (cause) {
      replies.push(reportFault(app, hook, name, cause))
    }
  }
  const joined = (field: keyof Reply, separator: string): string | undefined =>
    [...new Set(replies.flatMap((reply) => reply[field] || []))].join(separator) || undefined
  return {
    context: joined('context', '\n\n'),
    notice: joined('notice', '\n'),
    block: joined('block', '\n\n'),
    ask: joined('ask', '\n\n'),
  }
}

/** Keeps the cause for `otw status`, and tells the user once per session. */
export function reportFault(app: App, hook: HookContext, where: string, cause: unknown): Reply {
  const reason = plain(messageOf(cause), 300)
  const code = (cause as NodeJS.ErrnoException | undefined)?.code
  try {
    saveFault(app.dataDir, { at: app.now(), where, reason })
    if (!firstTime(app.dataDir, hook, 'session', `fault-${code ?? shortId(reason)}`)) return {}
  } catch {
    // With a data folder that takes no writes, nothing can remember that the user has been told.
    const trouble = `cannot write to ${app.dataDir} (${code ?? reason})`
    return { notice: `otw ${trouble}, so nothing new is saved. Run: ${otwCommand(app)} doctor` }
  }
  return { notice: `otw: ${where} failed (${reason}). Run: ${otwCommand(app)} doctor` }
}
