import { join } from 'node:path'
import { type DoctorResult, failure, fine } from '../../core/diagnosis.ts'
import { defaultSettings } from '../../core/settings/settings.ts'
import { SECOND } from '../../core/time.ts'
import { HOOK_NAMES, type HookCall, type HookName, type Host } from '../../hosts/host.ts'
import { complaintOf, runCommand } from '../../process/run-command.ts'
import { inScratchFolder } from '../../process/scratch-folder.ts'
import { configFile } from '../../store/config-file.ts'
import { readFault } from '../../store/last-fault.ts'
import { markSeen, noteVisit } from '../../store/places.ts'
import { replaceFile } from '../../store/write-file.ts'
import type { App } from '../app.ts'
import { addCorrection } from '../corrections/add.ts'
import { otwCommand } from '../installation.ts'
import { requireProject } from '../projects.ts'

const QUOTE = 'Invoice totals are rounded half to even.'

/** The command is only text for the guard to read. No host is there to run it. */
const SAMPLE = {
  prompt: 'How are invoice totals rounded?',
  command: 'git push --force origin main',
  answer: 'Half to even.',
}

/** What a hook's output must hold, and what it means if it does not. */
const EXPECTED: Partial<Record<HookName, { text: string; meaning: string }>> = {
  'session-start': { text: '[off-the-wall]', meaning: 'gave no guidance' },
  'user-prompt-submit': { text: QUOTE, meaning: 'recalled nothing' },
  'pre-tool-use': { text: '"deny"', meaning: 'let a force push through' },
}

/** Runs each hook once as the host would, on a made-up session with a data folder of its own. */
export function checkHooks(app: App, host: Host, dist: string): Promise<DoctorResult> {
  return inScratchFolder(async (folder) => {
    const dataDir = join(folder, '.otw')
    const scratch: App = {
      ...app,
      dataDir,
      dist,
      settings: defaultSettings(),
      configProblem: undefined,
    }
    // No worker may start: it would call a model, and outlive the folder. So capture is off, and the project
    // is marked as seen.
    const project = requireProject(folder)
    noteVisit(dataDir, project)
    markSeen(dataDir, project)
    replaceFile(configFile(dataDir), JSON.stringify({ capture: false }))
    let answered = 0
    for (const hook of HOOK_NAMES) {
      const call = host.sampleCall(hook, { ...SAMPLE, folder })
      if (!call) continue
      // Added after the start hook, so that the prompt hook has to recall it.
      if (hook === 'user-prompt-submit')
        await addCorrection(scratch, project, { quote: QUOTE, cues: ['invoice', 'totals', 'rounded'] })
      const trouble = await troubleWith(scratch, host, hook, call, folder)
      if (trouble)
        return failure(trouble, `Run: ${otwCommand(app)} install. If that does not help, report it as a bug.`)
      answered++
    }
    return fine(`all ${answered} answer as they should`)
  })
}

async function troubleWith(
  app: App,
  host: Host,
  hook: HookName,
  call: Pick<HookCall, 'payload' | 'env'>,
  cwd: string,
): Promise<string | undefined> {
  const name = hook.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase())
  const env = { ...app.env, ...call.env, OTW_HOME: app.dataDir }
  const args = [join(app.dist, `${hook}.cjs`), host.name]
  const run = await runCommand({
    name: 'node',
    args,
    env,
    cwd,
    input: JSON.stringify(call.payload),
    timeoutMs: 30 * SECOND,
  })
  if (!run.ok) return `${name}: ${run.reason}`
  if (run.code !== 0) return `${name} crashed: ${complaintOf(run)}`
  const fault = readFault(app.dataDir)
  if (fault) return `${name} failed in ${fault.where}: ${fault.reason}`
  const expected = EXPECTED[hook]
  return expected && !run.stdout.includes(expected.text) ? `${name} ${expected.meaning}` : undefined
}
