import { runBuiltin } from './builtins.ts'
import { programName, type SimpleCommand, UNKNOWN } from './command.ts'
import { type Inner, innerCommands } from './inner-commands.ts'
import { outputOf } from './outputs.ts'
import { resolvePath } from './paths.ts'
import { changeFolder, folderOf, forkScope, variableOf } from './scope.ts'
import { deeper, type Run, spend, type Walk, type WalkContext } from './walk.ts'

/** What a word counts against the walk's limit, in characters. It may be a path that the guard looks up on disk. */
const COST_OF_A_WORD = 1000

type Call = Pick<SimpleCommand, 'words' | 'env' | 'redirects'>

/** Follows expanded words into whatever they start, and returns what that would print. */
export function invoke(call: Call, context: WalkContext, walk: Walk): string {
  const [name = '', ...args] = call.words
  const command = describe(call, context)
  const redirectsOnly = { ...call, words: [] }

  const body = walk.functions.get(name)
  if (body) {
    record(redirectsOnly, context, walk)
    const { variables } = context.scope
    const outer = variables.get('@') ?? [UNKNOWN]
    variables.set('@', args)
    const printed = body(context)
    variables.set('@', outer)
    return printed
  }

  const script = name.includes('/') ? walk.written.get(resolvePath(command.folder, name)) : undefined
  const isShellScript = script !== undefined && !/^#!(?!.*sh\b)/.test(script)
  const { inner, passesOn } = isShellScript
    ? { inner: [{ script, args }], passesOn: false }
    : innerCommands(command, walk.written)
  const [only] = inner
  if (passesOn && only && 'words' in only) return runInner(only, command, context, walk, call.redirects)

  record(passesOn ? redirectsOnly : call, context, walk)
  const printed = inner.map((each) => runInner(each, command, context, walk, [])).join('')
  if (passesOn) return printed
  const output = runBuiltin(command, context, walk) ?? outputOf(command, walk.written)
  spend(walk, 0, output.length)
  return output
}

export function record(call: Call, context: WalkContext, walk: Walk): void {
  if (call.words.length + call.redirects.length === 0) return
  const command = describe(call, context)
  const words = call.words.length + call.redirects.length
  const shared = (command.input?.length ?? 0) + Object.keys(call.env).length * 50
  spend(walk, 0, words * (COST_OF_A_WORD + command.folder.length * 10) + shared)
  walk.commands.push(command)
}

/** What `body` changes stays in its own process, and its traps run when that ends. */
export function inSubshell(context: WalkContext, walk: Walk, body: Run): string {
  const inner = { ...deeper(context), scope: forkScope(context.scope) }
  spend(walk, 0, inner.scope.variables.size * 10)
  const printed = body(inner)
  for (const trap of inner.scope.traps.splice(0)) walk.runText(trap, inner)
  return printed
}

function describe({ words, env, redirects }: Call, context: WalkContext): SimpleCommand {
  const { scope, depth: _depth, sourceOf: _sourceOf, ...position } = context
  const bare = words.map((word, index) => (index === 0 ? programName(word) : word))
  return { ...position, words: bare, folder: folderOf(scope), env, redirects, after: scope.succeeded }
}

function runInner(
  inner: Inner,
  outer: SimpleCommand,
  context: WalkContext,
  walk: Walk,
  redirects: string[],
): string {
  const env = { ...outer.env, ...inner.env }
  const run: Run = (within) => {
    spend(walk, 1, outer.words.length * COST_OF_A_WORD)
    if (inner.folder) changeFolder(within.scope, inner.folder)
    if ('words' in inner) {
      // Inline code names the home folder as `~`, and no shell has expanded that.
      const words = inner.words.map((word) =>
        word.replace(/^~(?=\/|$)/, () => variableOf(within.scope, 'HOME')),
      )
      return invoke({ words, env, redirects }, within, walk)
    }
    within.scope.exported = env
    if (!inner.sameShell) within.scope.stopsOnError = false
    for (const [name, value] of Object.entries(env)) within.scope.variables.set(name, [value])
    if (inner.args) within.scope.variables.set('@', inner.args)
    return walk.runText(inner.script, within, inner.dialect)
  }
  const input = 'script' in inner && inner.script === context.input ? undefined : context.input
  const wrapped = { ...context, input, wrappers: [...context.wrappers, outer.words] }
  return inner.sameShell ? run(deeper(wrapped)) : inSubshell(wrapped, walk, run)
}
