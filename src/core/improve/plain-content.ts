import { finder } from './phrase-finder.ts'
import {
  FORBIDS_TEXT,
  GRUMBLES_AT,
  LIMITS_PLACE,
  PASSES_OVER,
  POINTS_TO,
  PROGRAMS,
  WHOLE_PROJECT,
} from './plain-phrases.ts'

/** Text that is code even without backticks. */
const WELL_KNOWN =
  'console\\.(?:log|debug|info|warn|error)|System\\.out\\.println|fmt\\.Println|as any|as unknown as|select \\*|export default|@ts-(?:ignore|nocheck)|eslint-disable|!important|debugger|\\.only'

const CODE = `(\`[^\`]{3,60}\`|(?<![\\w.-])(?:${WELL_KNOWN}|\\.?\\w[\\w.]{2,40}\\(\\))(?:(?=s\\b)|(?![\\w-])))s?`
const NAME = '`?([a-z_][\\w.]{0,40}\\w)(?:\\(\\))?`?'
const GLOB = /^`?((?:[\w.*-]*\/)+[\w.*-]*?|\*\.\w+)`?\.?$/

/** A file's name, or a command. */
const NOT_CODE =
  /^[\w./-]*(?:\/|\.(?:[cm]?[jt]sx?|json|md|py|rs|go|ya?ml|toml|lock|env|txt|sh))$|^\S*\w\/\w|(?:^| )--?\w/
const HAS_SYNTAX = /[.(*@!=<:#_]|[a-z][A-Z]|^(?:as|export|import|from|new) /

const forbidden = finder(FORBIDS_TEXT, CODE)
const passedOver = finder([...PASSES_OVER, ...GRUMBLES_AT], CODE)
const pointedTo = finder(POINTS_TO, NAME)
const placesNamed = finder(LIMITS_PLACE, '(\\S+(?: (?:repo\\w*|project|code\\w*))?)')

/** The rules on content that these sentences spell out, not yet validated. */
export function contentRules(sentences: readonly string[]): object[] {
  const mentioned = sentences.flatMap((sentence) => [...forbidden(sentence), ...passedOver(sentence)])
  if (!mentioned.some(isCode)) return []
  const [instead] = sentences
    .flatMap(pointedTo)
    .filter((name) => !/^(?:it|th(?:at|is|em|ose))$/i.test(name) && !PROGRAMS.includes(name))
    .filter((name) => !mentioned.some((text) => text.includes(name)))
  const rules = sentences.flatMap((sentence) => {
    const where = whereItHolds(sentence)
    // "Not X" and "X again" are a ban only beside what to write instead.
    const texts = new Set([...forbidden(sentence), ...(instead ? passedOver(sentence) : [])])
    return where ? [...texts].filter(isCode).map((text) => ({ content: spellingsOf(text), ...where })) : []
  })
  const isAboutOne = new Set(rules.map(({ content }) => content[0])).size === 1
  return rules.map((rule) => ({ kind: 'rule', ...rule, instead: isAboutOne ? instead : undefined }))
}

/** A bare word such as `any` is everywhere in comments, so only a model may make a rule of it. */
function isCode(text: string): boolean {
  if (new RegExp(`^(?:${WELL_KNOWN})$`, 'i').test(text)) return true
  return HAS_SYNTAX.test(text) && !NOT_CODE.test(text) && !PROGRAMS.includes(text.split(' ')[0] ?? '')
}

/** `print()` stands for any call of it, SQL is written in either case, and a sentence may begin with a capital. */
function spellingsOf(text: string): string[] {
  if (/^select /i.test(text)) return [text.toUpperCase(), text.toLowerCase()]
  return [
    text.replace(/\(\)$/, '(').replace(/^(?:console\.\w+|as any|debugger)$/i, (all) => all.toLowerCase()),
  ]
}

/** Undefined for a place that no glob names, as in "in tests". Docs must stay free to mention the text. */
function whereItHolds(sentence: string): { path: string[] } | { except: string } | undefined {
  if (/\boutside\b|\bonly in\b|\bother than\b|빼고|제외|밖에/i.test(sentence)) return undefined
  const places = placesNamed(sentence).filter((place) => !WHOLE_PROJECT.test(place))
  const path = places.flatMap((place) => GLOB.exec(place)?.[1] ?? [])
  if (path.length < places.length) return undefined
  return path.length > 0 ? { path } : { except: '*.md' }
}
