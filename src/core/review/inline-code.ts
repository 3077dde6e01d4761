import { isListed } from './word-lists.ts'

/** Modules with which a one-liner looks at files and at the machine, or computes something of its own. */
const STANDARD_MODULES = `sys os re json pathlib glob shutil platform site sysconfig pprint textwrap collections
  itertools functools math random time datetime decimal string io csv hashlib base64 uuid secrets difflib typing
  tomllib yaml fs path util crypto process url date set fileutils pathname strict warnings`

const MAX_CODE_LENGTH = 20_000

/**
 * What code that is handed to an interpreter, as with `python -c`, shows about the project. It shows
 * nothing unless it loads or starts something: printing a file or a version is not a check.
 */
export function kindOfInlineCode(source: string): 'run' | 'lint' | undefined {
  const code = source.slice(0, MAX_CODE_LENGTH)
  if (/\b(?:ast\.parse|py_compile|compile\(open)/.test(code)) return 'lint'
  if (/(?<![.\w])(?:fetch|exec|eval|system)\(|^-[rIM]\S/m.test(code.replace(/^-r\n/, ''))) return 'run'
  const loads =
    /\b(?:require(?:_relative|_once)?|include(?:_once)?|import|from|load)[ (]{1,3}["']([^"'\n]{1,200})["']|(?:^|;) *(?:from ([\w.]+) import|import ([\w., ]+)(?=$|;)|use ([\w:]+))/gm
  const modules = [...code.matchAll(loads)].flatMap((match) => match.slice(1).join('').split(','))
  const isOwn = (module: string): boolean => {
    const [name = ''] = module
      .trim()
      .replace('node:', '')
      .split(/(?<=\w)[./ ]/)
    return !isListed(name, STANDARD_MODULES) && !module.endsWith('.json')
  }
  const printsVersion = /(?:print|log|puts)[ (][\w.'"()@/-]{0,80}version_{0,2}\)*;?\s*$/i.test(code)
  return modules.some(isOwn) && !printsVersion ? 'run' : undefined
}
