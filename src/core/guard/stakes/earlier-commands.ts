import { isKnown, lazyNames, type SimpleCommand } from '../../shell/command.ts'
import { filesTouched } from '../../shell/files-touched.ts'
import { isInside, resolvePath } from '../../shell/paths.ts'
import { type GitCall, readGit } from '../../shell/subcommand.ts'
import { fixedPartOf } from '../glob.ts'
import type { Surroundings } from '../surroundings.ts'
import { realPath, targetsOf } from '../targets.ts'
import { riskOf } from './git-risks.ts'
import type { Risk } from './risk.ts'

/** These change no file but those that `filesTouched` reports. Any other program may write anywhere. */
const PREDICTABLE =
  lazyNames(`cd pushd popd pwd set export read mapfile exit true false : test [ sleep date which
  echo printf cat head tail grep rg wc ls diff cut tr jq sort sed dirname basename mktemp mkdir tee cp mv rm`)
const GIT_READERS = lazyNames(
  'status diff log show blame grep describe rev-parse rev-list merge-base ls-files ls-tree cat-file',
)

/** Whether a command that runs first could make git's present answer about `risk` untrue. */
export function mayChange(earlier: SimpleCommand, risk: Risk, around: Surroundings): boolean {
  const git = readGit(earlier)
  const [program] = earlier.words
  if (git ? gitMayChange(git, risk, around) : program !== undefined && !PREDICTABLE.has(program)) return true
  return filesTouched(earlier)
    .filter(({ mode }) => !(mode === 'append' && risk.kind === 'file' && risk.onlyAdds))
    .flatMap((touch) => targetsOf(touch, around))
    .some(
      ({ path }) =>
        !isKnown(path) || /\/\.git(?:\/|$|ignore|attributes)/.test(path) || reaches(path, risk, around),
    )
}

function gitMayChange(git: GitCall, risk: Risk, around: Surroundings): boolean {
  const { subcommand, args, folder } = git
  // The shell reader takes the top of the work tree to be the current folder, which is too rough here.
  if (GIT_READERS.has(subcommand)) return args.some((word) => /^--(?:output|show-toplevel)/.test(word))
  if (subcommand === 'stash') return args[0] !== 'list'
  const own = riskOf(git)
  if (subcommand === 'branch')
    return (
      own === undefined && !args.every((word) => /^(?:-[arv]+|--(?:list|show-current|merged))$/.test(word))
    )
  if (risk.kind === 'branches') {
    const onlySwitches =
      /^(?:checkout|switch)$/.test(subcommand) && args.every((word) => !/^-[^q]/.test(word))
    return !onlySwitches && subcommand !== 'fetch' && subcommand !== 'pull'
  }
  if (subcommand === 'fetch')
    return risk.kind === 'overwrite' && (risk.isAmbiguous || (risk.source ?? 'HEAD') !== 'HEAD')
  if (own?.kind === 'clean') return false
  if (own?.kind !== 'overwrite' || own.isAmbiguous) return true
  // It was let through because it had nothing to discard, so it changes files only if they come from another commit.
  if ((own.source ?? 'HEAD') === 'HEAD') return false
  return placesOf(folder, own.paths, around).some((path) => reaches(path, risk, around))
}

function reaches(path: string, risk: Risk, around: Surroundings): boolean {
  if (risk.kind === 'branches') return false
  const places = risk.kind === 'file' ? [fixedPartOf(risk.path)] : placesOf(risk.folder, risk.paths, around)
  // Letter case does not tell files apart on macOS and Windows.
  const changed = fixedPartOf(path).toLowerCase()
  return places.some(
    (place) => isInside(changed, place.toLowerCase()) || isInside(place.toLowerCase(), changed),
  )
}

/** The files and folders that cover some pathspecs. One with magic, such as `:/`, covers the repository. */
function placesOf(folder: string, paths: string[], { disk }: Surroundings): string[] {
  const real = realPath(folder, disk)
  if (!paths.some((path) => path.startsWith(':')))
    return paths.map((path) => realPath(fixedPartOf(resolvePath(real, path)), disk))
  let top = real
  while (top.includes('/', 1) && disk.kind(`${top}/.git`) === 'absent') top = resolvePath(top, '..')
  return [top]
}
