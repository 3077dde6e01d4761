import type { Correction, Place } from '../corrections/correction.ts'
import { writtenCorrection } from '../corrections/written.ts'
import { DAY } from '../time.ts'
import distractors from './distractors.json' with { type: 'json' }
import { HABIT_TASKS } from './tasks.ts'

/** Each task's habit among model-written corrections on other matters, spread over the days before `now`. */
export function habitStore(place: Place, now: number): Correction[] {
  const rows: { quote: string; cues: string }[] = [...distractors]
  const habits = HABIT_TASKS.flatMap(({ habit }) => habit ?? [])
  const spacing = Math.floor(distractors.length / habits.length)
  for (const [index, habit] of habits.entries()) rows.splice(index * (spacing + 1), 0, habit)
  return rows.map((row, index) =>
    writtenCorrection(
      { ...row, cues: row.cues.split(', ') },
      { place, src: 'manual', at: now - (rows.length - index) * DAY },
    ),
  )
}
