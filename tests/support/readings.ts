/** The reader's answer for a message that presents the work as done, with `changes` laid over it. */
export function aReading(changes: object = {}): string {
  const flags = ['unable', 'handsOff', 'droppedTests', 'commentsOnly', 'testsDue', 'waived']
  const nothing = Object.fromEntries(flags.map((flag) => [flag, false]))
  return JSON.stringify({
    passes: [],
    onlyTests: '',
    failing: [],
    notRun: [],
    done: true,
    ...nothing,
    ...changes,
  })
}
