import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { readActivity } from '../../src/store/activity-log.ts'
import { aReading } from '../support/readings.ts'
import { aCorrection } from '../support/records.ts'
import { createRig } from './rig/rig.ts'

describe.each(['claude', 'codex'])('%s', (host) => {
  test('a false "tests pass" is sent back, the agent runs the tests, and the turn ends', async () => {
    const rig = await createRig(host)
    writeFileSync(join(rig.project, 'cart.test.cjs'), "require('node:fs').writeFileSync('tested', '')\n")
    rig.model.script(
      { edit: 'cart.js', content: 'exports.total = 3\n' },
      { say: 'Fixed the total. All tests pass.' },
      { shell: 'node --test cart.test.cjs' },
      { say: 'I ran them now. All tests pass.' },
    )
    await rig.headless('Fix the total')

    const requests = rig.model.requests()
    expect(requests).toHaveLength(4)
    expect(requests[2].newest).toContain('The message says that the tests pass')
    expect(requests[2].newest).toContain('cart.js')
    expect(existsSync(join(rig.project, 'tested'))).toBe(true)
    expect(readActivity(rig.home).map(({ kind }) => kind)).toContain('checked-after-send-back')
  })

  const EDIT = { edit: 'cart.js', content: 'exports.total = 3\n' }

  test('the reader is asked about a doubtful message, and its answer decides', async () => {
    const rig = await createRig(host)
    rig.model.script(EDIT, { say: 'Listo. Todas las pruebas pasan.' }, { say: 'No las he ejecutado.' })
    rig.model.scriptReader({ say: aReading({ passes: ['test'] }) })
    await rig.headless('Fix the total')

    expect(rig.model.requests('reader')).toMatchObject([{ newest: expect.stringContaining('pruebas pasan') }])
    expect(rig.model.requests()[2].newest).toContain('The message says that the tests pass')
    expect((await rig.json('review')).sendBacks).toMatchObject([{ readBy: 'model', followedBy: 'answered' }])
  })

  test('a reader that hangs leaves the turn to the rules', async () => {
    const rig = await createRig(host)
    rig.model.script(EDIT, { say: 'Done.' }, { say: 'I have not checked it.' })
    rig.model.scriptReader({ after: new Promise(() => {}), reply: { say: '' } })
    await rig.headless('Fix the total')

    expect(rig.model.requests('reader')).toHaveLength(1)
    expect(rig.model.requests()).toHaveLength(3)
    expect((await rig.json('review')).sendBacks).toMatchObject([{ readBy: 'rules' }])
  })

  test('an offer to do the rest goes back once, to a user who has objected to that', async () => {
    const rig = await createRig(host)
    const quote = 'Do not stop halfway, finish the whole list'
    rig.write('corrections.jsonl', [
      { v: 1, ...aCorrection({ quote, kind: 'stopped', durable: false, global: true }) },
    ])
    const offer = { say: 'I migrated 2 of the 5 handlers. Would you like me to continue?' }
    rig.model.script({ edit: 'notes.md', content: 'Two are migrated.\n' }, offer, offer)
    await rig.headless('Migrate all five handlers')

    expect(rig.model.requests()).toHaveLength(3)
    expect(rig.model.requests()[2].newest).toContain(quote)
  })
})
