import type { AndOr, For, Pipeline, Select, SyntaxNode, While } from 'unbash'
import { UNKNOWN } from './command.ts'
import { inSubshell } from './invoke.ts'
import { forkScope, joinScopes } from './scope.ts'
import { runCommand, runRedirected } from './simple-command.ts'
import { deeper, spend, type Walk, type WalkContext } from './walk.ts'
import { type Expander, expandWord, runSubstitutions } from './words.ts'

const MAX_ROUNDS = 100

/** Follows one piece of syntax, and returns what it would print. */
export function runNode(node: SyntaxNode, context: WalkContext, walk: Walk): string {
  const run = (child: SyntaxNode, inner = context): string => runNode(child, inner, walk)
  switch (node.type) {
    case 'Script': {
      if (node.errors?.length) walk.complete = false
      // Escaped backticks are parsed from a text of their own.
      const { source } = node
      const inner: WalkContext = source
        ? { ...context, sourceOf: ({ pos, end }) => source.slice(pos, end) }
        : context
      return node.commands.map((statement) => run(statement, inner)).join('')
    }
    case 'CompoundList':
      return node.commands.map((statement) => run(statement)).join('')
    case 'Statement': {
      spend(walk, 1)
      if (node.background)
        return inSubshell({ ...context, background: true }, walk, (inner) => run(node.command, inner))
      const output = run(node.command)
      if (context.scope.stopsOnError && !context.excused) noteSuccess(node.command, context, walk)
      return output
    }
    case 'Command':
      return runCommand(node, context, walk, expanderFor(context, walk))
    case 'Redirected':
      return runRedirected(node, context, walk, expanderFor(context, walk), (inner) =>
        run(node.command, inner),
      )
    case 'Pipeline':
      return runPipeline(node, context, walk)
    case 'AndOr':
      return runAndOr(node, context, walk)
    case 'Subshell':
    case 'Coproc':
      return inSubshell(context, walk, (inner) => run(node.body, inner))
    case 'BraceGroup':
      return run(node.body)
    case 'If':
      for (const { clause } of [node, ...node.elif]) run(clause, { ...context, excused: true })
      return runBranches([node.then, ...node.elif.map(({ then }) => then), node.else], context, walk)
    case 'Case':
      runSubstitutions(node.word, expanderFor(context, walk))
      return runBranches([...node.items.map(({ body }) => body), undefined], context, walk)
    case 'For':
    case 'Select':
      return runFor(node, context, walk)
    case 'While':
      return runWhile(node, context, walk)
    case 'ArithmeticFor':
      return run(node.body)
    case 'Function':
      walk.functions.set(node.name.value, (caller) =>
        run(node.body, deeper({ ...caller, sourceOf: context.sourceOf })),
      )
      return ''
    default:
      runSubstitutions(node, expanderFor(context, walk))
      return ''
  }
}

function expanderFor(context: WalkContext, walk: Walk): Expander {
  return {
    scope: context.scope,
    spend: (characters) => spend(walk, 0, characters),
    asFile(text) {
      const path = `/dev/fd/${walk.steps}`
      walk.written.set(path, text)
      return path
    },
    substitute(script) {
      if (script)
        return inSubshell({ ...context, piped: true }, walk, (inner) => runNode(script, inner, walk))
      walk.complete = false
      return UNKNOWN
    },
  }
}

function runPipeline({ commands }: Pipeline, context: WalkContext, walk: Walk): string {
  const [only] = commands
  if (only && commands.length === 1) return runNode(only, context, walk)
  let input = ''
  const start = walk.commands.length
  spend(walk, commands.length)
  for (const [index, command] of commands.entries()) {
    const piped = context.piped || index < commands.length - 1
    const stage =
      index === 0
        ? { ...context, piped }
        : { ...context, piped, input, inputFile: undefined, pipedFrom: start }
    input = inSubshell(stage, walk, (inner) => runNode(command, inner, walk))
  }
  return input
}

function runAndOr({ commands, operators }: AndOr, context: WalkContext, walk: Walk): string {
  spend(walk, commands.length)
  const lastOr = operators.lastIndexOf('||')
  const { scope } = context
  const before = scope.succeeded
  const firstOr = operators.indexOf('||')
  const last = commands.at(-1)
  const exitsOnFailure =
    firstOr === commands.length - 2 && last?.type === 'Command' && last.name?.value === 'exit'
  const outputs = commands.map((command, index) => {
    const inner = {
      ...context,
      excused: context.excused || index <= lastOr,
      conditional: context.conditional || index > 0,
    }
    if (operators[index - 1] === '||') {
      if (!exitsOnFailure) scope.succeeded = before
      return runBranches([command, undefined], inner, walk)
    }
    const output = runNode(command, inner, walk)
    if (firstOr < 0 || index <= firstOr) noteSuccess(command, context, walk)
    return output
  })
  if (!exitsOnFailure) scope.succeeded = before
  return outputs.join('')
}

/** Only for a plain command, since the status of a script or a function need not be that of its last line. */
function noteSuccess(node: SyntaxNode, { scope }: WalkContext, walk: Walk): void {
  const command = walk.commands.at(-1)
  if (node.type !== 'Command' || !command) return
  const isItsOwn = [node.name, ...node.args].some((word) => word?.value === command.words[0])
  if (isItsOwn) scope.succeeded = command
}

/** An undefined branch is the case in which none of the others runs. */
function runBranches(branches: (SyntaxNode | undefined)[], context: WalkContext, walk: Walk): string {
  let output = ''
  const scopes = branches.map((branch) => {
    const scope = forkScope(context.scope)
    spend(walk, 0, scope.variables.size * 10)
    if (branch) output += runNode(branch, { ...context, scope }, walk)
    return scope
  })
  joinScopes(context.scope, scopes)
  return output
}

function runFor({ name, wordlist, body }: For | Select, context: WalkContext, walk: Walk): string {
  const { variables } = context.scope
  const values =
    wordlist?.flatMap((word) => expandWord(word, expanderFor(context, walk))) ?? variables.get('@')
  const outputs = rounds(values).map((value) => {
    variables.set(name.value, [value])
    return runNode(body, context, walk)
  })
  return outputs.join('')
}

/** One round for each line of input, which `while read` takes in turn. */
function runWhile({ clause, body }: While, context: WalkContext, walk: Walk): string {
  const outputs = rounds(context.input?.split('\n').filter(Boolean)).map((input) => {
    runNode(clause, { ...context, input, excused: true }, walk)
    return runNode(body, { ...context, input: undefined }, walk)
  })
  return outputs.join('')
}

function rounds(values: string[] = []): string[] {
  if (values.length === 0) return [UNKNOWN]
  return values.length > MAX_ROUNDS ? [...values.slice(0, MAX_ROUNDS), UNKNOWN] : values
}
