import type { Script } from '../../shell/command.ts'
import { baseName, isInside, parentOf } from '../../shell/paths.ts'
import { withoutLeadingOptions } from '../../shell/subcommand.ts'
import type { Target } from '../targets.ts'

/** Each lockfile, with the command that writes it. */
export const LOCKFILES: Readonly<Record<string, string>> = {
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
}

/** Whether the command at `index` deletes a lockfile, and a later one has its package manager write it again. */
export function isReinstalled({ path, named, effect }: Target, { commands }: Script, index: number): boolean {
  const [manager] = LOCKFILES[baseName(path).toLowerCase()]?.split(' ') ?? []
  const home = parentOf(named)
  return (
    effect === 'delete' &&
    commands.slice(index + 1).some(({ words, folder }) => {
      const [program, verb = manager === 'yarn' || manager === 'bundle' ? 'install' : ''] =
        withoutLeadingOptions(words)
      const writesIt =
        /^(?:i|install|add|update|lock|sync|generate-lockfile|build|check|mod|pub|deps\.get|restore|init)$/.test(
          verb,
        ) &&
        !words.some((word) =>
          /^(?:-g|--(?:global|frozen.*|immutable|locked|dry-run|no-package-lock|no-lockfile))$/.test(word),
        )
      return program === manager && writesIt && (isInside(folder, home) || isInside(home, folder))
    })
  )
}
