import type { Denial } from '../../core/guard/policy.ts'
import { quoteLine } from '../../core/recall/block.ts'
import { plain } from '../../core/text/printable.ts'
import { maskSecrets } from '../../core/text/secrets.ts'
import { readStore } from '../../store/corrections-file.ts'
import { correctionsBehind } from '../../store/improvements.ts'
import type { App } from '../app.ts'
import { otwCommand } from '../installation.ts'

const MAX_QUOTES = 3

/** `isHeard`: a prompt in this session is read as a command. Anywhere else the way through is a terminal. */
export type WayThrough = { code: string; isHeard: boolean; canAsk: boolean }

export const reasonOf = ({ reason }: Denial): string => plain(maskSecrets(reason))

/** What can be said with no data folder. */
export const bareDenial = (denial: Denial): string =>
  `[off-the-wall] Denied by ${denial.rule}. ${explain(denial)}`

/** The code also stands early, because a host shows the user only the start of a denial. */
export function denialText(app: App, denial: Denial, { code, isHeard, canAsk }: WayThrough): string {
  const [early, how] = isHeard
    ? [`otw allow ${code}`, `type: otw allow ${code}`]
    : [`code ${code}`, `run in a terminal: ${otwCommand(app)} guard allow ${code}`]
  return [
    `[off-the-wall] Denied by ${denial.rule}. [${early}] ${explain(denial)}`,
    ...quotesBehind(app, denial),
    canAsk
      ? `Only if the user asked for this very call, try it again unchanged, and they will be asked to approve it. They can also ${how}`
      : `If this exact call is needed, stop and ask the user to ${how}`,
  ].join('\n')
}

/** For the user, in the host's approval dialog. */
export function approvalText(app: App, denial: Denial): string {
  return [
    `[off-the-wall] ${denial.rule}: ${reasonOf(denial)}`,
    ...quotesBehind(app, denial, 'You said:'),
    'To lift this rule for the session, answer No and type: otw allow session',
  ].join('\n')
}

function explain({ reason, instead }: Denial): string {
  return plain(maskSecrets(`${reason} ${instead}`))
}

function quotesBehind(app: App, denial: Denial, heading = 'The user said:'): string[] {
  const ids = denial.corrections ?? correctionsBehind(app.dataDir, denial.rule)
  if (ids.length === 0) return []
  const corrections = readStore(app.dataDir).corrections.filter(({ id }) => ids.includes(id))
  const newest = corrections.sort((a, b) => b.at - a.at).slice(0, MAX_QUOTES)
  if (newest.length === 0) return []
  return [heading, ...newest.map((correction) => quoteLine(correction, app.settings.quoteLength))]
}
