import type { Result } from '../../core/result.ts'
import { shorten } from '../../core/text/clip.ts'
import { plain, printable } from '../../core/text/printable.ts'
import { MINUTE } from '../../core/time.ts'
import { ALLOWANCE_LASTS, redeemCode } from '../../store/allowances.ts'
import { readGuardLog } from '../../store/guard-log.ts'
import type { App } from '../app.ts'

/** Lets the denied call with this code through once. The value is the line to show the user. */
export async function allowOnce(app: App, typed: string): Promise<Result<string>> {
  const code = typed.trim().toLowerCase()
  const minutes = ALLOWANCE_LASTS / MINUTE
  if (!/^[a-z\d]{1,20}$/.test(code) || !redeemCode(app.dataDir, code, app.now())) {
    const reason = `no denied call has the code "${printable(shorten(typed, 20))}". A code works once, for ${minutes} minutes; have the agent try again for a new one`
    return { ok: false, reason }
  }
  const denied = readGuardLog(app.dataDir)
    .filter((entry) => entry.code === code)
    .at(-1)
  const call = denied ? plain(denied.call, 200) : 'the denied call'
  return {
    ok: true,
    value: `Allowed once, within ${minutes} minutes: ${call}\nTell the agent to try it again.`,
  }
}
