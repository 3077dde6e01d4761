import type { Command } from 'commander'
import type { App } from '../../app/app.ts'
import { chooseShares, type Decision, decideShares } from '../../app/share/accept.ts'
import { type ListedShare, listShared } from '../../app/share/list.ts'
import { UsageError } from '../../core/result.ts'
import { counted } from '../../core/text/plural.ts'
import { plain } from '../../core/text/printable.ts'
import { cwdOption, jsonOption, projectFrom, yesOption } from '../options.ts'
import { choose, isInteractive, paint, print, printAside, printJson } from '../terminal.ts'

type Options = { decline?: boolean; list?: boolean; cwd?: string; yes?: boolean; json?: boolean }

export function addAcceptCommand(program: Command, app: App): void {
  program
    .command('accept')
    .description(
      'read the corrections that your team has shared in this repository, and take or decline each',
    )
    .argument('[ids...]', 'default: all that wait')
    .option('--decline', 'decline them; this also takes back an acceptance')
    .option('--list', 'show all that is shared here, and decide nothing')
    .addOption(cwdOption())
    .addOption(yesOption('decide; without it or a terminal you get a preview'))
    .addOption(jsonOption())
    .action((ids: string[], options: Options) => accept(app, ids, options))
}

async function accept(app: App, ids: string[], { decline, list, cwd, yes, json }: Options): Promise<void> {
  if (list && (yes || decline || ids.length > 0)) throw new UsageError('--list goes on its own')
  const project = projectFrom(cwd)
  const { shares, problems } = list ? listShared(app, project) : chooseShares(app, project, ids)
  const asks = !yes && !json && !list && isInteractive()
  const wanted: Decision = decline ? 'declined' : 'accepted'
  const decided: Record<Decision, ListedShare[]> = { accepted: [], declined: [] }
  for (const share of shares) {
    if (!json) print(...shareLines(share))
    const decision = yes ? wanted : asks ? await askAbout(wanted) : undefined
    if (decision) decided[decision].push(share)
  }
  await decideShares(app, decided.accepted, 'accepted')
  await decideShares(app, decided.declined, 'declined')

  const [accepted, declined] = [decided.accepted.map(({ id }) => id), decided.declined.map(({ id }) => id)]
  if (json)
    printJson({
      accepted,
      declined,
      shares: yes ? shares.map((share) => ({ ...share, state: wanted })) : shares,
      problems,
    })
  else if (shares.length === 0) print(list ? 'Nothing is shared here.' : 'No shared correction waits here.')
  else if (yes || asks)
    print(`Accepted ${counted(accepted.length, 'correction')}, declined ${declined.length}.`)
  else if (!list)
    print(`Nothing has been decided. To ${decline ? 'decline' : 'accept'}, run it again with --yes.`)
  for (const problem of problems) printAside(`otw: ${plain(problem)}`)
}

/** All of the words, since all of them can reach the agent. */
function shareLines({ id, author, state, quote, enforces }: ListedShare): string[] {
  return [
    `${paint.cyan(id)}  ${plain(author)}  ${paint.dim(state === 'own' ? 'yours' : state)}`,
    `  "${plain(quote)}"`,
    ...enforces.map((line) => `  ${paint.yellow(`It would ${line}`)}`),
  ]
}

async function askAbout(wanted: Decision): Promise<Decision | undefined> {
  if (wanted === 'declined') return (await choose('Decline it? [y/N]')) === 'yes' ? wanted : undefined
  const answer = await choose('Accept it? [y]es, [n]o, or Enter to decide later')
  return answer && (answer === 'yes' ? 'accepted' : 'declined')
}
