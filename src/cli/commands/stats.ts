import type { Command } from 'commander'
import type { App } from '../../app/app.ts'
import { otwCommand } from '../../app/installation.ts'
import { gatherStats } from '../../app/stats/stats.ts'
import { DEFAULT_WEEKS, MOST_WEEKS } from '../../core/stats/stats.ts'
import { jsonOption, projectFrom, wholeNumber } from '../options.ts'
import { statsView } from '../stats-view.ts'
import { print, printJson } from '../terminal.ts'

type Options = { weeks: number; cwd?: string; json?: boolean }

export function addStatsCommand(program: Command, app: App): void {
  program
    .command('stats')
    .description('show how often you correct the agent, and what you had to say again')
    .option('--weeks <count>', 'how many weeks to look back', wholeNumber(1), DEFAULT_WEEKS)
    .option('--cwd <dir>', 'count only this project')
    .addOption(jsonOption())
    .action(({ weeks, cwd, json }: Options) => {
      const project = cwd === undefined ? undefined : projectFrom(cwd)
      const stats = gatherStats(app, { project, weeks: Math.min(weeks, MOST_WEEKS) })
      if (json) printJson(stats)
      else print(statsView(stats, project?.folder, otwCommand(app)))
    })
}
