import type { FileChange } from '../conversation/action.ts'
import { extensionOf, isTestFile } from './code-files.ts'
import { isListed, wordsInName } from './word-lists.ts'

/** A longer change is taken to be more than wording. */
const MAX_TEXT_LENGTH = 8000

const MARKUP_EXTENSIONS = 'jsx tsx vue svelte astro erb twig heex cshtml razor'
const HASH_COMMENT_EXTENSIONS = 'py pyi rb sh bash zsh fish ps1 pl pm r jl ex exs nim gd tf'

const SITE_WORDS = 'site docusaurus vitepress gatsby astro tailwind theme blog seo nav navigation sidebars'
const TRANSLATION_WORDS = 'i18n locale locales translations'

/** The last word of a key, an attribute or a function whose text is shown to people. */
const DISPLAY_NAMES =
  'label title placeholder alt text message description heading caption tooltip hint button'

const STRING = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\.)*`/g

/**
 * Whether an edit of a source file changes only comments, wording, class names or a site's settings.
 * False when the host did not tell what was changed.
 */
export function isCosmetic(path: string, { before, after }: Pick<FileChange, 'before' | 'after'>): boolean {
  if (after === undefined || after === before || after.length + (before?.length ?? 0) > MAX_TEXT_LENGTH)
    return false
  if (holdsSettings(path) && isPlainData(after) && isPlainData(before ?? '')) return true
  if (before === undefined) return false
  const isMarkup = isListed(extensionOf(path), MARKUP_EXTENSIONS) || path.endsWith('.blade.php')
  // An edit may replace a few words inside a string or an element, with nothing around them.
  const texts = [before, after]
  if (isMarkup && texts.every(isClassList)) return true
  if (texts.every(isPlainWords) && texts.some((text) => isProse(text) && (isMarkup || isSentence(text))))
    return !isTestFile(path)
  return behaviourOf(before, path, isMarkup) === behaviourOf(after, path, isMarkup)
}

function holdsSettings(path: string): boolean {
  const words = wordsInName(path)
  const has = (list: string): boolean => words.some((word) => isListed(word, list))
  return has(TRANSLATION_WORDS) || (has(SITE_WORDS) && has('config settings metadata consts constants'))
}

/** Keys and values, with no call, function or condition. */
const isPlainData = (text: string): boolean =>
  !/[(?]|=>|&&|\|\|/.test(text.replace(STRING, '').replace(/\/\/.*|\/\*[\s\S]*?\*\//g, ''))

const isPlainWords = (text: string): boolean => text.trim() !== '' && !/[=;(){}<>[\]"`_]|\w\.\w/.test(text)

/** Two words, as in `String name`, may be code. */
const isSentence = (text: string): boolean => /\S \S+ \S|[\u3040-\ud7a3]/.test(text)

/** Starts like a sentence, or is written in a script that code is not. */
const isProse = (text: string): boolean =>
  /^(?!Bearer|Basic)[A-Z][a-z']*,? [A-Za-z]|[\u3040-\ud7a3]/.test(text.trim()) &&
  !/^(?:select|insert|update|delete|create|alter|drop) .*\b(?:from|into|set|table)\b/is.test(text.trim())

/** Such as `flex p-4 text-gray-500`. */
function isClassList(text: string): boolean {
  if (!text.includes('-')) return false
  const names = text.trim().split(' ')
  const utilities = names.filter((name) => /^(?:[a-z\d]+:)*(?:[pmwhz]|[a-z]{2,})-[a-z\d]/.test(name))
  return names.every((name) => /^[a-z][a-z\d:/.-]*$/.test(name)) && 2 * utilities.length >= names.length
}

/** The text without all that has no effect on what the code does. */
function behaviourOf(text: string, path: string, isMarkup: boolean): string {
  const comment = isListed(extensionOf(path), HASH_COMMENT_EXTENSIONS)
    ? /(?<=^|\s)#(?!!).*|(?<=^ *)"""[\s\S]*?"""/
    : /(?<=^|\s)\/\/(?!go:|\/ ?<).*|\{?\/\*[\s\S]*?\*\/\}?|<!--[\s\S]*?-->|^ *\* (?:@|\w+ \w+ ).*/
  const hasWording = !isTestFile(path)
  const code = isMarkup && hasWording ? withoutShownText(text) : text
  return code
    .replace(new RegExp(`(${comment.source})|${STRING.source}`, 'gm'), (token, isComment, at) => {
      if (isComment) return ''
      const lead = code.slice(Math.max(0, at - 40), at)
      const content = token.slice(1, -1)
      const isShown = isWording(lead, content) || (isMarkup && /\b(?:cn|cx|clsx|cva|classNames)\(/.test(lead))
      // What is filled into a text is code.
      return hasWording && isShown ? `"${content.match(/\{[^{}]*\}|%\w/g)?.join('') ?? ''}"` : token
    })
    .split('\n')
    .map((line) => line.trimEnd())
    .filter(Boolean)
    .join('\n')
}

/** `lead` is the code before the string. */
function isWording(lead: string, content: string): boolean {
  if (/(?:[=!]=|\bcase|\bin|(?:includes|equals|[sS]tarts[wW]ith|match)\() ?$/.test(lead)) return false
  const name = /([\w-]+)["']? ?[:=(] ?\{?$/.exec(lead)?.[1] ?? ''
  return isListed(wordsInName(name).at(-1) ?? '', DISPLAY_NAMES) || isProse(content)
}

/** Without class names, the text inside elements, and lines of prose. `a > b && c < d` stays. */
function withoutShownText(markup: string): string {
  return markup
    .replace(/(?:^|\s)class(?:Name)?=(?:"[^"{]*"|'[^'{]*')/g, '')
    .replace(/(?<=[\w"'}/]>|^ *>)[^<>{}=&|;()]+(?=[<{])|(?<=^|\})[^<>{}=&|;()]+(?=<\/)/g, '')
    .replace(/^[^<>{}=;()"`\n]+$/gm, (line) => (isProse(line) ? '' : line))
}
