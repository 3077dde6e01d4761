import { type DoctorResult, failure, fine, warning } from '../../core/diagnosis.ts'
import type { Host } from '../../hosts/host.ts'
import { findCommand } from '../../process/find-command.ts'
import { complaintOf, type RunSettings, runCommand } from '../../process/run-command.ts'

const OLDEST_NODE = '18.0.0'

/** False if either is no version number. */
export function isOlder(version: string, other: string): boolean {
  const [parts = [], otherParts = []] = [version, other].map((text) =>
    text.split('.').map((part) => Number.parseInt(part, 10)),
  )
  const differences = otherParts.map((part, index) => (parts[index] ?? 0) - part)
  return (differences.find((difference) => difference !== 0) ?? 0) < 0
}

/** The hosts start `node` from the PATH, which need not be the one that runs this command. */
export async function checkNode(settings: RunSettings): Promise<DoctorResult> {
  const fix = 'Install Node 18 or later, and put it on the PATH that the agent starts with.'
  const { version, complaint } = await versionOf('node', settings)
  if (!version) return failure(complaint, fix)
  return isOlder(version, OLDEST_NODE)
    ? failure(`${version} is too old`, fix)
    : fine(`${version} at ${findCommand('node', settings.env)}`)
}

export async function checkHostVersion(host: Host, settings: RunSettings): Promise<DoctorResult> {
  const oldestTested = host.installer?.oldestTested ?? '0'
  const { version, complaint } = await versionOf(host.command, settings)
  if (!version) return failure(complaint, `Install ${host.command} again.`)
  if (!isOlder(version, oldestTested)) return fine(version)
  return warning(
    `${version} is older than ${oldestTested}, the oldest that is tested`,
    `Update ${host.command}.`,
  )
}

async function versionOf(
  name: string,
  settings: RunSettings,
): Promise<{ version?: string; complaint: string }> {
  const run = await runCommand({ ...settings, name, args: ['--version'] })
  if (!run.ok) return { complaint: run.reason }
  const [version] = (run.code === 0 && /\d{1,9}\.\d{1,9}\.\d{1,9}/.exec(run.stdout)) || []
  return { version, complaint: `${name} --version names no version: ${complaintOf(run)}` }
}
