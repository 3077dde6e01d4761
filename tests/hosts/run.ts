import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { repositoryRoot } from '../../scripts/build-bundles.ts'
import { findCommand } from '../../src/process/find-command.ts'

const here = fileURLToPath(new URL('.', import.meta.url))
const SYSTEM_PATH = '/usr/bin:/bin:/usr/sbin:/sbin'

function requireTools() {
  const missing = ['unshare', 'ip', 'tmux', 'git'].filter((name) => !findCommand(name, { PATH: SYSTEM_PATH }))
  if (process.platform === 'linux' && missing.length === 0) return
  console.error(
    `The real-host tests need Linux with unshare, ip, tmux and git. Missing: ${missing.join(', ')}`,
  )
  process.exit(1)
}

function installHosts() {
  const lock = readFileSync(join(here, 'package-lock.json'), 'utf8')
  const installed = join(here, 'node_modules', '.installed-lock.json')
  if (existsSync(installed) && readFileSync(installed, 'utf8') === lock) return
  const npm = spawnSync('npm', ['ci', '--ignore-scripts', '--no-bin-links'], { cwd: here, stdio: 'inherit' })
  if (npm.status !== 0) process.exit(1)
  writeFileSync(installed, lock)
}

/** Only loopback and none of our environment; and no process that a host leaves behind outlives the run. */
function runIsolated(command) {
  const namespaces = ['--net', '--pid', '--fork', '--mount-proc', '--kill-child']
  if (process.getuid() !== 0) namespaces.push('--map-root-user')
  // The shell stays as process 1, which has to reap detached workers.
  const shell = ['sh', '-c', 'ip link set lo up && "$@"; exit $?', 'sh']
  const env = { PATH: SYSTEM_PATH, LANG: 'C.UTF-8', ...(process.stdout.isTTY ? {} : { NO_COLOR: '1' }) }
  return spawnSync('unshare', [...namespaces, ...shell, ...command], {
    cwd: repositoryRoot,
    env,
    stdio: 'inherit',
  })
}

requireTools()
installHosts()
const vitest = [process.execPath, join(repositoryRoot, 'node_modules', 'vitest', 'vitest.mjs'), 'run']
const config = ['--config', join(here, 'vitest.config.ts')]
process.exitCode = runIsolated([...vitest, ...config, ...process.argv.slice(2)]).status ?? 1
