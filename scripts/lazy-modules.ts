import { type AnyNode, type Comment, type Program, parse } from 'acorn'
import { ancestor } from 'acorn-walk'
import MagicString from 'magic-string'

/** `used` lists those of its names that other modules use. */
type Module = { loader: string; statements: Program['body']; used: string[] }

/** esbuild heads each file's code with its path. A library counts as one module, since its files may form cycles. */
const HEADING = /^ (src\/\S+|node_modules\/(?:@[^/]+\/)?[^/]+)/

/**
 * Makes each module of an unminified esbuild bundle run when one of its names is first used. One event needs
 * a small part of the hooks' code, and setting up all the rest would add 6 ms to every hook.
 *
 * A module must do nothing on import but define its names, and must not reassign one that others use.
 */
export function withLazyModules(bundle: string, entry: string): string {
  const comments: Comment[] = []
  const program = parse(bundle, { ecmaVersion: 'latest', onComment: comments })
  const modules = modulesOf(program, comments, entry)
  const owners = new Map(
    modules.flatMap((module) => module.statements.flatMap(namesDeclaredBy).map((name) => [name, module])),
  )
  const homes = new Map<AnyNode, Module>(
    modules.flatMap((module) => module.statements.map((statement) => [statement, module])),
  )

  const code = new MagicString(bundle)
  // esbuild has renamed every local that would hide a top-level name.
  ancestor(program, {
    Identifier({ name, start, end }, _, ancestors) {
      const owner = owners.get(name)
      if (!owner || owner === homes.get(ancestors[1] as AnyNode)) return
      if (!owner.used.includes(name)) owner.used.push(name)
      const parent = ancestors.at(-2) as AnyNode
      const key = parent.type === 'Property' && parent.shorthand ? `${name}: ` : ''
      code.update(start, end, `${key}(${owner.loader}()[${owner.used.indexOf(name)}])`)
    },
  })

  const textOf = ({ start, end }: AnyNode): string => code.slice(start, end)
  const eager = program.body.filter((statement) => !homes.has(statement)).map(textOf)
  const lazy = modules.map(
    ({ loader, statements, used }) => `function ${loader}() {
      ${statements.map(textOf).join('\n')}
      const $names = [${used}]
      ${loader} = () => $names
      return $names
    }`,
  )
  return [...eager, ...lazy].join('\n')
}

/** All but the entry point, and esbuild's helpers before the first heading. */
function modulesOf({ body }: Program, comments: readonly Comment[], entry: string): Module[] {
  const headings = comments.filter(({ value }) => HEADING.test(value))
  const modules = new Map<string, Module>()
  for (const statement of body) {
    const [, path] =
      HEADING.exec(headings.filter(({ end }) => end <= statement.start).at(-1)?.value ?? '') ?? []
    if (path === undefined || path === entry) continue
    const module = modules.get(path) ?? { loader: `$module${modules.size}`, statements: [], used: [] }
    module.statements.push(statement)
    modules.set(path, module)
  }
  return [...modules.values()]
}

function namesDeclaredBy(node: AnyNode | null): string[] {
  switch (node?.type) {
    case 'Identifier':
      return [node.name]
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
    case 'VariableDeclarator':
      return namesDeclaredBy(node.id)
    case 'VariableDeclaration':
      return node.declarations.flatMap(namesDeclaredBy)
    case 'ArrayPattern':
      return node.elements.flatMap(namesDeclaredBy)
    case 'ObjectPattern':
      return node.properties.flatMap(namesDeclaredBy)
    case 'Property':
      return namesDeclaredBy(node.value)
    case 'AssignmentPattern':
      return namesDeclaredBy(node.left)
    case 'RestElement':
      return namesDeclaredBy(node.argument)
    default:
      return []
  }
}
