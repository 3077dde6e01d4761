import { type Command, InvalidArgumentError } from 'commander'
import type { App } from '../../app/app.ts'
import { openBrowser } from '../open-browser.ts'
import { cwdOption, projectFrom } from '../options.ts'
import { isInteractive, print, printAside } from '../terminal.ts'

type Options = { port?: number; open: boolean; cwd?: string }

export function addUiCommand(program: Command, app: App): void {
  program
    .command('ui')
    .description('open a local page for your corrections, trends, rules and proposals')
    .option('--port <port>', 'the port to listen on (default: a free one)', portNumber)
    .option('--no-open', 'only print the address')
    .addOption(cwdOption())
    .action(async ({ port = 0, open, cwd }: Options) => {
      const project = projectFrom(cwd)
      // The server's libraries take a third of a Node start to load, which no other command should pay.
      const { servePage } = await import('../../web/server/serve.ts')
      const { url, close } = await servePage(app, project, port)
      // Once only: a change that is being written may finish, and a second Ctrl-C does not wait for it.
      process.once('SIGINT', close).once('SIGTERM', close)
      print(url)
      printAside('Press Ctrl-C to end the page. Keep its address to yourself: it holds the token.')
      if (open && isInteractive()) openBrowser(url, app.env)
    })
}

function portNumber(value: string): number {
  if (/^\d{1,5}$/.test(value) && Number(value) <= 65_535) return Number(value)
  throw new InvalidArgumentError('Give a port from 1 to 65535, or 0 for a free one.')
}
