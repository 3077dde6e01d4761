import { join } from 'node:path'
import { textOrEmpty } from './files.ts'

/** The name by which every machine knows a repository, whatever shorthand its clone was made with. */
export function remoteOf(commonDir: string, userHome: string): string | undefined {
  const own = sectionsOf(join(commonDir, 'config'))
  const remotes = own.filter((section) => section.startsWith('remote "'))
  const [url] = valuesIn(
    remotes.find((remote) => remote.startsWith('remote "origin"')) ?? remotes[0] ?? '',
    'url',
  )
  return url && resolveRemote(url, userHome, own)
}

/** Applies git's `insteadOf` and SSH's host aliases, as a fetch would. */
export function resolveRemote(url: string, userHome: string, ownSections: readonly string[] = []): string {
  const global = ['.gitconfig', '.config/git/config'].flatMap((name) => sectionsOf(join(userHome, name)))
  const [rewrite] = [...global, ...ownSections]
    .flatMap((section) => {
      const base = /^url "(.*)"/.exec(section)?.[1]
      return base === undefined ? [] : valuesIn(section, 'insteadOf').map((short) => ({ base, short }))
    })
    .filter(({ short }) => url.startsWith(short))
    .sort((a, b) => b.short.length - a.short.length)
  // A mirror on this disk says less about the repository than the address that it stands in for.
  const full =
    rewrite && !/^(?:file:|\/)/.test(rewrite.base) ? rewrite.base + url.slice(rewrite.short.length) : url
  const isSsh = !/^(?:https?|git|file):\/\//i.test(full)
  return normalRemote(full, (host) => (isSsh && sshHostName(host, userHome)) || host)
}

/** Whether a stored remote is `present`. Records of earlier versions hold the shorthand, with a slash for its colon. */
export function isSameRemote(
  stored: string | undefined,
  present: string | undefined,
  userHome: string,
): boolean {
  if (!stored || !present) return false
  return stored === present || resolveRemote(stored.replace('/', ':'), userHome) === present
}

/** The SSH and HTTPS addresses of one repository come out the same, and without credentials. */
function normalRemote(url: string, realHost: (host: string) => string): string {
  return url
    .trim()
    .replace(/^[a-z+]+:\/\/(?:[^/]*@)?([^/:]*)(?::\d+)?/i, '$1')
    .replace(/^(?:[^/:]*@)?([^/:]+):\/?/, '$1/')
    .replace(/^[^/]+/, realHost)
    .replace(/(?:\.git)?\/?$/, '')
    .toLowerCase()
    .replace(/^(?:alt)?ssh\.(github\.com|gitlab\.com|bitbucket\.org)\//, '$1/')
    .replace(
      /^(?:ssh\.dev\.azure\.com|vs-ssh\.visualstudio\.com)\/v3\/([^/]+\/[^/]+)\//,
      'dev.azure.com/$1/_git/',
    )
    .replace(/^([^./]+)\.visualstudio\.com\/(?:defaultcollection\/)?/, 'dev.azure.com/$1/')
    .replace(/^(dev\.azure\.com\/[^/]+)\/_git\/([^/]+)$/, '$1/$2/_git/$2')
}

const sectionsOf = (file: string): string[] => textOrEmpty(file).split(/^\ufeff?[ \t]*\[/m)

function valuesIn(section: string, key: string): string[] {
  const lines = section.matchAll(new RegExp(`^[ \\t]*${key}[ \\t]*=(.+)$`, 'gim'))
  return [...lines].map(([, value = '']) => value.trim().replace(/^"|"$/g, ''))
}

function sshHostName(alias: string, userHome: string): string | undefined {
  const blocks = textOrEmpty(join(userHome, '.ssh', 'config')).split(/^[ \t]*Host[ \t=]+/im)
  const block = blocks.slice(1).find((each) => each.split(/\r?\n/, 1)[0]?.trim().split(/\s+/).includes(alias))
  // A bare address would part the SSH clone from the HTTPS one, which keeps the name.
  return /^[ \t]*HostName[ \t=]+([\w.-]*[a-z])\s*$/im.exec(block ?? '')?.[1]
}
