import { type FileChange, textsInDiff } from '../conversation/action.ts'

const MAX_SCRIPT = 10_000

/** What a `sed` or `perl` script takes out and puts in, as far as its `s`, `a`, `i` and `c` commands tell. */
export function textsInSedScript(script: string): Pick<FileChange, 'before' | 'after'> {
  if (script.length > MAX_SCRIPT) return {}
  const [, inserted] = /^(?:[\d$,]+|\/(?:\\.|[^\\/])*\/) ?[aic](?:\\\n?| )?(.*)$/s.exec(script) ?? []
  if (inserted !== undefined) return { before: '', after: unescaped(inserted) }
  const swaps = [
    ...script.matchAll(/(?<![a-z])s([/|#@,:!~])((?:\\.|(?!\1)[^\\])*)\1((?:\\.|(?!\1)[^\\])*)\1/gs),
  ]
  if (swaps.length === 0) return {}
  const side = (group: number): string => swaps.map((swap) => unescaped(swap[group] ?? '')).join('\n')
  return { before: side(2), after: side(3) }
}

function unescaped(text: string): string {
  return text.replace(/\\(.)/gs, (_, letter) => (letter === 'n' ? '\n' : /[b<>]/.test(letter) ? '' : letter))
}

/** The files that a unified diff writes, each with the lines that it removes and adds. */
export function changesInDiff(diff: string): FileChange[] {
  const headings = [...diff.matchAll(/^\+\+\+ (?:b\/)?(\S+).*/gm)]
  return headings.map(({ 0: heading, 1: path = '', index }, position) => {
    const hunks = diff.slice(index + heading.length, headings[position + 1]?.index)
    return { path, effect: 'write', ...textsInDiff(hunks) }
  })
}
