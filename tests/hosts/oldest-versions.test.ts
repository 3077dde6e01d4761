import { expect, test } from 'vitest'
import { createRig } from './rig/rig.ts'

const STANDING = 'Never ask me which one, just pick.'
const TASK = 'List the files of this project'

// The prompt and Stop hooks run on these versions in correct-once.test.ts.
test.each(['claude', 'codex'])('the oldest %s runs the session, tool and subagent hooks', async (host) => {
  const rig = await createRig(host, 'oldest')
  rig.write('rows.jsonl', [{ quote: STANDING, standing: true, cues: ['choice'] }])
  await rig.json('import', `${rig.home}/rows.jsonl`)
  const started = rig.model.received(TASK, 'subagent')
  rig.model.script({ spawn: TASK }, { spawn: TASK }, { after: started, reply: { say: 'Handed over.' } })
  await rig.headless('Find out what is here')

  const [opening, afterFirstSpawn] = rig.model.requests()
  expect(opening.text).toContain(STANDING)
  expect(afterFirstSpawn.newest).toContain('[off-the-wall]')
  expect((await started).text).toContain(STANDING)
})
