/** Given at the start of a session in a project that has no checklist of its own. */
export const SHORT_CHECKLIST = [
  '[off-the-wall] Before you show finished work, go through this checklist until you have no finding.',
  'EXTREME, fix at once: broke an instruction; said done or PASS without checking; repeated a mistake.',
  'HIGH, must fix: left the checking to the user; misread the scope; weak design; invented a rule; no tests; missed part of the change.',
  'MEDIUM, warn: needless permission or apology; ignored what the project has.',
].join('\n')
