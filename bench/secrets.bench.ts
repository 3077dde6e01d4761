import { spawnSync } from 'node:child_process'
import { basename } from 'node:path'
import { fileURLToPath } from 'node:url'
import { buildSync } from 'esbuild'
import { maskSecrets } from '../src/core/text/secrets.ts'
import { hostileTexts } from '../tests/support/hostile-texts.ts'
import { median } from './cold-start.ts'
import { readRows } from './guard/cases.ts'
import { CASE_FILES, type SecretCase, scoreCases } from './secret-cases.ts'

const VALUES_PER_CASE = 100
const COLD_ROUNDS = 15

const MESSAGES = [
  'No, use pnpm and not npm here',
  '아니 테스트 먼저 돌리라고 했잖아',
  'the token refresh is broken: look at src/components/checkout/PaymentForm.tsx',
  'I told you, the password is hunter2',
]

/** `npm run bench -- secrets [FILE…]`. A file holds cases, or `{prompt}` or `{command}` rows to count masks in. */
export async function run(files: string[]): Promise<void> {
  for (const file of [...CASE_FILES, ...files]) {
    const rows = readRows<SecretCase & { prompt?: string; command?: string }>(file)
    const texts = rows.flatMap(({ prompt, command }) => (prompt ?? command) || [])
    console.log(`${basename(String(file))}: ${rows[0]?.text ? score(rows) : countMasked(texts)}`)
  }
  timeFirstCalls()
  timeHostileTexts()
}

const percent = (part: number, whole: number): string => `${((100 * part) / (whole || 1)).toFixed(1)}%`

function score(cases: SecretCase[]): string {
  const { secrets, masked, exact, ordinary, spoiled } = scoreCases(cases, VALUES_PER_CASE)
  const found = `masked ${percent(masked, secrets)} of ${secrets} secrets (${percent(exact, secrets)} exactly)`
  return `${found}, spoiled ${spoiled.toFixed(1)} of ${ordinary} ordinary texts`
}

function countMasked(texts: string[]): string {
  const changed = texts.filter((text) => maskSecrets(text) !== text).length
  return `masked something in ${changed} of ${texts.length} texts (${percent(changed, texts.length)})`
}

/** A hook masks in a new process, where compiling the patterns costs far more than running them. */
function timeFirstCalls(): void {
  const contents = `import { maskSecrets } from './secrets.ts'
    const started = performance.now()
    maskSecrets(process.argv[2])
    console.log(JSON.stringify([started, performance.now() - started]))`
  const resolveDir = fileURLToPath(new URL('../src/core/text', import.meta.url))
  const input = buildSync({ stdin: { contents, resolveDir }, bundle: true, write: false }).outputFiles[0]
    ?.text
  console.log("\nThe first call in a process, and its share of that process's start:")
  for (const message of MESSAGES) {
    const runs: [start: number, call: number][] = Array.from({ length: COLD_ROUNDS }, () =>
      JSON.parse(spawnSync(process.execPath, ['-', message], { input, env: {}, encoding: 'utf8' }).stdout),
    )
    const [start, call] = [median(runs.map(([time]) => time)), median(runs.map(([, time]) => time))]
    console.log(`${percent(call, start).padStart(6)}  ${call.toFixed(2)} ms  ${message}`)
  }
}

function timeHostileTexts(): void {
  const pieces = ['key ', 'password=', 'password="', 'token:/', '://a:@', 'aB3x', 'eyJ', 'mysql ', '비번 ']
  const [short = 0, long = 0] = [250_000, 1_000_000].map((length) => {
    const started = performance.now()
    for (const text of hostileTexts(pieces, length)) maskSecrets(text)
    return performance.now() - started
  })
  console.log(`\nHostile texts four times as long take ${(long / short).toFixed(1)}x the time.`)
}
