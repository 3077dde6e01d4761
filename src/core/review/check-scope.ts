import { baseName, isInside, resolvePath } from '../shell/paths.ts'
import type { CheckRun } from './timeline.ts'
import { includesAny, isListed, listOf, wordsInName } from './word-lists.ts'

/** What part of a project a check looks at, as far as its command line tells. */
type CheckScope = {
  /** Undefined for a program that could run anything, such as `make`. */
  ecosystem?: string
  /** Absolute. The folder in which it ran, if it names none. */
  paths: string[]
  /** Whatever else picks or leaves out tests: a name pattern, a package, the `unit` of `test:unit`. */
  filters: string[]
}

const ECOSYSTEMS = {
  javascript: `npm pnpm yarn bun deno node jest vitest mocha ava tap tape jasmine playwright cypress ng tsc eslint biome
    next vite`,
  python: 'python python3 pytest py.test tox nox mypy ruff manage.py',
  go: 'go gotestsum golangci-lint',
  rust: 'cargo',
  jvm: 'gradle gradlew mvn mvnw sbt',
  ruby: 'ruby rspec rails rake rubocop',
  php: 'php phpunit pest composer',
  dotnet: 'dotnet',
  terraform: 'terraform tofu',
  docker: 'docker',
  prisma: 'prisma',
  protobuf: 'protoc buf',
}

const FILTER_OPTIONS = `-k -m -t -g -e -p -R -E -F -w -run -skip --grep --grep-invert --filter --tests --test --skip
  --deselect --ignore --ignore-glob --exclude --exclude-group --group --tag --only --testNamePattern --testPathPattern
  --testPathPatterns --testPathIgnorePatterns --test-name-pattern --test-skip-pattern --example --package --project
  --workspace --shard --bin -pl -Dtest`

const FILTER_FLAGS =
  '--lf --last-failed --onlyFailures --only-failures --onlyChanged --changed --lib --doc -short'

/** Their value is no file to test. */
const OTHER_VALUED_OPTIONS = `-c -n -j -o -r -W -timeout -count -tags --config --reporter --tb --timeout --maxWorkers
  --format --require --import --cov --features --target --test-dir --preset --pool --environment --settings`

/** Words of a command that only say "run the checks". */
const TASK_WORDS = `run exec t test tests spec specs src check verify validate ci all build clean lint vet clippy typecheck
  coverage cov watch once race quiet verbose discover nextest pytest unittest jest vitest manage py artisan`

/** Such tests are seldom part of a project's plain `test` task. */
const SEPARATE_SUITES = 'e2e integration playwright cypress'

/** Whether the `later` runs, taken together, looked at all that `earlier` did. */
export function coversScope(later: readonly CheckRun[], earlier: CheckRun): boolean {
  const wanted = scopeOf(earlier)
  const separate = wanted.filters.filter((filter) => isListed(filter, SEPARATE_SUITES))
  const paths = later.flatMap((run) => {
    const { ecosystem, filters, paths } = scopeOf(run)
    const isSameTool = !ecosystem || !wanted.ecosystem || ecosystem === wanted.ecosystem
    const isAsWide = filters.every((filter) => wanted.filters.includes(filter))
    const hasSuite = run.kind === 'suite' || separate.every((suite) => filters.includes(suite))
    if (!isSameTool || !isAsWide || !hasSuite) return []
    // `jest coupon` and `jest src/coupon.test.ts` pick the same file.
    return paths.some((path) => wanted.filters.some((filter) => baseName(path).includes(filter)))
      ? wanted.paths
      : paths
  })
  return wanted.paths.every((path) => paths.some((wider) => isInside(path, wider)))
}

/** Whether a run picks its tests by one of the words in `name`. */
export function picksTests(run: CheckRun, name: string): boolean {
  const picked = [run.command, ...scopeOf(run).filters].join(' ').toLowerCase()
  return wordsInName(name).some((word) => picked.includes(word))
}

/** Each failure is compared with every later run. */
const scopes = new WeakMap<CheckRun, CheckScope>()

function scopeOf(run: CheckRun): CheckScope {
  const scope = scopes.get(run) ?? readScope(run)
  scopes.set(run, scope)
  return scope
}

function readScope({ words, folder }: CheckRun): CheckScope {
  const [program = '', ...rest] = words
  // The `-m` of `python -m pytest` is no filter.
  const args = program.startsWith('python') && rest[0] === '-m' ? rest.slice(1) : rest
  const paths: string[] = []
  const filters: string[] = isListed(program, 'playwright cypress') ? ['e2e'] : []
  for (let at = 0; at < args.length; at++) {
    const word = args[at] ?? ''
    const [option = '', ...value] = word.split('=')
    if (program === 'cargo' && word === '--workspace') continue
    if (isListed(option, FILTER_OPTIONS)) filters.push(`${option}=${value.join('=') || args[++at]}`)
    else if (isListed(word, FILTER_FLAGS)) filters.push(word)
    else if (isListed(word, OTHER_VALUED_OPTIONS)) at++
    else if (word.startsWith('-') || value.length > 0 || Number.isFinite(Number(word))) continue
    else if (wordsInName(word).every((part) => isListed(part, TASK_WORDS))) continue
    else if (includesAny(word, ['/', '.']))
      paths.push(resolvePath(folder, word.replaceAll('::', '/').replace('...', '')))
    else filters.push(...wordsInName(word).filter((part) => !isListed(part, TASK_WORDS)))
  }
  return {
    ecosystem: listOf(program, ECOSYSTEMS),
    paths: paths.length > 0 ? paths : [resolvePath(folder)],
    filters,
  }
}
