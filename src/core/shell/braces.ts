const MAX_CHOICES = 256
const MAX_LENGTH = 4096

/** `a{b,c}` gives `ab` and `ac`. A range, and any group past the limits, becomes `*`, which covers it. */
export function expandBraces(text: string): string[] {
  if (text.length > MAX_LENGTH) return [text.replace(/\{[^{}]*\}/g, '*')]
  const done: string[] = []
  const pending = [text.replace(/\{\w+\.\.\w+(?:\.\.\d+)?\}/g, '*')]
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const group = /\{([^{},]*,[^{}]*)\}/.exec(next)
    if (!group) {
      done.push(next)
      continue
    }
    const choices = (group[1] ?? '').split(',').reverse()
    const fits = done.length + pending.length + choices.length <= MAX_CHOICES
    for (const choice of fits ? choices : ['*']) {
      pending.push(next.slice(0, group.index) + choice + next.slice(group.index + group[0].length))
    }
  }
  return [...new Set(done)]
}
