import type { FileChange } from '../conversation/action.ts'
import { extensionOf, isTestFile } from './code-files.ts'
import { isListed, wordsInName } from './word-lists.ts'

/** A longer change is taken to be more than wording. */
const MAX_TEXT_LENGTH = 8000

const MARKUP_EXTENSIONS = 'jsx tsx vue svelte astro erb'
const HASH_COMMENT_EXTENSIONS = 'py pyi rb sh bash zsh fish ps1 pl pm r jl ex exs nim gd tf'

const SITE_WORDS = 'site docusaurus vitepress gatsby astro tailwind theme blog seo nav navigation sidebars'
const TRANSLATION_WORDS = 'i18n locale locales translations'

/** The attributes and keys whose value is shown to people or styles what is shown. */
const DISPLAY_KEY =
  /(?:label|title|placeholder|alt|text|message|description|heading|caption|tooltip|hint)["']? ?[:=] ?\{?$/i

/**
 * Whether an edit of a source file changes only comments, wording, class names or a site's settings.
 * False when the host did not tell what was changed.
 */
export function isCosmetic(path: string, { before, after }: Pick<FileChange, 'before' | 'after'>): boolean {
  if (after === undefined || after === before || after.length + (before?.length ?? 0) > MAX_TEXT_LENGTH)
    return false
  if (holdsSettings(path) && isPlainData(after) && isPlainData(before ?? '')) return true
  if (before === undefined) return false
  const isMarkup = isListed(extensionOf(path), MARKUP_EXTENSIONS)
  // An edit may replace a few words inside a string or an element, with nothing around them.
  if ([before, after].every((text) => isProse(text) && !/[=;(){}<>[\]"`_]|\w\.\w/.test(text)))
    return !isTestFile(path)
  if (
    isMarkup &&
    [before, after].every((text) => /^(?: ?[a-z\d:]+-[a-z\d:/.-]+\b)+$/.test(text.slice(0, 60)))
  )
    return true
  return behaviourOf(before, path, isMarkup) === behaviourOf(after, path, isMarkup)
}

function holdsSettings(path: string): boolean {
  const words = wordsInName(path)
  const has = (list: string): boolean => words.some((word) => isListed(word, list))
  return has(TRANSLATION_WORDS) || (has(SITE_WORDS) && has('config settings metadata consts constants'))
}

const STRING = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\.)*`/g

/** Keys and values, with no call, function or condition. */
const isPlainData = (text: string): boolean =>
  !/[(?]|=>|&&|\|\|/.test(text.replace(STRING, '').replace(/\/\/.*|\/\*[\s\S]*?\*\//g, ''))

/** Starts like a sentence, or is written in a script that code is not. */
const isProse = (text: string): boolean =>
  /^\s*[A-Z][a-z']*,? [A-Za-z]|[\u3040-\ud7a3]/.test(text) &&
  !/^\s*(?:select|insert|update|delete|create|alter|drop) .*\b(?:from|into|set|table)\b/is.test(text) &&
  !/^(?:Bearer|Basic) /.test(text)

/** The text without all that has no effect on what the code does. */
function behaviourOf(text: string, path: string, isMarkup: boolean): string {
  const comment = isListed(extensionOf(path), HASH_COMMENT_EXTENSIONS)
    ? /(?<=^|\s)#(?!!).*|(?<=^\s{0,40})"""[\s\S]*?"""/
    : /(?<=^|\s)\/\/(?!go:|\/ ?<).*|\{?\/\*[\s\S]*?\*\/\}?|<!--[\s\S]*?-->|^ *\* .*/
  const hasWording = !isTestFile(path)
  let code = isMarkup ? text.replace(/\s*(?<![:\w])class(?:Name)?=(?:"[^"{]*"|'[^'{]*')/g, '') : text
  // Text between tags, and text on a line of its own. `a > b && c < d` has operators and stays.
  if (isMarkup && hasWording)
    code = code
      .replace(/(?<=[\w"'}/]>|^ *>)[^<>{}=&|;()]+(?=<|\{|$(?!\n))/gm, '')
      .replace(/^[^<>{}=;()"`\n]+$/gm, (line) => (isProse(line) ? '' : line))
  const tokens = new RegExp(`(${comment.source})|${STRING.source}`, 'gm')
  return code
    .replace(tokens, (token, isComment, at) => {
      if (isComment) return ''
      const lead = code.slice(Math.max(0, at - 30), at)
      const isCompared = /(?:[=!]=|\bcase|\bin|(?:includes|equals|[sS]tarts[wW]ith|match)\() ?$/.test(lead)
      const isWording = hasWording && !isCompared && (DISPLAY_KEY.test(lead) || isProse(token.slice(1, -1)))
      return isWording ? `"${token.match(/\{[^{}]*\}|%\w/g)?.join('') ?? ''}"` : token
    })
    .split('\n')
    .map((line) => line.trimEnd())
    .filter(Boolean)
    .join('\n')
}
