import { existsSync } from 'node:fs'
import type { Command } from 'commander'
import type { App } from '../../app/app.ts'
import { type Diagnosis, diagnose } from '../../app/doctor/doctor.ts'
import { UsageError } from '../../core/result.ts'
import { counted } from '../../core/text/plural.ts'
import { plain } from '../../core/text/printable.ts'
import { HOSTS } from '../../hosts/registry.ts'
import { columns } from '../columns.ts'
import { cwdOption, jsonOption, projectFrom } from '../options.ts'
import { paint, print, printJson } from '../terminal.ts'

const MARKS = {
  ok: paint.green('ok'),
  skipped: paint.dim('-'),
  warning: paint.yellow('warn'),
  failed: paint.red('FAIL'),
}

export function addDoctorCommand(program: Command, app: App): void {
  program
    .command('doctor')
    .description('find what is wrong and say how to mend it; the output holds none of your words')
    .option('--judge', 'also make one real model call through each host')
    .addOption(cwdOption())
    .addOption(jsonOption())
    .action(async ({ judge = false, cwd, json }: { judge?: boolean; cwd?: string; json?: boolean }) => {
      const { folder } = projectFrom(cwd)
      if (!existsSync(folder)) throw new UsageError(`${folder} does not exist; give --cwd a project's folder`)
      const diagnosis = await diagnose(app, { cwd: folder, callJudge: judge })
      if (json) printJson(diagnosis)
      else print(...diagnosisLines(diagnosis))
      if (!diagnosis.ok) process.exitCode = 1
    })
}

function diagnosisLines({ version, platform, checks }: Diagnosis): string[] {
  const sections = [undefined, ...HOSTS].flatMap((host) => {
    const rows = checks
      .filter((check) => check.host === host?.name)
      .flatMap(({ status, id, detail, fix }) => [
        [MARKS[status], id, plain(detail)],
        ...(fix ? [['', '', paint.bold(`→ ${plain(fix)}`)]] : []),
      ])
    if (rows.length === 0) return []
    const title = host?.title ?? `Off the Wall ${version} on ${platform}`
    return [paint.bold(title), ...columns(rows, { indent: '  ' }), '']
  })
  const count = (wanted: string): number => checks.filter(({ status }) => status === wanted).length
  const summary = `${counted(count('failed'), 'failure')}, ${counted(count('warning'), 'warning')}.`
  return [...sections, count('failed') + count('warning') === 0 ? 'All is well.' : summary]
}
