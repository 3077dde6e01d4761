import * as v from 'valibot'
import { SEVERITIES } from '../checklist/built-in.ts'
import { PRESETS } from '../guard/rule-ids.ts'
import { printable } from '../text/printable.ts'

const line = (most: number) =>
  v.pipe(
    v.string('must be a string'),
    v.trim(),
    v.nonEmpty('must not be empty'),
    v.maxLength(most, `must have at most ${most} characters`),
    v.check((text) => printable(text) === text, 'must be one line of plain text'),
  )

/** One literal value or a few, always read as a list. */
const choices = (shape: RegExp, expected: string) =>
  v.optional(
    v.pipe(
      v.unknown(),
      v.transform((value) => [value].flat()),
      v.array(v.pipe(line(100), v.regex(shape, `must be ${expected}`))),
      v.maxLength(10, 'must have at most 10 values'),
    ),
  )

const WORDS = /^[\w.@][\w.:@/=+-]*(?: [\w.:@/=+-]+){0,3}$/

/** An escape shows that a regular expression was meant. Only a sign outside ASCII, such as a dash, is rare enough alone. */
const LITERAL = /^(?!.*\\[.()[\]*+?bsdw])(?:.{3}|.*[^ -~])/

const UNKNOWN_FIELD = 'is missing, or is no field of this kind of remedy'

/** A function, so that a hook which reads no remedy does not build it. */
export function remedySchema() {
  const globs = choices(/^(?=.*[^*?/.])[^\\^$|]+$/, 'a glob that names some files, not a regular expression')
  return v.variant(
    'kind',
    [
      v.strictObject(
        {
          kind: v.literal('rule'),
          program: choices(/^\w[\w.+-]*$/, "a program's bare name"),
          subcommand: choices(WORDS, 'plain words'),
          flags: choices(/^--?\w[\w-]*$/, 'a flag such as --force'),
          path: globs,
          commitMessage: choices(/.{3}/, 'literal text of three or more characters'),
          content: choices(LITERAL, 'literal text of three or more characters, not a regular expression'),
          except: choices(/[^*?/.]/, 'a glob that names some files, or a longer literal text'),
          instead: v.optional(
            v.pipe(line(60), v.regex(WORDS, 'must be a command or name of at most four words')),
          ),
        },
        UNKNOWN_FIELD,
      ),
      v.strictObject(
        { kind: v.literal('built-in'), id: v.picklist(PRESETS.strict, 'must name a built-in rule') },
        UNKNOWN_FIELD,
      ),
      v.strictObject({ kind: v.literal('check'), command: line(200), paths: globs }, UNKNOWN_FIELD),
      v.strictObject(
        {
          kind: v.literal('checklist'),
          severity: v.picklist(SEVERITIES, `must be one of ${SEVERITIES.join(', ')}`),
          text: line(200),
        },
        UNKNOWN_FIELD,
      ),
      v.strictObject({ kind: v.literal('covered'), by: line(300) }, UNKNOWN_FIELD),
    ],
    'must be one of rule, built-in, check, checklist, covered',
  )
}
