import type { Command } from 'commander'
import type { App } from '../../app/app.ts'
import { type ReplayedTurn, replayFiles, replayHistory } from '../../app/review/replay.ts'
import { counted } from '../../core/text/plural.ts'
import { plain } from '../../core/text/printable.ts'
import { calendarDate } from '../../core/time.ts'
import type { Host } from '../../hosts/host.ts'
import { hostOption, jsonOption, projectFrom, wholeNumber } from '../options.ts'
import { paint, print, printJson } from '../terminal.ts'

type Options = { days: number; host?: Host; cwd?: string; json?: boolean }

const SEVERITY_PAINT = { extreme: paint.red, high: paint.yellow, medium: paint.dim }

export function addReviewCommand(program: Command, app: App): void {
  program
    .command('review')
    .description('show which past turns the review would have sent back')
    .argument('[transcript...]', 'files to review (default: your recent sessions)')
    .option('--days <n>', 'how far back to look; 0 for no limit', wholeNumber(0), 30)
    .addOption(hostOption("only this host's sessions"))
    .option('--cwd <dir>', "only this project's sessions")
    .addOption(jsonOption())
    .action((files: string[], { days, host, cwd, json }: Options) => {
      const turns =
        files.length > 0
          ? replayFiles(app, files)
          : replayHistory(app, {
              days,
              host,
              folder: cwd === undefined ? undefined : projectFrom(cwd).folder,
            })
      if (json) printJson({ turns })
      else if (turns.length > 0) print(...listed(turns))
      else
        print(
          files.length > 0 || days === 0
            ? 'There are no turns to review.'
            : `No turns in the last ${counted(days, 'day')}.`,
        )
    })
}

function listed(turns: readonly ReplayedTurn[]): string[] {
  const sentBack = turns.filter((turn) => turn.sentBack)
  const lines = sentBack.flatMap(({ file, at, request, findings }, index) => [
    ...(sentBack[index - 1]?.file === file ? [] : [paint.dim(plain(file))]),
    `${at > 0 ? `${calendarDate(at)}  ` : ''}${paint.bold(plain(request, 80))}`,
    ...findings.map(
      ({ severity, text }) => `  ${SEVERITY_PAINT[severity](severity.toUpperCase())} ${plain(text)}`,
    ),
    '',
  ])
  return [...lines, `${sentBack.length} of ${counted(turns.length, 'turn')} would have been sent back.`]
}
