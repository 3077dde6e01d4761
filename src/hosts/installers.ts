import type { HostName } from '../core/conversation/host-name.ts'
import { claudeInstaller } from './claude/install.ts'
import { codexInstaller } from './codex/install.ts'
import type { Installer } from './installer.ts'

export const installers: Record<HostName, Installer> = { claude: claudeInstaller, codex: codexInstaller }
