import type { App } from '../app/app.ts'
import type { FirstSync } from '../app/sync/manage.ts'
import type { SyncStatus } from '../app/sync/status.ts'
import type { Counts, Synced } from '../app/sync/sync.ts'
import { counted } from '../core/text/plural.ts'
import { plain } from '../core/text/printable.ts'
import { columns } from './columns.ts'
import { relativeTime } from './elapsed.ts'
import { paint } from './terminal.ts'

export function firstSyncLines(target: string, kind: SyncStatus['kind'], plan: FirstSync): string[] {
  const { corrections, rules, checks, ignored } = plan
  const where =
    kind === 'git' ? 'a branch of its own in the git repository' : 'a file of its own in the folder'
  return [
    `This machine would write ${where} ${plain(target)}, and read those of your other machines.`,
    `It would send ${counted(corrections, 'correction')}, ${counted(rules, 'learned rule')} and ${counted(checks, 'required check')}, and then each change by itself.`,
    "With your words go the start of the request before them, their labels, each project's remote or name, and this machine's name.",
    `Settings, queues, logs and ignored folders${ignored > 0 ? ` (${counted(ignored, 'record')})` : ''} stay here.`,
    paint.yellow('It is not encrypted: whoever can read the target can read your words. Use a private one.'),
  ]
}

export function syncedLines({ received, sent }: Synced): string[] {
  function line(noun: string, counts: Counts): string[] {
    const parts = Object.entries(counts).flatMap(([what, count]) => (count > 0 ? `${count} ${what}` : []))
    return parts.length > 0 ? [`${noun} on this machine: ${parts.join(', ')}.`] : []
  }
  const lines = [
    ...line('Corrections', received.corrections),
    ...line('Rules and checks', received.learned),
    ...(sent ? ["Wrote this machine's snapshot."] : []),
  ]
  return lines.length > 0 ? lines : ['Nothing new.']
}

export function syncLines(app: App, { target, machines, advice }: SyncStatus): string[] {
  const rows = machines.map(({ id, name, isThis, heardAt, problem }) => {
    const when = heardAt ? relativeTime(heardAt, app.now()) : 'never'
    return [
      paint.cyan(plain(id)),
      plain(name, 40),
      isThis ? `this machine, last synced ${when}` : `last heard from ${when}`,
      problem ? paint.yellow('its snapshot cannot be read') : '',
    ]
  })
  return [`Through ${plain(target)}`, ...columns(rows), ...advice.map((line) => plain(line))]
}
