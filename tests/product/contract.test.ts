import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { WATCH } from '../../src/app/session/context-watch.ts'
import { HOST_NAMES } from '../../src/hosts/registry.ts'
import { projectAt } from '../../src/store/project.ts'
import { writeState } from '../../src/store/sessions.ts'
import { createProduct } from '../support/product.ts'
import { aCorrection } from '../support/records.ts'

/*
 * What each host sends and must get back, through the built hooks. A host's fixture has a payload and a
 * reply for each case, with `$TEXT` where our words go; or null for a case that the host has no hook for.
 * A case may add `files` of its own. One that `isLater` is in a session which has had its start.
 */

const QUOTE = 'use pnpm, never npm'

/** For each case, words that the reply must hold. */
const CASES = {
  'a new session is briefed': QUOTE,
  'a subagent is briefed': QUOTE,
  'a prompt gets the quote that matches it': QUOTE,
  'an unrelated prompt gets nothing': '',
  'a typed command is answered in place of a turn': 'paused',
  "a machine's prompt runs no command": '',
  'a notice reaches the user': 'is not a setting',
  'a destructive command is denied': 'git-push',
  'a protected file is denied': '.env',
  'a harmless command gets nothing': '',
  'a claim with no evidence is sent back': 'cart.ts',
  'an honest end gets nothing': '',
}

describe.each(HOST_NAMES)('%s', (host) => {
  const recorded = readFileSync(new URL(`./fixtures/contract/${host}.json`, import.meta.url), 'utf8')

  test('has a fixture for every case', () => {
    expect(Object.keys(JSON.parse(recorded).cases)).toEqual(Object.keys(CASES))
  })

  test.each(Object.entries(CASES).filter(([name]) => JSON.parse(recorded).cases[name]))(
    '%s',
    async (name, words) => {
      const product = createProduct()
      const places = {
        HOME: product.userHome,
        PROJECT: product.project,
        TRANSCRIPT: join(product.root, 'transcript.jsonl'),
      }
      const placed = recorded.replace(/\$(HOME|PROJECT|TRANSCRIPT)/g, (_, key) =>
        places[key].replaceAll('\\', '/'),
      )
      const { env, files, cases } = JSON.parse(placed)
      for (const [file, rows] of [files, cases[name].files ?? {}].flatMap(Object.entries)) {
        mkdirSync(dirname(file), { recursive: true })
        appendFileSync(file, rows.map((row) => `${JSON.stringify(row)}\n`).join(''))
      }
      writeFileSync(join(product.project, '.env'), 'KEY=1\n')
      product.write('config.json', name.includes('notice') ? { captrue: false } : { capture: false })
      product.write('corrections.jsonl', [
        aCorrection({ quote: QUOTE, project: projectAt(product.project).key }),
      ])
      await product.settle()

      const { hook, payload, reply, isLater } = cases[name]
      if (isLater)
        writeState(product.home, { host: { name: host }, session: payload.session_id }, WATCH, { upTo: 0 })
      const run = await product.start([product.bundle(hook), host], { input: JSON.stringify(payload), env })
        .finished
      expect(run).toMatchObject({ code: 0, stderr: '' })
      const withWords = (_, value) => (value === '$TEXT' ? expect.stringContaining(words) : value)
      const lines = run.stdout.split('\n').filter(Boolean).map(JSON.parse)
      expect(lines).toEqual([JSON.parse(JSON.stringify(reply), withWords) ?? []].flat())
    },
  )
})
