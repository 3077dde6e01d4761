import type { Command } from 'commander'
import type { App } from '../../app/app.ts'
import { getSetting, setSetting } from '../../app/settings.ts'
import { isFields } from '../../core/json.ts'
import { plain } from '../../core/text/printable.ts'
import { columns } from '../columns.ts'
import { jsonOption } from '../options.ts'
import { print, printAside, printJson } from '../terminal.ts'

export function addConfigCommand(program: Command, app: App): void {
  const config = program.command('config').description('show or change settings')

  config
    .command('get', { isDefault: true })
    .description('show the value in force of one key, or of all')
    .argument('[key]')
    .addOption(jsonOption())
    .action((key: string | undefined, { json }: { json?: boolean }) => {
      const value = getSetting(app, key)
      if (json) printJson(value)
      else print(...(isFields(value) ? columns(flattened(value, key)) : [shown(value)]))
    })

  config
    .command('set')
    .description('change a setting; write a list with commas, or as JSON')
    .argument('<key>')
    .argument('<value>')
    .action((key: string, value: string) => change(app, key, value))

  config
    .command('unset')
    .description('go back to the default')
    .argument('<key>')
    .action((key: string) => change(app, key, undefined))
}

async function change(app: App, key: string, text: string | undefined): Promise<void> {
  const { file, value, remainingProblem } = await setSetting(app, key, text)
  print(
    plain(value === undefined ? `Removed ${key} from ${file}` : `Set ${key} to ${shown(value)} in ${file}`),
  )
  if (remainingProblem) printAside(`otw stays off until this is fixed: ${plain(remainingProblem)}`)
}

function flattened(value: unknown, key: string | undefined): string[][] {
  if (!isFields(value)) return [[key ?? '', shown(value)]]
  return Object.entries(value).flatMap(([name, inner]) => flattened(inner, key ? `${key}.${name}` : name))
}

const shown = (value: unknown): string => plain(typeof value === 'string' ? value : JSON.stringify(value))
