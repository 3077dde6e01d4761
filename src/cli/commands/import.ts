import { basename, dirname, resolve } from 'node:path'
import type { Command } from 'commander'
import type { App } from '../../app/app.ts'
import {
  countGlobalRows,
  type Imported,
  type ImportOptions,
  importRows,
  openImportFile,
} from '../../app/corrections/import.ts'
import { counted } from '../../core/text/plural.ts'
import { plain } from '../../core/text/printable.ts'
import { cwdOption, jsonOption, projectToStoreIn, yesOption } from '../options.ts'
import { confirm, isInteractive, print, printAside, printJson } from '../terminal.ts'

type Options = ImportOptions & { cwd?: string; json?: boolean; yes?: boolean }

const NAMED_PROBLEMS = 10

export function addImportCommand(program: Command, app: App): void {
  program
    .command('import')
    .description('add corrections or feedback from a JSON Lines file; a correction needs only "quote"')
    .argument('<file>', 'the file, or - for standard input')
    .option('--include-forgotten', 'also take words that you have had otw forget')
    .option('--no-global', 'keep rows that hold in all projects to their own project')
    .addOption(cwdOption())
    .addOption(yesOption('take global rows as such without asking'))
    .addOption(jsonOption())
    .action(async (file: string, { cwd, json, yes, ...options }: Options) => {
      const rows = openImportFile(file)
      const project = projectToStoreIn(cwd ?? ownerOf(app, file))
      const globalRows = countGlobalRows(rows())
      const global = options.global && (globalRows === 0 || (await takesGlobal(globalRows, !yes && !json)))
      const imported = await importRows(app, rows, project, { ...options, global })
      if (json) printJson({ ...imported, global: global ? globalRows : 0 })
      else print(...summary(imported))

      const { rejected } = imported
      if (rejected.length === 0) return
      for (const { line, reason } of rejected.slice(0, NAMED_PROBLEMS))
        printAside(plain(`${file}, line ${line}: ${reason}`))
      throw new Error(
        `${counted(rejected.length, 'row')} left out; fix the file and import it again, which adds nothing twice`,
      )
    })
}

/** Nothing in an export tells whose it is. A script gets the rows as they are, and the warning. */
async function takesGlobal(count: number, mayAsk: boolean): Promise<boolean> {
  const warning = `${counted(count, 'row is', 'rows are')} global, and will hold in all your projects as your own words.`
  if (mayAsk && isInteractive())
    return confirm(`${warning} Take them as global? With no, each keeps to its project.`)
  printAside(`otw: ${warning} For someone else's export, use --no-global.`)
  return true
}

/** A project's `.claude/feedback.jsonl` belongs to that project, wherever the command is run. */
function ownerOf({ userHome }: App, file: string): string | undefined {
  const folder = dirname(resolve(file))
  const isOfProject =
    basename(file) === 'feedback.jsonl' && basename(folder) === '.claude' && dirname(folder) !== userHome
  return isOfProject ? dirname(folder) : undefined
}

function summary({ added, duplicates, forgotten, unplaced, feedback }: Imported): string[] {
  const line = (what: string, known: number): string =>
    `Imported ${what}${known > 0 ? `; ${known} already stored` : ''}.`
  const waiting = `${unplaced} of them will attach when you first start a session in a clone of their repository.`
  return [
    ...(feedback && added + duplicates === 0 ? [] : [line(counted(added, 'correction'), duplicates)]),
    ...(forgotten > 0
      ? [
          `Skipped ${counted(forgotten, 'row')} that you have had otw forget. To take them too, add --include-forgotten.`,
        ]
      : []),
    ...(unplaced > 0 ? [waiting] : []),
    ...(feedback
      ? [line(counted(feedback.added, 'feedback entry', 'feedback entries'), feedback.duplicates)]
      : []),
  ]
}
