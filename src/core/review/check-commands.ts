import { names } from '../shell/command.ts'
import { withoutLeadingOptions } from '../shell/subcommand.ts'

/** `suite` may hold any of the others, as `make check` does. `run` is a real run of something. */
export type CheckKind = 'test' | 'build' | 'types' | 'lint' | 'suite' | 'run'

const PROGRAMS: readonly (readonly [CheckKind, ReadonlySet<string>])[] = [
  [
    'test',
    names(`pytest py.test unittest nose2 doctest tox nox behave jest vitest mocha ava tap uvu jasmine karma cypress c8
      nyc rspec cucumber phpunit pest paratest ctest bats busted prove gotestsum ginkgo invoke-pester coverage`),
  ],
  ['types', names('tsc tsgo vue-tsc svelte-check mypy pyright basedpyright ty pyre flow phpstan psalm srb')],
  [
    'lint',
    names(`eslint oxlint biome stylelint ruff flake8 pylint pyflakes rubocop standardrb golangci-lint staticcheck
      shellcheck swiftlint ktlint detekt phpcs clang-tidy luacheck sqlfluff knip`),
  ],
  [
    'build',
    names(
      'cc gcc g++ c++ clang clang++ javac kotlinc rustc swiftc ghc ninja msbuild webpack esbuild rollup tsup py_compile compileall',
    ),
  ],
  ['suite', names('pre-commit lefthook act')],
]

/** Their subcommands, scripts or targets say what they do. */
const TASK_RUNNERS =
  names(`npm pnpm yarn bun deno turbo nx lerna make gmake just mise task rake invoke poe hatch pdm
  go cargo gradle gradlew mvn mvnw sbt lein dotnet swift xcodebuild flutter dart mix rebar3 stack cabal dune zig bazel
  cmake meson composer rails artisan manage.py next nuxt astro vite ng playwright react-scripts`)

/** With no target, these build the project. */
const BUILDS_BY_DEFAULT = names('make gmake just rake task xcodebuild')

const TASKS: readonly (readonly [CheckKind, RegExp])[] = [
  [
    'test',
    /(?:^|[:_./-])(?:t|(?:run)?tests?|specs?|e2e|unit|nextest|jest|vitest|pytest|coverage|cov)(?:$|[:_./-])|[a-z]Test$|^test[A-Z]/,
  ],
  ['types', /type-?check|check[:-]types|^(?:types|tsc|mypy|analyze)\b/],
  ['lint', /lint|^(?:clippy|vet|credo)$/],
  ['suite', /^(?:check|verify|validate|ci|qa|pre-?commit|pre-?push|preflight)\b/],
  ['build', /build|compile|^(?:assemble|bundle|package|all|dist)/],
]

/** Tasks that say nothing about whether the code works. */
const CHORE =
  /^(?:i|install|add|remove|rm|uninstall|update|upgrade|get|mod|init|new|ls|list|view|info|why|outdated|audit|pm|doc|docs|env|version|config|clean|fmt|format|tidy|restore|trust|use|tasks|link|help)(?:$|[:-])/

/** Programs that look, move things or format. Any program that is not known counts as a real run. */
const INERT =
  names(`: . [ [[ test true false echo printf cd pushd popd pwd ls ll tree cat bat head tail less more nl wc grep
  egrep fgrep rg ag ack ast-grep sg find fd sed gsed awk gawk sd cut tr json.tool sort uniq diff cmp comm tee sponge xargs jq yq column
  paste file stat du df which whereis type command env printenv export unset set source read shift trap exit return local wait
  sleep date mkdir rmdir rm trash cp mv ln touch chmod chown mktemp basename dirname realpath readlink tar zip unzip gzip
  base64 xxd od md5sum shasum sha256sum ps pgrep kill pkill killall lsof whoami uname git gh glab jj hg svn patch
  apply_patch code pip pip3 uv poetry bundle gem brew apt apt-get otw prettier black isort gofmt goimports gofumpt rustfmt
  seq rev strings md5 uuidgen break continue oxfmt clang-format shfmt dprint get-content get-childitem select-string set-content write-output`)

/** Their argument is an address, which says nothing about the kind of check. */
export const HTTP_CLIENTS = names('curl wget http xh')

const INTERPRETER = /^(?:python[\d.]*|py|node|tsx|ruby|perl|php|bash|sh|zsh|pwsh)$/

