import { withoutLeadingOptions } from '../shell/subcommand.ts'
import { kindOfInlineCode } from './inline-code.ts'
import { includesAny, isListed, listOf, wordsInName } from './word-lists.ts'

/** `suite` may hold any of the others, as `make check` does. `run` runs the product itself. */
export type CheckKind = 'test' | 'build' | 'types' | 'lint' | 'suite' | 'run'

const CHECK_PROGRAMS = {
  test: `pytest py.test unittest nose2 doctest tox nox behave jest vitest mocha ava tap tape uvu jasmine karma cypress
    c8 nyc rspec cucumber phpunit pest paratest ctest bats busted prove gotestsum ginkgo invoke-pester coverage`,
  types: 'tsc tsgo vue-tsc svelte-check mypy pyright basedpyright ty pyre flow phpstan psalm srb',
  lint: `eslint oxlint biome stylelint ruff flake8 pylint pyflakes rubocop standardrb golangci-lint staticcheck
    shellcheck swiftlint ktlint detekt phpcs clang-tidy luacheck sqlfluff knip`,
  build: `cc gcc g++ c++ clang clang++ javac kotlinc rustc swiftc ghc ninja msbuild webpack esbuild rollup tsup
    py_compile compileall protoc grpc_tools.protoc`,
  suite: 'pre-commit lefthook act',
}

/** Their subcommands, scripts or targets say what they do. */
const TASK_RUNNERS = `npm pnpm yarn bun deno turbo nx lerna make gmake just mise task rake invoke poe hatch pdm
  go cargo gradle gradlew mvn mvnw sbt lein dotnet swift xcodebuild flutter dart mix rebar3 stack cabal dune zig bazel
  cmake meson composer rails artisan manage.py next nuxt astro vite ng playwright react-scripts`

/** With no target, these build the project. */
const BUILDS_BY_DEFAULT = 'make gmake just rake task xcodebuild'

/** Tasks that say nothing about whether the code works, by the first word of their name. */
const CHORES = `i install add remove rm uninstall update upgrade get mod init new ls list view info why outdated audit
  pm doc docs env version config clean fmt format tidy restore trust use tasks link help tree metadata whoami`

/** Programs that look, move things or format. Any program that is not known counts as a run of the product. */
const NOT_CHECKS = `: . [ [[ test true false echo printf cd pushd popd pwd ls ll tree cat bat head tail less more nl wc
  grep egrep fgrep rg ag ack ast-grep sg find fd sed gsed awk gawk sd cut tr json.tool sort uniq diff cmp comm tee sponge
  xargs jq yq column paste file stat du df which whereis type command env printenv export unset set source read shift trap
  exit return local wait sleep date mkdir rmdir rm trash cp mv ln touch chmod chown mktemp basename dirname realpath
  readlink tar zip unzip gzip base64 xxd od md5sum shasum sha256sum ps pgrep kill pkill killall lsof whoami uname git gh
  glab jj hg svn patch apply_patch code pip pip3 uv poetry bundle gem brew apt apt-get otw prettier black isort gofmt
  goimports gofumpt rustfmt seq rev strings md5 uuidgen break continue oxfmt clang-format shfmt dprint get-content
  get-childitem select-string set-content write-output netstat ss top free uptime id hostname nproc nvidia-smi man mount
  umount dig nslookup ping nc ip ifconfig journalctl dmesg ssh-add ssh-keygen nvm fnm pyenv rbenv asdf rustup conda venv
  dpkg cloc tokei clear history pg_isready`

/** Tools for containers, clouds, services and schemas. Only the verbs below try anything out. */
const OPERATIONS_TOOLS = `docker docker-compose podman podman-compose kubectl oc helm kustomize minikube terraform tofu
  terragrunt pulumi cdk prisma buf aws gcloud az fly flyctl heroku vercel wrangler systemctl service launchctl pm2`

const OPERATIONS_VERBS = {
  test: 'test',
  lint: 'lint breaking',
  build: 'build validate plan preview synth template generate',
  run: 'up run exec start restart reload dev apply deploy install upgrade invoke migrate push execute',
}

