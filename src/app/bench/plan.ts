import { basename } from 'node:path'
import type { HabitTask } from '../../core/bench/habit-task.ts'
import { habitStore } from '../../core/bench/store.ts'
import { HABIT_TASKS } from '../../core/bench/tasks.ts'
import { recallFrom } from '../../core/recall/new-session.ts'
import { UsageError } from '../../core/result.ts'
import { defaultSettings } from '../../core/settings/settings.ts'
import type { Host } from '../../hosts/host.ts'
import { HOSTS } from '../../hosts/registry.ts'
import type { App } from '../app.ts'
import { fallbackModel, usualModel } from '../judge/ask-model.ts'

/** `block` is what search finds for the prompt, and empty where it finds nothing. The briefing holds every habit. */
export type PlannedTask = HabitTask & { block: string }

export type BenchOptions = { host?: Host; model?: string; bin?: string; reps: number; task?: string[] }

export type BenchPlan = {
  host: string
  model: string
  bin: string
  reps: number
  tasks: PlannedTask[]
  corrections: number
  runs: number
}

export function planBench(app: App, { host, model, bin, reps, task: ids = [] }: BenchOptions): BenchPlan {
  const unknown = ids.find((id) => !HABIT_TASKS.some((task) => task.id === id))
  if (unknown) throw new UsageError(`there is no task "${unknown}"; --list shows them`)
  const store = habitStore({ project: 'bench' }, app.now())
  const tasks = HABIT_TASKS.filter(({ id }) => ids.length === 0 || ids.includes(id)).map((task) => ({
    ...task,
    block: recallFrom(store, task.prompt, defaultSettings()).block,
  }))
  const chosen =
    host ??
    HOSTS.find(({ command }) =>
      basename(bin ?? '')
        .toLowerCase()
        .includes(command),
    ) ??
    HOSTS[0]
  if (!chosen.bench) throw new UsageError(`the benchmark cannot run through ${chosen.title}`)
  return {
    host: chosen.name,
    model: model ?? (fallbackModel(app, chosen) || usualModel(app, chosen)),
    bin: bin ?? chosen.command,
    reps,
    tasks,
    corrections: store.length,
    runs: tasks.length * reps * 2,
  }
}
