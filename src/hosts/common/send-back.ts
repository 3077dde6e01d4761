/* Some hosts hand a Stop hook's reason to the prompt hook, and write it down, as if a person had typed it. */

const MARK = '[off-the-wall]'

export const isOurSendBack = (prompt: string): boolean => prompt.trimStart().startsWith(MARK)

export const markedSendBack = (reason: string): string =>
  isOurSendBack(reason) ? reason : `${MARK} ${reason}`