/** Their argument is an address, which says nothing about the kind of check. */
export const HTTP_CLIENTS = 'curl wget http xh'

const INTERPRETERS = 'py node tsx ruby perl php bash sh zsh pwsh'

/** What running these words would show about the code. Undefined if nothing. `input` is their standard input. */
export function kindOfCheck(words: readonly string[], input?: string): CheckKind | undefined {
  const [program = '', ...args] = words
  const name = program.toLowerCase()
  if (name === 'gh') return isListed(`${args[0]}-${args[1]}`, 'pr-checks run-watch') ? 'suite' : undefined
  if (name === '' || isListed(name, NOT_CHECKS)) return undefined
  const flagAt = args.findIndex((word) =>
    isListed(word, '--version -version --help --collect-only --listTests'),
  )
  // `go run . --version` runs the project's code, and `go --version` does not.
  if (flagAt >= 0) return flagAt > 0 && kindOfCheck(words.slice(0, flagAt + 1)) === 'run' ? 'run' : undefined
  if (args.includes('--no-run')) return 'build'
  if (name === 'rtk') return kindOfCheck(isListed(args[0] ?? '', 'test err proxy') ? args.slice(1) : args)
  if (isListed(name, 'ruff biome') && args[0] === 'format') return undefined
  if (isListed(name, HTTP_CLIENTS)) return 'run'
  if (isListed(name, INTERPRETERS) || name.startsWith('python')) return kindOfScript(name, args, input)
  if (isListed(name, TASK_RUNNERS)) return kindOfTask(name, withoutLeadingOptions(words).slice(1), args)
  if (isListed(name, OPERATIONS_TOOLS)) return kindOfOperation(args)
  return (
    kindOfProgram(name) ??
    kindOfNames([withoutExtension(name), ...args.slice(0, 1)]) ??
    kindOfLaunched(args) ??
    (checksSyntax(name, args) ? 'lint' : 'run')
  )
}

const checksSyntax = (name: string, args: string[]): boolean =>
  args.some((word) => isListed(word, '--syntax-check configtest') || (name === 'nginx' && word === '-t'))

const kindOfProgram = (name: string): CheckKind | undefined => listOf(name, CHECK_PROGRAMS)

const withoutExtension = (name: string): string =>
  name.lastIndexOf('.') > 0 ? name.slice(0, name.lastIndexOf('.')) : name

/** For launchers that the shell reader does not know, as in `nix develop -c cargo test` or `fvm flutter test`. */
function kindOfLaunched(args: string[]): CheckKind | undefined {
  const at = args.findIndex((word) => isListed(word, TASK_RUNNERS) || kindOfProgram(word))
  return at < 0 ? undefined : kindOfCheck(args.slice(at))
}

function kindOfOperation(args: string[]): CheckKind | undefined {
  const verb = args.find(
    (word) =>
      listOf(word, OPERATIONS_VERBS) || isListed(word, 'get describe logs ps ls list status show inspect'),
  )
  const kind = listOf(verb ?? '', OPERATIONS_VERBS)
  if (kind === 'run') return kindOfLaunched(args) ?? kind
  return kind ?? (args.includes('compose') && args.includes('config') ? 'lint' : undefined)
}

function kindOfName(name: string): CheckKind | undefined {
  const words = name.includes(' ') ? [] : wordsInName(name)
  const [first = ''] = words
  const tests = 't test tests runtest runtests spec specs e2e unit nextest jest vitest pytest coverage cov'
  if (words.some((word) => isListed(word, tests))) return 'test'
  const joined = words.join('')
  if (includesAny(joined, ['typecheck', 'checktypes']) || isListed(first, 'types tsc mypy analyze'))
    return 'types'
  if (joined.includes('lint') || isListed(joined, 'clippy vet credo')) return 'lint'
  const suites = 'check verify validate ci qa precommit prepush preflight'
  if (isListed(first, suites) || isListed(first + words[1], suites)) return 'suite'
  const builds =
    includesAny(joined, ['build', 'compile']) || isListed(first, 'assemble bundle package all dist')
  return builds ? 'build' : undefined
}

function kindOfNames(names: readonly string[]): CheckKind | undefined {
  const kinds = new Set(names.flatMap((name) => kindOfName(name) ?? []))
  return kinds.size > 1 ? 'suite' : [...kinds][0]
}

