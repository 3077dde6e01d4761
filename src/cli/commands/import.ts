import { basename, dirname, resolve } from 'node:path'
import type { Command } from 'commander'
import type { App } from '../../app/app.ts'
import {
  type Imported,
  type ImportOptions,
  importRows,
  openImportFile,
} from '../../app/corrections/import.ts'
import { counted } from '../../core/text/plural.ts'
import { plain } from '../../core/text/printable.ts'
import { cwdOption, jsonOption, projectToStoreIn } from '../options.ts'
import { print, printAside, printJson } from '../terminal.ts'

const NAMED_PROBLEMS = 10

export function addImportCommand(program: Command, app: App): void {
  program
    .command('import')
    .description('add corrections or feedback from a JSON Lines file; a correction needs only "quote"')
    .argument('<file>', 'the file, or - for standard input')
    .option('--include-forgotten', 'also take words that you have had otw forget')
    .addOption(cwdOption())
    .addOption(jsonOption())
    .action(
      async (file: string, { cwd, json, ...options }: ImportOptions & { cwd?: string; json?: boolean }) => {
        const imported = await importRows(
          app,
          openImportFile(file),
          projectToStoreIn(cwd ?? ownerOf(app, file)),
          options,
        )
        if (json) printJson(imported)
        else print(...summary(imported))

        const { rejected } = imported
        if (rejected.length === 0) return
        for (const { line, reason } of rejected.slice(0, NAMED_PROBLEMS))
          printAside(plain(`${file}, line ${line}: ${reason}`))
        throw new Error(
          `${counted(rejected.length, 'row')} left out; fix the file and import it again, which adds nothing twice`,
        )
      },
    )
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
