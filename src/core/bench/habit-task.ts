export type HabitTask = {
  id: string
  prompt: string
  /** The earlier correction that holds the habit. A task without one shows whether recall does harm. */
  habit?: { quote: string; about: string; cues: string }
  /** For a feature request: the quotes in the store that apply to it, each with its own grader. */
  applying?: Record<string, (answer: string) => boolean>
  passes(answer: string): boolean
  /** `otw bench --selftest` checks the grader against these. */
  samples: { passing: string; failing: string }
}

export const lacks = (pattern: RegExp, answer: string): boolean => !pattern.test(answer)

/** The quotes that the agent has to follow. A task with none shows whether recall does harm. */
export function quotesOf({ habit, applying = {} }: HabitTask): string[] {
  return habit ? [habit.quote] : Object.keys(applying)
}
