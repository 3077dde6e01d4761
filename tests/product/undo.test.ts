import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { projectAt } from '../../src/store/project.ts'
import { pageOperations } from '../support/page-server.ts'
import { createProduct } from '../support/product.ts'
import { aCorrection } from '../support/records.ts'

const NPM = 'We use pnpm in this repository, so stop running npm'

/** Two corrections that a rule, a check, a built-in rule, a proposal and a checklist item came from. */
async function learnedFromTwo() {
  const product = createProduct()
  const { key: project, folder } = projectAt(product.project)
  const said = (id, at, fields) => ({
    v: 1,
    ...aCorrection({ id, at: Date.UTC(2026, 2, at), project, folder, ...fields }),
  })
  product.write('corrections.jsonl', [
    said('first', 1, { quote: NPM, cues: ['install'], fromLaterVersion: { kept: true } }),
    said('second', 2, { quote: 'I said pnpm', about: NPM, relates: { id: 'first', as: 'repeats' } }),
    { id: 'old', at: Date.UTC(2026, 1), quote: 'Saved by version 0.3', project, origin: 'interactive-user' },
  ])
  const corrections = ['first', 'second']
  const rule = { id: 'learned-npm', program: 'npm', message: 'Use pnpm.', corrections }
  product.write('config.json', {
    judge: { mode: 'offline' },
    guard: { enable: ['skip-hooks'], rules: [rule] },
  })
  product.write('required-checks.json', {
    checks: [{ id: 'check', command: 'pnpm test', paths: [], folder, corrections }],
  })
  product.write('improvements.json', {
    analysed: corrections,
    proposals: [{ folder, remedy: { kind: 'rule', program: 'yarn' }, corrections }],
    switchedOn: [{ folder, remedy: { kind: 'built-in', id: 'skip-hooks' }, corrections }],
  })
  product.write('feedback.jsonl', [
    { timestamp: '2026-03-01T00:00:00Z', message_preview: NPM, project: folder, resolved: false },
  ])
  product.write('guard-log.jsonl', [
    { at: 1, outcome: 'denied', rule: 'git-push', call: `echo "${NPM}"`, project },
  ])
  await product.otw('init', '--host', 'codex')
  const file = join(folder, 'AGENTS.md')
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace('- Misread', '- Ran npm <!-- otw:from first -->\n- Misread'),
  )

  const ask = pageOperations(product)
  const byId = (a, b) => a.id.localeCompare(b.id)
  const everything = async () => ({
    records: readFileSync(join(product.home, 'corrections.jsonl'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .sort(byId),
    improve: await ask('improvements'),
    guard: await ask('guard'),
    rules: await product.json('config', 'get', 'guard.rules'),
    checklist: readFileSync(file, 'utf8'),
  })
  return { product, ask, everything, file }
}

test.each([
  ['newest first', [3, 2, 1]],
  ['oldest first', [1, 2, 3]],
])('forgotten words leave the disk, and all comes back whole when undone %s', async (_, steps) => {
  const { product, ask, everything } = await learnedFromTwo()
  const before = await everything()
  expect(product.filesHolding(NPM)).toHaveLength(3)
  for (const id of ['first', 'second', 'old']) await ask('forget', { id })
  expect(product.filesHolding(NPM)).toEqual([])
  expect(await ask('improvements')).toMatchObject({ proposals: [], open: [] })

  for (const step of steps) await ask('undo', { step })
  expect(await everything()).toEqual(before)
  expect(readFileSync(join(product.home, 'forgotten.txt'), 'utf8')).toBe('')
  expect(await ask('removals')).toEqual([])
  await expect(ask('undo', { step: 1 })).rejects.toThrow('put back already')
})

test('each thing that was learned or proposed comes back', async () => {
  const { ask, everything } = await learnedFromTwo()
  const before = await everything()
  const { learned, proposals } = before.improve
  expect(learned.map(({ kind }) => kind)).toEqual(['rule', 'built-in', 'check', 'checklist'])
  for (const { id } of learned) await ask('removeLearned', { id })
  await ask('dismissProposal', { code: proposals[0].code })
  expect(await ask('improvements')).toMatchObject({ learned: [], proposals: [] })
  for (const { step } of await ask('removals')) await ask('undo', { step })
  expect(await everything()).toEqual(before)
})

test('an undo keeps what was changed since', async () => {
  const { product, ask, file } = await learnedFromTwo()
  await ask('removeLearned', { id: (await ask('improvements')).learned.at(-1).id })
  await ask('forget', { id: 'first' })
  writeFileSync(file, `# Shop\n${readFileSync(file, 'utf8')}`)
  await product.otw('edit', 'second', '--pin')
  await product.otw('improve', '--remove', 'learned-npm')
  for (const step of [1, 2]) await ask('undo', { step })

  expect(readFileSync(file, 'utf8')).toMatch(/^# Shop\n.*- Ran npm <!-- otw:from first -->/s)
  expect(await product.json('list', 'said')).toMatchObject([{ pinned: true, about: NPM }])
  expect(await product.json('config', 'get', 'guard.rules')).toEqual([])
})

test('old words come back after a rewording', async () => {
  const { product, ask, everything } = await learnedFromTwo()
  const before = await everything()
  const { removal } = await ask('edit', { id: 'first', quote: 'Use bun' })
  expect(product.filesHolding(NPM)).toEqual([])
  await ask('undo', removal)
  expect(await everything()).toEqual(before)
})

test('an undo that fails can be tried again', async () => {
  const { product, ask } = await learnedFromTwo()
  const { removal } = await ask('forgetMany', { ids: ['first', 'second'] })
  product.write('required-checks.json', '{')
  await expect(ask('undo', removal)).rejects.toThrow('required-checks.json')
  product.write('required-checks.json', '{}')
  await ask('undo', removal)
  expect(await product.json('list')).toHaveLength(3)
  expect((await ask('review')).required).toMatchObject([{ corrections: ['first', 'second'] }])
})
