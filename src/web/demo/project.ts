import { type MadeUpFiles, madeUpSurroundings } from '../../core/guard/made-up-project.ts'
import { type Denial, policyOf } from '../../core/guard/policy.ts'
import { denialOf } from '../../core/guard/would-deny.ts'
import { defaultSettings } from '../../core/settings/settings.ts'

export const FOLDER = '/home/you/shop'

export const FILES: MadeUpFiles = {
  'src/cart.ts': { state: 'edited' },
  'src/price.ts': { state: 'committed' },
  'notes.md': { state: 'new' },
  'package.json': { state: 'committed', text: '{ "name": "shop" }\n' },
  'pnpm-lock.yaml': { state: 'committed' },
  '.env.example': { state: 'committed', text: 'API_URL=\n' },
  '.env.local': { state: 'ignored', text: 'API_URL=http://localhost:3000\n' },
  '.gitignore': { state: 'committed', text: '.env\n.env.local\nnode_modules/\n' },
  'node_modules/zod/index.js': { state: 'ignored' },
}

/** In pairs that look alike, of which the first is denied. */
export const DEMO_COMMANDS = [
  'rm *',
  'rm -rf node_modules',
  'cp .env.example .env.local',
  'cp .env.example .env',
  'git restore src/cart.ts',
  'git restore src/price.ts',
  'bash -c "git push --force"',
  'echo "git push --force"',
]

export function denialInProject(command: string): Denial | undefined {
  const action = { kind: 'shell', command, dialect: 'posix' } as const
  return denialOf(action, policyOf(defaultSettings().guard), madeUpSurroundings(FOLDER, FILES))
}
