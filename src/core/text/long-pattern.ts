/** V8 compiles a pattern straight to machine code if its first subject is this long. */
const LONG_SUBJECT = 1000

const compiled = new WeakSet<RegExp>()

/**
 * For a pattern of hundreds of characters that a hook is about to try on `subject`. V8 would first
 * compile it to bytecode, which for such a pattern takes five times as long as machine code does.
 */
export function readied(pattern: RegExp, subject: string): RegExp {
  if (!compiled.has(pattern)) {
    compiled.add(pattern)
    pattern.test(subject.slice(0, 20).padEnd(LONG_SUBJECT, '\0'))
    pattern.lastIndex = 0
  }
  return pattern
}
