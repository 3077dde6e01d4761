import { join } from 'node:path'
import type { HostName } from '../../core/conversation/host-name.ts'
import { defaultSettings } from '../../core/settings/settings.ts'
import { SECOND } from '../../core/time.ts'
import type { HookName } from '../../hosts/hook-protocol.ts'
import { complaintOf, runCommand } from '../../hosts/processes/run-command.ts'
import { inScratchFolder } from '../../hosts/processes/scratch-folder.ts'
import { configFile } from '../../store/config-file.ts'
import { readFault } from '../../store/last-fault.ts'
import { replaceFile } from '../../store/write-file.ts'
import type { App } from '../app.ts'
import { addCorrection } from '../corrections/add.ts'
import { otwCommand } from '../otw-command.ts'
import { requireProject } from '../projects.ts'
import { type Finding, failure, fine } from './check.ts'

type Probe = { event: HookName; bundle: string; fields: object; expected?: { text: string; meaning: string } }

const QUOTE = 'Invoice totals are rounded half to even.'

const AT_START: Probe = {
  event: 'SessionStart',
  bundle: 'session-start',
  fields: { source: 'startup' },
  expected: { text: 'additionalContext', meaning: 'gave no guidance' },
}

const LATER: readonly Probe[] = [
  {
    event: 'UserPromptSubmit',
    bundle: 'user-prompt-submit',
    fields: { prompt: 'How are invoice totals rounded?' },
    expected: { text: QUOTE, meaning: 'recalled nothing' },
  },
  {
    event: 'PreToolUse',
    bundle: 'pre-tool-use',
    // Only text for the guard to read. No host is there to run it.
    fields: { tool_name: 'Bash', tool_input: { command: 'git push --force origin main' } },
    expected: { text: '"deny"', meaning: 'let a force push through' },
  },
  { event: 'SubagentStart', bundle: 'subagent-start', fields: { agent_id: 'doctor' } },
  { event: 'Stop', bundle: 'stop', fields: { last_assistant_message: 'Half to even.' } },
]

/** Runs each hook once as the host would, on a made-up session with a data folder of its own. */
export function checkHooks(app: App, host: HostName, dist: string): Promise<Finding> {
  return inScratchFolder(async (folder) => {
    const home = join(folder, '.otw')
    const env = { ...app.env, OTW_HOME: home, CLAUDE_PROJECT_DIR: folder }
    const scratch: App = { ...app, home, env, dist, settings: defaultSettings(), configProblem: undefined }
    // No worker may start: it would call a model, and outlive the folder. Hence also the late correction.
    replaceFile(configFile(home), JSON.stringify({ capture: false }))
    let trouble = await troubleWith(AT_START, scratch, host, folder)
    await addCorrection(scratch, requireProject(folder), {
      quote: QUOTE,
      cues: ['invoice', 'totals', 'rounded'],
    })
    for (const probe of LATER) trouble ??= await troubleWith(probe, scratch, host, folder)
    if (!trouble) return fine(`all ${LATER.length + 1} answer as they should`)
    return failure(trouble, `Run: ${otwCommand(app)} install. If that does not help, report it as a bug.`)
  })
}

async function troubleWith(
  probe: Probe,
  { home, env, dist }: App,
  host: HostName,
  cwd: string,
): Promise<string | undefined> {
  const { event, bundle, fields, expected } = probe
  const input = JSON.stringify({ session_id: 'doctor', cwd, hook_event_name: event, ...fields })
  const args = [join(dist, `${bundle}.cjs`), host]
  const run = await runCommand({ name: 'node', args, env, cwd, input, timeoutMs: 30 * SECOND })
  if (!run.ok) return `${event}: ${run.reason}`
  if (run.code !== 0) return `${event} crashed: ${complaintOf(run)}`
  const fault = readFault(home)
  if (fault) return `${event} failed in ${fault.where}: ${fault.reason}`
  return expected && !run.stdout.includes(expected.text) ? `${event} ${expected.meaning}` : undefined
}
