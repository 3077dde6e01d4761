import type { Command } from 'commander'
import type { App } from '../../app/app.ts'
import { addCorrection } from '../../app/corrections/add.ts'
import { plain } from '../../core/text/printable.ts'
import { type LabelOptions, withLabelOptions } from '../label-options.ts'
import { cwdOption, jsonOption, projectToStoreIn } from '../options.ts'
import { paint, print, printJson } from '../terminal.ts'

type Options = LabelOptions & { cwd?: string; json?: boolean }

export function addAddCommand(program: Command, app: App): void {
  withLabelOptions(program.command('add'))
    .description('store a correction in your own words')
    .argument('<words...>')
    .addOption(cwdOption())
    .addOption(jsonOption())
    .action(async (words: string[], { cwd, json, pin, ...labels }: Options) => {
      const project = projectToStoreIn(cwd)
      const { correction, isNew } = await addCorrection(app, project, {
        quote: words.join(' '),
        pinned: pin,
        ...labels,
      })
      if (json) return printJson(correction)
      const where = correction.global ? 'every project' : plain(project.folder)
      print(`${isNew ? 'Saved as' : 'Already stored as'} ${paint.cyan(plain(correction.id))} for ${where}`)
    })
}
