import type { HostName } from '../../core/conversation/host-name.ts'
import { claudeTasks } from '../claude/task.ts'
import { codexTasks } from '../codex/task.ts'
import type { TaskRunner } from './task-run.ts'

export const taskRunners: Record<HostName, TaskRunner> = { claude: claudeTasks, codex: codexTasks }
