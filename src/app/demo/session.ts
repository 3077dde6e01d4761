import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Entry, Step } from '../../core/conversation/entry.ts'
import type { EventOrigin, Host, HostEvent, Reply } from '../../hosts/host.ts'
import { HOSTS } from '../../hosts/registry.ts'
import type { Transcripts } from '../../hosts/transcripts.ts'
import { writeSettings } from '../../store/config-file.ts'
import type { Project } from '../../store/project.ts'
import { type App, withCurrentSettings } from '../app.ts'
import { runWorker } from '../background/run-worker.ts'
import { handle } from '../engine.ts'
import { requireProject } from '../projects.ts'

/** A made-up session that calls the engine as a host would. It runs no command. */
export type DemoSession = {
  app: App
  project: Project
  newSession(): void
  start(): Promise<Reply>
  prompt(text: string): Promise<Reply>
  /** Asks the guard about a command. */
  attempt(command: string): Promise<Reply>
  /** Records a tool call as done. */
  did(action: Step['action'], output?: string): void
  stop(message: string, continued?: boolean): Promise<Reply>
}

type Happening = HostEvent extends infer Each
  ? Each extends EventOrigin
    ? Omit<Each, keyof EventOrigin>
    : never
  : never

/** All that it writes lies below `root`. With no PATH and the offline judge, no host can be called. */
export async function openDemoSession({ dist, now }: App, root: string): Promise<DemoSession> {
  const dataDir = join(root, '.otw')
  mkdirSync(join(root, 'shop'))
  const project = requireProject(join(root, 'shop'))
  await writeSettings(dataDir, { 'judge.mode': 'offline', routing: false })
  const current = (): App =>
    withCurrentSettings({ dataDir, userHome: root, env: {}, dist, now, runInBackground() {} })
  let sessions = 0
  let turn: Entry[] = []
  const host: Host = { ...HOSTS[0], transcript: transcriptOf(() => turn) }

  async function send(happening: Happening): Promise<Reply> {
    const { folder } = project
    const origin = {
      session: `s${sessions}`,
      turn: `t${turn[0]?.id}`,
      folder,
      cwd: folder,
      transcript: 'in memory',
    }
    const reply = await handle(current(), host, { ...origin, ...happening })
    await runWorker(current())
    return reply
  }

  let prompts = 0
  return {
    app: current(),
    project,
    newSession: () => sessions++,
    start: () => send({ kind: 'session-start', source: 'new', part: 1 }),
    prompt(text) {
      turn = [{ kind: 'typed', text, via: 'prompt', at: now(), id: String(++prompts) }]
      return send({ kind: 'prompt', text, sender: 'person' })
    },
    attempt: (command) =>
      send({ kind: 'action', action: { kind: 'shell', command, dialect: 'posix' }, input: { command } }),
    did: (action, output = '') =>
      turn.push({ kind: 'step', step: { action, outcome: 'ok', output }, at: now() }),
    stop: (message, continued = false) =>
      send({ kind: 'stop', message, continued, backgroundWork: false, scheduledPrompts: [] }),
  }
}

function transcriptOf(lastTurn: () => Entry[]): Transcripts {
  return {
    folders: [],
    fileName: /^$/,
    read: () => ({ session: {}, skipped: { damagedLines: 0, oversizedLines: 0 }, entries: lastTurn() }),
    readLastTurn: () => ({ entries: lastTurn(), interrupted: [], complete: true }),
    cursorAtEnd: () => 0,
    readRange: () => [],
    mayHoldUnseenWords: () => false,
  }
}
