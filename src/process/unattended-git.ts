import { tidy } from '../core/text/clip.ts'
import { MINUTE } from '../core/time.ts'
import { complaintOf, type Env, runCommand } from './run-command.ts'

/** Git also has no terminal to ask in, since `runCommand` starts it in a session of its own. */
const NEVER_ASK = {
  GIT_TERMINAL_PROMPT: '0',
  GIT_ASKPASS: '',
  SSH_ASKPASS_REQUIRE: 'never',
  GCM_INTERACTIVE: 'never',
}

/** The user's hooks and signing keys are meant for their own commits. */
const SETTINGS = [
  'credential.interactive=false',
  'core.hooksPath=/dev/null',
  'commit.gpgSign=false',
  'push.gpgSign=false',
  'maintenance.auto=false',
  'gc.auto=0',
]

/** Of git's variables, only those that say how to reach a server. The others belong to the repository that we were started in. */
const isPassedOn = (name: string): boolean =>
  !/^GIT_/i.test(name) || /^GIT_(?:SSH|SSL|PROXY|HTTP|CONFIG_|EXEC_PATH|ALLOW_PROTOCOL)/i.test(name)

export type GitCall = { cwd: string; env: Env; input?: string; timeoutMs?: number }

/** Runs git with the user's credentials and nobody to ask. Returns what it prints, or throws what it complains of. */
export async function runGit(args: readonly string[], { env, ...call }: GitCall): Promise<string> {
  const run = await runCommand({
    name: 'git',
    args: [...SETTINGS.flatMap((setting) => ['-c', setting]), ...args],
    env: { ...Object.fromEntries(Object.entries(env).filter(([name]) => isPassedOn(name))), ...NEVER_ASK },
    timeoutMs: 2 * MINUTE,
    ...call,
  })
  if (!run.ok) throw new Error(run.reason)
  if (run.code === 0) return run.stdout.trim()
  // Git ends with general advice, and names the cause first.
  const cause = /^(?:fatal|ssh|remote: error| ! ).*|^.*Permission denied.*/m.exec(run.stderr)?.[0]
  throw new Error(cause ? tidy(cause.replace(/^fatal: /, '')) : complaintOf(run))
}
