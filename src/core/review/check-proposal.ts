import type { Result } from '../result.ts'
import { printable } from '../text/printable.ts'
import { shortId } from '../text/short-id.ts'
import { affectsLiveSystems, kindOfCheck } from './check-commands.ts'
import type { FinishedTurn } from './finished-turn.ts'
import type { RequiredCheck } from './required-check.ts'
import { reviewTurn } from './review-turn.ts'
import { wordsOfCommands } from './timeline.ts'

export type CheckProposal = Pick<RequiredCheck, 'command' | 'folder'> &
  Partial<Pick<RequiredCheck, 'paths' | 'corrections'>>

const MAX_LENGTH = 200
const MAX_PATHS = 20

const isShortLine = (text: string): boolean =>
  text !== '' && text.length <= MAX_LENGTH && printable(text) === text

/**
 * Validates a proposal, which a model may have written. The agent will be told to run its command.
 * Secrets are looked for once, in `readRemedy`, since masking may grow wider while a proposal waits.
 */
export function asRequiredCheck({
  folder,
  paths = [],
  corrections = [],
  ...rest
}: CheckProposal): Result<RequiredCheck> {
  const command = rest.command.trim()
  const refused = (reason: string): Result<never> => ({ ok: false, reason: `a required check ${reason}` })
  if (!isShortLine(command)) return refused(`must be one line of at most ${MAX_LENGTH} characters`)
  if (affectsLiveSystems(command)) return refused('must not release, deploy or migrate')
  const commands = wordsOfCommands(command)
  if (commands.length === 0 || !commands.every((words) => kindOfCheck(words)) || /[;|<>`$]/.test(command))
    return refused('must be a plain command that tests, builds or runs the code')
  if (paths.length > MAX_PATHS || !paths.every(isShortLine))
    return refused(`takes at most ${MAX_PATHS} path globs of ${MAX_LENGTH} characters`)
  const id = shortId([folder, command, ...paths].join('\n'))
  return { ok: true, value: { id, command, folder, paths, corrections } }
}

/** For trying a proposal on the user's history. */
export function wouldHaveFired(check: RequiredCheck, turn: FinishedTurn): boolean {
  return reviewTurn(turn, { mode: 'evidence', checks: [] }, [check]).findings.some(({ required }) => required)
}
