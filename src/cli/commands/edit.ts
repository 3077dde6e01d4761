import { type Command, Option } from 'commander'
import type { App } from '../../app/app.ts'
import { type Edit, editCorrection, REACHES } from '../../app/corrections/edit.ts'
import { splitList } from '../../app/settings.ts'
import { correctionRows } from '../correction-rows.ts'
import { type LabelOptions, withLabelOptions } from '../label-options.ts'
import { jsonOption } from '../options.ts'
import { print, printAside, printJson } from '../terminal.ts'

type Options = LabelOptions & Edit & { unpin?: boolean; json?: boolean }

export function addEditCommand(program: Command, app: App): void {
  withLabelOptions(program.command('edit'))
    .description('pin a correction, make it global, or change its words or labels')
    .argument('<id>')
    .addOption(new Option('--unpin', 'undo --pin').conflicts('pin'))
    .option('--no-global', 'use it only in its own project')
    .option('--standing', 'it is a way of working that fits every task')
    .option('--no-standing', 'show it only when it matches a request')
    .option('--durable', 'it holds in later sessions')
    .option('--no-durable', 'it belonged to one task')
    .option('--quote <words>', 'replace its words')
    .option('--point <words>', 'the part of the quote to show when all of it is too long')
    .addOption(
      new Option('--reach <reach>', 'whom it is about: this project, you, or all projects').choices(REACHES),
    )
    .option('--repeats <ids>', 'the earlier corrections that it repeats, or "" for none', splitList)
    .option('--reverses <ids>', 'the earlier corrections that it takes back, or "" for none', splitList)
    .addOption(jsonOption())
    .action(async (id: string, { pin, unpin, json, ...edit }: Options) => {
      const correction = await editCorrection(app, id, { ...edit, pinned: unpin ? false : pin })
      if (edit.quote !== undefined && !correction.cues)
        printAside(
          'otw: the cues went with the old words. The judge will write new ones, or give your own with --cues.',
        )
      if (json) printJson(correction)
      else print(...correctionRows([correction]))
    })
}