/** What running these words would show about the code. Undefined if nothing. */
export function kindOfCheck(words: readonly string[]): CheckKind | undefined {
  const [program = '', ...args] = words
  const name = program.toLowerCase()
  const flagAt = args.findIndex((word) => /^--(?:version|help|collect-only|listTests)$/.test(word))
  // `go run . --version` runs the project's code, and `go --version` does not.
  if (flagAt >= 0) return flagAt > 0 && kindOfCheck(words.slice(0, flagAt + 1)) === 'run' ? 'run' : undefined
  if (args.includes('--no-run')) return 'build'
  if (name === 'rtk') return kindOfCheck(/^(?:test|err|proxy)$/.test(args[0] ?? '') ? args.slice(1) : args)
  if (name === 'gh') return /^(?:pr checks|run watch)/.test(args.join(' ')) ? 'suite' : undefined
  if (name === '' || INERT.has(name) || /^(?:ruff|biome) format/.test(`${name} ${args[0]}`)) return undefined
  if (HTTP_CLIENTS.has(name)) return 'run'
  if (INTERPRETER.test(name)) return kindOfScript(name, args)
  if (TASK_RUNNERS.has(name)) return kindOfTask(name, withoutLeadingOptions(words).slice(1), args)
  if (name === 'docker' || name === 'docker-compose')
    return kindOfLaunched(args) ?? (args.includes('build') ? 'build' : 'run')
  return (
    kindOfProgram(name) ??
    kindByName([name.replace(/\.\w+$/, ''), ...args.slice(0, 1)]) ??
    kindOfLaunched(args) ??
    'run'
  )
}

/** For launchers that the shell reader does not know, as in `nix develop -c cargo test` or `fvm flutter test`. */
function kindOfLaunched(args: string[]): CheckKind | undefined {
  const at = args.findIndex((word) => TASK_RUNNERS.has(word) || kindOfProgram(word))
  return at < 0 ? undefined : kindOfCheck(args.slice(at))
}

const kindOfProgram = (name: string): CheckKind | undefined =>
  PROGRAMS.find(([, known]) => known.has(name))?.[0]

function kindByName(tasks: readonly string[]): CheckKind | undefined {
  const named = tasks.filter((task) => !/\s/.test(task))
  const kinds = new Set(named.flatMap((task) => TASKS.find(([, pattern]) => pattern.test(task))?.[0] ?? []))
  return kinds.size > 1 ? 'suite' : [...kinds][0]
}

function kindOfScript(interpreter: string, args: string[]): CheckKind | undefined {
  if (args.includes('--test')) return 'test'
  if (args[0] === '-m') return kindOfCheck(args.slice(1))
  if (args[0] === (interpreter === 'php' ? '-l' : interpreter.endsWith('sh') ? '-n' : '--check'))
    return 'lint'
  // As an editor, or to replace text in a pipe.
  if (interpreter === 'perl' && /^-\w*[pni]/.test(args[0] ?? '')) return undefined
  if (args.some((word) => /^(?:-[cep]|--eval)$/.test(word))) return 'run'
  const at = args.findIndex((word) => !word.startsWith('-'))
  const script = args[at]?.split('/').at(-1) ?? ''
  if (TASK_RUNNERS.has(script)) return kindOfCheck([script, ...args.slice(at + 1)])
  return kindOfProgram(script) ?? kindByName([args[at]?.replace(/\.\w+$/, '') ?? '']) ?? 'run'
}

function kindOfTask(runner: string, operands: string[], args: string[]): CheckKind | undefined {
  if (/^(?:go|cargo|dotnet|swift|dart|flutter)$/.test(runner) && operands[0] === 'run') return 'run'
  const given = operands.filter((word) => !/^[-+]|=|^(?:run|run-script|exec)$/.test(word))
  const [first] = given
  if (first === undefined) return BUILDS_BY_DEFAULT.has(runner) ? 'build' : undefined
  const call = `${runner} ${first}`
  if (call === 'npm ci' && !args.includes('run')) return undefined
  if (/^(?:cargo|deno|astro) check$/.test(call)) return 'types'
  // These run the tests on their way.
  if (
    /^(?:gradlew?|mvnw?) (?:clean )?(?:build|install|package|verify)\b/.test(`${runner} ${given.join(' ')}`)
  )
    return args.some((word) => /^-x$|skipTests/.test(word)) ? 'build' : 'suite'
  const isScriptRunner = /^(?:npm|pnpm|yarn|bun|go|cargo)$/.test(runner) && first !== 'workspace'
  if (isScriptRunner && CHORE.test(first)) return undefined
  const kind = kindOfProgram(first) ?? kindByName(isScriptRunner ? [first] : given) ?? kindByName(given)
  if (kind) return kind
  if (runner === 'cmake') return 'build'
  return given.every((task) => CHORE.test(task)) || (runner === 'mise' && CHORE.test(first))
    ? undefined
    : 'run'
}

const FILLER = /^(?:run|run-script|--)$/

/** Whether `words` do what `wanted` asks for, perhaps with more options. */
export function runsCommand(words: readonly string[], wanted: readonly string[]): boolean {
  const plain = (word: string): string => word.replace(/^\.\/|\/$/g, '')
  const given = new Set(words.map(plain))
  const starts = words[0] === wanted[0] || (words[1] === '-m' && words[2] === wanted[0])
  return starts && wanted.every((word) => FILLER.test(word) || given.has(plain(word)))
}

/** Such a command is never suggested and cannot be required, whatever else its name says. */
export function changesTheWorld(command: string): boolean {
  return /(?<![a-z])(?<!-)(?:release|deploy|publish|migrat|rollout|push|ship(?![a-z])|prod(?:uction)?(?![a-z]))|[a-z]-(?:release|deploy|publish|migrat)/i.test(
    command,
  )
}
