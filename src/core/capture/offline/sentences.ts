import { ownLines, withoutMentions } from '../../text/own-words.ts'

export type Sentence = {
  /** An exact span of the message. */
  typed: string
  /** The form that signals are written for. */
  plain: string
}

const DOCUMENT_LENGTH = 600

const LONGEST_POINT = 200

/** A shorter sentence ("No.", "Not that one.") means nothing alone. Korean says as much in half the letters. */
const SHORTEST_POINT = 15

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\b(?:can'?t|cannot)\b/g, 'can not'],
  [/\bwon'?t\b/g, 'will not'],
  [/\b(do|does|did|is|are|was|were|has|have|had|should|would|could)n'?t\b/g, '$1 not'],
  [/\b(it|that|there|what|here)'s\b|\b(that|what|there)s\b/g, '$1$2 is'],
  [/'re\b/g, ' are'],
  [/'ve\b/g, ' have'],
  [/\bi'?m\b/g, 'i am'],
  [/\bi'd\b/g, 'i would'],
  [/\blet'?s\b/g, 'let us'],
  [/\bu\b/g, 'you'],
  [/\bpl[sz]\b/g, 'please'],
]

/** What the person wrote themselves, sentence by sentence. */
export function sentencesOf(message: string): Sentence[] {
  return ownLines(beforeDocument(message))
    .flatMap((line) => line.split(/(?<=[.!?。])(?<!\b(?:e\.g|i\.e|etc|vs|\d)\.)\s+/))
    .map((typed) => ({ typed: typed.trim(), plain: plainForm(typed) }))
    .filter(({ plain }) => plain !== '')
}

/** A long text under Markdown headings is a pasted plan or guide, full of rules that are nobody's reply. */
function beforeDocument(message: string): string {
  const [first, second] = message.matchAll(/^#{1,4} \S/gm)
  const start = second && first?.index
  return start !== undefined && message.length - start > DOCUMENT_LENGTH ? message.slice(0, start) : message
}

function plainForm(typed: string): string {
  const words = withoutMentions(typed.normalize('NFC'))
    .toLowerCase()
    .replace(/\s+/g, ' ')
    // "Warn if the password is wrong" does not say that it is.
    .replace(/\b(if|whether|in case) (?!you |i |we )[^,]*/g, '$1 _')
    .replace(/^ ?(?:[-*•]|\d+[.)]) /, '')
  return SPELLINGS.reduce((text, [short, full]) => text.replace(short, full), words.trim())
}

export function typedLength(sentences: readonly Sentence[]): number {
  return sentences.reduce((sum, { typed }) => sum + typed.length, 0)
}

/** Whether the sentence can be shown as a correction's point, without the rest of the message. */
export function standsAlone({ typed }: Sentence): boolean {
  return typed.length <= LONGEST_POINT && typed.replace(/[가-힣]/g, '..').length >= SHORTEST_POINT
}
