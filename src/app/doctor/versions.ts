import type { HostName } from '../../core/conversation/host-name.ts'
import { installers } from '../../hosts/installers.ts'
import { findCommand } from '../../hosts/processes/find-command.ts'
import { complaintOf, type Place, runCommand } from '../../hosts/processes/run-command.ts'
import { type Finding, failure, fine, warning } from './check.ts'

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
export async function checkNode(place: Place): Promise<Finding> {
  const fix = 'Install Node 18 or later, and put it on the PATH that the agent starts with.'
  const { version, complaint } = await versionOf('node', place)
  if (!version) return failure(complaint, fix)
  return isOlder(version, OLDEST_NODE)
    ? failure(`${version} is too old`, fix)
    : fine(`${version} at ${findCommand('node', place.env)}`)
}

export async function checkHostVersion(host: HostName, place: Place): Promise<Finding> {
  const { oldestTested } = installers[host]
  const { version, complaint } = await versionOf(host, place)
  if (!version) return failure(complaint, `Install ${host} again.`)
  if (!isOlder(version, oldestTested)) return fine(version)
  return warning(`${version} is older than ${oldestTested}, the oldest that is tested`, `Update ${host}.`)
}

async function versionOf(name: string, place: Place): Promise<{ version?: string; complaint: string }> {
  const run = await runCommand({ ...place, name, args: ['--version'] })
  if (!run.ok) return { complaint: run.reason }
  const [version] = (run.code === 0 && /\d{1,9}\.\d{1,9}\.\d{1,9}/.exec(run.stdout)) || []
  return { version, complaint: `${name} --version names no version: ${complaintOf(run)}` }
}
