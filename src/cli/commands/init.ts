import { relative } from 'node:path'
import { type Command, Option } from 'commander'
import type { App } from '../../app/app.ts'
import { otwCommand } from '../../app/installation.ts'
import { type InitChange, removeChecklist, writeChecklist } from '../../app/review/init.ts'
import { setSetting } from '../../app/settings.ts'
import type { Language } from '../../core/text/language.ts'
import { plain } from '../../core/text/printable.ts'
import type { Host } from '../../hosts/host.ts'
import { cwdOption, hostOption, jsonOption, projectFrom, yesOption } from '../options.ts'
import { confirm, print, printAside, printJson } from '../terminal.ts'

type Options = {
  cwd?: string
  lang?: Language
  host?: Host
  remove?: boolean
  yes?: boolean
  json?: boolean
}

const CHANGES: Record<InitChange['change'], (file: string) => string> = {
  created: (file) => `Created ${file} with the checklist.`,
  added: (file) => `Added the checklist to ${file}.`,
  translated: (file) => `Translated the built-in lines of the checklist in ${file}.`,
  kept: (file) => `${file} already has the checklist; it is unchanged.`,
  removed: (file) => `Removed the checklist from ${file}.`,
  moved: (file) =>
    `Deleted ${file}, which held only the checklist and kept the agent from reading your other instructions.`,
  deleted: (file) => `Deleted ${file}, which held only the checklist.`,
}

export function addInitCommand(program: Command, app: App): void {
  program
    .command('init')
    .description("write the self-review checklist into the project's instruction files")
    .addOption(
      new Option('--lang <lang>', "the checklist's language (default: that of the files)").choices([
        'en',
        'ko',
      ]),
    )
    .addOption(new Option('--remove', 'take the checklist out again').conflicts('lang'))
    .addOption(hostOption("only this host's file (default: each installed host's)"))
    .addOption(cwdOption())
    .addOption(yesOption('also switch on the strict guards, in all your projects'))
    .addOption(jsonOption())
    .action((options: Options) => init(app, options))
}

async function init(app: App, { cwd, lang, host, remove, yes, json }: Options): Promise<void> {
  const { folder } = projectFrom(cwd)
  const files = remove ? removeChecklist(folder, host) : writeChecklist(app, folder, { language: lang, host })
  const isNew = files.some(({ change }) => change === 'created' || change === 'added')
  const lines = files.map(({ path, change }) => CHANGES[change](plain(cwd ? path : relative(folder, path))))
  if (files.length === 0) lines.push(`There is no checklist in ${plain(folder)}.`)
  if (isNew) lines.push('Edit the lines between its markers as you like: the review reads them from there.')
  if (json) printJson({ files })
  else print(...lines)

  if (remove || app.configProblem || app.settings.guard.preset !== 'standard') return
  const question =
    'Also deny dev servers, AI attribution, commit-and-push and skipped git hooks, in all projects?'
  if (!yes && !(isNew && !json && (await confirm(question)))) return
  await setSetting(app, 'guard.preset', 'strict')
  const tell = json ? printAside : print
  tell(
    `The strict guards are on, in all projects and not only this one. To go back: ${otwCommand(app)} config set guard.preset standard`,
  )
}
