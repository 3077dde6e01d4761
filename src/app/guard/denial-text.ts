import type { Denial } from '../../core/guard/policy.ts'
import { quoteLine } from '../../core/recall/block.ts'
import { plain } from '../../core/text/printable.ts'
import { maskSecrets } from '../../core/text/secrets.ts'
import type { App } from '../app.ts'
import { type WordsBehind, wordsBehind } from '../improve/behind-rule.ts'
import { howToApply } from '../improve/describe.ts'
import { otwCommand } from '../installation.ts'

const MAX_QUOTES = 3

/** Replaces the rule's own advice once the user has taken back the correction that it came from. */
const OUTDATED = 'They have since changed their mind, but the rule holds until they retire it.'

/** `isHeard`: a prompt in this session is read as a command. Anywhere else the way through is a terminal. */
export type WayThrough = { code: string; isHeard: boolean; canAsk: boolean }

export const reasonOf = ({ reason }: Denial): string => plain(maskSecrets(reason))

/** The fallback for when the data folder fails. It offers no code, since none could be stored. */
export const bareDenial = (denial: Denial): string =>
  `[off-the-wall] Denied by ${denial.rule}. ${explain(denial)}`

/** The code also stands early, because a host shows the user only the start of a denial. */
export function denialText(app: App, denial: Denial, { code, isHeard, canAsk }: WayThrough): string {
  const [early, how] = isHeard
    ? [`otw allow ${code}`, `type: otw allow ${code}`]
    : [`code ${code}`, `run in a terminal: ${otwCommand(app)} guard allow ${code}`]
  const words = wordsBehind(app, denial)
  const instead = words.isOutdated ? OUTDATED : denial.instead
  return [
    `[off-the-wall] Denied by ${denial.rule}. [${early}] ${explain({ ...denial, instead })}`,
    ...quoteLines(app, words, words.isOutdated ? 'The user has since said:' : 'The user said:'),
    ...(words.code
      ? [
          `To retire the rule, ask the user to ${howToApply(app, words.code, isHeard ? 'prompt' : 'terminal')}`,
        ]
      : []),
    canAsk
      ? `Only if the user asked for this very call, try it again unchanged, and they will be asked to approve it. They can also ${how}`
      : `If this exact call is needed, stop and ask the user to ${how}`,
  ].join('\n')
}

/** For the user, in the host's approval dialog. */
export function approvalText(app: App, denial: Denial): string {
  const words = wordsBehind(app, denial)
  return [
    `[off-the-wall] ${denial.rule}: ${reasonOf(denial)}`,
    ...quoteLines(app, words, words.isOutdated ? 'You have since said:' : 'You said:'),
    'To lift this rule for the session, answer No and type: otw allow session',
  ].join('\n')
}

function explain({ reason, instead }: Denial): string {
  return plain(maskSecrets(`${reason} ${instead}`))
}

function quoteLines({ settings }: App, { quotes }: WordsBehind, heading: string): string[] {
  const lines = quotes.slice(0, MAX_QUOTES).map((correction) => quoteLine(correction, settings.quoteLength))
  return lines.length > 0 ? [heading, ...lines] : []
}
