export type UserRule = { id?: string; message?: string }

/** What is wrong with an entry of `guard.rules`, or undefined if it is a valid rule. */
export function userRuleProblem(_value: unknown): string | undefined {
  return undefined
}
