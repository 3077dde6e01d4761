import type { Assignment, Command, Redirected, Redirection } from 'unbash'
import { type SimpleCommand, UNKNOWN } from './command.ts'
import { invoke, record } from './invoke.ts'
import { resolvePath } from './paths.ts'
import { folderOf, variableOf } from './scope.ts'
import { type Run, type Walk, type WalkContext, writeFile } from './walk.ts'
import { type Expander, expandParts, expandText, expandWord } from './words.ts'

type Streams = Pick<SimpleCommand, 'input' | 'inputFile' | 'outputFile' | 'redirects'>

export function runCommand(node: Command, context: WalkContext, walk: Walk, expander: Expander): string {
  const { scope } = context
  const words = node.name ? expandWord(node.name, expander) : []
  for (const argument of node.args) {
    if (argument.type === 'Word') for (const word of expandWord(argument, expander)) words.push(word)
    else words.push(`${argument.name}=${assign(argument, expander)}`)
  }
  const env = { ...scope.exported }
  for (const item of node.prefix) {
    if (item.type !== 'Assignment') continue
    if (node.name) env[item.name] = valuesOf(item, expander).join(' ')
    else assign(item, expander)
  }
  const { redirects, ...streams } = readRedirections(node.redirects, context, walk, expander)
  const inner = { ...context, ...streams, source: context.sourceOf(node) }
  return deliver(invoke({ words, env, redirects }, inner, walk), streams.outputFile, walk)
}

/** A group or loop with redirections of its own, which count as a command without words. */
export function runRedirected(
  node: Redirected,
  context: WalkContext,
  walk: Walk,
  expander: Expander,
  body: Run,
): string {
  const { redirects, ...streams } = readRedirections(node.redirects, context, walk, expander)
  const inner = { ...context, ...streams, source: context.sourceOf(node) }
  record({ words: [], env: {}, redirects }, inner, walk)
  return deliver(body(inner), streams.outputFile, walk)
}

function valuesOf({ value }: Assignment, expander: Expander): string[] {
  if (value.type === 'Word') return [expandText(value, expander)]
  return value.elements.flatMap((element) => expandWord(element, expander))
}

function assign(assignment: Assignment, expander: Expander): string {
  const { name, append, index, value } = assignment
  const { scope } = expander
  let values = valuesOf(assignment, expander)
  if (index || (append && value.type === 'ArrayValue'))
    values = [...(scope.variables.get(name) ?? []), ...values]
  else if (append) values = [variableOf(scope, name) + values.join('')]
  scope.variables.set(name, values)
  return values.join(' ')
}

function readRedirections(
  all: readonly Redirection[],
  context: WalkContext,
  walk: Walk,
  expander: Expander,
): Streams {
  const streams: Streams = { input: context.input, redirects: [] }
  for (const redirection of all) {
    if (redirection.type === 'HereDoc') {
      const { parts, text } = redirection.body
      streams.input = parts ? expandParts(parts, expander) : text
      continue
    }
    const { operator, target, descriptor } = redirection
    if (!target || operator === '<&') continue
    const word = expandText(target, expander)
    const path = resolvePath(folderOf(context.scope), word)
    if (operator === '<<<') streams.input = `${word}\n`
    else if (operator === '<') {
      streams.input = walk.written.get(path) ?? UNKNOWN
      streams.inputFile = path
    } else if (operator !== '>&' || !/^\d*-?$/.test(word)) {
      streams.redirects.push(word)
      const isOutput = !descriptor || (descriptor.type === 'FileDescriptor' && descriptor.value === 1)
      if (isOutput) streams.outputFile = { path, append: operator.endsWith('>>') }
    }
  }
  return streams
}

function deliver(printed: string, file: Streams['outputFile'], walk: Walk): string {
  if (!file) return printed
  writeFile(walk, file.path, printed, file.append)
  return ''
}
