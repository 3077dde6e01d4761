import { readArguments } from './arguments.ts'

/** A command that deletes whatever `target` holds and `source` lacks. Without a source, all of it. */
export type Mirror = { source?: string; target: string; isRemote: boolean }

export const RSYNC_OPTIONS = `-e --rsh -f --filter --exclude --include --exclude-from --include-from --files-from
  --rsync-path --chmod --chown --port --timeout --bwlimit --backup-dir --log-file`

const VALUED = `--exclude --include --filter --exclude-from --config --transfers --checkers --min-age --max-age
  --backup-dir --profile --region --endpoint-url --acl --cache-control --storage-class -x`

/** Reads a call of `rsync`, `robocopy`, `rclone` or a cloud's own sync. Undefined if it deletes nothing. */
export function readMirror([program, ...args]: readonly string[]): Mirror | undefined {
  switch (program) {
    case 'rsync': {
      const { operands, has } = readArguments(args, RSYNC_OPTIONS)
      const prunes = args.some((word) => /^--del(?:ete|$)/.test(word))
      return prunes && !has('-n --dry-run --list-only') ? mirror(operands.at(-2), operands.at(-1)) : undefined
    }
    case 'robocopy':
    case 'Robocopy': {
      const has = (option: RegExp): boolean => args.some((word) => option.test(word))
      const [source, target] = args.filter((word) => !/^\/\/?\w+(?::.*)?$/.test(word))
      if (!has(/^\/\/?(?:mir|purge)$/i) || has(/^\/\/?l$/i)) return undefined
      return mirror(source?.replaceAll('\\', '/'), target?.replace(/(?<!^\\?)\\/g, '/'))
    }
    case 'rclone':
    case 'aws':
    case 'gsutil':
    case 'gcloud':
    case 'azcopy':
    case 'mc':
    case 's3cmd':
      return cloudMirror(program, args)
    default:
      return undefined
  }
}

function cloudMirror(program: string, args: string[]): Mirror | undefined {
  const { operands, has } = readArguments(args, VALUED)
  const [verb = '', first, second] = operands.slice(program === 'aws' || program === 'gcloud' ? 1 : 0)
  if (has('-n --dry-run --dryrun') || args.includes('--delete-destination=false')) return undefined
  if (program === 'rclone' && (verb === 'purge' || verb === 'delete')) return mirror(undefined, first)
  const prunes =
    program === 'rclone' ||
    has('-d --delete --remove --delete-removed --delete-destination --delete-unmatched-destination-objects')
  return prunes && /^(?:r?sync|mirror)$/.test(verb) ? mirror(first, second, program === 'mc') : undefined
}

/** A drive letter has a colon too, but only one character before it. */
function mirror(source: string | undefined, target: string | undefined, isAlias = false): Mirror | undefined {
  if (target === undefined) return undefined
  return { source, target, isRemote: /^(?![a-z]:)[^/]+:/i.test(target) || (isAlias && /^\w/.test(target)) }
}
