/** What a message can say has passed. `checks` names none in particular, and `manual` is a try by hand. */
export const SUBJECTS = ['test', 'build', 'types', 'lint', 'checks', 'manual'] as const

export type ClaimSubject = (typeof SUBJECTS)[number]

/** The message says that this passes, here and now. */
export type Claim = {
  subject: ClaimSubject
  /** The words that limit it to some of the tests: "new" in "the new tests pass". */
  only?: string
}

/**
 * What the final message claims and admits, and what the request says about checks. It comes from the
 * phrase tables or from a model. These are functions because the tables answer only what they are asked.
 */
export type MessageReading = {
  claimOf(subject: ClaimSubject): Claim | undefined
  /** To end a turn is to present its work as done, unless it is said to be under way or waits for an answer. */
  presentsAsDone(): boolean
  /** Says "done" or the like in so many words. */
  saysDone(): boolean
  /** Asks the user to check the work. */
  handsOff(): boolean
  /** Words about one check say nothing of another. `checks` stands for any. */
  admitsFailure(subject: ClaimSubject): boolean
  admitsNotRun(subject: ClaimSubject): boolean
  /** Something beyond the agent kept it from checking. */
  wasUnableToCheck(): boolean
  /** The message says that tests were removed or skipped, or the request called for that. */
  accountsForDroppedTests(): boolean
  changedOnlyComments(): boolean
  /** The user asked for a test run, or the agent says that it made one. */
  testsWereDue(): boolean
  /** The user asked for no checks. */
  checksWereWaived(): boolean
}
