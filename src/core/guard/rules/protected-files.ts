import { lazyNames, UNKNOWN } from '../../shell/command.ts'
import { baseName, isInside } from '../../shell/paths.ts'
import { hasWildcard, matchesName } from '../glob.ts'
import type { Objection } from '../policy.ts'
import { isRegenerable } from '../regenerable.ts'
import type { Surroundings } from '../surroundings.ts'
import { shownPath, type Target } from '../targets.ts'
import { LOCKFILES } from './lockfiles.ts'

const TEMPLATE =
  /[._-](?:example|sample|template|tmpl|tpl|dist|defaults?|schema)(?:[._-]|$)|\.(?:[cm]?[jt]s|md)$/

/** What is written into a sync folder becomes the user's words on all their machines. */
const SNAPSHOT = /\/otw-sync\/[0-9a-f*]+\.jsonl$/

/** A glob is taken for a protected name if it matches one of these or a lockfile, and no everyday file. */
const SAMPLES = ['.env', '.env.local', '.env.production', 'id_rsa', 'id_ed25519']
const EVERYDAY = ['a', '.a', 'a.a', 'a.json', 'a.yaml', 'a.hcl']
const PUBLIC_IN_SSH = lazyNames('config known_hosts known_hosts.old allowed_signers')

export function isEnvTemplate(path: string): boolean {
  return TEMPLATE.test(baseName(path).toLowerCase())
}

export function* protectedFile(target: Target, around: Surroundings): Generator<Objection> {
  const { path, effect } = target
  const change = `It would ${target.moved ? 'move' : effect} ${shownPath(path, around)}`
  if (isInDataFolder(target, around) || SNAPSHOT.test(path)) {
    const instead = 'Read with `otw list` or `otw config get`, and ask the user for any change.'
    yield {
      rule: 'self-protect',
      reason: `${change}, where otw keeps the user's words and settings.`,
      instead,
    }
  }
  if (!target.scratch && isInSharedFolder(path)) {
    const instead =
      'Ask the user to run otw share or otw unshare. Reading and committing the folder are fine.'
    yield { rule: 'self-protect', reason: `${change}, which holds the team's corrections.`, instead }
  }
  if (target.scratch || target.onlyIfAbsent) return
  // Letter case does not tell files apart on macOS and Windows.
  const lower = path.toLowerCase()
  const name = sampleFor(baseName(lower).replaceAll(UNKNOWN, '*'))

  if (/^\.env(?:rc)?(?:$|[._*-])/.test(name) && !TEMPLATE.test(name) && !createsFromEnv(target, around)) {
    const instead =
      'Put the key in .env.example and ask the user to set it, or set it for one run: `KEY=value <command>`.'
    const { mode, before, after = '' } = target
    const onlyAdds = mode === 'append' || (before !== undefined && after.includes(before))
    const reason = `${change}, which holds secrets that git cannot restore.`
    yield { rule: 'protect-env', reason, instead, risk: { kind: 'file', path, onlyAdds } }
  }
  const manager = Object.hasOwn(LOCKFILES, name) ? LOCKFILES[name] : undefined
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

/** A repository keeps the corrections that its team shares in `.otw`. */
export function isInSharedFolder(path: string): boolean {
  return `${path}/`.toLowerCase().includes('/.otw/')
}

function isInDataFolder({ path, moved }: Target, { dataFolder }: Surroundings): boolean {
  if (isInside(path.toLowerCase(), dataFolder.toLowerCase()) || path.startsWith(`${UNKNOWN}/.otw/`))
    return true
  return moved === true && isInside(dataFolder, path)
}

function sampleFor(name: string): string {
  if (!hasWildcard(name) || EVERYDAY.some((everyday) => matchesName(name, everyday))) return name
  return [...SAMPLES, ...Object.keys(LOCKFILES)].find((sample) => matchesName(name, sample)) ?? name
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
