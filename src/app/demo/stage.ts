import { appendFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type { HookReply } from '../../hosts/hook-protocol.ts'
import { writeSettings } from '../../store/config-writer.ts'
import { acquireLock } from '../../store/lock.ts'
import { type App, withCurrentSettings } from '../app.ts'
import { runWorker } from '../background/run-worker.ts'
import { type Project, requireProject } from '../projects.ts'
import { beforeAction } from '../session/before-action.ts'
import { endTurn } from '../session/end-turn.ts'
import { receivePrompt } from '../session/receive-prompt.ts'
import { startSession } from '../session/start-session.ts'
import { openVisit, type Visit } from '../session/visit.ts'

/** Stands in for a host: it calls what the hooks call, and keeps a transcript. It runs no command. */
export type Stage = {
  app: App
  project: Project
  newSession(): void
  start(): Promise<HookReply>
  prompt(text: string): Promise<HookReply>
  /** Asks the guard about a command. */
  attempt(command: string): Promise<HookReply>
  /** Records a tool call as done. */
  did(tool: string, input: object, output?: string): void
  stop(message: string, continued?: boolean): Promise<HookReply>
}

/** All that it writes lies below `root`. With no PATH and the offline judge, no host can be called. */
export async function openStage({ dist, now }: App, root: string): Promise<Stage> {
  const home = join(root, '.otw')
  mkdirSync(join(root, 'shop'))
  const project = requireProject(join(root, 'shop'))
  await writeSettings(home, { 'judge.mode': 'offline', routing: false })
  const opened = { home, userHome: root, env: {}, dist, now }
  const current = (): App => withCurrentSettings(opened)
  let sessions = 0
  let calls = 0
  let turns = 0

  const transcript = (): string => join(root, `session-${sessions}.jsonl`)
  const record = (role: string, content: unknown): void => {
    const timestamp = new Date(now()).toISOString()
    appendFileSync(
      transcript(),
      `${JSON.stringify({ type: role, timestamp, cwd: project.folder, message: { role, content } })}\n`,
    )
  }

  /** While the worker's lock is held a hook starts no process, and its work is done here afterwards. */
  async function hook(run: (app: App, visit: Visit) => Promise<HookReply>): Promise<HookReply> {
    const { folder } = project
    const event = {
      session: `s${sessions}`,
      turn: `t${turns}`,
      folder,
      cwd: folder,
      transcript: transcript(),
    }
    const app = current()
    const release = await acquireLock(home, 'worker', 0)
    const reply = await run(app, openVisit('claude', event)).finally(release)
    await runWorker(app)
    return reply
  }

  return {
    app: current(),
    project,
    newSession: () => sessions++,
    start: () => hook((app, visit) => startSession(app, visit, 'startup')),
    async prompt(text) {
      turns++
      const reply = await hook((app, visit) => receivePrompt(app, visit, text, 'person'))
      if (!reply.block) record('user', text)
      return reply
    },
    attempt: (command) =>
      hook((app, visit) =>
        beforeAction(app, visit, { kind: 'shell', command, dialect: 'posix' }, { command }),
      ),
    did(name, input, output = '') {
      const id = `call-${calls++}`
      record('assistant', [{ type: 'tool_use', id, name, input }])
      record('user', [{ type: 'tool_result', tool_use_id: id, content: output }])
    },
    stop: (message, continued = false) =>
      hook((app, visit) =>
        endTurn(app, visit, { message, continued, backgroundWork: false, scheduledPrompts: [] }),
      ),
  }
}
