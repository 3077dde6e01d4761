import type { HostName } from '../../core/conversation/host-name.ts'
import { claudeModels } from '../claude/models.ts'
import { codexModels } from '../codex/models.ts'
import type { ModelCatalogue } from './model-catalogue.ts'

export const modelCatalogues: Record<HostName, ModelCatalogue> = { claude: claudeModels, codex: codexModels }
