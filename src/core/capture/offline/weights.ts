/**
 * What each signal adds to a reply's score, in tenths of log-odds. An English wording and its Korean twin share
 * a name, and so a weight. The numbers are those that `npm run bench -- judge` selects on people's timelines.
 */
export const WEIGHTS = {
  'asks why it did that': 26,
  'states a lasting rule': 24,
  'points to what was already said': 23,
  'says it was misunderstood': 23,
  'says it did more or less than asked': 23,
  'tells it to stop asking': 23,
  'doubts that the work was checked': 21,
  'finds it slow': 20,
  'blames the agent': 20,
  'typed into a rejection': 19,
  'calls it wrong': 17,
  'refuses and says little else': 17,
  'says the fault remains': 16,
  'reports a fault': 16,
  'pastes an error': 15,
  'forbids something': 14,
  'names an alternative': 11,
  'pushes back with a question': 11,
  'describes instead of asking': 10,
  'asks to undo': 9,
  'denies something': 9,
  'typed after stopping the agent': 8,
  'opens with a doubt': 7,
  'dislikes it': 7,
  'typed while the agent worked': 7,
  'is exasperated': 7,
  'opens with a refusal': 6,
  'asks why, or about something left out': 6,
  'says how it should be': 5,
  'objects in passing': 5,
  'pastes an error about what was just presented as done': 5,
  "answers the agent's question": -5,
  "declines the agent's offer": -5,
  'is a long brief': -5,
  'moves on to something new': -6,
  'only asks a question': -6,
  'will do something themselves': -7,
  approves: -9,
  'takes the blame or changes their mind': -9,
  'only wants to understand': -10,
}

export type SignalName = keyof typeof WEIGHTS

/** The least score of a correction. */
export const THRESHOLD = 19
