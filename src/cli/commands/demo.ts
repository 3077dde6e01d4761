import type { Command } from 'commander'
import type { App } from '../../app/app.ts'
import { writeBrowserDemo } from '../../app/demo/browser-demo.ts'
import { type DemoLine, runDemo } from '../../app/demo/demo.ts'
import { otwCommand } from '../../app/installation.ts'
import { plain } from '../../core/text/printable.ts'
import { jsonOption } from '../options.ts'
import { paint, print, printJson } from '../terminal.ts'

const SPEAKERS: Record<DemoLine['from'], { label: string; colour(text: string): string }> = {
  you: { label: 'you', colour: paint.bold },
  agent: { label: 'agent', colour: String },
  'to you': { label: 'otw → you', colour: paint.green },
  'to agent': { label: 'otw → agent', colour: paint.cyan },
}

const GUTTER = 13

export function addDemoCommand(program: Command, app: App): void {
  program
    .command('demo')
    .description('see the whole loop on a made-up conversation, with no login or network')
    .option('--html <file>', 'write a demo to try in a browser instead')
    .addOption(jsonOption().conflicts('html'))
    .action(async ({ html, json }: { html?: string; json?: boolean }) => {
      if (html !== undefined) {
        writeBrowserDemo(app, html)
        return print(`Wrote ${plain(html)}. Open it in a browser.`)
      }
      const scenes = await runDemo(app)
      if (json) return printJson({ scenes })

      print(
        paint.dim('A made-up conversation, run through the real code in a temporary store.'),
        paint.dim('The offline detector stands in for the model that normally judges your messages.'),
      )
      for (const [index, { title, lines }] of scenes.entries()) {
        print('', paint.bold(`${index + 1}. ${title}`), '', ...lines.flatMap(shown))
      }
      print('', `Your own data was not touched. To start: ${otwCommand(app)} install`)
    })
}

function shown({ from, text }: DemoLine): string[] {
  const { label, colour } = SPEAKERS[from]
  return text
    .split('\n')
    .map((line, index) => `${paint.dim((index === 0 ? label : '').padStart(GUTTER))} │ ${colour(line)}`)
}