function kindOfScript(interpreter: string, args: string[], input?: string): CheckKind | undefined {
  const [first = '-'] = args
  if (args.includes('--test')) return 'test'
  if (first === '-m') return kindOfCheck(args.slice(1))
  if (args.length === 1 && isListed(first, '-v -V -VV')) return undefined
  const isShell = interpreter.endsWith('sh')
  if (first === (interpreter === 'php' ? '-l' : isShell ? '-n' : '--check')) return 'lint'
  if (first === '-c' && isListed(interpreter, 'node ruby perl')) return 'lint'
  // Perl as an editor, or to replace text in a pipe.
  if (interpreter === 'perl' && /^-\w*[pni]/.test(first)) return undefined
  const isInline = args.some(
    (word) => isListed(word, '-c -e -p --eval --print') || (word === '-r' && interpreter === 'php'),
  )
  if (isInline) return isShell ? 'run' : kindOfInlineCode(args.join('\n'))
  const at = args.findIndex((word) => word === '-' || !word.startsWith('-'))
  const path = args[at] ?? '-'
  if (path === '-' && input !== undefined && !isShell) return kindOfInlineCode(input)
  const script = path.split('/').at(-1) ?? ''
  if (isListed(script, TASK_RUNNERS)) return kindOfCheck([script, ...args.slice(at + 1)])
  return kindOfProgram(script) ?? kindOfName(withoutExtension(path)) ?? 'run'
}

const isChore = (task: string): boolean => isListed(wordsInName(task)[0] ?? '', CHORES)

function kindOfTask(runner: string, operands: string[], args: string[]): CheckKind | undefined {
  if (isListed(runner, 'go cargo dotnet swift dart flutter') && operands[0] === 'run') return 'run'
  const tasks = operands.filter(
    (word) =>
      !isListed(word[0] ?? '', '- +') && !word.includes('=') && !isListed(word, 'run run-script exec'),
  )
  const [first] = tasks
  if (first === undefined) return isListed(runner, BUILDS_BY_DEFAULT) ? 'build' : undefined
  if (runner === 'npm' && first === 'ci' && !args.includes('run')) return undefined
  if (first === 'check' && isListed(runner, 'cargo deno astro')) return 'types'
  if (isListed(runner, 'gradle gradlew mvn mvnw')) {
    const skipsTests = args.some(
      (word, at) =>
        /^-D(?:skipTests|maven\.test\.skip)(?:=true)?$/.test(word) || `${word} ${args[at + 1]}` === '-x test',
    )
    if (skipsTests) return 'build'
    // These run the tests on their way.
    if (tasks.some((task) => isListed(task, 'build install package verify'))) return 'suite'
  }
  const takesOneTask = isListed(runner, 'npm pnpm yarn bun go cargo') && first !== 'workspace'
  if (takesOneTask && isChore(first)) return undefined
  const kind = kindOfProgram(first) ?? kindOfNames(takesOneTask ? [first] : tasks) ?? kindOfNames(tasks)
  if (kind) return kind
  if (runner === 'cmake') return 'build'
  return tasks.every(isChore) || (runner === 'mise' && isChore(first)) ? undefined : 'run'
}

/** Whether `words` do what `wanted` asks for, perhaps with more options. */
export function runsCommand(words: readonly string[], wanted: readonly string[]): boolean {
  const plain = (word: string): string => word.replace(/^\.\/|\/$/g, '')
  const starts = words[0] === wanted[0] || (words[1] === '-m' && words[2] === wanted[0])
  if (!starts) return false
  const given = new Set(words.map(plain))
  return wanted.every((word) => isListed(word, 'run run-script --') || given.has(plain(word)))
}

/** Such a command is never suggested and cannot be required, whatever else its name says. */
export function affectsLiveSystems(command: string): boolean {
  return /(?<![a-z])(?<!-)(?:release|deploy|publish|migrat|rollout|push|ship(?![a-z])|prod(?:uction)?(?![a-z]))|[a-z]-(?:release|deploy|publish|migrat)/i.test(
    command,
  )
}
