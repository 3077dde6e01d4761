import type { Command } from 'commander'
import type { App } from '../../app/app.ts'
import { HOSTS } from '../../hosts/registry.ts'
import { hostOption, wholeNumber, yesOption } from '../options.ts'
import { type BenchFlags, bench } from '../run-bench.ts'

export function addBenchCommand(program: Command, app: App): void {
  const able = HOSTS.filter((host) => host.bench).map(({ name }) => name)
  program
    .command('bench')
    .description('measure recall on your own model: habit tasks with recall off and on')
    .addOption(hostOption(`the host to run them through (default: ${HOSTS[0].name})`, able))
    .option('--model <name>', "the model (default: the judge's)")
    .option('--reps <n>', 'runs per task and arm', wholeNumber(1), 3)
    .option('--bin <command>', "the host's command or its path")
    .option('--task <ids...>', 'run only these tasks')
    .option('--json [file]', 'write the results to this file, or print them as JSON')
    .option('--list', 'show each task and the block that it would get')
    .option('--keep', 'keep the temporary folders')
    .option('--selftest', 'check the graders, with no model')
    .addOption(yesOption('run; without it you get the plan'))
    .action(async (flags: BenchFlags) => {
      process.exitCode = await bench(app, flags)
    })
}
