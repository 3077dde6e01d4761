import { names, UNKNOWN } from '../../shell/command.ts'
import { baseName, isInside } from '../../shell/paths.ts'
import { hasWildcard, matchesName } from '../glob.ts'
import type { Objection } from '../policy.ts'
import { isRegenerable } from '../regenerable.ts'
import type { Surroundings } from '../surroundings.ts'
import { shownPath, type Target } from '../targets.ts'

const TEMPLATE =
  /[._-](?:example|sample|template|tmpl|tpl|dist|defaults?|schema)(?:[._-]|$)|\.(?:[cm]?[jt]s|md)$/

/** Each lockfile, with the command that writes it. */
const LOCKFILES = new Map(
  Object.entries({
    'package-lock.json': 'npm install',
    'npm-shrinkwrap.json': 'npm install',
    'pnpm-lock.yaml': 'pnpm install',
    'yarn.lock': 'yarn install',
    'bun.lock': 'bun install',
    'bun.lockb': 'bun install',
    'deno.lock': 'deno install',
    'cargo.lock': 'cargo update <crate>',
    'go.sum': 'go mod tidy',
    'poetry.lock': 'poetry lock',
    'uv.lock': 'uv lock',
    'pdm.lock': 'pdm lock',
    'pipfile.lock': 'pipenv lock',
    'gemfile.lock': 'bundle install',
    'composer.lock': 'composer update <package>',
    'podfile.lock': 'pod install',
    'pubspec.lock': 'dart pub get',
    'mix.lock': 'mix deps.get',
    'flake.lock': 'nix flake lock',
    'package.resolved': 'swift package resolve',
    'packages.lock.json': 'dotnet restore',
    'gradle.lockfile': 'gradle dependencies --write-locks',
    '.terraform.lock.hcl': 'terraform init',
  }),
)

/** A glob is taken for a protected name if it matches one of these and no everyday file. */
const SAMPLES = ['.env', '.env.local', '.env.production', 'id_rsa', 'id_ed25519', ...LOCKFILES.keys()]
const EVERYDAY = ['a', '.a', 'a.a', 'a.json', 'a.yaml', 'a.hcl']
const PUBLIC_IN_SSH = names('config known_hosts known_hosts.old allowed_signers')

export function isEnvTemplate(path: string): boolean {
  return TEMPLATE.test(baseName(path).toLowerCase())
}

export function* protectedFile(target: Target, around: Surroundings): Generator<Objection> {
  const { path, effect } = target
  const change = `It would ${target.moved ? 'move' : effect} ${shownPath(path, around)}`
  if (isInDataFolder(target, around)) {
    const instead = 'Read with `otw list` or `otw config get`, and ask the user for any change.'
    yield {
      rule: 'self-protect',
      reason: `${change}, where otw keeps the user's words and settings.`,
      instead,
    }
  }
  if (target.scratch || target.onlyIfAbsent) return
  // Letter case does not tell files apart on macOS and Windows.
  const lower = path.toLowerCase()
  const name = sampleFor(baseName(lower).replaceAll(UNKNOWN, '*'))

  if (/^\.env(?:rc)?(?:$|[._*-])/.test(name) && !TEMPLATE.test(name) && !createsFromEnv(target, around)) {
    const instead =
      'Put the key in .env.example and ask the user to set it, or set it for one run: `KEY=value <command>`.'
    yield { rule: 'protect-env', reason: `${change}, which holds secrets that git cannot restore.`, instead }
  }
  const manager = LOCKFILES.get(name)
  if (manager && !isRegenerable(path, around)) {
    const instead = `Change the manifest and run \`${manager}\`.`
    yield {
      rule: 'protect-lockfile',
      reason: `${change}, which only the package manager should change.`,
      instead,
    }
  }
  if (isPrivateKey(name, lower)) {
    const instead =
      'Make a test key in a temporary folder: `openssl genrsa -out /tmp/test.key`. Leave real keys to the user.'
    yield { rule: 'protect-key', reason: `${change}, a private key.`, instead }
  }
  const isStaleLock = effect === 'delete' && name.endsWith('.lock')
  if (/\/\.git(?:\/|$)/.test(lower) && !isStaleLock && !lower.endsWith('/.git/info/exclude')) {
    const instead = "Use git's own commands, such as `git config` or `git branch`."
    yield { rule: 'protect-git', reason: `${change}, which is git's own record.`, instead }
  }
}

function isInDataFolder({ path, moved }: Target, { dataFolder }: Surroundings): boolean {
  if (isInside(path.toLowerCase(), dataFolder.toLowerCase()) || path.startsWith(`${UNKNOWN}/.otw/`))
    return true
  return moved === true && isInside(dataFolder, path)
}

function sampleFor(name: string): string {
  if (!hasWildcard(name) || EVERYDAY.some((everyday) => matchesName(name, everyday))) return name
  return SAMPLES.find((sample) => matchesName(name, sample)) ?? name
}

/** Copying a template, or making a backup, loses nothing if the copy is new. */
function createsFromEnv({ path, source }: Target, { disk }: Surroundings): boolean {
  if (source === undefined || !(isEnvTemplate(source) || baseName(source).startsWith('.env'))) return false
  const kind = disk.kind(path)
  return kind === 'absent' || (kind === 'unknown' && /\.(?:bak|backup|orig|old)\b/.test(baseName(path)))
}

function isPrivateKey(name: string, path: string): boolean {
  if (/\.pub$|(?:^|[._-])(?:pub|public|example|sample)[._-]/.test(name)) return false
  if (/\/\.ssh(?:\/|$)/.test(path)) return !PUBLIC_IN_SSH.has(name)
  if (name.endsWith('.pem'))
    return /key|priv/.test(name) || !/cert|chain|crt|csr|(?:^|[._-])ca[._-]/.test(name)
  return /^id_(?:rsa|dsa|ecdsa|ed25519)(?:_\w+)?$|\.(?:key|p8|p12|pfx|ppk|jks|keystore)$/.test(name)
}
