import { describe, expect, test } from 'vitest'
import { createRig } from './rig/rig.ts'

const SMALL = { claude: 'haiku', codex: 'gpt-6-luna' }
const TASK = 'List the files of this project'

describe.each(['claude', 'codex'])('%s', (host) => {
  /** Codex does not wait for a subagent, so the last answer has to. */
  const onceItRuns = (rig) => ({
    after: rig.model.received(TASK, 'subagent'),
    reply: { say: 'Handed over.' },
  })

  test('a spawn with no model is sent back once, and then runs', async () => {
    const rig = await createRig(host)
    rig.model.script({ spawn: 'A first try' }, { spawn: TASK }, onceItRuns(rig))
    await rig.headless('Find out what is here')

    const [opening, afterFirst, afterSecond] = rig.model.requests()
    expect(opening.text).toContain(SMALL[host])
    expect(afterFirst.newest).toContain(SMALL[host])
    expect(afterSecond.newest).not.toContain('[off-the-wall]')
    expect(rig.model.requests('subagent').filter(({ text }) => text.includes('A first try'))).toEqual([])
  })

  test('each of several parallel spawns is sent back once', async () => {
    const rig = await createRig(host)
    const both = [
      { spawn: TASK, title: 'files' },
      { spawn: 'Count the commits', title: 'commits' },
    ]
    const running = Promise.all(both.map(({ spawn }) => rig.model.received(spawn, 'subagent')))
    rig.model.script(both, both, { after: running, reply: { say: 'Handed over.' } })
    await rig.headless('Find out what is here')

    const sendBacks = rig.model.requests().map(({ newest }) => newest.split('[off-the-wall]').length - 1)
    expect(sendBacks.slice(1, 3)).toEqual([2, 0])
  })

  test('a spawn that names a model runs at once, on that model', async () => {
    const rig = await createRig(host)
    rig.model.script({ spawn: TASK, model: SMALL[host] }, onceItRuns(rig))
    await rig.headless('Find out what is here')
    expect(rig.model.requests('subagent')[0].model).toContain(SMALL[host])
  })
})
