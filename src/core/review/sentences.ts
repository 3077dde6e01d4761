import { head, tail } from '../text/clip.ts'
import { type Language, languageOf } from '../text/language.ts'

/** A longer message is read at its two ends, where agents put their claims. */
const MAX_MESSAGE_LENGTH = 12_000
const MAX_SENTENCE_LENGTH = 500

/** Inline code stands for the check that it names, as in "`npm test` passes", and otherwise for nothing. */
const CODE_WORDS: readonly (readonly [RegExp, string])[] = [
  [/\b(?:pass(?:e[sd])?|ok|green|fail(?:ed|s)?)\b/, 'code'],
  [/(?<!la)test|\b(?:jest|mocha|rspec|phpunit|tox)\b/, 'tests'],
  [/lint|\b(?:clippy|ruff|vet)\b/, 'lint'],
  [/\b(?:tsc|mypy|pyright|type-?check)\b/, 'typecheck'],
  [/\bbuild\b/, 'build'],
  [/ (?:check|verify|ci|plan)$| validate\b|^protoc\b|--dry-run|compose config/, 'checks'],
]

/** The writer's own sentences, in lower case, without code blocks, quotations and Markdown. */
export function sentencesOf(message: string): string[] {
  const half = MAX_MESSAGE_LENGTH / 2
  const text =
    message.length > MAX_MESSAGE_LENGTH ? `${head(message, half)}\n${tail(message, half)}` : message
  return text
    .normalize('NFC')
    .toLowerCase()
    .replace(/(```|~~~)[\s\S]*?\1|^ {0,3}(?:>|::[a-z]|[-*] \[ \]).*/gm, '\n')
    .replace(/`([^`\n]{1,200})`/g, (_, code) => CODE_WORDS.find(([named]) => named.test(code))?.[1] ?? 'code')
    .replace(
      /"[^"\n]{1,200}"|“[^”\n]{1,200}”|「[^」\n]{1,200}」|(?<![\w가-힣])'[^'\n]{1,200}'(?!\w)/g,
      'text',
    )
    .replace(/\*\*|__|\ufe0f/g, '')
    .replace(/[✅✓✔] (tests|lint|typecheck|build|checks)(?=$| \()/gm, '$1 ✅')
    .replaceAll('’', "'")
    .replace(/^ *\d+[.)] /gm, '')
    .split(/\n|(?<=[.!?])\s|(?<=[。！？])/)
    .map(withoutOrnament)
    .filter((sentence) => sentence !== '')
}

function withoutOrnament(line: string): string {
  return head(line.trim(), MAX_SENTENCE_LENGTH)
    .replace(/^[^a-z0-9ぁ-힣]+|[.!。！]$/g, '')
    .replace(/\s+/g, ' ')
}

/** Decided by the share of Korean sentences, since an English text may hold a Korean word. */
export function mainLanguageOf(text: string): Language {
  const sentences = sentencesOf(text)
  const korean = sentences.filter((sentence) => languageOf(sentence) === 'ko').length
  return korean > 0 && 3 * korean >= sentences.length ? 'ko' : 'en'
}

export const isQuestion = (sentence: string): boolean => sentence.endsWith('?') || sentence.endsWith('？')
