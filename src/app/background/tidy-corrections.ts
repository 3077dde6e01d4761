import { existsSync } from 'node:fs'
import {
  chosenForTidying,
  readTidying,
  TIDYING_INSTRUCTIONS,
  tidyingInput,
} from '../../core/capture/tidying.ts'
import { isGuess } from '../../core/corrections/lasting.ts'
import { groupBy } from '../../core/group-by.ts'
import { partitionOf } from '../../core/recall/search-index.ts'
import { shortId } from '../../core/text/short-id.ts'
import { readStore, storeSignature } from '../../store/corrections-file.ts'
import { readJudgeState, updateJudgeState } from '../../store/judge-state.ts'
import { type App, withCurrentSettings } from '../app.ts'
import { changeCorrections } from '../corrections/change.ts'
import { makeOffers } from '../improve/offers.ts'
import { askModel } from '../judge/ask-model.ts'
import { unjoinedKeys } from '../scope.ts'
import { callInBackground } from './background-call.ts'
import { spareCalls } from './spare-calls.ts'

const NEW_CORRECTIONS = 10

/** Has a model read one project's corrections together, if enough are new. Returns true if a call was answered. */
export async function tidyCorrections(app: App): Promise<boolean> {
  const state = readJudgeState(app.dataDir)
  const signature = storeSignature(app.dataDir)
  const spare = signature !== '' && state.tidiedAt !== signature ? spareCalls(app, state) : undefined
  if (!spare) return false

  const unjoined = unjoinedKeys(app)
  const judged = readStore(app.dataDir).corrections.filter((correction) => !isGuess(correction))
  const projects = spare.hosts.flatMap((host) => {
    const own = judged.filter((correction) => spare.maySend(correction, host))
    const groups = groupBy(own, (correction) =>
      shortId(host.name + partitionOf(correction, app.settings.scope, unjoined)),
    )
    return [...groups].map(([key, corrections]) => ({ host, key, corrections }))
  })
  const tidied = { ...state.tidied }
  for (const { key, corrections } of projects) tidied[key] = Math.min(tidied[key] ?? 0, corrections.length)
  const due = projects.find(
    ({ key, corrections }) => corrections.length - (tidied[key] ?? 0) >= NEW_CORRECTIONS,
  )
  if (!due) {
    updateJudgeState(app.dataDir, () => ({ tidied, tidiedAt: signature }))
    return false
  }

  // Recorded before the call, so that a failed one is not repeated until enough new corrections have come.
  updateJudgeState(app.dataDir, () => ({ tidied: { ...tidied, [due.key]: due.corrections.length } }))
  const chosen = chosenForTidying(due.corrections)
  const question = { instructions: TIDYING_INSTRUCTIONS, input: tidyingInput(chosen) }
  const answer = await callInBackground(app, due.host, () => askModel(app, due.host, question), true)
  if (!answer.ok || !existsSync(app.dataDir) || !withCurrentSettings(app).settings.capture) return false

  const linked = await changeCorrections(app, (store) => {
    const current = new Map(store.corrections.map((correction) => [correction.id, correction]))
    const unchanged = chosen.flatMap(
      ({ id, quote }) => (current.get(id)?.quote === quote && current.get(id)) || [],
    )
    const patches = readTidying(answer.text, unchanged)
    for (const [id, patch] of patches) store.update(id, patch)
    return unchanged.filter(({ id }) => patches.get(id)?.links)
  })
  await makeOffers(app, linked)
  return true
}
