import { plain } from '../../core/text/printable.ts'
import { MINUTE } from '../../core/time.ts'
import type { Reply } from '../../hosts/host.ts'
import { ALLOWANCE_LASTS, redeemCode } from '../../store/allowances.ts'
import { readGuardLog } from '../../store/guard-log.ts'
import type { App } from '../app.ts'
import { otwCommand } from '../installation.ts'
import type { HookContext } from '../session/hook-context.ts'
import { allowRule, sessionDenials } from './session-denials.ts'

const MINUTES = ALLOWANCE_LASTS / MINUTE

const GO_ON = 'Try the denied call again now, unchanged, and go on with the task.'

/** Lets the denied call with this code through once, and returns the line to show the user. */
export function allowOnce(app: App, typed: string): string {
  const code = typed.trim().toLowerCase()
  if (!/^[a-z\d]{1,20}$/.test(code) || !redeemCode(app.dataDir, code, app.now()))
    throw new Error(
      `no denied call has the code "${plain(typed, 20)}". A code works once, for ${MINUTES} minutes; have the agent try again for a new one`,
    )
  const denied = readGuardLog(app.dataDir)
    .filter((entry) => entry.code === code)
    .at(-1)
  return `Allowed once, within ${MINUTES} minutes: ${denied ? plain(denied.call, 200) : 'the denied call'}`
}

export const TRY_AGAIN = 'Tell the agent to try it again.'

/** `otw allow [CODE] [session]`, typed as a prompt. For a denial of this session, the turn goes on by itself. */
export function allowInSession(
  app: App,
  hook: HookContext,
  { code, wholeRule }: { code?: string; wholeRule: boolean },
): Reply {
  const denial = sessionDenials(app, hook)
    .filter((each) => code === undefined || each.code === code.toLowerCase())
    .at(-1)
  if (!denial && code !== undefined && !wholeRule) return { block: `${allowOnce(app, code)}\n${TRY_AGAIN}` }
  if (!denial)
    throw new Error(
      code ? 'no denial of this session has that code' : 'nothing has been denied in this session',
    )

  const forGood = `To switch it off for good, run: ${otwCommand(app)} guard disable ${denial.rule}`
  if (!wholeRule)
    return {
      notice: `${allowOnce(app, denial.code)}\nTo lift ${denial.rule} for this session, type: otw allow session`,
      context: `[off-the-wall] The user has allowed the call that was denied by ${denial.rule} (code ${denial.code}), once. ${GO_ON}`,
    }
  if (denial.key === 'self-protect')
    throw new Error(`${denial.rule} cannot be lifted for a session. For this call, type: otw allow`)
  allowRule(app, hook, denial.key)
  return {
    notice: `Allowed for this session: all that ${denial.rule} would deny. ${forGood}`,
    context: `[off-the-wall] The user has lifted the rule ${denial.rule} for this session. ${GO_ON}`,
  }
}
