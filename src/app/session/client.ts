import type { Attribution, Host, Reply } from '../../hosts/host.ts'
import { HOSTS } from '../../hosts/registry.ts'
import { commandVariable, findCommand, firstExecutable } from '../../process/find-command.ts'
import { isFirstNotice } from '../../store/notices.ts'
import { readState, readStateOfLatest, type SessionState, writeState } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import { otwCommand } from '../installation.ts'
import { type HookContext, hookContextOf } from './hook-context.ts'

/** What is known of the program that a session runs in. It holds nothing that was typed. */
export type Client = Partial<Attribution> & {
  model?: string
  /** Where its last prompt was sent from. */
  folder?: string
  /** The host's own executable, if its command is not on the PATH. */
  executable?: string
}

export const CLIENT: SessionState<Client> = { name: 'client', lasts: 'session', empty: {} }

export const readClient = (app: App, hook: HookContext): Client => readState(app.dataDir, hook, CLIENT)

/** The client of the host's latest session in which `field` is known. */
export function latestClient(app: App, host: Host, field: keyof Client): Client | undefined {
  return readStateOfLatest(app.dataDir, host, CLIENT, (client) => client[field] !== undefined)
}

/** Restores the folder in which the session started, for a host that may report a command's own in its place. */
export function inSessionFolder(app: App, hook: HookContext): HookContext {
  try {
    const { folder } = readClient(app, hook)
    return folder && folder !== hook.folder ? hookContextOf(hook.host, { ...hook, folder }) : hook
  } catch {
    // The guard must not depend on the data folder.
    return hook
  }
}

/** Keeps what an event tells of its client, for the worker and `otw doctor`. */
export function noteClient(app: App, hook: HookContext, attribution?: Attribution): undefined {
  if (hook.agent || hook.session === '') return
  const before = readClient(app, hook)
  // A notification in a person's session does not change whose session it is.
  const { sender, because, mayBePerson } =
    attribution && (attribution.sender !== 'machine' || !before.sender) ? attribution : before
  const executable =
    before.sender || before.executable ? before.executable : runningExecutable(app, hook.host)
  const client: Client = {
    sender,
    because,
    mayBePerson,
    model: hook.model ?? before.model,
    folder: hook.folder,
    executable,
  }
  if (JSON.stringify(client) !== JSON.stringify(before)) writeState(app.dataDir, hook, CLIENT, client)
}

function runningExecutable(app: App, host: Host): string | undefined {
  return findCommand(host.command, app.env)
    ? undefined
    : firstExecutable(host.findExecutables?.(app, true) ?? [], app.env)
}

/** With only an editor extension or a desktop app, a host's command is not on the PATH. This finds it elsewhere. */
export function withHostCommands(app: App): App {
  const found = HOSTS.filter(({ command }) => !findCommand(command, app.env)).flatMap((host) => {
    const files = [
      latestClient(app, host, 'executable')?.executable ?? [],
      host.findExecutables?.(app, false) ?? [],
    ]
    const file = firstExecutable(files.flat(), app.env)
    return file ? [[commandVariable(host.command), file]] : []
  })
  return { ...app, env: { ...app.env, ...Object.fromEntries(found) } }
}

/** Warns once about a client whose prompts are not captured, although a person may be typing them. */
export function unheardNotice(
  app: App,
  { host }: HookContext,
  { sender, because, mayBePerson }: Attribution,
): Reply {
  const { capture, captureHeadless } = app.settings
  if (!mayBePerson || !capture || (sender === 'headless' && captureHeadless)) return {}
  if (!isFirstNotice(app.dataDir, `${host.name} ${because}`)) return {}
  const remedy =
    sender === 'headless'
      ? `If you type in it yourself, run: ${otwCommand(app)} config set captureHeadless true`
      : `To save one, run: ${otwCommand(app)} add TEXT`
  return {
    notice: `otw recalls in this session, but captures no corrections and takes no typed commands: ${because}. ${remedy}`,
  }
}
