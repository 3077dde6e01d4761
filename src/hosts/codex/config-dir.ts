import { join } from 'node:path'
import type { Machine } from '../host.ts'

export const configDir = ({ env, userHome }: Machine): string => env.CODEX_HOME || join(userHome, '.codex')
