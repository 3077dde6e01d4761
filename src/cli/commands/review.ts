import type { Command } from 'commander'
import type { App } from '../../app/app.ts'
import { earliestTime } from '../../app/history/find-transcripts.ts'
import { type ReplayedTurn, replayFiles, replayHistory } from '../../app/review/replay.ts'
import { type FollowedBy, listSendBacks, type SendBack } from '../../app/review/send-back-log.ts'
import { counted } from '../../core/text/plural.ts'
import { plain } from '../../core/text/printable.ts'
import { calendarDate } from '../../core/time.ts'
import type { Host } from '../../hosts/host.ts'
import { hostOption, jsonOption, projectFrom, wholeNumber } from '../options.ts'
import { paint, print, printJson } from '../terminal.ts'

type Options = { days: number; host?: Host; cwd?: string; json?: boolean; reader?: boolean }

const SEVERITY_PAINT = { extreme: paint.red, high: paint.yellow, medium: paint.dim }

export function addReviewCommand(program: Command, app: App): void {
  program
    .command('review')
    .description('show the turns that were sent back, and the past ones that would have been')
    .argument('[transcript...]', 'files to review (default: your recent sessions)')
    .option('--days <n>', 'how far back to look; 0 for no limit', wholeNumber(0), 30)
    .addOption(hostOption("only this host's sessions"))
    .option('--cwd <dir>', "only this project's sessions")
    .option('--reader', 'have the judge read doubtful messages, as the Stop hook does')
    .addOption(jsonOption())
    .action(async (files: string[], { days, host, cwd, json, reader: withReader }: Options) => {
      const folder = cwd === undefined ? undefined : projectFrom(cwd).folder
      const turns = await (files.length > 0
        ? replayFiles(app, files, { withReader })
        : replayHistory(app, { days, host, folder, withReader }))
      const since = earliestTime(app, { days })
      const sendBacks = files.length > 0 ? [] : listSendBacks(app, { folder, host: host?.name, since })
      if (json) return printJson({ turns, sendBacks })
      if (sendBacks.length > 0) print(...reallySentBack(sendBacks))
      if (turns.length > 0) print(...listed(turns))
      else if (sendBacks.length === 0)
        print(
          files.length > 0 || days === 0
            ? 'There are no turns to review.'
            : `No turns in the last ${counted(days, 'day')}.`,
        )
    })
}

const MOST_LISTED = 20

const FOLLOWED_BY: Record<FollowedBy, string> = {
  checked: 'Then a check passed.',
  worked: 'Then the agent worked on, and no check passed.',
  answered: 'Then the agent only answered.',
}

const findingLine = ({ severity, text }: SendBack['findings'][number]): string =>
  `  ${(SEVERITY_PAINT[severity] ?? paint.dim)(plain(severity).toUpperCase())} ${plain(text)}`

function reallySentBack(sendBacks: readonly SendBack[]): string[] {
  const lines = sendBacks
    .slice(0, MOST_LISTED)
    .flatMap(({ at, message, findings, followedBy }) => [
      `${calendarDate(at)}  ${paint.bold(plain(message, 80))}`,
      ...findings.map(findingLine),
      `  ${(followedBy && FOLLOWED_BY[followedBy]) ?? 'The turn did not end again.'}`,
      '',
    ])
  const shown = sendBacks.length > MOST_LISTED ? `; --json lists more than these ${MOST_LISTED}` : ''
  return [`${counted(sendBacks.length, 'turn')} really went back${shown}.`, '', ...lines]
}

function listed(turns: readonly ReplayedTurn[]): string[] {
  const sentBack = turns.filter((turn) => turn.sentBack)
  const lines = sentBack.flatMap(({ file, at, request, findings }, index) => [
    ...(sentBack[index - 1]?.file === file ? [] : [paint.dim(plain(file))]),
    `${at > 0 ? `${calendarDate(at)}  ` : ''}${paint.bold(plain(request, 80))}`,
    ...findings.map(findingLine),
    '',
  ])
  return [...lines, `${sentBack.length} of ${counted(turns.length, 'turn')} would have been sent back.`]
}
